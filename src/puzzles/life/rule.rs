//! The vocabulary and the rule that Life's formulations share.

use crate::grid::{Grid, Pos};

/// A cell's colour. It displays as its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// `0`
    White,
    /// `1`
    Black,
}

impl Colour {
    /// The colour after this many flips.
    #[inline]
    #[must_use]
    pub const fn flipped(self, times: u64) -> Self {
        if (self as u64 ^ times) % 2 == 0 { Self::White } else { Self::Black }
    }
}

/// What colour has the cell at `pos` after `time` steps?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    /// The cell.
    pub pos: Pos,
    /// The number of steps; 0 asks about the starting grid.
    pub time: u64,
}

impl Query {
    /// The answer, given the time at which the cell starts to blink, if it ever does.
    #[inline]
    pub(super) fn answer(self, grid: &Grid<Colour>, start: Option<u64>) -> Colour {
        grid[self.pos].flipped(start.map_or(0, |start| self.time.saturating_sub(start)))
    }
}

/// Whether the cell at `pos` flips in the next step: a neighbour has its colour.
///
/// # Panics
/// If `pos` is outside the grid.
#[inline]
#[must_use]
pub fn blinks(grid: &Grid<Colour>, pos: Pos) -> bool {
    let colour = grid[pos];
    // `any` would stop early, on a branch that a random grid makes unpredictable.
    grid.neighbours(pos).fold(false, |blinks, next| blinks | (grid[next] == colour))
}
