//! The loop of breadth-first search, and the state in which it rests between levels.

use std::borrow::Borrow;
use std::fmt;

use super::fast_path::BfsFastPath;
use super::levels::{Levels, UNSEEN, mark_of};
use super::steps::Steps;
use crate::search::expand::Expand;
use crate::search::{Admit, AdmitAll, Distances, NoPaths, Outcome, Record};
use crate::space::{NONE, SearchSpace};

/// A breadth-first search that you advance a level at a time. [`Bfs::start`](super::Bfs::start)
/// makes one.
///
/// It borrows its rule only for an advance, so the map may change in between, and several searches
/// can take turns. A state that it has expanded is not looked at again, even if the map has changed.
///
/// # Complexity
/// An advance takes O(the frontier + its steps). All of them together cost what [`bfs`](super::bfs()) does.
///
/// # Panics
/// As [`bfs`](super::bfs()).
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// // Water spreads from `S`, and the gate `G` shuts after the second step.
/// let mut map: Grid<char> = "S..G.\n.#.#.".parse()?;
/// let mut water = Bfs::new(map.cells()).sources(map.find('S')).start();
/// while water.advance(|pos| map.neighbours_where(pos, |to| map[to] != '#')) {
///     water.frontier().for_each(|pos| map[pos] = '~');
///     if water.depth() == 2 {
///         map[Pos::new(0, 3)] = '#';
///     }
/// }
/// assert_eq!(map.to_string(), "S~~#.\n~#~#.");
/// assert_eq!(water.finish().distance(Pos::new(1, 2)), Some(3));
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[derive(Clone)]
#[must_use = "a search does nothing until it is advanced"]
pub struct BfsStepper<S, R = NoPaths, A = AdmitAll> {
    pub(super) found: Distances<S, Steps, R>,
    pub(super) admit: A,
}

impl<S: SearchSpace, R: Record, A: Admit<S::State, u64>> BfsStepper<S, R, A> {
    /// Reaches the sources.
    #[inline(always)]
    pub(super) fn begin(&mut self) {
        let Distances { metric: Steps { levels }, record, .. } = &mut self.found;
        if levels.sets.is_some() {
            levels.list_sets::<S>();
        }
        for &source in levels.frontier() {
            record.link::<S>(NONE, source);
            record.visit(source);
        }
        self.goes_on();
    }

    #[inline(never)]
    #[track_caller]
    pub(super) fn drive(&mut self, mut rule: impl Expand<Self> + BfsFastPath<S>) {
        if !self.finishes_fast(&mut rule) {
            self.begin();
            while self.advance_by(&mut rule) && !self.finishes_fast(&mut rule) {}
        }
        self.found.count = self.found.metric.levels.count();
    }

    #[inline(never)]
    #[track_caller]
    pub(super) fn drive_until(
        &mut self,
        mut rule: impl Expand<Self> + BfsFastPath<S>,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) {
        self.begin();
        while !self.finds_goal(&mut is_goal) && self.advance_by(&mut rule) {}
    }

    /// Expands the frontier, unless it is at the limit or a fast path does.
    #[inline(always)]
    #[track_caller]
    pub(super) fn advance_by(&mut self, rule: &mut (impl Expand<Self> + BfsFastPath<S>)) -> bool {
        let levels = &self.found.metric.levels;
        if levels.depth == levels.limit {
            self.found.outcome = Outcome::Limited;
            // With no frontier, it is exhausted instead.
            self.goes_on();
            return false;
        }
        if self.is_unwatched()
            && rule.advance_fast(&mut self.found.space, &mut self.found.metric.levels)
        {
            return self.goes_on();
        }
        self.expand_frontier(rule)
    }

    /// Whether a fast path has done all the rest.
    #[inline(always)]
    fn finishes_fast(&mut self, rule: &mut impl BfsFastPath<S>) -> bool {
        let finish = self.is_unwatched().then(|| rule.fast_forward(&mut self.found.metric.levels));
        let Some(outcome) = finish.flatten() else { return false };
        self.found.outcome = outcome;
        true
    }

    /// Whether neither a filter nor a record of paths needs to see the steps.
    #[inline(always)]
    fn is_unwatched(&self) -> bool {
        self.admit.admits_all() && !R::WATCHES_STEPS
    }

