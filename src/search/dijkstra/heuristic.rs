//! The heuristic: a guess at the remaining cost, which turns Dijkstra's algorithm into A*.

use crate::space::Integer;

/// A search's estimate of the cost left: [`NoEstimate`], or a closure from a state. Sealed.
pub trait Estimate<State, Cost>: Guess<State, Cost> {}

impl<State, Cost, G: Guess<State, Cost>> Estimate<State, Cost> for G {}

/// The estimate of a search that was given none: always zero.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NoEstimate;

/// Takes the state lazily, so that having no estimate costs no clone.
pub(crate) trait Guess<State, Cost> {
    #[inline]
    fn is_zero(&self) -> bool {
        false
    }

    fn cost_left(&self, state: impl FnOnce() -> State) -> Cost
    where
        Self: Sized;
}

impl<State, Cost: Integer> Guess<State, Cost> for NoEstimate {
    #[inline]
    fn is_zero(&self) -> bool {
        true
    }

    #[inline]
    fn cost_left(&self, _: impl FnOnce() -> State) -> Cost {
        Cost::ZERO
    }
}

impl<State, Cost, F: Fn(State) -> Cost> Guess<State, Cost> for F {
    #[inline]
    fn cost_left(&self, state: impl FnOnce() -> State) -> Cost {
        self(state())
    }
}
