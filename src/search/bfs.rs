//! Multi-source breadth-first search: put every source in level 0, and level `d + 1` is whatever
//! level `d` leads to that no earlier level holds.

use std::borrow::Borrow;
use std::fmt;

use super::marks::Marks;
use super::wave::Wave;
use super::{Admit, AdmitAll, Distances, NoPaths, Outcome, Paths, Record, Steps};
use crate::space::{NONE, SearchSpace};

/// The fewest steps from any of `sources` to every state that `rule` leads to.
///
/// [`Bfs`] is the same search with options. On a large grid, its [`avoid`](Bfs::avoid) is a faster
/// way to give walls than a filter in the rule.
///
/// # Complexity
/// O(states + steps tried) time, and 5 bytes a state beside the two widest levels.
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
/// As [`bfs`]. Paths take 12 more bytes a state. A search made by [`Distances::reuse`] costs what
/// it visits, whatever the size of the space.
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
    space: S,
    sources: Vec<u32>,
    avoided: Vec<u32>,
    limit: u64,
    admit: A,
    reached: Marks,
    steps: Steps,
    record: R,
}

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
        Self {
            space,
            sources: Vec::new(),
            avoided: Vec::new(),
            limit: u64::MAX,
            admit: AdmitAll,
            reached,
            steps,
            record,
        }
    }
}

impl<S: SearchSpace, R> Bfs<S, R> {
    /// Enters a state only if `admit(state, depth)` holds, where `depth` is the number of steps
    /// at which it would be entered. Sources are exempt.
    ///
    /// A refused state may be admitted at a later depth, but each state is entered once only. If
    /// it can pay to come back later, make the time a part of the state.
    pub fn admit<A: Fn(S::State, u64) -> bool>(self, admit: A) -> Bfs<S, R, A> {
        let Self { space, sources, avoided, limit, reached, steps, record, .. } = self;
        Bfs { space, sources, avoided, limit, admit, reached, steps, record }
    }
}

impl<S: SearchSpace, A> Bfs<S, NoPaths, A> {
    /// Also records a shortest path to each state, its nearest source and the visit order. For
    /// *all* shortest paths, give [`Dijkstra`](super::Dijkstra) steps of cost 1.
    pub fn with_paths(self) -> Bfs<S, Paths, A> {
        let Self { space, sources, avoided, limit, admit, reached, steps, .. } = self;
        let record = Paths::new(space.table_len());
        Bfs { space, sources, avoided, limit, admit, reached, steps, record }
    }
}

impl<S: SearchSpace, R: Record, A: Admit<S::State, u64>> Bfs<S, R, A> {
    /// Adds states at distance 0. Repeats are harmless.
    pub fn sources(mut self, sources: impl IntoIterator<Item = S::State>) -> Self {
        sources.into_iter().for_each(|source| self.sources.push(self.space.number(source)));
        self
    }

    /// Never enters `states`, as if the rule left them out. Sources are exempt.
    ///
    /// This is the fastest way to give the walls of a search that covers much of its space. Each is
    /// marked once, at a cost of 4 bytes, and then no step has to look at the map.
    pub fn avoid(mut self, states: impl IntoIterator<Item = S::State>) -> Self {
        states.into_iter().for_each(|state| self.avoided.push(self.space.number(state)));
        self
    }

    /// Reaches nothing more than `steps` steps away. If that leaves a state out, the outcome is
    /// [`Outcome::Limited`].
    pub fn limit(mut self, steps: u64) -> Self {
        self.limit = steps;
        self
    }

    /// Searches until nothing within the limit is left.
    pub fn run<I: IntoIterator<Item = S::State>>(
        self,
        rule: impl FnMut(S::State) -> I,
    ) -> Distances<S, Steps, R> {
        self.search(rule, |_, _| None)
    }

    /// Searches until it reaches a state that `is_goal`. Every state as near as that one has its
    /// distance too.
    pub fn run_until<I: IntoIterator<Item = S::State>>(
        self,
        rule: impl FnMut(S::State) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Steps, R> {
        self.search(rule, |space, level| level.iter().copied().find(|&at| is_goal(space.state(at))))
    }

    fn search<I: IntoIterator<Item = S::State>>(
        self,
        mut rule: impl FnMut(S::State) -> I,
        mut find_goal: impl FnMut(&S, &[u32]) -> Option<u32>,
    ) -> Distances<S, Steps, R> {
        let Self { mut space, sources, mut avoided, limit, admit, reached, steps, mut record } =
            self;
        let mut wave = Wave::new::<S>(sources, reached, steps.0);
        wave.front.iter().for_each(|&source| record.link::<S>(NONE, source));
        // Until the search ends, the states to avoid pass for reached.
        wave.reached.raise::<S>(&mut avoided);

        let mut depth = 0;
        let outcome = loop {
            if wave.front.is_empty() {
                break Outcome::Exhausted;
            }
            record.visit(&wave.front);
            if let Some(goal) = find_goal(&space, &wave.front) {
                break Outcome::Found(goal);
            }
            let admit = |state: &S::State| admit.admits(state, u64::from(depth) + 1);
            if u64::from(depth) == limit {
                let cut = wave.front.iter().any(|&from| {
                    rule(space.state(from)).into_iter().any(|state| {
                        let (to, state) = space.number_and_lend(state);
                        !wave.reached.contains(to) && admit(state.borrow())
                    })
                });
                break if cut { Outcome::Limited } else { Outcome::Exhausted };
            }
            wave.advance(depth, &mut space, &mut rule, admit, &mut record);
            depth += 1;
        };
        wave.front.iter().for_each(|&at| *S::slot(&mut wave.stamps, at) = depth);
        avoided.iter().for_each(|&at| wave.reached.flags[at as usize] = false);
        Distances {
            space,
            reached: wave.reached,
            metric: Steps(wave.stamps),
            record,
            outcome,
            tied_goals: Vec::new(),
        }
    }
}

impl<S: fmt::Debug, R, A> fmt::Debug for Bfs<S, R, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bfs").field("space", &self.space).finish_non_exhaustive()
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
