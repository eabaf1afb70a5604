//! Where something is, and which way it faces.

use std::borrow::Borrow;

use super::{Dir, Dir8, Offset};

/// A cell's position, 0-based from the top left. Positions sort in reading order.
///
/// A direction or an [`Offset`] can be added to one, or subtracted.
///
/// # Panics
/// If that leads above row 0 or left of column 0, where [`step`](crate::grid::Cells::step) gives `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Pos {
    /// The position at `row` and `col`.
    #[inline]
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The fewest steps to `other` on an empty grid, also called the Manhattan distance.
    #[inline]
    #[must_use]
    pub fn l1_distance(self, other: impl Borrow<Self>) -> u64 {
        let other = other.borrow();
        self.row.abs_diff(other.row) as u64 + self.col.abs_diff(other.col) as u64
    }

    /// The fewest steps to `other` if they may be diagonal, also called the Chebyshev distance.
    #[inline]
    #[must_use]
    pub fn linf_distance(self, other: impl Borrow<Self>) -> u64 {
        let other = other.borrow();
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col)) as u64
    }

    /// The direction in which `other` lies, if it is another cell of the same row or column.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let path = [Pos::new(0, 0), Pos::new(1, 0), Pos::new(1, 1)];
    /// let dirs = path.windows(2).filter_map(|step| step[0].dir_to(step[1]));
    /// assert_eq!(dirs.map(Dir::letter).collect::<String>(), "DR");
    /// ```
    #[inline]
    #[must_use]
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step_towards(other) == dir.into())
    }

    /// Like [`dir_to`](Self::dir_to), and along the diagonals too.
    #[inline]
    #[must_use]
    pub fn dir8_to(self, other: Self) -> Option<Dir8> {
        let dir = Dir8::ALL.into_iter().find(|&dir| self.step_towards(other) == dir.into())?;
        let is_square = self.row.abs_diff(other.row) == self.col.abs_diff(other.col);
        (is_square || !dir.is_diagonal()).then_some(dir)
    }

    #[inline]
    fn step_towards(self, other: Self) -> Offset {
        Offset::new(other.row.cmp(&self.row) as isize, other.col.cmp(&self.col) as isize)
    }
}

/// A cell and a heading: the state of a ray, a guard or a robot.
/// [`Grid::advance`](crate::space::StateMap::advance) steps it forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose {
    /// The cell.
    pub pos: Pos,
    /// The heading.
    pub dir: Dir,
}

impl Pose {
    /// The pose at `pos` that faces `dir`.
    #[inline]
    #[must_use]
    pub const fn new(pos: Pos, dir: Dir) -> Self {
        Self { pos, dir }
    }

    /// A quarter turn clockwise, on the spot.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::new(self.pos, self.dir.turn_right())
    }

    /// A quarter turn anticlockwise, on the spot.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::new(self.pos, self.dir.turn_left())
    }

    /// A half turn, on the spot.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::new(self.pos, self.dir.opposite())
    }
}
