//! Estimates change how much is searched, and never the answer.

use gridorbit::prelude::*;
use itertools::Itertools;

use super::dijkstra::start;
use crate::support::graphs::{Weighted, goals, per_state, weighted_graphs};
use crate::support::harness::for_all;
use crate::support::naive;

/// The true cost from each state to the nearest goal, but no more than `cap(state)`. Such an
/// estimate never guesses too high. It is consistent if the cap is the same everywhere.
fn estimates(graph: &Weighted, is_goal: &[bool], cap: impl Fn(usize) -> u64) -> Vec<u64> {
    let truth = |state| naive::nearest(&naive::costs_from(graph, state), is_goal);
    graph.space().map(|state| truth(state).unwrap_or(u64::MAX).min(cap(state))).collect()
}

#[test]
fn a_consistent_estimate_gives_least_costs_and_expands_no_state_twice() {
    for_all((weighted_graphs(9), goals(), 0..40_u64), |(graph, is_goal, cap)| {
        let (costs, guess) = (naive::costs(&graph), estimates(&graph, &is_goal, |_| cap));
        let mut expanded = Vec::new();
        let rule = |state| {
            expanded.push(state);
            graph.rule()(state)
        };
        let search = start(&graph).estimate(|at| guess[at]).run_until(rule, |at| is_goal[at]);
        assert_eq!(search.goal().map(|goal| goal.distance), naive::nearest(&costs, &is_goal));
        assert!(search.iter().all(|visit| Some(visit.distance) == costs[visit.state]));
        assert!(expanded.iter().all_unique());
    });
}

#[test]
fn an_inconsistent_estimate_still_gives_least_costs_along_the_path() {
    for_all((weighted_graphs(9), goals(), per_state(0..20_u64)), |(graph, is_goal, caps)| {
        let (costs, guess) = (naive::costs(&graph), estimates(&graph, &is_goal, |at| caps[at]));
        let search = start(&graph).with_paths().estimate(|at| guess[at]);
        let search = search.run_until(graph.rule(), |at| is_goal[at]);

        assert_eq!(search.goal().map(|goal| goal.distance), naive::nearest(&costs, &is_goal));
        let Some(goal) = search.goal() else { return };
        let path = search.path_to(goal.state).unwrap();
        assert_eq!(naive::cost_of(&graph, &path), Some(goal.distance));
        assert_eq!(search.nearest_source(goal.state), Some(path[0]));
        assert!(path.iter().all(|&state| search.distance(state) == costs[state]));
    });
}

#[test]
fn an_inconsistent_estimate_loses_no_best_path() {
    for_all((weighted_graphs(3), goals(), per_state(0..6_u64)), |(graph, is_goal, caps)| {
        let (costs, guess) = (naive::costs(&graph), estimates(&graph, &is_goal, |at| caps[at]));
        let Some(nearest) = naive::nearest(&costs, &is_goal) else { return };
        let tied =
            graph.space().filter(|&at| is_goal[at] && costs[at] == Some(nearest)).collect_vec();

        let search = start(&graph).with_all_paths().estimate(|at| guess[at]);
        let search = search.run_until(graph.rule(), |at| is_goal[at]);
        assert_eq!(search.goals().sorted().collect_vec(), tied);
        let on_the_way = search.on_best_paths(search.goals()).into_iter().sorted().collect_vec();
        assert_eq!(on_the_way, naive::on_best_paths(&graph, &tied));
    });
}

#[test]
fn a_state_that_was_settled_too_early_is_expanded_again() {
    // 0 ──── 3 ───→ 2 ─ 5 → 3     The high estimate at 1 hides the cheap way to 2 at first.
    // └─ 1 → 1 ─ 1 ─┘
    let edges = [vec![(1, 1), (2, 3)], vec![(2, 1)], vec![(3, 5)], vec![]];
    let search = Dijkstra::new(0..4).sources([0]).with_paths().estimate(|at| [0, 6, 0, 0][at]);
    let search = search.run_until(|at| edges[at].clone(), |at| at == 3);
    assert_eq!(search.distance(3), Some(7));
    assert_eq!(search.path_to(3), Some(vec![0, 1, 2, 3]));
}

#[test]
fn the_limit_counts_the_estimate_and_never_hides_a_goal_as_unreachable() {
    let cases = (weighted_graphs(9), goals(), per_state(0..20_u64), 0..25_u64);
    for_all(cases, |(graph, is_goal, caps, limit)| {
        let guess = estimates(&graph, &is_goal, |at| caps[at]);
        let nearest = naive::nearest(&naive::costs(&graph), &is_goal);

        let search = start(&graph).limit(limit).estimate(|at| guess[at]);
        let search = search.run_until(graph.rule(), |at| is_goal[at]);
        assert_eq!(search.goal().map(|goal| goal.distance), nearest.filter(|&cost| cost <= limit));
        assert!(search.iter().all(|visit| visit.distance + guess[visit.state] <= limit));
        assert!(nearest.is_none() || search.outcome() != Outcome::Exhausted);
    });
}

#[test]
fn a_perfect_estimate_leads_straight_to_the_goal() {
    let search = Dijkstra::new(Hashed::new()).sources([0_i64]).estimate(|n| n.abs_diff(100));
    assert_eq!(search.run_until(|n| [(n - 1, 1), (n + 1, 1)], |n| n == 100).count(), 101);
}

#[test]
fn the_greatest_estimate_marks_a_dead_end_without_overflowing() {
    let dead_end = |n| if n == 1 { u32::MAX } else { 0 };
    let search = Dijkstra::new(0..3).sources([0]).estimate(dead_end);
    let search = search.run_until(|n| (n == 0).then_some((1, 1)), |n| n == 2);
    assert_eq!((search.outcome(), search.distance(1)), (Outcome::Exhausted, Some(1)));
}
