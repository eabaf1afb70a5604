//! Operators on positions, offsets and directions. They panic, in every build, where a result does not fit.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use super::{Dir, Dir8, Offset, Pos};
use crate::lattice::{Point, exact};

// One impl for all that is `Into<Offset>` would collide with those that users write for their own moves.
macro_rules! operators_of_moves {
    ($($Move:ty)*) => {$(
        operators_of_moves!(Pos, $Move);
        operators_of_moves!(Offset, $Move);

        impl Mul<isize> for $Move {
            type Output = Offset;

            #[inline]
            #[track_caller]
            fn mul(self, factor: isize) -> Offset {
                (Point::from(self) * factor as i64).into()
            }
        }

        impl Neg for $Move {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn neg(self) -> Self {
                self.opposite()
            }
        }
    )*};
    ($Place:ty, $Move:ty) => {
        impl Add<$Move> for $Place {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn add(self, by: $Move) -> Self {
                self.moved(by.into())
            }
        }

        impl Sub<$Move> for $Place {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn sub(self, by: $Move) -> Self {
                self + -by
            }
        }

        impl AddAssign<$Move> for $Place {
            #[inline]
            #[track_caller]
            fn add_assign(&mut self, by: $Move) {
                *self = *self + by;
            }
        }

        impl SubAssign<$Move> for $Place {
            #[inline]
            #[track_caller]
            fn sub_assign(&mut self, by: $Move) {
                *self = *self - by;
            }
        }
    };
}

operators_of_moves!(Offset Dir Dir8);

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

impl Pos {
    #[inline]
    #[track_caller]
    fn moved(self, by: Offset) -> Self {
        match (self.row.checked_add_signed(by.rows), self.col.checked_add_signed(by.cols)) {
            (Some(row), Some(col)) => Self { row, col },
            _ => panic!("{by:?} from {self:?} leads to no position"),
        }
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

    #[inline]
    #[track_caller]
    fn opposite(self) -> Self {
        (-Point::from(self)).into()
    }

    #[inline]
    #[track_caller]
    fn moved(self, by: Self) -> Self {
        (Point::from(self) + by).into()
    }
}
