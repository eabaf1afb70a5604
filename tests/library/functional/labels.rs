//! The three ways to count distinct labels, against collecting each walk's labels in a set.

use std::cell::RefCell;

use gridorbit::prelude::*;
use itertools::Itertools;

use crate::support::graphs::{Function, LABELS, functions, injections, labels};
use crate::support::harness::for_all;
use crate::support::naive::{Walk, distinct};

/// Arbitrary labels on states, and on steps.
struct Labels(Vec<Option<i8>>);

impl Labels {
    fn of_state(&self) -> impl Fn(usize) -> Option<i8> {
        |state| self.0[state]
    }

    /// It depends on both ends, and on which is which.
    fn of_step(&self) -> impl Fn(usize, usize) -> Option<i8> {
        |from, to| self.0[(from + 2 * to) % self.0.len()]
    }

    /// The counts of state labels, and of step labels, for each of `starts`.
    fn expected(&self, function: &Function, starts: &[usize]) -> (Vec<usize>, Vec<usize>) {
        let counts = |&start: &usize| {
            let states = Walk::new(function, start).states;
            let on_states = states.iter().map(|&state| self.of_state()(state));
            let on_steps = states.iter().map(|&from| self.of_step()(from, function.next[from]?));
            (distinct(on_states), distinct(on_steps))
        };
        starts.iter().map(counts).unzip()
    }
}

#[test]
fn the_table_counts_for_every_start() {
    for_all((functions(), labels()), |(function, labels)| {
        let labels = Labels(labels);
        let graph = FunctionalGraph::new(function.space(), function.rule());
        let on_states = graph.distinct_state_labels(LABELS, labels.of_state());
        let on_steps = graph.distinct_step_labels(LABELS, labels.of_step());
        let counts = function.space().map(|start| (on_states.count(start), on_steps.count(start)));
        assert_eq!(counts.unzip(), labels.expected(&function, &function.space().collect_vec()));
    });
}

#[test]
fn walks_count_for_a_batch_of_starts_even_if_they_merge() {
    for_all((functions(), labels()), |(function, labels)| {
        let labels = Labels(labels);
        for starts in [function.starts(), function.space().rev().collect()] {
            let walks = Walks::new(function.space(), starts.clone(), function.rule());
            let on_states = walks.distinct_state_labels(LABELS, labels.of_state());
            let on_steps = walks.distinct_step_labels(LABELS, labels.of_step());
            assert_eq!((on_states, on_steps), labels.expected(&function, &starts));
        }
    });
}

#[test]
fn walks_call_the_rule_only_where_they_go_and_twice_only_if_they_merge() {
    fn assert_calls(function: &Function, at_most: usize) {
        let called = RefCell::new(Vec::new());
        let rule = |state| {
            called.borrow_mut().push(state);
            function.next[state]
        };
        _ = Walks::new(function.space(), function.starts(), rule)
            .distinct_state_labels(0..1, |_| None);

        let calls = called.take().into_iter().counts();
        let visited = function.starts.iter().flat_map(|&start| Walk::new(function, start).states);
        assert!(calls.keys().copied().sorted().eq(visited.sorted().dedup()));
        assert!(calls.values().all(|&calls| calls <= at_most));
    }
    for_all(functions(), |function| assert_calls(&function, 2));
    for_all(injections(), |function| assert_calls(&function, 1));
}
