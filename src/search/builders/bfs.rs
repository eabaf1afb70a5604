//! The options of a breadth-first search, and the ways to run it to its end.

use std::fmt;
use std::marker::PhantomData;

use super::given::GivenStates;
use super::lazy::BfsVisits;
use crate::search::fast::{advance_in_batches, batches_would_pay, bfs_on_plane, bfs_on_table};
use crate::search::loops::{BfsNext, BfsStepper, NoFilter};
use crate::search::result::{AllPaths, Distances, NoPaths, OnePath, Record, Visit};
use crate::space::{Integer, Items, Moves, SearchSpace, Space, StateSet};

/// The fewest steps from any of `sources` to every state that `rule` leads to.
///
/// [`Bfs`] is the same search with options. Where the moves are fixed offsets on a grid, its
/// [`run_on`](Bfs::run_on) is shorter and faster.
///
/// # Complexity
/// O(states reached + steps tried) time. It needs a zeroed bit for each state of the space, which
/// is [kept for the next search](crate::search#memory-between-searches), and 4 bytes for each state
/// reached and each level. Questions to the [`Distances`] may add to that.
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
#[inline]
#[track_caller]
pub fn bfs<S: SearchSpace, I: Items<S::State, RuleForm>, Form, RuleForm>(
    space: S,
    sources: impl Items<S::State, Form>,
    rule: impl FnMut(S::State) -> I,
) -> Distances<S> {
    Bfs::new(space).sources(sources).run(rule)
}

/// A breadth-first search with options: states to avoid, a filter, a limit, a goal, paths.
///
/// Ties break by the order of the sources, then by the order of each state's successors.
///
/// # Complexity
/// As [`bfs`]. Paths take 4 more bytes for each state reached. All paths also take 8 for each state
/// of the space, and 8 for each tie.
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
pub struct Bfs<S: SearchSpace, R = NoPaths, A = NoFilter<S, u64>> {
    pub(super) space: S,
    pub(super) sources: GivenStates,
    pub(super) avoided: GivenStates,
    pub(super) limit: u64,
    pub(super) admit: Option<A>,
    record: PhantomData<R>,
}

impl<S: SearchSpace> Bfs<S> {
    /// A search of `space`, with no sources yet.
    #[inline]
    #[track_caller]
    pub fn new(space: S) -> Self {
        space.table_len(); // It checks that the states can be numbered.
        let [sources, avoided] = Default::default();
        Self { space, sources, avoided, limit: u64::MAX, admit: None, record: PhantomData }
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
        let Self { space, sources, avoided, limit, record, .. } = self;
        Bfs { space, sources, avoided, limit, admit: Some(admit), record }
    }
}

impl<S: SearchSpace, A> Bfs<S, NoPaths, A> {
    /// Also records a shortest path to each state, and so its nearest source.
    pub fn with_paths(self) -> Bfs<S, OnePath, A> {
        self.with_record()
    }

    /// Like [`with_paths`](Self::with_paths), and keeps the ties too, for
    /// [`on_best_paths`](Distances::on_best_paths) and the other questions about every best path.
    pub fn with_all_paths(self) -> Bfs<S, AllPaths, A> {
        self.with_record()
    }

    fn with_record<R>(self) -> Bfs<S, R, A> {
        let Self { space, sources, avoided, limit, admit, .. } = self;
        Bfs { space, sources, avoided, limit, admit, record: PhantomData }
    }
}

impl<S: SearchSpace, R: Record, A: Fn(S::State, u64) -> bool> Bfs<S, R, A> {
    /// Adds states at distance 0. Repeats are harmless.
    #[inline]
    #[track_caller]
    pub fn sources<Form>(mut self, sources: impl Items<S::State, Form>) -> Self {
        self.space.number_each(sources, |source| self.sources.listed.push(source));
        self
    }

    /// Never enters `states`, as if the rule left them out. Sources are exempt.
    ///
    /// Each is marked once, and then no step has to look at the map.
    #[track_caller]
    pub fn avoid<Form>(mut self, states: impl Items<S::State, Form>) -> Self {
        self.space.number_each(states, |state| self.avoided.listed.push(state));
        self
    }

    /// Reaches nothing more than `steps` steps away. The states at that distance are not expanded, so if
    /// there are any, the outcome is [`Limited`](crate::search::Outcome::Limited).
    ///
    /// # Panics
    /// If `steps` is negative.
    #[inline]
    #[track_caller]
    pub fn limit(mut self, steps: impl Integer) -> Self {
        let Some(steps) = steps.unsigned() else {
            panic!("a limit of {steps:?} steps is negative")
        };
        self.limit = steps.try_into().unwrap_or(u64::MAX);
        self
    }

