//! What the loops that follow a walk share.

use crate::space::{Space, successor_number};

/// The number of `to`, to which the rule steps from the state numbered `from`. That state is rebuilt
/// only for a panic: to hold on to it would push a walker out of its registers.
#[inline]
#[track_caller]
pub(super) fn step_to<S: Space>(space: &S, from: u32, to: S::State) -> u32 {
    match space.index_of(to) {
        Some(index) => index as u32,
        None => successor_number(space, space.state_at(from as usize), to),
    }
}
