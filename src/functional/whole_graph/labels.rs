//! Distinct labels for every start of a [`FunctionalGraph`] at once.

use std::fmt;

use super::counter::count_distinct;
use super::graph::FunctionalGraph;
use crate::space::{Space, StateMap, checked_size, number};

/// How many distinct labels the walk from each state sees.
/// See [`FunctionalGraph::distinct_step_labels`] and [`FunctionalGraph::distinct_state_labels`].
#[derive(Clone)]
#[must_use]
pub struct LabelCounts<S> {
    space: S,
    counts: Vec<u32>,
}

impl<S: Space> LabelCounts<S> {
    /// The count for the walk from `start`, in O(1).
    ///
    /// # Panics
    /// If `start` is outside the space.
    #[inline]
    #[must_use]
    pub fn count(&self, start: S::State) -> usize {
        self.counts[number(&self.space, start) as usize] as usize
    }

    /// The count for every start, as a map.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let halve = FunctionalGraph::new(1..5, |n| (n > 1).then_some(n / 2));
    /// assert_eq!(halve.distinct_state_labels(0..2, |n| Some(n % 2)).to_map().values(), [1, 2, 1, 2]);
    /// ```
    pub fn to_map(&self) -> StateMap<S, usize>
    where
        S: Clone,
    {
        let values = self.counts.iter().map(|&count| count as usize).collect();
        StateMap { space: self.space.clone(), values }
    }
}

impl<S: fmt::Debug> fmt::Debug for LabelCounts<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LabelCounts").field("space", &self.space).finish_non_exhaustive()
    }
}

impl<S: Space + Clone> FunctionalGraph<S> {
    /// For every start, how many distinct labels its walk sees on its steps. `label(from, to)` is a
    /// state of the space `labels`, or `None`. Leaving is not a step, and has no label.
    ///
    /// # Complexity
    /// O(states + labels) time. The result takes 4 bytes a state; the work takes up to 12 more, and
    /// 5 a label.
    ///
    /// # Panics
    /// If a label is outside `labels`, or that space is too large to number.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // 9 → 4 → 2 → 1: the steps fall by 5, 2 and 1.
    /// let halve = FunctionalGraph::new(1..10, |n| (n > 1).then_some(n / 2));
    /// let falls = halve.distinct_step_labels(0..10, |from, to| Some(from - to));
    /// assert_eq!(falls.count(9), 3);
    /// ```
    pub fn distinct_step_labels<L: Space>(
        &self,
        labels: L,
        mut label: impl FnMut(S::State, S::State) -> Option<L::State>,
    ) -> LabelCounts<S> {
        self.distinct_labels(labels, |node| {
            label(self.state(node), self.state(self.parts.successor(node)?))
        })
    }

    /// Like [`distinct_step_labels`](Self::distinct_step_labels), with the same cost and panics,
    /// for labels on states. The start and the last state count.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // 9 → 4 → 2 → 1 leaves the remainders 0, 1, 2 and 1 on division by three.
    /// let halve = FunctionalGraph::new(1..10, |n| (n > 1).then_some(n / 2));
    /// assert_eq!(halve.distinct_state_labels(0..3, |n| Some(n % 3)).count(9), 3);
    /// ```
    pub fn distinct_state_labels<L: Space>(
        &self,
        labels: L,
        mut label: impl FnMut(S::State) -> Option<L::State>,
    ) -> LabelCounts<S> {
        self.distinct_labels(labels, |node| label(self.state(node)))
    }

    fn distinct_labels<L: Space>(
        &self,
        labels: L,
        mut label: impl FnMut(u32) -> Option<L::State>,
    ) -> LabelCounts<S> {
        let labels_of = |node| label(node).map(|label| number(&labels, label));
        let counts = count_distinct(&self.parts, checked_size(&labels), labels_of);
        LabelCounts { space: self.space().clone(), counts }
    }
}
