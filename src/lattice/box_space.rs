//! The spaces that are boxes, and the moves of one cell that are the same in all of them.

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

    fn step_in_box(&self, cell: Self::State, by: Point<N>) -> Option<Self::State>;
}

#[inline(always)]
#[track_caller]
pub(crate) fn around<S: BoxSpace<N>, const N: usize>(
    space: S,
    cell: S::State,
    neighbourhood: impl Borrow<Neighbourhood<N>> + Clone,
) -> impl Iterator<Item = S::State> + Clone {
    let shape = space.shape_of_box().joined_by(neighbourhood.borrow());
    let (from, is_plain) = (space.depths_in_box(cell), neighbourhood.borrow().is_plain());
    // By their places, so that the iterator owns the neighbourhood if the caller gave it away.
    (0..neighbourhood.borrow().offsets().len()).filter_map(move |place| {
        let by = neighbourhood.borrow().offsets()[place];
        match space.step_in_box(cell, by).filter(|_| shape.layout.is_none()) {
            None if !is_plain => Some(space.cell_in_box(shape.step(from, by)?)),
            usual => usual,
        }
    })
}

#[inline(always)]
#[track_caller]
pub(crate) fn neighbours<S: BoxSpace<N>, const N: usize>(
    space: S,
    cell: S::State,
) -> impl Iterator<Item = S::State> + Clone {
    // After this check, each step needs to check only the coordinate that it changes.
    space.depths_in_box(cell);
    const { &faces() }.as_flattened().iter().filter_map(move |&by| space.step_in_box(cell, by))
}

/// Back along the first axis and on along each of the others, then the opposites: in the plane, clockwise.
const fn faces<const N: usize>() -> [[Point<N>; N]; 2] {
    let (mut faces, mut axis) = ([[Point::ORIGIN; N]; 2], 0);
    while axis < N {
        faces[0][axis].0[axis] = if axis == 0 { -1 } else { 1 };
        faces[1][axis].0[axis] = -faces[0][axis].0[axis];
        axis += 1;
    }
    faces
}

/// Needs `cell` to be in the box.
#[inline]
pub(crate) fn on_border<S: BoxSpace<N>, const N: usize>(space: S, cell: S::State) -> bool {
    let mut axes = space.depths_in_box(cell).into_iter().zip(space.shape_of_box().sides);
    axes.any(|(depth, side)| depth == 0 || depth == side - 1)
}
