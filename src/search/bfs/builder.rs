//! The options of a breadth-first search, and the ways to run it to its end.

use std::fmt;

use super::fast_path::BfsFastPath;
use super::levels::MAX_DEPTH;
use super::next::BfsNext;
use super::stepper::BfsStepper;
use super::steps::Steps;
use super::visits::BfsVisits;
use crate::search::expand::{Expand, PushRule};
use crate::search::pool::Pooled;
use crate::search::{Admit, AdmitAll, Distances, NoPaths, Paths, Record, Visit};
use crate::space::{Moves, Rule, SearchSpace, Space, StateSet, Table};

/// The fewest steps from any of `sources` to every state that `rule` leads to.
///
/// [`Bfs`] is the same search with options. Where the moves are fixed offsets on a grid, its
/// [`run_on`](Bfs::run_on) is shorter and faster.
///
/// # Complexity
/// O(states reached + steps tried) time. It needs a zeroed table of 4 bytes for each state of the
/// space, which is [kept for the next search](crate::search#memory-between-searches), and a queue that
/// holds the two widest levels and one state in 64.
///
/// # Panics
/// If a source or a successor is outside `space`, or the space has more than
/// [`MAX_STATES`](crate::space::MAX_STATES) states.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let grid: Grid<char> = "*#..\n...*".parse()?;
/// let open = |pos| grid.neighbours(pos).filter(|&next| grid[next] != '#');
/// let fire = bfs(grid.cells(), grid.find_all('*'), open);
/// assert_eq!(fire.distance(Pos::new(0, 2)), Some(2));
/// assert_eq!(fire.distance(Pos::new(0, 1)), None);
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[track_caller]
pub fn bfs<S: SearchSpace, I: IntoIterator<Item = S::State>>(
    space: S,
    sources: impl IntoIterator<Item = S::State>,
    rule: impl FnMut(S::State) -> I,
) -> Distances<S> {
    Bfs::new(space).sources(sources).run(rule)
}

/// A breadth-first search with options: states to avoid, a filter, a limit, a goal, paths.
///
/// Ties break by the order of the sources, then by the order of each state's successors.
///
/// # Complexity
/// As [`bfs`]. Paths take 12 more bytes a state; all paths take 16, and 8 for each tie.
///
/// # Panics
/// As [`bfs`].
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let grid: Grid<char> = "S#E\n...".parse()?;
/// let search = Bfs::new(grid.cells())
///     .sources(grid.find('S'))
///     .avoid(grid.find_all('#'))
///     .with_paths()
///     .run_until(|pos| grid.neighbours(pos), |pos| grid[pos] == 'E');
///
/// let goal = search.goal().unwrap();
/// assert_eq!(goal.distance, 4);
/// assert_eq!(search.path_to(goal.state).unwrap()[2], Pos::new(1, 1));
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[derive(Clone)]
#[must_use = "a search does nothing until it is run"]
pub struct Bfs<S, R = NoPaths, A = AdmitAll> {
    /// The sources, the states to avoid and the limit go straight into the search's tables.
    found: Distances<S, Steps, R>,
    admit: A,
}

impl<S: SearchSpace> Bfs<S> {
    /// A search of `space`, with no sources yet.
    #[inline]
    #[track_caller]
    pub fn new(space: S) -> Self {
        let steps = Steps { levels: Pooled::new(space.table_len()) };
        Self { found: Distances::new(space, steps, NoPaths), admit: AdmitAll }
    }
}

impl<S: SearchSpace, R> Bfs<S, R> {
    /// Enters a state only if `admit(state, depth)` holds, where `depth` is the number of steps
    /// at which it would be entered. Sources are exempt.
    ///
    /// A refused state may be admitted at a later depth, but each state is entered once only. If
    /// it can pay to come back later, make the time a part of the state.
    ///
    /// It cannot bound a space: a successor is numbered before it is admitted, so the rule itself
    /// must leave out what lies outside.
    pub fn admit<A: Fn(S::State, u64) -> bool>(self, admit: A) -> Bfs<S, R, A> {
        Bfs { found: self.found, admit }
    }
}

