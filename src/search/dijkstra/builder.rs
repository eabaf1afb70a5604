//! The options of a least-cost search, and the ways to run it to its end.

use std::fmt;

use super::costs::{Costs, not_negative};
use super::fast_path::DijkstraFastPath;
use super::heuristic::{Estimate, NoEstimate};
use super::next::DijkstraNext;
use super::queue::Offer;
use super::reopened::Reopened;
use super::stepper::DijkstraStepper;
use super::visits::DijkstraVisits;
use crate::search::expand::{Expand, PushRule};
use crate::search::metric::Measurements;
use crate::search::pool::Pooled;
use crate::search::{Admit, AdmitAll, Distances, NoPaths, Outcome, Paths, Record, Visit};
use crate::space::{CostedRule, Integer, Moves, SearchSpace, Space, StateSet, Table};

/// The least cost from any of `sources` to every state that `rule` leads to. The rule gives each
/// successor with the cost of the step, an integer of any width; zero is allowed.
///
/// [`Dijkstra`] is the same search with options.
///
/// # Complexity
/// O(states reached + steps tried × log₆₄(greatest cost)) time. So small costs run on plain buckets,
/// and costs of 0 and 1 as on the deque of 0-1 BFS. Beside the queue, it needs zeroed tables of one
/// byte and one cost for each state of the space, which are
/// [kept for the next search](crate::search#memory-between-searches).
///
/// # Panics
/// - If a cost is negative.
/// - If a state can be reached only at a cost that overflows the type, and the search has no limit
///   and no nearer goal. An overflowing detour to a state with a cheaper path is harmless.
/// - As [`bfs`](crate::search::bfs()), if a state is outside `space` or the space is too large.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let tolls = Grid::parse("191\n111", |digit| digit.to_digit(10))?;
/// let pay = |pos| tolls.neighbours(pos).map(|next| (next, tolls[next]));
/// let costs = dijkstra(tolls.cells(), [Pos::new(0, 0)], pay);
/// assert_eq!(costs.distance(Pos::new(0, 2)), Some(4));
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[track_caller]
pub fn dijkstra<S: SearchSpace, C: Integer, I: IntoIterator<Item = (S::State, C)>>(
    space: S,
    sources: impl IntoIterator<Item = S::State>,
    rule: impl FnMut(S::State) -> I,
) -> Distances<S, Costs<C>> {
    Dijkstra::new(space).sources(sources).run(rule)
}

/// A least-cost search with options: starting costs, states to avoid, a filter, a limit, a goal, an
/// estimate (A*), paths.
///
/// Which of several equally good paths or goals it finds is deterministic but unspecified.
///
/// # Complexity
/// As [`dijkstra`]. Paths take 12 more bytes a state; all paths take 16, and 8 for each tie. An
/// [`estimate`](Self::estimate) that is not consistent can have a state expanded many times.
///
/// # Panics
/// As [`dijkstra`].
///
/// # Examples
/// ```
/// use gridorbit::grid::Cells;
/// use gridorbit::prelude::*;
///
/// let grid = Cells::new(500, 500);
/// let goal = Pos::new(400, 300);
/// let search = Dijkstra::new(grid)
///     .sources_with_costs([(Pos::new(0, 0), 0), (Pos::new(399, 300), 900)])
///     .estimate(|pos| pos.l1_distance(goal))
///     .run_until(|pos| grid.neighbours(pos).map(|next| (next, 1)), |pos| pos == goal);
/// assert_eq!(search.distance(goal), Some(700));
/// ```
#[derive(Clone)]
#[must_use = "a search does nothing until it is run"]
pub struct Dijkstra<S, C, R = NoPaths, A = AdmitAll, E = NoEstimate> {
    /// The sources and the states to avoid go straight into the search's tables.
    found: Distances<S, Costs<C>, R>,
    limit: Option<C>,
    admit: A,
    estimate: E,
}

impl<S: SearchSpace, C: Integer> Dijkstra<S, C> {
    /// A search of `space`, with no sources yet.
    #[track_caller]
    pub fn new(space: S) -> Self {
        let costs = Costs { offers: Pooled::new(space.table_len()) };
        let found = Distances::new(space, costs, NoPaths);
        Self { found, limit: None, admit: AdmitAll, estimate: NoEstimate }
    }
}

impl<S: SearchSpace, C, R, E> Dijkstra<S, C, R, AdmitAll, E> {
    /// Enters a state only if `admit(state, cost)` holds, where `cost` is the total at which it
    /// would be entered. Sources are exempt. Only the cheapest admitted arrival is followed up.
    ///
    /// It cannot bound a space: a successor is numbered before it is admitted, so the rule itself
    /// must leave out what lies outside.
    pub fn admit<A: Fn(S::State, C) -> bool>(self, admit: A) -> Dijkstra<S, C, R, A, E> {
        Dijkstra { found: self.found, limit: self.limit, admit, estimate: self.estimate }
    }
}

