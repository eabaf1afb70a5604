//! The spaces of a grid: its cells, and cell × direction.

use std::fmt;

use super::{Dir, Pos, Pose};
use crate::lattice::{Bounds, counted_states};
use crate::space::{MAX_STATES, Space, assert_index, countable};

/// The space of a grid's positions, numbered in reading order. It has all the moves of a grid,
/// and no values. See [`Grid::cells`](crate::space::StateMap::cells).
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let (cells, fallen) = (Cells::new(3, 3), [Pos::new(0, 1), Pos::new(1, 1)]);
/// let open = |pos| cells.neighbours_where(pos, |next| !fallen.contains(&next));
/// assert_eq!(bfs(cells, [Pos::new(0, 0)], open).distance(Pos::new(0, 2)), Some(6));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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

    /// The cells of a grid of `rows` × `cols`.
    ///
    /// # Panics
    /// On more than [`MAX_STATES`] cells.
    #[must_use]
    #[track_caller]
    pub fn new(rows: usize, cols: usize) -> Self {
        let Some(cells) = Self::checked(rows, cols) else {
            panic!("a {rows} × {cols} grid is too large to number: the limit is {MAX_STATES} cells")
        };
        cells
    }

    /// The number of rows.
    #[inline]
    #[must_use]
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    #[must_use]
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The space of these cells, each with a heading.
    #[inline]
    #[must_use]
    pub fn poses(self) -> Poses {
        Poses { cells: self, size: countable(self.size().checked_mul(4)) }
    }

    /// The same cells as a box of points, with the same numbers.
    #[inline]
    pub fn bounds(self) -> Bounds<2> {
        Bounds::new([0, 0], [self.rows as i64 - 1, self.cols as i64 - 1])
    }

    /// Whether `pos` is one of the cells.
    #[inline]
    #[must_use]
    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Every position, in reading order.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos { row, col }))
    }

    #[inline]
    #[track_caller]
    pub(super) fn index_inside(&self, pos: Pos) -> usize {
        match self.index_of(pos) {
            Some(index) => index,
            None => outside(pos, self.rows, self.cols),
        }
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cells({} × {})", self.rows, self.cols)
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn outside(pos: Pos, rows: usize, cols: usize) -> ! {
    panic!("{pos:?} is outside the {rows} × {cols} grid")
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

    #[inline]
    fn states(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone {
        counted_states(*self)
    }
}

impl From<Cells> for Bounds<2> {
    fn from(cells: Cells) -> Self {
        cells.bounds()
    }
}

/// The space of a grid's poses, four to a cell. See [`Grid::poses`](crate::space::StateMap::poses).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Poses {
    cells: Cells,
    size: usize,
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

impl fmt::Debug for Poses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Poses({} × {})", self.cells.rows, self.cells.cols)
    }
}
