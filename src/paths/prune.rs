//! The hook by which a user cuts a search for simple paths short.

/// The path so far, as [`SimplePaths::prune`](super::SimplePaths::prune) sees it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Trail<'a, State, Total = u64> {
    /// The state that it has just entered.
    pub last: &'a State,
    /// Its states, from the start to `last`.
    pub states: &'a [State],
    /// Its steps, or the sum of their costs.
    pub length: Total,
    /// The greatest length of a path that has reached a goal so far.
    pub best: Option<Total>,
}

/// A hook that prunes: [`NoPrune`], or a closure from a [`Trail`]. Sealed.
pub trait Prune<State, Total>: Hook<State, Total> {}

impl<State, Total, H: Hook<State, Total>> Prune<State, Total> for H {}

/// The hook of a search that was given none.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NoPrune;

pub(crate) trait Hook<State, Total> {
    /// If not, no states need be kept for it.
    const WATCHES_TRAILS: bool = true;

    fn prunes_trail(&mut self, trail: Trail<'_, State, Total>) -> bool;
}

impl<State, Total> Hook<State, Total> for NoPrune {
    const WATCHES_TRAILS: bool = false;

    fn prunes_trail(&mut self, _: Trail<'_, State, Total>) -> bool {
        false
    }
}

impl<State, Total, F: FnMut(Trail<'_, State, Total>) -> bool> Hook<State, Total> for F {
    #[inline]
    fn prunes_trail(&mut self, trail: Trail<'_, State, Total>) -> bool {
        self(trail)
    }
}
