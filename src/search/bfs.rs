//! Multi-source breadth-first search: put every source in level 0, and level `d + 1` is whatever
//! level `d` leads to that no earlier level holds.

use std::{fmt, mem};

use super::marks::Marks;
use super::wave::Wave;
use super::{Admit, AdmitAll, Distances, NoPaths, Outcome, Paths, Record, Steps};
use crate::space::{Moves, NONE, Numbered, Rule, SearchSpace, Stepping, Table, number_all};

/// The fewest steps from any of `sources` to every state that `rule` leads to.
///
/// [`Bfs`] is the same search with options. Where the moves are fixed offsets on a grid, its
/// [`run_on`](Bfs::run_on) is shorter and faster.
///
/// # Complexity
/// O(states + steps tried) time, and 5 bytes a state beside the two widest levels. Those are all the
/// states of the space, however few are reached: for many small searches, see [`Distances::reuse`].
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
/// As [`bfs`]. Paths take 12 more bytes a state; all paths take 16, and 8 for each tie. A search
/// made by [`Distances::reuse`] costs what it visits, whatever the size of the space.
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
    plan: Plan<S>,
    record: R,
    admit: A,
}

/// The part of the builder whose type no option changes.
#[derive(Clone)]
struct Plan<S> {
    space: S,
    sources: Vec<Numbered>,
    avoided: Vec<Numbered>,
    /// No search is deeper than `u32::MAX`, since each level holds a new state.
    limit: u32,
    reached: Marks,
    steps: Steps,
}

/// How many sources are queued at a time.
const INSTALMENT: usize = 1024;

impl<S: SearchSpace> Bfs<S> {
    /// A search of `space`, with no sources yet.
    #[track_caller]
    pub fn new(space: S) -> Self {
        let len = space.table_len();
        Self::with_memory(space, Marks::new(len), Steps(vec![0; len]), NoPaths)
    }
}

impl<S, R> Bfs<S, R> {
    fn with_memory(space: S, reached: Marks, steps: Steps, record: R) -> Self {
        let (sources, avoided) = (Vec::new(), Vec::new());
        let plan = Plan { space, sources, avoided, limit: u32::MAX, reached, steps };
        Self { plan, record, admit: AdmitAll }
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
        Bfs { plan: self.plan, record: self.record, admit }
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
        let record = Paths::new(self.plan.space.table_len());
        Bfs { plan: self.plan, record, admit: self.admit }
    }
}

impl<S: SearchSpace, R: Record, A: Admit<S::State, u64>> Bfs<S, R, A> {
    /// Adds states at distance 0. Repeats are harmless.
    #[track_caller]
    pub fn sources(mut self, sources: impl IntoIterator<Item = S::State>) -> Self {
        number_all(&mut self.plan.space, sources, &mut self.plan.sources);
        self
    }

    /// Never enters `states`, as if the rule left them out. Sources are exempt.
    ///
    /// Each is marked once, at a cost of 4 bytes, and then no step has to look at the map.
    #[track_caller]
    pub fn avoid(mut self, states: impl IntoIterator<Item = S::State>) -> Self {
        number_all(&mut self.plan.space, states, &mut self.plan.avoided);
        self
    }

    /// Reaches nothing more than `steps` steps away. If that leaves a state out, the outcome is
    /// [`Outcome::Limited`].
    ///
    /// To tell that from [`Outcome::Exhausted`], **the rule is also called on the last level**, the
    /// states exactly `steps` away, until one leads somewhere new. What it offers there is not
    /// reached. So a rule with effects, such as claiming the cells that it offers, claims too many:
    /// claim those in [`Distances::iter`] afterwards instead.
    pub fn limit(mut self, steps: u64) -> Self {
        self.plan.limit = steps.try_into().unwrap_or(u32::MAX);
        self
    }

    /// Searches until nothing within the limit is left.
    #[inline(never)]
    #[track_caller]
    pub fn run<I: IntoIterator<Item = S::State>>(
        self,
        rule: impl FnMut(S::State) -> I,
    ) -> Distances<S, Steps, R> {
        self.search(Rule(rule), None::<fn(S::State) -> bool>)
    }

