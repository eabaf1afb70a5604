//! [`Displacement`]: a single move, which knows whether it is one between hexagons.

use std::ops::Mul;

use super::{HexDir, HexLayout, Point};

/// A move that a set can be shifted by, or a neighbourhood made of: a [`Point`], an array, an
/// [`Offset`](crate::grid::Offset), a direction, a [`HexMove`], on a line an `i64`, or a reference to one. Sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move along {N} axes",
    note = "pass a direction, an offset or an array, or convert it with `Point::from`"
)]
pub trait Displacement<const N: usize>: IntoMove<N> {}

impl<const N: usize, D: IntoMove<N>> Displacement<N> for D {}

pub(crate) trait IntoMove<const N: usize> {
    fn into_move(self) -> (Point<N>, Placement);
}

/// How the offsets of a move are placed on the rows and columns of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Placement {
    /// They are added as they are.
    Direct,
    /// They are between hexagons whose layout has not been named.
    Unnamed,
    /// They are between hexagons on lines that are shifted in turn.
    Alternating(HexLayout),
}

impl Placement {
    pub const fn of(layout: HexLayout) -> Self {
        match layout {
            HexLayout::Axial => Self::Direct,
            _ => Self::Alternating(layout),
        }
    }

    /// What the offset `by` adds to `point`.
    #[inline]
    pub fn move_from<const N: usize>(self, point: Point<N>, by: Point<N>) -> Point<N> {
        self.layout().map_or(by, |layout| layout.move_from(point, by))
    }

    /// The layout, if it makes a move differ from line to line.
    #[inline]
    pub fn layout(self) -> Option<HexLayout> {
        match self {
            Self::Alternating(layout) => Some(layout),
            _ => None,
        }
    }
}

/// A move between hexagons that are stored in a known layout. [`HexDir::in_layout`] gives one step, and
/// `* n` makes that `n` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HexMove(Point<2>, HexLayout);

impl HexDir {
    /// A step in this direction on a map that is stored in `layout`, by which a set of cells can be shifted.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::lattice::HexLayout;
    /// use gridorbit::prelude::*;
    ///
    /// let ships = StateSet::from_states(Cells::new(3, 3), [Pos::new(0, 0), Pos::new(1, 0)]);
    /// let later = ships.shift(HexDir::SouthEast.in_layout(HexLayout::OddRows));
    /// assert!(later.iter().eq([Pos::new(1, 0), Pos::new(2, 1)]));
    /// ```
    #[must_use]
    pub fn in_layout(self, layout: HexLayout) -> HexMove {
        HexMove(self.into(), layout)
    }
}

impl Mul<i64> for HexMove {
    type Output = Self;

    #[track_caller]
    fn mul(self, steps: i64) -> Self {
        Self(self.0 * steps, self.1)
    }
}

impl<const N: usize> IntoMove<N> for Point<N> {
    #[inline]
    fn into_move(self) -> (Self, Placement) {
        (self, Placement::Direct)
    }
}

impl<const N: usize> IntoMove<N> for [i64; N] {
    #[inline]
    fn into_move(self) -> (Point<N>, Placement) {
        Point(self).into_move()
    }
}

impl IntoMove<1> for i64 {
    #[inline]
    fn into_move(self) -> (Point<1>, Placement) {
        [self].into_move()
    }
}

impl<const N: usize, D: IntoMove<N> + Copy> IntoMove<N> for &D {
    #[inline]
    fn into_move(self) -> (Point<N>, Placement) {
        (*self).into_move()
    }
}

impl IntoMove<2> for HexDir {
    #[inline]
    fn into_move(self) -> (Point<2>, Placement) {
        (self.into(), Placement::Unnamed)
    }
}

impl IntoMove<2> for HexMove {
    #[inline]
    fn into_move(self) -> (Point<2>, Placement) {
        (self.0, Placement::of(self.1))
    }
}
