//! The small graph between the states that matter, and the way back from it to single steps.

use std::fmt::{self, Debug};
use std::iter;

use super::stops::Stops;
use crate::paths::{SimplePath, SimplePaths};
use crate::space::{Integer, MoveTable, Moves, SearchSpace, Space, WithoutCosts, number};

/// The stops of a maze and the corridors between them, each as one edge that costs its steps, or the sum
/// of their costs. See [`contract`](super::contract()), [`contract_corridors`](super::contract_corridors)
/// and [`contract_with_costs`](super::contract_with_costs).
///
/// `&contraction` is a table of [`Moves`] on the space
/// [`stops`](Self::stops), with costs. For a rule of your own, such as one on
/// stops × keys held, use [`edges`](Self::edges).
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
/// use gridorbit::search::contract;
///
/// let tens = contract(0..100, [0, 30, 50], |n| [(n + 10) % 100]);
/// let search = Dijkstra::new(tens.stops()).sources([30]).with_paths().run_on(&tens);
/// assert_eq!(search.distance(0), Some(7));
///
/// let route = search.path_to(0).unwrap();
/// assert_eq!(route, [30, 50, 0]);
/// assert_eq!(tens.expand(&route).unwrap(), [30, 40, 50, 60, 70, 80, 90, 0]);
/// ```
#[derive(Clone)]
#[must_use]
pub struct Contraction<S: SearchSpace, C = u64> {
    pub(super) stops: Stops<S>,
    /// The corridors from stop `i` are `corridors[bounds[i]..bounds[i + 1]]`.
    pub(super) bounds: Vec<usize>,
    pub(super) corridors: Vec<Corridor<C>>,
    pub(super) entered: Vec<Entered<S::State>>,
    /// A state inside a corridor from which another way leads off, if there is one.
    pub(super) fork: Option<S::State>,
}

#[derive(Clone, Copy)]
pub(super) struct Corridor<C> {
    pub to: u32,
    pub cost: C,
    /// The place in `entered` of the stop that it leads to.
    pub last: usize,
}

/// A state in a corridor, with the place of the one before it. So corridors can share a beginning.
#[derive(Clone, Copy)]
pub(super) struct Entered<State> {
    pub state: State,
    pub before: usize,
}

/// Before the first state of a corridor comes no place.
pub(super) const FROM_THE_STOP: usize = usize::MAX;

impl<S: SearchSpace<State: Copy + Eq + Debug>, C: Integer> Contraction<S, C> {
    pub(super) fn without_edges(stops: Stops<S>) -> Self {
        Self { stops, bounds: vec![0], corridors: Vec::new(), entered: Vec::new(), fork: None }
    }

    /// The space of the stops.
    #[must_use]
    pub fn stops(&self) -> &Stops<S> {
        &self.stops
    }

