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
        if (self as u64 ^ times).is_multiple_of(2) { Self::White } else { Self::Black }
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
    /// The answer, given the cell's `first` colour, and when it starts to blink, if it ever does.
    #[inline]
    pub(super) fn answer(self, first: Colour, start: Option<u64>) -> Colour {
        first.flipped(start.map_or(0, |start| self.time.saturating_sub(start)))
    }
}

/// Which cells flip in the next step: those that have a neighbour of their own colour.
#[must_use]
pub fn blinking(grid: &Grid<Colour>) -> Grid<bool> {
    grid.fold_neighbours(false, |blinks, colour, next| blinks | (colour == next))
}
