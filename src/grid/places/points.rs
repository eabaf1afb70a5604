//! Positions and moves as points of the plane.

use std::num::TryFromIntError;

use super::{Dir, Dir8, Offset, Pos};
use crate::lattice::{IntoMove, Placement, Point, exact};

/// # Panics
/// If a coordinate exceeds `i64::MAX`, as none in a grid does.
impl From<Pos> for Point<2> {
    #[inline]
    fn from(pos: Pos) -> Self {
        Self([pos.row, pos.col].map(|at| exact(at.try_into().ok())))
    }
}

impl From<&Pos> for Point<2> {
    #[inline]
    fn from(pos: &Pos) -> Self {
        Self::from(*pos)
    }
}

/// Fails if a coordinate is negative.
impl TryFrom<Point<2>> for Pos {
    type Error = TryFromIntError;

    #[inline]
    fn try_from(point: Point<2>) -> Result<Self, TryFromIntError> {
        Ok(Self::new(point.row().try_into()?, point.col().try_into()?))
    }
}

impl From<Offset> for Point<2> {
    #[inline]
    fn from(by: Offset) -> Self {
        Self([by.rows as i64, by.cols as i64])
    }
}

/// # Panics
/// If a coordinate does not fit in `isize`, which takes a target of fewer than 64 bits.
impl From<Point<2>> for Offset {
    #[inline]
    fn from(by: Point<2>) -> Self {
        let [rows, cols] = by.0.map(|length| exact(length.try_into().ok()));
        Self { rows, cols }
    }
}

impl From<Dir> for Point<2> {
    #[inline]
    fn from(dir: Dir) -> Self {
        Offset::from(dir).into()
    }
}

impl From<Dir8> for Point<2> {
    #[inline]
    fn from(dir: Dir8) -> Self {
        Offset::from(dir).into()
    }
}

macro_rules! moves_on_squares {
    ($($move:ty)*) => {$(
        impl IntoMove<2> for $move {
            #[inline]
            fn into_move(self) -> (Point<2>, Placement) {
                (self.into(), Placement::Direct)
            }
        }
    )*};
}

moves_on_squares!(Dir Dir8 Offset Pos);
