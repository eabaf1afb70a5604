//! Operators on positions and offsets. They panic, in every build, where a result does not fit.
//!
//! Each right-hand type is spelt out, because an impl for all that is `Into<Offset>` would collide
//! with those that users have written for moves of their own. An operator that takes only an `Offset`
//! gets no second impl, because `pos -= dir.into()` compiles only while there is one.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use super::{Dir, Dir8, Offset, Pos};
use crate::lattice::{Point, exact};

/// # Panics
/// Above row 0 or left of column 0, where [`Grid::step`](super::Grid::step) gives `None`.
impl Add<Offset> for Pos {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn add(self, by: Offset) -> Self {
        match (self.row.checked_add_signed(by.rows), self.col.checked_add_signed(by.cols)) {
            (Some(row), Some(col)) => Self { row, col },
            _ => panic!("{by:?} from {self:?} leads to no position"),
        }
    }
}

impl Add<Dir> for Pos {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn add(self, dir: Dir) -> Self {
        self + Offset::from(dir)
    }
}

impl Add<Dir8> for Pos {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn add(self, dir: Dir8) -> Self {
        self + Offset::from(dir)
    }
}

impl Sub<Offset> for Pos {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn sub(self, by: Offset) -> Self {
        self + -by
    }
}

impl Sub<Dir> for Pos {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn sub(self, dir: Dir) -> Self {
        self - Offset::from(dir)
    }
}

impl Sub<Dir8> for Pos {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn sub(self, dir: Dir8) -> Self {
        self - Offset::from(dir)
    }
}

impl AddAssign<Offset> for Pos {
    #[inline]
    #[track_caller]
    fn add_assign(&mut self, by: Offset) {
        *self = *self + by;
    }
}

impl AddAssign<Dir> for Pos {
    #[inline]
    #[track_caller]
    fn add_assign(&mut self, dir: Dir) {
        *self = *self + dir;
    }
}

impl AddAssign<Dir8> for Pos {
    #[inline]
    #[track_caller]
    fn add_assign(&mut self, dir: Dir8) {
        *self = *self + dir;
    }
}

impl SubAssign<Offset> for Pos {
    #[inline]
    #[track_caller]
    fn sub_assign(&mut self, by: Offset) {
        *self = *self - by;
    }
}

/// The move from `from` to this position.
impl Sub for Pos {
    type Output = Offset;

    #[inline]
    #[track_caller]
    fn sub(self, from: Self) -> Offset {
        let gap = |to: usize, from: usize| isize::try_from(to as i128 - from as i128).ok();
        Offset::new(exact(gap(self.row, from.row)), exact(gap(self.col, from.col)))
    }
}

impl Add for Offset {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn add(self, other: Self) -> Self {
        (Point::from(self) + other).into()
    }
}

impl Add<Dir> for Offset {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn add(self, dir: Dir) -> Self {
        self + Self::from(dir)
    }
}

impl Add<Dir8> for Offset {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn add(self, dir: Dir8) -> Self {
        self + Self::from(dir)
    }
}

impl Sub for Offset {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn sub(self, other: Self) -> Self {
        (Point::from(self) - other).into()
    }
}

impl AddAssign for Offset {
    #[inline]
    #[track_caller]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Offset {
    #[inline]
    #[track_caller]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Mul<isize> for Offset {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn mul(self, factor: isize) -> Self {
        (Point::from(self) * factor as i64).into()
    }
}

impl Mul<isize> for Dir {
    type Output = Offset;

    #[inline]
    #[track_caller]
    fn mul(self, steps: isize) -> Offset {
        Offset::from(self) * steps
    }
}

impl Mul<isize> for Dir8 {
    type Output = Offset;

    #[inline]
    #[track_caller]
    fn mul(self, steps: isize) -> Offset {
        Offset::from(self) * steps
    }
}

impl Neg for Offset {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn neg(self) -> Self {
        Self::default() - self
    }
}

impl Offset {
    /// A quarter turn clockwise.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn turn_right(self) -> Self {
        Point::from(self).turn_right().into()
    }

    /// A quarter turn anticlockwise.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn turn_left(self) -> Self {
        Point::from(self).turn_left().into()
    }
}
