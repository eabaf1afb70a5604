//! The handle through which a rule pushes successors into Dijkstra's algorithm.

use std::borrow::Borrow;
use std::fmt;

use super::heuristic::{Estimate, NoEstimate};
use super::queue::Offer;
use super::stepper::DijkstraStepper;
use crate::search::record::Recorder;
use crate::search::{Admit, AdmitAll, NoPaths, Paths, Record};
use crate::space::{Integer, SearchSpace};

/// What [`Dijkstra::run_with`](super::Dijkstra::run_with) hands to its rule, beside the state to expand.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// // A ferry leaves every 10 minutes and takes 4, so the wait depends on the time of arrival.
/// let times = Dijkstra::new(0..4).sources_with_costs([(0, 3)]).run_with(|island, next| {
///     let wait = (10 - next.depth() % 10) % 10;
///     if island < 3 {
///         next.push(island + 1, wait + 4);
///     }
/// });
/// assert_eq!(times.distance(3), Some(34));
/// ```
pub struct DijkstraNext<'a, S, C, R = NoPaths, A = AdmitAll, E = NoEstimate> {
    pub(super) search: &'a mut DijkstraStepper<S, C, R, A, E>,
    pub(super) from: Offer<C>,
}

impl<S, C, R, A, E> DijkstraNext<'_, S, C, R, A, E>
where
    S: SearchSpace,
    C: Integer,
    R: Record,
    A: Admit<S::State, C>,
    E: Estimate<S::State, C>,
{
    /// Gives the search a successor, and the cost of the step.
    ///
    /// # Panics
    /// If `to` is outside the space, or `cost` is negative.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, to: S::State, cost: C) {
        let to = self.search.found.space.number_successor(self.from.state, to);
        self.search.relax(self.from, to, cost);
    }

    /// The cost of `state`, or `None` if the search has not settled it yet.
    #[inline]
    #[must_use]
    pub fn distance(&self, state: impl Borrow<S::State>) -> Option<C> {
        self.search.distance(state)
    }

    /// The cost of the best offer that `state` has had, as in [`DijkstraStepper::best_offer`]. A push takes
    /// effect at once.
    #[inline]
    #[must_use]
    pub fn best_offer(&self, state: impl Borrow<S::State>) -> Option<C> {
        self.search.best_offer(state)
    }

    /// The cost of the state that is being expanded.
    #[inline(always)]
    #[must_use]
    pub fn depth(&self) -> C {
        self.from.cost
    }
}

impl<S: SearchSpace, C, const ALL: bool, A, E> DijkstraNext<'_, S, C, Paths<ALL>, A, E> {
    /// The state before the one that is being expanded, or `None` if that is a source.
    #[inline]
    #[must_use]
    pub fn parent(&self) -> Option<S::State> {
        let found = &self.search.found;
        found.record.parent(self.from.state).map(|parent| found.space.state(parent))
    }
}

impl<S, C, R, A, E> fmt::Debug for DijkstraNext<'_, S, C, R, A, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DijkstraNext").finish_non_exhaustive()
    }
}