impl<S: SearchSpace, C, R, A> Dijkstra<S, C, R, A> {
    /// Makes the search A*: the heuristic `estimate(state)` guesses the cost from there to the nearest goal.
    ///
    /// If it never guesses too high, the goal and the states on its path get their least costs.
    /// If it also never drops by more than the cost of a step, so does every state reached, and
    /// none is expanded twice.
    ///
    /// Whatever it guesses, states leave the queue in order of their exact cost plus estimate, and
    /// one that is later reached more cheaply is expanded again. Guessing too high buys speed, as
    /// the search heads for the goal and expands fewer states, and it costs length: if the guess is
    /// at most `w` times the truth, the route found costs at most `w` times the least.
    ///
    /// With paths, each state's distance and nearest source are those of its path. A search may end
    /// before it has expanded such a state again, and then the states beyond still get the lower
    /// cost, unless the filter refuses it. Without paths, they keep the cost at which they were reached.
    pub fn estimate<E: Fn(S::State) -> C>(self, estimate: E) -> Dijkstra<S, C, R, A, E> {
        Dijkstra { found: self.found, limit: self.limit, admit: self.admit, estimate }
    }
}

impl<S: SearchSpace, C, A, E> Dijkstra<S, C, NoPaths, A, E> {
    /// Also records a cheapest path to each state, its nearest source and the visit order.
    pub fn with_paths(self) -> Dijkstra<S, C, Paths, A, E> {
        self.with_record()
    }

    /// Like [`with_paths`](Self::with_paths), and keeps the ties too, for
    /// [`on_best_paths`](Distances::on_best_paths) and the other questions about every best path.
    /// A search for a goal then goes on until it has seen everything that is as cheap.
    pub fn with_all_paths(self) -> Dijkstra<S, C, Paths<true>, A, E> {
        self.with_record()
    }

    fn with_record<const ALL: bool>(self) -> Dijkstra<S, C, Paths<ALL>, A, E> {
        let Self { found, limit, admit, estimate } = self;
        Dijkstra { found: found.with_paths(), limit, admit, estimate }
    }
}

