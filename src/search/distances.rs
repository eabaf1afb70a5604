//! The answer of a search, whichever search it was.

use std::borrow::Borrow;
use std::{fmt, iter};

use super::record::Recorder;
use super::{Metric, NoPaths, Paths, Record, Steps};
use crate::space::{SearchSpace, Space, StateSet};

/// A state that a search reached, and how far it is from the nearest source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Visit<State, Distance = u64> {
    /// The state.
    pub state: State,
    /// Its distance, in steps or in cost.
    pub distance: Distance,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome<Goal> {
    /// It reached this goal, and none is nearer, unless an estimate guessed too high.
    Found(Goal),
    /// It reached all that can be reached. Only this outcome proves a state unreachable, and under
    /// a filter that looks at the distance, only by paths that enter each state as early as they can.
    Exhausted,
    /// It stopped at its limit, and there may be more beyond.
    Limited,
    /// It was started, and has not been advanced to its end. No `run` ends in this way.
    Unfinished,
}

/// What a [`Bfs`](super::Bfs) or a [`Dijkstra`](super::Dijkstra) found.
///
/// The methods take a state by value or by reference. A state outside the space counts as not
/// reached.
#[derive(Clone)]
#[must_use]
pub struct Distances<S, M = Steps, R = NoPaths> {
    pub(super) space: S,
    pub(super) count: usize,
    pub(super) metric: M,
    pub(super) record: R,
    pub(super) outcome: Outcome<u32>,
}

impl<S: SearchSpace, M, R> Distances<S, M, R> {
    /// Those of a search that has yet to start.
    #[inline]
    pub(super) fn new(space: S, metric: M, record: R) -> Self {
        Self { space, count: 0, metric, record, outcome: Outcome::Unfinished }
    }

    /// The same, with a record of paths.
    pub(super) fn with_paths<const ALL: bool>(self) -> Distances<S, M, Paths<ALL>> {
        let record = Paths::new(self.space.table_len());
        Distances::new(self.space, self.metric, record)
    }
}

impl<S: SearchSpace, M: Metric, R: Record> Distances<S, M, R> {
    /// The distance from the nearest source, or `None` if the search did not reach `state`.
    /// That means "unreachable" only if the [`outcome`](Self::outcome) is
    /// [`Exhausted`](Outcome::Exhausted).
    #[inline]
    #[must_use]
    pub fn distance(&self, state: impl Borrow<S::State>) -> Option<M::Distance> {
        self.locate(state.borrow()).map(|index| self.metric.distance_at(index))
    }

    /// Why the search ended: at a goal, at its limit, or with nothing left.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let count_up = |n| (n < 9).then_some(n + 1);
    /// let within = |steps| Bfs::new(0..10).sources([5]).limit(steps);
    /// assert_eq!(within(3).run_until(count_up, |n| n == 9).outcome(), Outcome::Limited);
    /// assert_eq!(within(5).run_until(count_up, |n| n == 0).outcome(), Outcome::Exhausted);
    /// ```
    #[must_use]
    pub fn outcome(&self) -> Outcome<Visit<S::State, M::Distance>> {
        match self.outcome {
            Outcome::Found(index) => Outcome::Found(self.visit(index)),
            Outcome::Exhausted => Outcome::Exhausted,
            Outcome::Limited => Outcome::Limited,
            Outcome::Unfinished => Outcome::Unfinished,
        }
    }

    /// The nearest goal, if the search found one. If not, [`outcome`](Self::outcome) says why.
    #[must_use]
    pub fn goal(&self) -> Option<Visit<S::State, M::Distance>> {
        match self.outcome() {
            Outcome::Found(goal) => Some(goal),
            _ => None,
        }
    }

    /// How many states the search reached, sources included.
    #[inline]
    #[must_use]
    pub fn count(&self) -> usize {
        self.count
    }

