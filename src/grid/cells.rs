//! The two spaces of a grid: its cells, and cell × direction.

use super::{Dir, Pos, Pose};
use crate::space::{MAX_STATES, Space, assert_index, countable};

/// The space of a grid's positions, numbered in reading order. See [`Grid::cells`](super::Grid::cells).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// 2⁶⁴ / `cols`, which turns the division in `state_at` into a multiplication.
    reciprocal: u64,
}

impl Cells {
    /// `None` if there are too many cells to number.
    pub(super) fn checked(rows: usize, cols: usize) -> Option<Self> {
        let numbered = rows.max(1).checked_mul(cols.max(1))? <= MAX_STATES;
        numbered.then(|| Self { rows, cols, reciprocal: u64::MAX / cols.max(1) as u64 })
    }

    #[track_caller]
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        let Some(cells) = Self::checked(rows, cols) else {
            panic!("a {rows} × {cols} grid is too large to number: the limit is {MAX_STATES} cells")
        };
        cells
    }

    #[inline]
    pub(super) fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    #[inline]
    pub(super) fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos { row, col }))
    }
}

impl Space for Cells {
    type State = Pos;

    #[inline]
    fn size(&self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    fn index_of(&self, pos: Pos) -> Option<usize> {
        self.contains(pos).then(|| pos.row * self.cols + pos.col)
    }

    #[inline]
    fn state_at(&self, index: usize) -> Pos {
        assert_index(index, self.size());
        // Exactly `index / cols`, since both are below 2³².
        let row = ((u128::from(index as u64 + 1) * u128::from(self.reciprocal)) >> 64) as usize;
        Pos { row, col: index - row * self.cols }
    }
}

/// The space of a grid's poses, four to a cell. See [`Grid::poses`](super::Grid::poses).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Poses {
    cells: Cells,
    size: usize,
}

impl Poses {
    #[inline]
    pub(super) fn new(cells: Cells) -> Self {
        Self { cells, size: countable(cells.size().checked_mul(4)) }
    }
}

impl Space for Poses {
    type State = Pose;

    #[inline]
    fn size(&self) -> usize {
        self.size
    }

    #[inline]
    fn index_of(&self, pose: Pose) -> Option<usize> {
        Some(self.cells.index_of(pose.pos)? * 4 + pose.dir as usize)
    }

    #[inline]
    fn state_at(&self, index: usize) -> Pose {
        Pose { pos: self.cells.state_at(index / 4), dir: Dir::from_number(index) }
    }
}
