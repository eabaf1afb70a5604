//! The answer of a search, whichever search it was. A breadth-first search lists its states by level in
//! [`Visits`], and a search with costs fills a [`CostTable`].

use std::borrow::Borrow;
use std::fmt;
use std::marker::PhantomData;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::cost_table::{CostTable, REACHED};
use super::record::{NoPaths, Record};
use super::ties::Ties;
use super::visits::Visits;
use crate::search::memory::Pooled;
use crate::space::{Bits, Integer, SearchSpace, Space, StateMap, StateSet};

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

/// What a [`Bfs`](crate::search::Bfs) or a [`Dijkstra`](crate::search::Dijkstra) found, where `D`
/// is the type of a distance.
///
/// The methods take a state by value or by reference. A state outside the space counts as not
/// reached.
///
/// # Complexity
/// A question about a state is a look into a table. The first question makes that table, in
/// O(states reached) time and 4 bytes for each state of the space. There is one for the distances
/// of a `Bfs`, and one for paths. Nearest sources add 4 bytes for each state reached. The goal
/// needs no table: a question about its path looks through the states that were reached after it.
#[derive(Clone)]
#[must_use]
pub struct Distances<S, D: Integer = u64, R = NoPaths> {
    pub(in crate::search) space: S,
    pub(in crate::search) count: usize,
    /// Where steps have costs, it is empty unless parents are kept.
    pub(in crate::search) visits: Pooled<Visits>,
    /// What Dijkstra's algorithm or A* found. A breadth-first search has no such table, and there a
    /// state's distance is its level in the visits.
    pub(in crate::search) costs: Pooled<CostTable<D>>,
    /// More states, which are not among the visits. Only a fast path leaves any here.
    pub(in crate::search) packed: Option<Arc<dyn PackedLevels>>,
    /// `Some` if all paths are kept.
    pub(in crate::search) ties: Option<Box<Ties>>,
    pub(in crate::search) outcome: Outcome<Visit<u32, D>>,
    /// The least distance at which a state may have been missed, unless the search is exhausted.
    pub(in crate::search) horizon: Option<D>,
    record: PhantomData<R>,
}

/// States and their levels, in a form that takes less time to write than a list.
pub(in crate::search) trait PackedLevels: Send + Sync + RefUnwindSafe {
    fn packed_states(&self) -> &Bits;

    fn packed_level(&self, state: u32) -> Option<u32>;

    fn packed_within(&self, level: u32) -> Bits;
}

impl<S: SearchSpace, D: Integer, R: Record> Distances<S, D, R> {
    /// Those of a search that has reached nothing yet.
    pub(in crate::search) fn new(space: S) -> Self {
        Self {
            visits: Pooled::new(space.table_len()),
            count: 0,
            costs: Pooled::NONE,
            packed: None,
            ties: R::TIES.then(|| Box::new(Ties::new(space.table_len()))),
            outcome: Outcome::Unfinished,
            horizon: Some(D::ZERO),
            record: PhantomData,
            space,
        }
    }

    /// The distance from the nearest source, or `None` if the search did not reach `state`.
    /// That means "unreachable" only if the [`outcome`](Self::outcome) is
    /// [`Exhausted`](Outcome::Exhausted).
    #[inline]
    #[must_use]
    pub fn distance(&self, state: impl Borrow<S::State>) -> Option<D> {
        let state = self.space.find(state.borrow())?;
        if let Some(costs) = self.costs.if_any() {
            return costs.get_if(state, REACHED);
        }
        match self.outcome {
            // The goal is often all that is asked about, and then no table is needed.
            Outcome::Found(goal) if goal.state == state => Some(goal.distance),
            // Nor is one if all the states are packed.
            _ if self.visits.states.is_empty() => self.packed_level(state).map(steps),
            _ => self.packed_level(state).or_else(|| self.visits.level_of(state)).map(steps),
        }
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
    pub fn outcome(&self) -> Outcome<Visit<S::State, D>> {
        match self.outcome {
            Outcome::Found(goal) => Outcome::Found(self.decode((goal.state, goal.distance))),
            Outcome::Exhausted => Outcome::Exhausted,
            Outcome::Limited => Outcome::Limited,
            Outcome::Unfinished => Outcome::Unfinished,
        }
    }

    /// The nearest goal, if the search found one. If not, [`outcome`](Self::outcome) says why.
    #[must_use]
    pub fn goal(&self) -> Option<Visit<S::State, D>> {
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
    pub fn iter(&self) -> impl Iterator<Item = Visit<S::State, D>> + '_ {
        self.iter_numbered().map(|visit| self.decode(visit))
    }

    #[inline]
    pub(in crate::search) fn decode(&self, (state, distance): (u32, D)) -> Visit<S::State, D> {
        Visit { state: self.space.state(state), distance }
    }

    #[inline]
    pub(in crate::search) fn state_at(&self, place: u32) -> S::State {
        self.space.state(self.visits.states[place as usize])
    }
}

impl<S, D: Integer, R> Distances<S, D, R> {
    /// The number and the distance of each of the visits.
    pub(in crate::search) fn numbered_order(
        &self,
    ) -> impl DoubleEndedIterator<Item = (u32, D)> + ExactSizeIterator + '_ {
        let cost = |state| self.costs.if_any()?.get_if(state, REACHED);
        self.visits.iter().map(move |(state, level)| (state, cost(state).unwrap_or(steps(level))))
    }