    /// Every state reached, in a deterministic but unspecified order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Visit<S::State, M::Distance>> + '_ {
        self.metric.reached().map(|index| self.visit(index))
    }

    #[inline]
    pub(super) fn forget(&mut self) {
        self.space.forget();
        self.metric.clear();
        self.record.clear();
        (self.count, self.outcome) = (0, Outcome::Unfinished);
    }

    #[inline]
    pub(super) fn locate(&self, state: &S::State) -> Option<u32> {
        self.space.find(state).filter(|&index| self.metric.is_reached(index))
    }

    #[inline]
    pub(super) fn visit(&self, index: u32) -> Visit<S::State, M::Distance> {
        Visit { state: self.space.state(index), distance: self.metric.distance_at(index) }
    }
}

impl<S: Space + Clone, M: Metric, R> Distances<S, M, R> {
    /// Every state reached, as a set.
    ///
    /// # Complexity
    /// O(states of the space / 64 + states reached) at most.
    pub fn reached(&self) -> StateSet<S> {
        self.set_within(None)
    }

    /// Like [`reached`](Self::reached), for all the states at most `distance` away.
    ///
    /// # Panics
    /// If the search may have missed one of those, because it stopped at a limit or a goal, or is unfinished.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let town: Grid<char> = "H.#.\n...H".parse()?;
    /// let (wells, streets) = (town.set_of(|&cell| cell == 'H'), town.set_of(|&cell| cell != '#'));
    /// let walk = Bfs::new(town.cells()).source_set(&wells).run_on(streets.moves(FOUR));
    /// assert_eq!(walk.reached(), streets);
    /// assert!((streets - walk.reached_within(1)).iter().eq([Pos::new(1, 1)]));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[track_caller]
    pub fn reached_within(&self, distance: M::Distance) -> StateSet<S> {
        let is_cut_short = self.outcome != Outcome::Exhausted;
        if let Some(missing) = is_cut_short.then(|| self.metric.least_unreached()).flatten() {
            assert!(
                distance < missing,
                "the search stopped too soon to know all the states within {distance:?}: \
                 it may have missed some from {missing:?} on"
            );
        }
        self.set_within(Some(distance))
    }

    fn set_within(&self, most: Option<M::Distance>) -> StateSet<S> {
        let bits = self.metric.reached_within(self.space.size(), most);
        StateSet { space: self.space.clone(), bits }
    }
}

impl<S: fmt::Debug, M, R> fmt::Debug for Distances<S, M, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = match self.outcome {
            Outcome::Found(_) => "Found",
            Outcome::Exhausted => "Exhausted",
            Outcome::Limited => "Limited",
            Outcome::Unfinished => "Unfinished",
        };
        f.debug_struct("Distances")
            .field("space", &self.space)
            .field("reached", &self.count)
            .field("outcome", &format_args!("{outcome}"))
            .finish_non_exhaustive()
    }
}

/// After a search `with_paths` or `with_all_paths`.
impl<S: SearchSpace, M: Metric, const ALL: bool> Distances<S, M, Paths<ALL>> {
    /// A best path from a source to `state`, both ends included, in O(its length).
    #[must_use]
    pub fn path_to(&self, state: impl Borrow<S::State>) -> Option<Vec<S::State>> {
        let end = self.locate(state.borrow())?;
        let backwards = iter::successors(Some(end), |&index| self.record.parent(index));
        let mut path: Vec<_> = backwards.map(|index| self.space.state(index)).collect();
        path.reverse();
        Some(path)
    }

    /// The state before `state` on its path; `None` at the start of the path, or if not reached.
    #[inline]
    #[must_use]
    pub fn parent(&self, state: impl Borrow<S::State>) -> Option<S::State> {
        let parent = self.record.parent(self.locate(state.borrow())?)?;
        Some(self.space.state(parent))
    }

    /// The source at which the path to `state` starts, in O(1).
    #[must_use]
    pub fn nearest_source(&self, state: impl Borrow<S::State>) -> Option<S::State> {
        let index = self.locate(state.borrow())?;
        Some(self.space.state(self.record.tree.sources[index as usize]))
    }

    /// Every state reached, in the order of the visits: nearest first, unless an estimate steered
    /// the search or a cheaper source came late.
    pub fn order(
        &self,
    ) -> impl DoubleEndedIterator<Item = Visit<S::State, M::Distance>> + ExactSizeIterator + '_
    {
        self.record.tree.order.iter().map(|&index| self.visit(index))
    }
}
