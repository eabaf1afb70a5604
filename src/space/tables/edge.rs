//! The forms in which a graph takes its edges.

use std::fmt::Debug;
use std::hash::Hash;

use crate::space::spaces::Listed;

/// An edge between two `State`s, as a [`Graph`](super::Graph) takes it. Sealed.
///
/// | With no cost, which is `()` | With a cost |
/// |---|---|
/// | `(from, to)`, `[from, to]` | `(from, to, cost)`, `[from, to, cost]` |
///
/// A reference to any of these is an edge too, so `&edges` keeps the list for later.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an edge between two states of the type `{State}`",
    note = "an edge is `(from, to)` or `(from, to, cost)`",
    note = "states are `Copy`, so give names as `&str`, and not as `String`"
)]
pub trait Edge<State, Cost>: EdgeParts<State, Cost> {}

#[diagnostic::do_not_recommend]
impl<State, Cost, E: EdgeParts<State, Cost>> Edge<State, Cost> for E {}

pub(crate) trait EdgeParts<State, Cost>: Copy {
    fn ends_and_cost(self) -> (State, State, Cost);
}

impl<T: Copy> EdgeParts<T, ()> for (T, T) {
    fn ends_and_cost(self) -> (T, T, ()) {
        (self.0, self.1, ())
    }
}

impl<T: Copy> EdgeParts<T, ()> for [T; 2] {
    fn ends_and_cost(self) -> (T, T, ()) {
        (self[0], self[1], ())
    }
}

impl<T: Copy, C: Copy> EdgeParts<T, C> for (T, T, C) {
    fn ends_and_cost(self) -> Self {
        self
    }
}

impl<T: Copy> EdgeParts<T, T> for [T; 3] {
    fn ends_and_cost(self) -> (T, T, T) {
        self.into()
    }
}

impl<T, C, E: EdgeParts<T, C>> EdgeParts<T, C> for &E {
    fn ends_and_cost(self) -> (T, T, C) {
        E::ends_and_cost(*self)
    }
}

impl<T: Copy + Eq + Hash + Debug> Listed<T> {
    /// The space of the ends of `edges`, in the order in which each first appears.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let towns = Listed::of_edges([("Ayr", "Perth", 90), ("Perth", "Wick", 210)]);
    /// assert!(towns.states().eq(["Ayr", "Perth", "Wick"]));
    /// ```
    pub fn of_edges<C, E: Edge<T, C>>(edges: impl IntoIterator<Item = E>) -> Self {
        Self::new(edges.into_iter().map(E::ends_and_cost).flat_map(|(from, to, _)| [from, to]))
    }
}
