//! The handle through which a rule pushes successors into a breadth-first search.

use std::borrow::Borrow;
use std::fmt;

use super::stepper::BfsStepper;
use crate::search::record::Recorder;
use crate::search::{Admit, AdmitAll, NoPaths, Paths, Record};
use crate::space::SearchSpace;

/// What [`Bfs::run_with`](super::Bfs::run_with) hands to its rule, beside the state to expand.
///
/// Such a rule can stop early where the search has been, change what it borrows, and give any
/// number of successors with no list of them.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// // A rook need not pass a square that is as near as its own: a move from there does as well.
/// let board: Grid<char> = "R..#\n##..\n....".parse()?;
/// let moves = Bfs::new(board.cells()).sources(board.find('R')).run_with(|from, next| {
///     for dir in Dir::ALL {
///         for to in board.ray(from, dir).take_while(|&to| board[to] != '#') {
///             if next.distance(to).is_some_and(|moves| moves <= next.depth()) {
///                 break;
///             }
///             next.push(to);
///         }
///     }
/// });
/// assert_eq!(moves.distance(Pos::new(2, 0)), Some(3));
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
pub struct BfsNext<'a, S, R = NoPaths, A = AdmitAll> {
    pub(super) search: &'a mut BfsStepper<S, R, A>,
    pub(super) from: u32,
}

impl<S: SearchSpace, R: Record, A: Admit<S::State, u64>> BfsNext<'_, S, R, A> {
    /// Gives the search a successor, which it enters unless it has been there, or an option forbids it.
    ///
    /// # Panics
    /// If `to` is outside the space.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, to: S::State) {
        let to = self.search.found.space.number_successor(self.from, to);
        self.search.visit(self.from, to);
    }

    /// The distance of `state`, or `None` if the search has not reached it yet. A push takes effect
    /// at once, so this is at most [`depth`](Self::depth) + 1.
    #[inline(always)]
    #[must_use]
    pub fn distance(&self, state: impl Borrow<S::State>) -> Option<u64> {
        self.search.distance(state)
    }

    /// The distance of the state that is being expanded.
    #[inline(always)]
    #[must_use]
    pub fn depth(&self) -> u64 {
        self.search.depth()
    }
}

impl<S: SearchSpace, const ALL: bool, A> BfsNext<'_, S, Paths<ALL>, A> {
    /// The state before the one that is being expanded, or `None` if that is a source.
    #[inline]
    #[must_use]
    pub fn parent(&self) -> Option<S::State> {
        let found = &self.search.found;
        found.record.parent(self.from).map(|parent| found.space.state(parent))
    }
}

impl<S, R, A> fmt::Debug for BfsNext<'_, S, R, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BfsNext").finish_non_exhaustive()
    }
}
