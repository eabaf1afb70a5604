//! What automata step.

use super::box_space::BoxCells;
use super::shape::Shape;
use super::{Field, Point};

/// What an automaton steps: a [`Field`], in the plane a [`Grid`](crate::grid::Grid), or on a line a
/// `Vec`. Sealed.
pub trait Board<T, const N: usize>: FlatBoard<T, N> {}

pub(crate) trait FlatBoard<T, const N: usize> {
    fn flat_board(&mut self) -> (Shape<N>, &mut [T]);
}

impl<T, const N: usize> Board<T, N> for Field<T, N> {}

impl<T, const N: usize> FlatBoard<T, N> for Field<T, N> {
    fn flat_board(&mut self) -> (Shape<N>, &mut [T]) {
        (self.bounds().shape_of_box(), self.values_mut())
    }
}

impl<T> Board<T, 1> for Vec<T> {}

impl<T> FlatBoard<T, 1> for Vec<T> {
    fn flat_board(&mut self) -> (Shape<1>, &mut [T]) {
        (Shape::new(Point::ORIGIN, [self.len()]), self)
    }
}