impl<S: SearchSpace, A> Bfs<S, NoPaths, A> {
    /// Also records a shortest path to each state, its nearest source and the visit order.
    pub fn with_paths(self) -> Bfs<S, Paths, A> {
        self.with_record()
    }

    /// Like [`with_paths`](Self::with_paths), and keeps the ties too, for
    /// [`on_best_paths`](Distances::on_best_paths) and the other questions about every best path.
    pub fn with_all_paths(self) -> Bfs<S, Paths<true>, A> {
        self.with_record()
    }

    fn with_record<const ALL: bool>(self) -> Bfs<S, Paths<ALL>, A> {
        Bfs { found: self.found.with_paths(), admit: self.admit }
    }
}

impl<S: SearchSpace, R: Record, A: Admit<S::State, u64>> Bfs<S, R, A> {
    /// Adds states at distance 0. Repeats are harmless.
    #[inline]
    #[track_caller]
    pub fn sources(mut self, sources: impl IntoIterator<Item = S::State>) -> Self {
        let levels = &mut *self.found.metric.levels;
        self.found.space.number_each(sources, |source| _ = levels.add_source::<S>(source));
        self
    }

    /// Never enters `states`, as if the rule left them out. Sources are exempt.
    ///
    /// Each is marked once, at a cost of 4 bytes, and then no step has to look at the map.
    #[track_caller]
    pub fn avoid(mut self, states: impl IntoIterator<Item = S::State>) -> Self {
        let levels = &mut *self.found.metric.levels;
        self.found.space.number_each(states, |state| levels.avoid::<S>(state));
        self
    }

    /// Reaches nothing more than `steps` steps away. The states at that distance are not expanded, so if
    /// there are any, the outcome is [`Limited`](crate::search::Outcome::Limited).
    #[inline]
    pub fn limit(mut self, steps: u64) -> Self {
        self.found.metric.levels.limit = steps.min(MAX_DEPTH.into()) as u32;
        self
    }

    /// The search as a value, which has reached its sources and goes on when you advance it.
    #[inline]
    pub fn start(self) -> BfsStepper<S, R, A> {
        let mut search = self.into_stepper();
        search.begin();
        search
    }

    /// Every state that `rule` leads to, nearest first. A level is searched only when its first state
    /// is asked for, so the space may be endless.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let visits = Bfs::new(Hashed::new()).sources([1_u64]).visits(|n| [2 * n, 3 * n]);
    /// assert!(visits.map(|visit| visit.state).take(6).eq([1, 2, 3, 4, 6, 9]));
    /// ```
    pub fn visits<I: IntoIterator<Item = S::State>>(
        self,
        rule: impl FnMut(S::State) -> I,
    ) -> impl Iterator<Item = Visit<S::State>> {
        BfsVisits { search: self.start(), rule, given: 0 }
    }

    /// Searches until nothing within the limit is left.
    #[inline]
    #[track_caller]
    pub fn run<I: IntoIterator<Item = S::State>>(
        self,
        rule: impl FnMut(S::State) -> I,
    ) -> Distances<S, Steps, R> {
        self.run_by(Rule(rule))
    }