    /// The search as a value, which has reached its sources and goes on when you advance it.
    #[inline]
    pub fn start(self) -> BfsStepper<S, R, A> {
        let Self { space, sources, avoided, limit, admit, .. } = self;
        let mut search = BfsStepper::new(space, limit, admit);
        sources.for_each(|source| search.add_source(source));
        avoided.for_each(|state| search.seen.insert(state));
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
    pub fn visits<I: Items<S::State, RuleForm>, RuleForm>(
        self,
        mut rule: impl FnMut(S::State) -> I,
    ) -> impl Iterator<Item = Visit<S::State>> {
        BfsVisits { search: self.start(), rule: move |state| rule(state).into_items(), given: 0 }
    }

    /// Searches until nothing within the limit is left.
    #[inline]
    #[track_caller]
    pub fn run<I: Items<S::State, RuleForm>, RuleForm>(
        self,
        mut rule: impl FnMut(S::State) -> I,
    ) -> Distances<S, u64, R> {
        let mut search = self.start();
        while advance(&mut search, &mut rule) {}
        search.finish()
    }

    /// Searches until it reaches a state that `is_goal`. Every state as near as that one has its
    /// distance too.
    #[inline]
    #[track_caller]
    pub fn run_until<I: Items<S::State, RuleForm>, RuleForm>(
        self,
        mut rule: impl FnMut(S::State) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, u64, R> {
        let mut search = self.start();
        while !search.finds_goal(&mut is_goal) && advance(&mut search, &mut rule) {}
        search.finish()
    }

    /// Like [`run`](Self::run), with a table of `moves` in place of a rule. Pass `&moves` to use
    /// the table again. A table with costs is for [`Dijkstra`](crate::search::Dijkstra), unless you call its
    /// `without_costs`.
    ///
    /// It is faster than the same rule as a closure, unless there is a filter, all paths are kept, or the
    /// search reaches only a small part of the space. For that it takes a byte for each state of the space.
    ///
    /// # Panics
    /// If the moves were made for another space.
    #[track_caller]
    pub fn run_on(mut self, moves: impl Moves<S>) -> Distances<S, u64, R> {
        moves.assert_table_fits(&self.space);
        let is_watched = R::PARENTS || self.admit.is_some();
        if let Some(plane) = moves.plane_of_table().filter(|it| !is_watched && it.fills_a_tile()) {
            let sets =
                [&mut self.sources, &mut self.avoided].map(|it| it.set.take().map(|set| *set));
            return bfs_on_plane(self.start(), sets, plane, &moves);
        }
        bfs_on_table(self.start(), &moves, None::<fn(_) -> _>)
    }

    /// Like [`run_until`](Self::run_until), on `moves` as in [`run_on`](Self::run_on).
    #[track_caller]
    pub fn run_on_until(
        self,
        moves: impl Moves<S>,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, u64, R> {
        moves.assert_table_fits(&self.space);
        bfs_on_table(self.start(), &moves, Some(is_goal))
    }

    /// Like [`run`](Self::run), with a rule that pushes each successor through a [`BfsNext`].
    #[inline]
    #[track_caller]
    pub fn run_with(
        self,
        mut rule: impl FnMut(S::State, &mut BfsNext<'_, S, R, A>),
    ) -> Distances<S, u64, R> {
        let mut search = self.start();
        while search.advance_with(&mut rule) {}
        search.finish()
    }

    /// Like [`run_until`](Self::run_until), with a rule that pushes, as in [`run_with`](Self::run_with).
    #[inline]
    #[track_caller]
    pub fn run_with_until(
        self,
        mut rule: impl FnMut(S::State, &mut BfsNext<'_, S, R, A>),
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, u64, R> {
        let mut search = self.start();
        while !search.finds_goal(&mut is_goal) && search.advance_with(&mut rule) {}
        search.finish()
    }
}

/// One round of the loop, or of the fast path for a large hashed space.
#[inline]
#[track_caller]
fn advance<S: SearchSpace, R: Record, I: Items<S::State, RuleForm>, RuleForm>(
    search: &mut BfsStepper<S, R, impl Fn(S::State, u64) -> bool>,
    mut rule: impl FnMut(S::State) -> I,
) -> bool {
    let rule = |state| rule(state).into_items();
    if batches_would_pay(search) { advance_in_batches(search, rule) } else { search.advance(rule) }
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
        self.sources.add_set(sources.bits_over(&self.space));
        self
    }

    /// Like [`avoid`](Self::avoid), for a set, as in [`source_set`](Self::source_set).
    #[track_caller]
    pub fn avoid_set(mut self, states: &StateSet<S>) -> Self {
        self.avoided.add_set(states.bits_over(&self.space));
        self
    }
}

impl<S: SearchSpace + fmt::Debug, R, A> fmt::Debug for Bfs<S, R, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bfs").field("space", &self.space).finish_non_exhaustive()
    }
}
