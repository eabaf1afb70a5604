//! The spaces that are boxes, and the moves of one cell that are the same in all of them.

use std::array;
use std::borrow::Borrow;
use std::fmt::Debug;

use super::shape::{Depths, Shape};
use super::{Neighbourhood, Point};
use crate::space::Space;

/// A space that is a box with `N` axes: [`Bounds`](super::Bounds), or in the plane
/// [`Cells`](crate::grid::Cells). Sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a box with {N} axes",
    note = "only a set over `grid.cells()` or over `Bounds` can move"
)]
pub trait BoxSpace<const N: usize>: Space + Copy + PartialEq + Debug + BoxCells<N> {}

pub(crate) trait BoxCells<const N: usize>: Space {
    fn shape_of_box(&self) -> Shape<N>;

    /// Panics if `cell` is outside the box.
    #[track_caller]
    fn depths_in_box(&self, cell: Self::State) -> Depths<N>;

    fn cell_in_box(&self, depths: Depths<N>) -> Self::State;
}

#[inline(always)]
#[track_caller]
pub(crate) fn around<S: BoxSpace<N>, const N: usize>(
    space: S,
    cell: S::State,
    neighbourhood: impl Borrow<Neighbourhood<N>> + Clone,
) -> impl Iterator<Item = S::State> + Clone {
    let shape = space.shape_of_box().joined_by(neighbourhood.borrow());
    let (from, offsets) = (space.depths_in_box(cell), neighbourhood.borrow().offsets().len());
    // By their places, so that the iterator owns the neighbourhood if the caller gave it away.
    (0..offsets).filter_map(move |place| {
        Some(space.cell_in_box(shape.step(from, neighbourhood.borrow().offsets()[place])?))
    })
}

/// Back along the first axis and on along each of the others, then the opposites: in the plane, clockwise.
#[inline(always)]
#[track_caller]
pub(crate) fn neighbours<S: BoxSpace<N>, const N: usize>(
    space: S,
    cell: S::State,
) -> impl Iterator<Item = S::State> + Clone {
    let from = space.depths_in_box(cell);
    (0..2 * N).filter_map(move |place| {
        let length = if (place % N == 0) == (place < N) { -1 } else { 1 };
        let by = Point(array::from_fn(|axis| if axis == place % N { length } else { 0 }));
        Some(space.cell_in_box(space.shape_of_box().step(from, by)?))
    })
}

/// Needs `cell` to be in the box.
#[inline]
pub(crate) fn on_border<S: BoxSpace<N>, const N: usize>(space: S, cell: S::State) -> bool {
    let mut axes = space.depths_in_box(cell).into_iter().zip(space.shape_of_box().sides);
    axes.any(|(depth, side)| depth == 0 || depth == side - 1)
}
