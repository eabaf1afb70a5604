//! Distinct labels on demand. Only the starts, and the states where walks merge, need an answer.
//! Call those *junctions*: with the run of labels from each junction to the next, they form a small
//! functional graph, and the counter runs on that.

use std::fmt;

use super::counter::count_distinct;
use super::decomposition::Decomposition;
use super::state_set::StateSet;
use crate::space::{NONE, Space, checked_size, number};

/// Counts the distinct labels on the walks from a batch of starts, without a table of the space.
///
/// The rule is called only on states that the walks visit, at most twice each, and must give the
/// same answer both times. If walks never merge, once is enough.
///
/// # Complexity
/// O(states visited + starts + labels) time, beside clearing two bits for each state of the space.
/// Memory is those bits, 4 bytes for each label met on the way, 5 for each label of the label
/// space, and about 50 for each start.
///
/// # Panics
/// If a state or a label is outside its space, or a space has more than
/// [`MAX_STATES`](crate::space::MAX_STATES) states.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// // 6 → 3 → 10 → 5 → 16 → 8 → 4 → 2 → 1 has the last digits 6, 3, 0, 5, 8, 4, 2 and 1.
/// let collatz = |n| (n > 1).then(|| if n % 2 == 0 { n / 2 } else { 3 * n + 1 });
/// let walks = Walks::new(1..1_000_000, [6, 32], collatz);
/// assert_eq!(walks.distinct_state_labels(0..10, |n| Some(n % 10)), [8, 5]);
/// ```
#[derive(Clone)]
#[must_use = "nothing is walked until labels are counted"]
pub struct Walks<S, F> {
    space: S,
    starts: Vec<u32>,
    rule: F,
}

/// The runs of all the junctions, in the order of their numbers.
struct Runs {
    /// The junction at which each run ends, or `NONE` if it exits.
    ends: Vec<u32>,
    /// Run `i` has the labels `labels[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
    labels: Vec<u32>,
}

impl<S: Space, F: Fn(S::State) -> Option<S::State>> Walks<S, F> {
    /// The walks that `rule` makes from each of `starts`; `None` means that a walk exits.
    pub fn new(space: S, starts: impl IntoIterator<Item = S::State>, rule: F) -> Self {
        checked_size(&space);
        let starts = starts.into_iter().map(|start| number(&space, start)).collect();
        Self { space, starts, rule }
    }

    /// For each start in turn, how many distinct labels its walk sees on its steps.
    /// `label(from, to)` is a state of the space `labels`, or `None`. Leaving is not a step.
    #[must_use]
    pub fn distinct_step_labels<L: Space>(
        &self,
        labels: L,
        label: impl Fn(S::State, S::State) -> Option<L::State>,
    ) -> Vec<usize> {
        self.distinct_labels(labels, |from, to| label(from, to?))
    }

    /// For each start in turn, how many distinct labels its walk sees on its states, the start and
    /// the last state included. `label(state)` is a state of the space `labels`, or `None`.
    #[must_use]
    pub fn distinct_state_labels<L: Space>(
        &self,
        labels: L,
        label: impl Fn(S::State) -> Option<L::State>,
    ) -> Vec<usize> {
        self.distinct_labels(labels, |state, _| label(state))
    }

    fn distinct_labels<L: Space>(
        &self,
        labels: L,
        label: impl Fn(S::State, Option<S::State>) -> Option<L::State>,
    ) -> Vec<usize> {
        let label_count = checked_size(&labels);
        let label = |from, to| label(from, to).map(|label| number(&labels, label));

        let mut junctions = StateSet::new(self.space.size());
        let mut missing = self.starts.clone();
        // The first round finds any merges, and a second one stops at them.
        let runs = loop {
            missing.drain(..).for_each(|state| _ = junctions.insert(state));
            let runs = self.trace(&junctions, &label);
            missing
                .extend(runs.ends.iter().filter(|&&end| end != NONE && !junctions.contains(end)));
            if missing.is_empty() {
                break runs;
            }
        };

        let node = junctions.ranks();
        let next = runs.ends.into_iter().map(|end| if end == NONE { NONE } else { node(end) });
        let counts = count_distinct(&Decomposition::new(next.collect()), label_count, |run| {
            let span = runs.bounds[run as usize] as usize..runs.bounds[run as usize + 1] as usize;
            runs.labels[span].iter().copied()
        });
        self.starts.iter().map(|&start| counts[node(start) as usize] as usize).collect()
    }

    /// Walks from each junction until it exits, or meets a junction or a state walked before.
    fn trace(
        &self,
        junctions: &StateSet,
        label: impl Fn(S::State, Option<S::State>) -> Option<u32>,
    ) -> Runs {
        let mut taken = junctions.clone();
        let mut runs = Runs { ends: Vec::new(), bounds: vec![0], labels: Vec::new() };
        for junction in junctions.iter() {
            let mut state = self.space.state_at(junction as usize);
            let end = loop {
                let next = (self.rule)(state);
                runs.labels.extend(label(state, next));
                let Some(next) = next else { break NONE };
                let index = number(&self.space, next);
                if !taken.insert(index) {
                    break index;
                }
                state = next;
            };
            runs.ends.push(end);
            runs.bounds.push(runs.labels.len() as u32);
        }
        runs
    }
}

impl<S: fmt::Debug, F> fmt::Debug for Walks<S, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walks").field("space", &self.space).finish_non_exhaustive()
    }
}
