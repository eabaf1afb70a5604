//! Where something is, and which way it faces.

use super::Dir;

/// A cell's position, 0-based from the top left. Positions sort in reading order.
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
    pub const fn l1_distance(self, other: Self) -> u64 {
        self.row.abs_diff(other.row) as u64 + self.col.abs_diff(other.col) as u64
    }
}

/// A cell and a heading: the state of a ray, a guard or a robot.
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
}
