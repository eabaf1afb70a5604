//! What automata step.

use super::Field;

/// What an automaton steps: a [`Field`], in the plane a [`Grid`](crate::grid::Grid), or on a line a
/// `Vec`. Sealed.
pub trait Board<T, const N: usize>: FlatBoard<T, N> {}

pub(crate) trait FlatBoard<T, const N: usize> {
    /// The sides, and the values with the last axis fastest.
    fn flat_board(&mut self) -> ([usize; N], &mut [T]);
}

impl<T, const N: usize> Board<T, N> for Field<T, N> {}

impl<T, const N: usize> FlatBoard<T, N> for Field<T, N> {
    fn flat_board(&mut self) -> ([usize; N], &mut [T]) {
        (self.bounds().sides(), self.values_mut())
    }
}

impl<T> Board<T, 1> for Vec<T> {}

impl<T> FlatBoard<T, 1> for Vec<T> {
    fn flat_board(&mut self) -> ([usize; 1], &mut [T]) {
        ([self.len()], self)
    }
}
