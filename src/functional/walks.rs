//! [`Walks`]: distinct labels for a batch of starts.

use std::fmt;

use super::state_set::StateSet;
use super::{junctions, reversible};
use crate::space::{Space, checked_size, number};

/// Counts the distinct labels on the walks from a batch of starts, without a table of the space.
///
/// The rule is called only on states that the walks visit, at most twice each, and must give the
/// same answer both times. If walks never merge, once is enough.
///
/// # Complexity
/// O(states visited + starts + labels) time, beside clearing two bits for each state of the space.
/// Memory is those bits, 4 bytes for each label met on the way, 8 for each label of the label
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
pub struct Walks<S: Space, F, G = fn(<S as Space>::State) -> Option<<S as Space>::State>> {
    space: S,
    starts: Vec<u32>,
    rule: F,
    inverse: Option<G>,
}

impl<S: Space, F: Fn(S::State) -> Option<S::State>> Walks<S, F> {
    /// The walks that `rule` makes from each of `starts`; `None` means that a walk exits.
    pub fn new(space: S, starts: impl IntoIterator<Item = S::State>, rule: F) -> Self {
        checked_size(&space);
        let starts = starts.into_iter().map(|start| number(&space, start)).collect();
        Self { space, starts, rule, inverse: None }
    }

    /// Promises that walks never merge, and says how to undo a step: `inverse(b)` is `Some(a)`
    /// exactly when `rule(a)` is `Some(b)`.
    ///
    /// Counting then stores no labels on the way. It walks each cycle or chain that holds a start
    /// once, from end to end.
    ///
    /// # Panics
    /// In a debug build, counting panics if `inverse` is wrong on a step that it takes. An
    /// optimised build may instead give wrong counts, but always ends.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let (up, down) = (|n| (n < 90).then_some(n + 10), |n| (n >= 10).then_some(n - 10));
    /// let walks = Walks::new(0..100, [5, 85], up).with_inverse(down);
    /// assert_eq!(walks.distinct_state_labels(0..4, |n| Some(n / 25)), [4, 1]);
    /// ```
    pub fn with_inverse<G: Fn(S::State) -> Option<S::State>>(self, inverse: G) -> Walks<S, F, G> {
        Walks { space: self.space, starts: self.starts, rule: self.rule, inverse: Some(inverse) }
    }
}

impl<S: Space, F, G> Walks<S, F, G>
where
    F: Fn(S::State) -> Option<S::State>,
    G: Fn(S::State) -> Option<S::State>,
{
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

        let Self { space, starts, rule, inverse } = self;
        let mut asked = StateSet::new(space.size());
        starts.iter().for_each(|&start| _ = asked.insert(start));
        let counts = match inverse {
            Some(inverse) => reversible::count(space, &asked, rule, inverse, label_count, &label),
            None => junctions::count(space, &mut asked, rule, label_count, &label),
        };
        let rank = asked.ranks();
        starts.iter().map(|&start| counts[rank(start)] as usize).collect()
    }
}

impl<S: Space + fmt::Debug, F, G> fmt::Debug for Walks<S, F, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walks").field("space", &self.space).finish_non_exhaustive()
    }
}