    /// Replaces the frontier with the next level, and says whether that holds a state.
    #[inline(always)]
    #[track_caller]
    pub(super) fn expand_frontier(&mut self, rule: &mut impl Expand<Self>) -> bool {
        let levels = &self.found.metric.levels;
        let frontier = levels.head..levels.marks.log.len();
        for at in frontier.clone() {
            let from = self.found.metric.levels.marks.log[at];
            // The rule calls `visit` for each successor.
            if rule.expand(self, from).is_break() {
                return false;
            }
        }
        self.found.metric.levels.descend(frontier.end);
        self.goes_on()
    }

    /// Takes the step from a state of the frontier to a successor.
    #[inline(always)]
    pub(super) fn visit(&mut self, from: u32, to: u32) {
        let Distances { space, metric, record, .. } = &mut self.found;
        let Levels { marks, depth, .. } = &mut *metric.levels;
        let mark = S::slot(&mut marks.table, to);
        if *mark == UNSEEN && self.admit.admits(|| space.state(to), u64::from(*depth) + 1) {
            marks.log.push(to);
            *mark = mark_of(*depth + 1);
            record.link::<S>(from, to);
            record.visit(to);
        } else if R::TIES && *mark == mark_of(*depth + 1) {
            record.tie(from, to);
        }
    }

    /// Whether the frontier holds a state. If not, the search is exhausted.
    #[inline(always)]
    pub(super) fn goes_on(&mut self) -> bool {
        let Levels { marks, head, .. } = &*self.found.metric.levels;
        let goes_on = *head < marks.log.len();
        self.found.count = marks.count();
        if !goes_on {
            self.found.outcome = Outcome::Exhausted;
        }
        goes_on
    }

    /// Whether the frontier holds a goal, which then is the outcome.
    #[inline(always)]
    fn finds_goal(&mut self, mut is_goal: impl FnMut(S::State) -> bool) -> bool {
        let Distances { space, metric: Steps { levels }, record, outcome, .. } = &mut self.found;
        let mut goals = levels.frontier().iter().copied().filter(|&at| is_goal(space.state(at)));
        let Some(first) = goals.next() else { return false };
        record.goals([first].into_iter().chain(goals));
        *outcome = Outcome::Found(first);
        true
    }

    /// The states of the newest level, in the order in which they were reached. The next advance
    /// expands them.
    #[inline]
    pub fn frontier(&self) -> impl DoubleEndedIterator<Item = S::State> + ExactSizeIterator + '_ {
        let numbers = self.found.metric.levels.frontier();
        numbers.iter().map(|&number| self.found.space.state(number))
    }

    /// The distance of the frontier: 0 at the start, and 1 more for each advance within the limit.
    #[inline]
    #[must_use]
    pub fn depth(&self) -> u64 {
        self.found.metric.levels.depth.into()
    }

    /// The distance of `state`, or `None` if the search has not reached it yet.
    #[inline]
    #[must_use]
    pub fn distance(&self, state: impl Borrow<S::State>) -> Option<u64> {
        // Only a finished search keeps distances anywhere but in its table.
        let number = self.found.space.find(state.borrow())?;
        self.found.metric.levels.depth_of(number).map(u64::from)
    }

    /// All that the search has found so far, the frontier included.
    #[inline]
    pub fn distances(&self) -> &Distances<S, Steps, R> {
        &self.found
    }

    /// Adds states to the frontier, as sources that start late: their distance is the present
    /// [`depth`](Self::depth). Those that have been reached already are left as they are.
    #[track_caller]
    pub fn add_sources(&mut self, sources: impl IntoIterator<Item = S::State>) {
        let Distances { space, metric: Steps { levels }, record, outcome, count } = &mut self.found;
        space.number_each(sources, |source| {
            if levels.add_source::<S>(source) {
                record.link::<S>(NONE, source);
                record.visit(source);
                (*count, *outcome) = (*count + 1, Outcome::Unfinished);
            }
        });
    }

    /// Ends the search where it stands. Its outcome is [`Outcome::Unfinished`] if it could go on.
    #[inline]
    pub fn finish(self) -> Distances<S, Steps, R> {
        self.found
    }
}

impl<S: fmt::Debug, R, A> fmt::Debug for BfsStepper<S, R, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BfsStepper")
            .field("space", &self.found.space)
            .field("depth", &self.found.metric.levels.depth)
            .finish_non_exhaustive()
    }
}
