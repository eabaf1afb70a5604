//! Folds along the walks of a [`FunctionalGraph`].

use std::fmt;

use super::fold_tables::FoldTables;
use super::graph::FunctionalGraph;
use crate::functional::combine::{EarlyExit, after_start};
use crate::space::Space;

/// Values on steps, ready to be combined along any walk. See [`FunctionalGraph::fold_steps`].
#[derive(Clone)]
#[must_use]
pub struct StepFolds<'a, S, T, V, C> {
    graph: &'a FunctionalGraph<S>,
    value: V,
    tables: FoldTables<'a, T, C>,
}

/// Values on states, ready to be combined along any walk. See [`FunctionalGraph::fold_states`].
#[derive(Clone)]
#[must_use]
pub struct StateFolds<'a, S, T, V, C> {
    graph: &'a FunctionalGraph<S>,
    value: V,
    /// Each step has the value of the state that it enters.
    tables: FoldTables<'a, T, C>,
}

impl<S: Space> FunctionalGraph<S> {
    /// Prepares to combine `value(from, to)` [`over`](StepFolds::over) any number of steps from any
    /// start. `combine(earlier, later)` must be associative, and need not commute.
    ///
    /// `value` must always give the same answer for a step. Both are also called on pieces of walks
    /// that nobody asks about, none of which takes a step twice.
    ///
    /// # Complexity
    /// O(n) time and one to three values a state, beside the index of [`nth`](Self::nth).
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // 0 → 1 → 2 → 3
    /// //     ↑───────┘
    /// let graph = FunctionalGraph::new(0..4, |n| Some(n % 3 + 1));
    /// let toll = [100, 1, 2, 3];
    /// let tolls = graph.fold_steps(|from, _| toll[from], |a: u64, b| a + b);
    /// assert_eq!(tolls.over(0, 3), Ok(Some(103)));
    /// assert_eq!(tolls.over(0, 3_000_000_001), Ok(Some(6_000_000_100)));
    /// assert_eq!(tolls.over(0, 0), Ok(None));
    /// ```
    pub fn fold_steps<T, V, C>(&self, value: V, combine: C) -> StepFolds<'_, S, T, V, C>
    where
        T: Clone,
        V: Fn(S::State, S::State) -> T,
        C: Fn(T, T) -> T,
    {
        let of_step = |from, to| value(self.state(from), self.state(to));
        let tables = FoldTables::new(&self.parts, self.jumps(), of_step, combine);
        StepFolds { graph: self, value, tables }
    }

    /// Like [`fold_steps`](Self::fold_steps), for values on states. The start and the last state
    /// count, so k steps combine k + 1 values.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // 9 → 4 → 2 → 1
    /// let halve = FunctionalGraph::new(1..10, |n| (n > 1).then_some(n / 2));
    /// let routes = halve.fold_states(|n| n.to_string(), |a, b| format!("{a} {b}"));
    /// assert_eq!(routes.over(9, 2).unwrap(), "9 4 2");
    ///
    /// let exit = routes.over(9, 100).unwrap_err();
    /// assert_eq!((exit.steps, exit.value.as_str()), (3, "9 4 2 1"));
    /// ```
    pub fn fold_states<T, V, C>(&self, value: V, combine: C) -> StateFolds<'_, S, T, V, C>
    where
        T: Clone,
        V: Fn(S::State) -> T,
        C: Fn(T, T) -> T,
    {
        let tables =
            FoldTables::new(&self.parts, self.jumps(), |_, to| value(self.state(to)), combine);
        StateFolds { graph: self, value, tables }
    }
}

impl<S: Space, T: Clone, V: Fn(S::State, S::State) -> T, C: Fn(T, T) -> T>
    StepFolds<'_, S, T, V, C>
{
    /// The values of the first `steps` steps from `start`, combined in order. That is `None` if
    /// `steps` is 0.
    ///
    /// # Errors
    /// If the walk exits before then. The error holds the fold over the steps that it took.
    ///
    /// # Complexity
    /// O(log n + log `steps`). One call may first spend O(n) on a table that is kept. Many starts with the
    /// same `steps` are quicker still, as the fold over the laps that they share is kept too.
    ///
    /// # Panics
    /// If `start` is outside the space.
    #[inline]
    #[track_caller]
    pub fn over(&self, start: S::State, steps: u64) -> Result<Option<T>, EarlyExit<Option<T>>> {
        let Self { graph, value, tables } = self;
        tables.over(graph.node(start), steps, |from, to| value(graph.state(from), graph.state(to)))
    }
}

impl<S: Space, T: Clone, V: Fn(S::State) -> T, C: Fn(T, T) -> T> StateFolds<'_, S, T, V, C> {
    /// The values of `start` and of the next `steps` states, combined in order. It has the cost of
    /// [`StepFolds::over`].
    ///
    /// # Errors
    /// If the walk exits before then. The error holds the fold over all its states.
    ///
    /// # Panics
    /// If `start` is outside the space.
    #[inline]
    #[track_caller]
    pub fn over(&self, start: S::State, steps: u64) -> Result<T, EarlyExit<T>> {
        let Self { graph, value, tables } = self;
        let entered = tables.over(graph.node(start), steps, |_, to| value(graph.state(to)));
        after_start(value(start), entered, &tables.combine)
    }
}

impl<S: fmt::Debug, T, V, C> fmt::Debug for StepFolds<'_, S, T, V, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StepFolds").field("graph", self.graph).finish_non_exhaustive()
    }
}

impl<S: fmt::Debug, T, V, C> fmt::Debug for StateFolds<'_, S, T, V, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StateFolds").field("graph", self.graph).finish_non_exhaustive()
    }
}