impl<S, C, R, A, E> Dijkstra<S, C, R, A, E>
where
    S: SearchSpace,
    C: Integer,
    R: Record,
    A: Admit<S::State, C>,
    E: Estimate<S::State, C>,
{
    /// Adds states at cost 0. Repeats are harmless.
    #[track_caller]
    pub fn sources(self, sources: impl IntoIterator<Item = S::State>) -> Self {
        self.sources_with_costs(sources.into_iter().map(|source| (source, C::ZERO)))
    }

    /// Adds states, each with the cost of starting there.
    #[track_caller]
    pub fn sources_with_costs(mut self, sources: impl IntoIterator<Item = (S::State, C)>) -> Self {
        let Distances { space, metric: Costs { offers }, .. } = &mut self.found;
        for (source, cost) in sources {
            offers.sources.push(Offer { state: space.number(source), cost: not_negative(cost) });
        }
        self
    }

    /// Never enters `states`, as if the rule left them out. Sources are exempt.
    #[track_caller]
    pub fn avoid(mut self, states: impl IntoIterator<Item = S::State>) -> Self {
        let Distances { space, metric: Costs { offers }, .. } = &mut self.found;
        space.number_each(states, |state| offers.avoid::<S>(state));
        self
    }

    /// Reaches no state whose cost, plus its estimate if there is one, exceeds `cost`. If that
    /// leaves a state out, the outcome is [`Outcome::Limited`].
    pub fn limit(mut self, cost: C) -> Self {
        self.limit = Some(cost);
        self
    }

    /// The search as a value, which has its sources on offer and goes on when you advance it.
    #[inline]
    #[track_caller]
    pub fn start(self) -> DijkstraStepper<S, C, R, A, E> {
        let Self { found, limit, admit, estimate } = self;
        let (queue, reopened) = (Pooled::new(0), Reopened::new());
        let mut search =
            DijkstraStepper { found, queue, depth: C::ZERO, limit, admit, estimate, reopened };
        for at in 0..search.found.metric.offers.sources.len() {
            search.add_source(search.found.metric.offers.sources[at]);
        }
        search
    }

    /// Every state that `rule` leads to, as it is settled: cheapest first, unless an estimate steers
    /// the search. Each is expanded only when the next is asked for, so the space may be endless.
    /// Under an estimate that is not consistent, a state comes again whenever it gets cheaper.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let coins = |paid: u64| [(paid + 3, 3), (paid + 5, 5)];
    /// let sums = Dijkstra::new(Hashed::new()).sources([0]).visits(coins);
    /// assert!(sums.map(|visit| visit.distance).take(6).eq([0, 3, 5, 6, 8, 9]));
    /// ```
    #[track_caller]
    pub fn visits<I: IntoIterator<Item = (S::State, C)>>(
        self,
        rule: impl FnMut(S::State) -> I,
    ) -> impl Iterator<Item = Visit<S::State, C>> {
        DijkstraVisits { search: self.start(), rule }
    }

    /// Searches until nothing within the limit is left.
    #[inline]
    #[track_caller]
    pub fn run<I: IntoIterator<Item = (S::State, C)>>(
        self,
        rule: impl FnMut(S::State) -> I,
    ) -> Distances<S, Costs<C>, R> {
        self.run_by(CostedRule(rule), |_, _| false)
    }

    /// Searches until it knows the least cost of a state that `is_goal`.
    #[inline]
    #[track_caller]
    pub fn run_until<I: IntoIterator<Item = (S::State, C)>>(
        self,
        rule: impl FnMut(S::State) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Costs<C>, R> {
        self.run_by(CostedRule(rule), |space, number| is_goal(space.state(number)))
    }

    /// Like [`run`](Self::run), with a table of `moves` in place of a rule. Pass `&moves` to use
    /// the table again. Its moves must have costs, as a [`Contraction`](crate::search::Contraction)'s do, and
    /// a neighbourhood's after [`with_costs`](crate::lattice::LatticeMoves::with_costs).
    ///
    /// # Panics
    /// If the moves were made for another space.
    #[track_caller]
    pub fn run_on(self, moves: impl Moves<S, C>) -> Distances<S, Costs<C>, R> {
        moves.assert_table_fits(&self.found.space);
        self.run_by(Table(moves), |_, _| false)
    }

    /// Like [`run_until`](Self::run_until), on `moves` as in [`run_on`](Self::run_on).
    #[track_caller]
    pub fn run_on_until(
        self,
        moves: impl Moves<S, C>,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Costs<C>, R> {
        moves.assert_table_fits(&self.found.space);
        self.run_by(Table(moves), |space, number| is_goal(space.state(number)))
    }

    /// Like [`run`](Self::run), with a rule that pushes each successor through a [`DijkstraNext`].
    #[inline]
    #[track_caller]
    pub fn run_with(
        self,
        rule: impl FnMut(S::State, &mut DijkstraNext<'_, S, C, R, A, E>),
    ) -> Distances<S, Costs<C>, R> {
        self.run_by(PushRule(rule), |_, _| false)
    }

    /// Like [`run_until`](Self::run_until), with a rule that pushes, as in [`run_with`](Self::run_with).
    #[inline]
    #[track_caller]
    pub fn run_with_until(
        self,
        rule: impl FnMut(S::State, &mut DijkstraNext<'_, S, C, R, A, E>),
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Costs<C>, R> {
        self.run_by(PushRule(rule), |space, number| is_goal(space.state(number)))
    }

    /// `is_goal` takes a number, so that a search with no goal never looks up a state for it.
    #[inline]
    #[track_caller]
    fn run_by(
        self,
        rule: impl Expand<DijkstraStepper<S, C, R, A, E>, Offer<C>> + DijkstraFastPath<S, C>,
        is_goal: impl FnMut(&S, u32) -> bool,
    ) -> Distances<S, Costs<C>, R> {
        let mut search = self.start();
        let goals = search.drive(rule, is_goal);
        search.finish().with_goals(goals)
    }
}

impl<S, C, R, A, E> Dijkstra<S, C, R, A, E>
where
    S: Space + PartialEq + fmt::Debug,
    C: Integer,
    R: Record,
    A: Admit<S::State, C>,
    E: Estimate<S::State, C>,
{
    /// Like [`sources`](Self::sources), for a set.
    ///
    /// # Panics
    /// If the set is over another space.
    #[track_caller]
    pub fn source_set(mut self, sources: &StateSet<S>) -> Self {
        let sources = sources.bits_over(&self.found.space).iter();
        let offers = sources.map(|state| Offer { state, cost: C::ZERO });
        self.found.metric.offers.sources.extend(offers);
        self
    }

    /// Like [`avoid`](Self::avoid), for a set, as in [`source_set`](Self::source_set).
    #[track_caller]
    pub fn avoid_set(mut self, states: &StateSet<S>) -> Self {
        let states = states.bits_over(&self.found.space).iter();
        states.for_each(|state| self.found.metric.offers.avoid::<S>(state));
        self
    }
}

impl<S: fmt::Debug, C, R, A, E> fmt::Debug for Dijkstra<S, C, R, A, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dijkstra").field("space", &self.found.space).finish_non_exhaustive()
    }
}

impl<S: SearchSpace, C: Integer, R: Record> Distances<S, Costs<C>, R> {
    /// A new search in this one's memory, as after a [`Bfs`](crate::search::Bfs). It records what
    /// this one did, and has no sources, states to avoid, limit, filter or estimate.
    pub fn reuse(mut self) -> Dijkstra<S, C, R> {
        self.forget();
        Dijkstra { found: self, limit: None, admit: AdmitAll, estimate: NoEstimate }
    }

    /// An estimate that is too high at a goal can let a dearer one come before it.
    fn with_goals(mut self, mut goals: Vec<u32>) -> Self {
        let least = goals.iter().map(|&goal| self.metric.distance_at(goal)).min();
        goals.retain(|&goal| Some(self.metric.distance_at(goal)) == least);
        self.outcome = goals.first().map_or(self.outcome, |&goal| Outcome::Found(goal));
        if !R::TIES {
            self.metric.offers.unexpanded = goals.first().copied();
        }
        self.record.goals(goals.into_iter());
        self
    }
}