    /// The same for every state reached.
    #[inline]
    fn iter_numbered(&self) -> impl Iterator<Item = (u32, D)> + '_ {
        let packed = self.packed.iter().flat_map(|packed| packed.packed_states().iter());
        let packed = packed.filter_map(|state| Some((state, steps(self.packed_level(state)?))));
        self.unpacked().chain(packed)
    }

    /// The same for every state that is not packed.
    #[inline]
    fn unpacked(&self) -> impl Iterator<Item = (u32, D)> + '_ {
        let by_level =
            self.numbered_order().take(if self.costs.if_any().is_some() { 0 } else { self.count });
        by_level.chain(self.costs.if_any().into_iter().flat_map(|costs| costs.iter(REACHED)))
    }

    #[inline]
    fn packed_level(&self, state: u32) -> Option<u32> {
        self.packed.as_ref()?.packed_level(state)
    }
}

/// A level, as a distance.
#[inline]
fn steps<D: Integer>(level: u32) -> D {
    D::ZERO.advance(level as usize)
}

impl<S: Space + Clone, D: Integer, R> Distances<S, D, R> {
    /// Every state reached, as a set.
    ///
    /// # Complexity
    /// O(states of the space / 64 + states reached) at most.
    pub fn reached(&self) -> StateSet<S> {
        self.set_within(u128::MAX)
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
    pub fn reached_within(&self, distance: impl Integer) -> StateSet<S> {
        if let Some(missing) = self.horizon.filter(|_| self.outcome != Outcome::Exhausted) {
            assert!(
                distance.unsigned() < missing.unsigned(),
                "the search stopped too soon to know all the states within {distance:?}: \
                 it may have missed some from {missing:?} on"
            );
        }
        distance
            .unsigned()
            .map_or_else(|| StateSet::new(self.space.clone()), |most| self.set_within(most))
    }

    /// The [`distance`](Self::distance) of every state of the space, as a map.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let maze: Grid<char> = "S#.\n...".parse()?;
    /// let walk = Bfs::new(maze.cells()).sources(maze.find('S')).run_on(maze.moves(FOUR, |&cell| cell != '#'));
    /// let steps = walk.to_map().map(|steps| steps.map_or("#".to_owned(), |steps| steps.to_string()));
    /// assert_eq!(steps.to_string(), "0#4\n123");
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    pub fn to_map(&self) -> StateMap<S, Option<D>> {
        let mut map = StateMap::filled(self.space.clone(), None);
        self.iter_numbered()
            .for_each(|(state, distance)| map.values[state as usize] = Some(distance));
        map
    }

    fn set_within(&self, most: u128) -> StateSet<S> {
        let mut bits = match &self.packed {
            Some(packed) => packed.packed_within(most.try_into().unwrap_or(u32::MAX)),
            None => Bits::new(self.space.size()),
        };
        let near = self.unpacked().filter(|&(_, distance)| distance.unsigned() <= Some(most));
        near.for_each(|(state, _)| _ = bits.insert(state));
        StateSet { space: self.space.clone(), bits }
    }
}

impl<S: fmt::Debug, D: Integer, R> fmt::Debug for Distances<S, D, R> {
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