    /// Where each corridor from `stop` leads, and at what cost: a rule for Dijkstra.
    ///
    /// # Panics
    /// If `stop` is not one.
    #[inline]
    #[track_caller]
    pub fn edges(&self, stop: S::State) -> impl Iterator<Item = (S::State, C)> + Clone + '_ {
        let corridors = self.corridors_from(number(&self.stops, stop)).iter();
        corridors.map(|it| (self.stops.state_at(it.to as usize), it.cost))
    }

    /// The same table with each corridor as one step, for a [`Bfs`](crate::search::Bfs) that counts
    /// the stops on a way.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    /// use gridorbit::search::contract;
    ///
    /// let line = contract(0..=20, [0, 10, 20], |n| (n < 20).then_some(n + 1));
    /// let corridors = Bfs::new(line.stops()).sources([0]).run_on(line.without_costs());
    /// assert_eq!(corridors.distance(20), Some(2));
    /// ```
    ///
    /// A BFS takes no table with costs, since it would not add them up:
    /// ```compile_fail,E0277
    /// # use gridorbit::prelude::*;
    /// let line = gridorbit::search::contract(0..=20, [0, 10, 20], |n| (n < 20).then_some(n + 1));
    /// Bfs::new(line.stops()).sources([0]).run_on(&line);
    /// ```
    #[must_use]
    pub fn without_costs(&self) -> WithoutCosts<&Self> {
        WithoutCosts(self)
    }

    /// Every state on a `route` from stop to stop, both ends included, by the cheapest of any
    /// parallel corridors. `None` if no corridor joins two stops that follow each other in it.
    ///
    /// # Panics
    /// If a state of `route` is not a stop.
    #[must_use]
    #[track_caller]
    pub fn expand(&self, route: &[S::State]) -> Option<Vec<S::State>> {
        self.expand_by(route, |_, corridors, to| {
            corridors.iter().filter(|it| it.to == to).min_by_key(|it| it.cost)
        })
    }

    /// Like [`expand`](Self::expand), by the very corridors that a simple `path` on this graph took.
    ///
    /// # Panics
    /// If it is a path on another graph.
    #[must_use]
    #[track_caller]
    pub fn expand_path(&self, path: &SimplePath<S::State, C>) -> Vec<S::State> {
        let states = self.expand_by(&path.states, |step, corridors, to| {
            corridors.get(*path.choices.get(step)?).filter(|it| it.to == to)
        });
        states.expect("the path was not found on this contraction")
    }

    /// The longest path through the maze from `start` to `goal` that enters no state twice, as the
    /// stops on it. It takes **exponential time**; [`SimplePaths::on`] has the options.
    ///
    /// # Panics
    /// - If `start` or `goal` is not a stop.
    /// - If a corridor forks between stops, since the edges may then cross or leave out a detour.
    ///   None does after [`contract_corridors`](super::contract_corridors). `SimplePaths::on` takes
    ///   the edges as they are.
    #[must_use]
    #[track_caller]
    pub fn longest_simple_path(
        &self,
        start: S::State,
        goal: S::State,
    ) -> Option<SimplePath<S::State, C>> {
        if let Some(fork) = self.fork {
            panic!("a corridor forks at {fork:?}: make that a stop, or use `contract_corridors`");
        }
        number(&self.stops, goal);
        SimplePaths::on(self, [start]).longest_to(goal)
    }

    /// `choose(step, corridors, to)` picks one of the corridors from a stop.
    #[track_caller]
    fn expand_by(
        &self,
        route: &[S::State],
        choose: impl Fn(usize, &[Corridor<C>], u32) -> Option<&Corridor<C>>,
    ) -> Option<Vec<S::State>> {
        let Some((&first, rest)) = route.split_first() else { return Some(Vec::new()) };
        let (mut states, mut from) = (vec![first], number(&self.stops, first));
        for (step, &stop) in rest.iter().enumerate() {
            let to = number(&self.stops, stop);
            let (corridor, begin) = (choose(step, self.corridors_from(from), to)?, states.len());
            let last = self.entered.get(corridor.last);
            states.extend(
                iter::successors(last, |it| self.entered.get(it.before)).map(|it| it.state),
            );
            states[begin..].reverse();
            from = to;
        }
        Some(states)
    }

    #[inline]
    fn corridors_from(&self, stop: u32) -> &[Corridor<C>] {
        &self.corridors[self.bounds[stop as usize]..self.bounds[stop as usize + 1]]
    }
}

impl<'a, S: SearchSpace<State: Copy + Eq + Debug>, C: Integer> Moves<&'a Stops<S>, C>
    for &'a Contraction<S, C>
{
}

impl<'a, S: SearchSpace<State: Copy + Eq + Debug>, C: Integer> MoveTable<&'a Stops<S>>
    for &'a Contraction<S, C>
{
    type StepCost = C;

    fn space_of_table(&self) -> &'a Stops<S> {
        &self.stops
    }

    fn assert_table_fits(&self, space: &&'a Stops<S>) {
        let fits = **space == self.stops;
        assert!(fits, "the moves were made for another space: search the contraction's `stops()`");
    }

    fn open_in_table(&self) -> impl Iterator<Item = u32> {
        0..self.stops.size() as u32
    }

    #[inline]
    fn moves_in_table(&self, from: u32) -> impl Iterator<Item = (u32, C)> {
        self.corridors_from(from).iter().map(|it| (it.to, it.cost))
    }
}

impl<S: SearchSpace, C> Debug for Contraction<S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contraction")
            .field("stops", &(self.bounds.len() - 1))
            .field("corridors", &self.corridors.len())
            .finish_non_exhaustive()
    }
}
