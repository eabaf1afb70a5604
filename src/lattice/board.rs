//! What automata step.

use std::borrow::Borrow;
use std::fmt::Debug;

use super::box_space::BoxCells;
use super::shape::Shape;
use super::{Bounds, Field, Point};
use crate::space::Space;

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

/// What holds a value for each state of the space `S`: a [`Grid`](crate::grid::Grid) for its cells, a
/// [`Field`] for its bounds, or a `Vec` for any space. Sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not hold the values of the space `{S}`",
    note = "a grid is for its `cells()`, a field for its `bounds()`, and a `Vec` for any space"
)]
pub trait BoardOver<S, T>: ValuesOver<S, T> {}

#[diagnostic::do_not_recommend]
impl<S, T, B: ValuesOver<S, T>> BoardOver<S, T> for B {}

pub(crate) trait ValuesOver<S, T> {
    /// Panics if the board is for another space.
    #[track_caller]
    fn values_over(&mut self, space: &S) -> &mut [T];
}

impl<S: Borrow<Bounds<N>>, T, const N: usize> ValuesOver<S, T> for Field<T, N> {
    fn values_over(&mut self, space: &S) -> &mut [T] {
        assert_same_box(self.bounds(), *space.borrow());
        self.values_mut()
    }
}

impl<S: Space, T> ValuesOver<S, T> for Vec<T> {
    fn values_over(&mut self, space: &S) -> &mut [T] {
        let (len, size) = (self.len(), space.size());
        assert!(len == size, "the board has {len} values, but the space has {size} states");
        self
    }
}

#[track_caller]
pub(crate) fn assert_same_box<B: PartialEq + Debug>(board: B, space: B) {
    assert!(board == space, "the board is over {board:?}, but the space is {space:?}");
}