    /// Searches until it reaches a state that `is_goal`. Every state as near as that one has its
    /// distance too.
    #[inline]
    #[track_caller]
    pub fn run_until<I: IntoIterator<Item = S::State>>(
        self,
        rule: impl FnMut(S::State) -> I,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Steps, R> {
        self.run_by_until(Rule(rule), is_goal)
    }

    /// Like [`run`](Self::run), with a table of `moves` in place of a rule. Pass `&moves` to use
    /// the table again. A table with costs is for [`Dijkstra`](crate::search::Dijkstra), unless you call its
    /// `without_costs`.
    ///
    /// # Panics
    /// If the moves were made for another space.
    #[track_caller]
    pub fn run_on(self, moves: impl Moves<S>) -> Distances<S, Steps, R> {
        moves.assert_table_fits(&self.found.space);
        self.run_by(Table(moves))
    }

    /// Like [`run_until`](Self::run_until), on `moves` as in [`run_on`](Self::run_on).
    #[track_caller]
    pub fn run_on_until(
        self,
        moves: impl Moves<S>,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Steps, R> {
        moves.assert_table_fits(&self.found.space);
        self.run_by_until(Table(moves), is_goal)
    }

    /// Like [`run`](Self::run), with a rule that pushes each successor through a [`BfsNext`].
    #[inline]
    #[track_caller]
    pub fn run_with(
        self,
        rule: impl FnMut(S::State, &mut BfsNext<'_, S, R, A>),
    ) -> Distances<S, Steps, R> {
        self.run_by(PushRule(rule))
    }

    /// Like [`run_until`](Self::run_until), with a rule that pushes, as in [`run_with`](Self::run_with).
    #[inline]
    #[track_caller]
    pub fn run_with_until(
        self,
        rule: impl FnMut(S::State, &mut BfsNext<'_, S, R, A>),
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Steps, R> {
        self.run_by_until(PushRule(rule), is_goal)
    }

    #[inline]
    #[track_caller]
    fn run_by(
        self,
        rule: impl Expand<BfsStepper<S, R, A>> + BfsFastPath<S>,
    ) -> Distances<S, Steps, R> {
        let mut search = self.into_stepper();
        search.drive(rule);
        search.finish()
    }

    #[inline]
    #[track_caller]
    fn run_by_until(
        self,
        rule: impl Expand<BfsStepper<S, R, A>> + BfsFastPath<S>,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Steps, R> {
        let mut search = self.into_stepper();
        search.drive_until(rule, is_goal);
        search.finish()
    }

    /// One that has yet to begin.
    #[inline]
    fn into_stepper(self) -> BfsStepper<S, R, A> {
        BfsStepper { found: self.found, admit: self.admit }
    }
}

impl<S: Space + PartialEq + fmt::Debug, R, A> Bfs<S, R, A> {
    /// Like [`sources`](Self::sources), for a set. Its members come after all other sources, in the
    /// order of the space.
    ///
    /// A [`run_on`](Self::run_on) the moves of [`FOUR`](crate::lattice::FOUR), with no filter and no
    /// paths, takes the set a word at a time, and is then many times as fast for a crowd of sources.
    ///
    /// # Panics
    /// If the set is over another space.
    #[track_caller]
    pub fn source_set(mut self, sources: &StateSet<S>) -> Self {
        let sources = sources.bits_over(&self.found.space);
        self.found.metric.levels.sets().sources.combine(sources, |a, b| a | b);
        self
    }

    /// Like [`avoid`](Self::avoid), for a set, as in [`source_set`](Self::source_set).
    #[track_caller]
    pub fn avoid_set(mut self, states: &StateSet<S>) -> Self {
        let states = states.bits_over(&self.found.space);
        self.found.metric.levels.sets().avoided.combine(states, |a, b| a | b);
        self
    }
}

impl<S: fmt::Debug, R, A> fmt::Debug for Bfs<S, R, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bfs").field("space", &self.found.space).finish_non_exhaustive()
    }
}

impl<S: SearchSpace, R: Record> Distances<S, Steps, R> {
    /// A new search in this one's memory. It records what this one did, and has no sources, states
    /// to avoid, limit or filter.
    ///
    /// [`Bfs::new`] is nearly as cheap, but this also serves a hashed space, and tables too large
    /// to be [kept](crate::search#memory-between-searches).
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let mut search = Bfs::new(0..10_000_000);
    /// for start in 0..1000 {
    ///     let near = search.sources([start]).limit(3).run(|n| [n + 1]);
    ///     assert_eq!(near.count(), 4);
    ///     search = near.reuse();
    /// }
    /// ```
    #[inline]
    pub fn reuse(mut self) -> Bfs<S, R> {
        self.forget();
        Bfs { found: self, admit: AdmitAll }
    }
}