    /// Searches until it reaches a state that `is_goal`. Every state as near as that one has its
    /// distance too.
    #[inline(never)]
    #[track_caller]
    pub fn run_until<I: IntoIterator<Item = S::State>>(
        self,
        rule: impl FnMut(S::State) -> I,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Steps, R> {
        self.search(Rule(rule), Some(is_goal))
    }

    /// Like [`run`](Self::run), with a table of `moves` in place of a rule. Each move is one step,
    /// whatever it costs. Pass `&moves` to use the table again.
    ///
    /// # Panics
    /// If the moves were made for another space.
    #[track_caller]
    pub fn run_on<C>(self, moves: impl Moves<S, C>) -> Distances<S, Steps, R> {
        moves.assert_table_fits(&self.plan.space);
        self.search(Table(moves), None::<fn(S::State) -> bool>)
    }

    /// Like [`run_until`](Self::run_until), on `moves` as in [`run_on`](Self::run_on).
    #[track_caller]
    pub fn run_on_until<C>(
        self,
        moves: impl Moves<S, C>,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Steps, R> {
        moves.assert_table_fits(&self.plan.space);
        self.search(Table(moves), Some(is_goal))
    }

    #[inline(always)]
    #[track_caller]
    fn search<M: Stepping<S>>(
        self,
        mut moves: M,
        mut is_goal: Option<impl FnMut(S::State) -> bool>,
    ) -> Distances<S, Steps, R> {
        let Self { plan, admit, mut record } = self;
        let Plan { mut space, mut sources, mut avoided, limit, mut reached, mut steps } = plan;
        reached.raise::<S>(&mut sources);
        for source in &sources {
            record.link::<S>(NONE, source.number);
        }
        // Until the search ends, the states to avoid pass for reached.
        reached.raise::<S>(&mut avoided);
        if R::TIES {
            // A stamp left by an earlier search must not look like one of the next level.
            for at in sources.iter().chain(&avoided) {
                *S::slot(&mut steps.0, at.number) = 0;
            }
        }
        // Whole states take more room than numbers, so a crowd of sources is queued in instalments,
        // unless the first level has to be seen at once.
        let is_piecemeal = size_of::<M::Kept>() > 0 && is_goal.is_none() && limit > 0;
        let crowd = if is_piecemeal { mem::take(&mut sources) } else { Vec::new() };
        let mut later = crowd.chunks(INSTALMENT);
        sources.extend(later.next().unwrap_or_default());
        let front = sources.into_iter().map(|source| M::keep(&space, source.number)).collect();
        let mut wave = Wave::new(front, reached, steps.0);

        let mut may_rush = M::IS_TABLE && admit.admits_every_state() && !R::WATCHES_STEPS;
        let mut goals = Vec::new();
        let outcome = loop {
            if wave.depth == 1
                && let Some(sources) = later.next()
            {
                wave.reopen(sources.iter().map(|at| M::keep(&space, at.number)), &mut record);
            }
            if wave.front().is_empty() {
                break Outcome::Exhausted;
            }
            if let Some(is_goal) = &mut is_goal {
                let mut found = wave.front().iter().filter(|&&at| is_goal(M::state(&space, at)));
                if let Some(goal) = found.next() {
                    if R::TIES {
                        goals.extend([goal].into_iter().chain(found).map(|at| at.number));
                    }
                    break Outcome::Found(goal.number);
                }
            }
            if wave.depth == limit {
                let is_cut = wave.could_advance(&mut space, &mut moves, &admit);
                break if is_cut { Outcome::Limited } else { Outcome::Exhausted };
            }
            // The wave comes back here for each instalment and each level that may hold a goal, and now and
            // then to see whether it has grown wide enough for a fast path.
            let stop = if is_goal.is_some() || later.len() > 0 {
                wave.depth + 1
            } else if may_rush {
                if wave.is_wide() {
                    wave.rush(limit, &moves);
                    may_rush = false;
                }
                limit.min(wave.depth.saturating_add(1 + wave.depth / 8))
            } else {
                limit
            };
            wave.advance(stop, |depth| depth, &mut space, &mut moves, &admit, &mut record);
        };

        let (mut reached, stamps) = wave.finish::<S>(&mut record);
        for at in avoided {
            reached.flags[at.number as usize] = false;
        }
        Distances { space, reached, metric: Steps(stamps), record, outcome, tied_goals: goals }
    }
}

impl<S: fmt::Debug, R, A> fmt::Debug for Bfs<S, R, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bfs").field("space", &self.plan.space).finish_non_exhaustive()
    }
}

impl<S: SearchSpace, R: Record> Distances<S, Steps, R> {
    /// A new search in this one's memory, so that it costs only what it visits. It records what
    /// this one did, and has no sources, states to avoid, limit or filter.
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
    pub fn reuse(mut self) -> Bfs<S, R> {
        self.forget();
        Bfs::with_memory(self.space, self.reached, self.metric, self.record)
    }
}
