//! The spaces on which a set can move.

use std::fmt::Debug;

use super::Bounds;
use crate::space::Space;

/// A space that is a box with `N` axes: [`Bounds`], or in the plane [`Cells`](crate::grid::Cells). Sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a box with {N} axes",
    note = "only a set over `grid.cells()` or over `Bounds` can move"
)]
pub trait BoxSpace<const N: usize>: Space + Copy + PartialEq + Debug + BoxSides<N> {}

pub(crate) trait BoxSides<const N: usize> {
    /// The states are numbered with the last axis fastest.
    fn sides_of_box(&self) -> [usize; N];
}

impl<const N: usize> BoxSpace<N> for Bounds<N> {}

impl<const N: usize> BoxSides<N> for Bounds<N> {
    #[inline]
    fn sides_of_box(&self) -> [usize; N] {
        self.sides()
    }
}
