//! What the algorithms ask of a space: 32-bit numbers, and tables indexed by them.

use std::borrow::Borrow;
use std::fmt::Debug;

use super::{MAX_STATES, Space};

/// In a table of state numbers: no state.
pub(crate) const NONE: u32 = u32::MAX;

/// A space that can be searched: any [`Space`], or [`Hashed`](super::Hashed). Sealed.
pub trait SearchSpace: Numbering<<Self as SearchSpace>::State> {
    /// One state.
    type State: Clone;
}

pub trait Numbering<State> {
    /// How long a table of the states must be before the search begins.
    fn table_len(&self) -> usize;

    /// The entry of a numbered state. Only a space that grows needs to grow the table.
    fn slot<T: Copy + Default>(table: &mut Vec<T>, index: u32) -> &mut T;

    /// The number of `state`, handed out now if need be.
    fn number(&mut self, state: State) -> u32;

    /// Like `number`, and lends the state back, which spares the caller a clone.
    fn number_and_lend(&mut self, state: State) -> (u32, impl Borrow<State>);

    /// The number of `state`, if it has one.
    fn find(&self, state: &State) -> Option<u32>;

    fn state(&self, index: u32) -> State;

    /// Forgets the numbers handed out so far.
    fn forget(&mut self);
}

impl<S: Space> SearchSpace for S {
    type State = S::State;
}

impl<S: Space> Numbering<S::State> for S {
    #[track_caller]
    fn table_len(&self) -> usize {
        checked_size(self)
    }

    #[inline]
    fn slot<T>(table: &mut Vec<T>, index: u32) -> &mut T {
        &mut table[index as usize]
    }

    #[inline]
    fn number(&mut self, state: S::State) -> u32 {
        number(self, state)
    }

    #[inline]
    fn number_and_lend(&mut self, state: S::State) -> (u32, impl Borrow<S::State>) {
        (number(self, state), state)
    }

    #[inline]
    fn find(&self, state: &S::State) -> Option<u32> {
        self.index_of(*state).map(|index| index as u32)
    }

    #[inline]
    fn state(&self, index: u32) -> S::State {
        self.state_at(index as usize)
    }

    fn forget(&mut self) {}
}

/// The size of a space whose numbers are about to be stored in 32 bits.
#[track_caller]
pub(crate) fn checked_size(space: &impl Space) -> usize {
    let size = space.size();
    assert!(
        size <= MAX_STATES,
        "the space is too large to number: it has {size} states, and the limit is {MAX_STATES} \
         (a search can take `Hashed::new()` instead)"
    );
    size
}

/// The number of a state that must be in `space`, which has passed [`checked_size`].
#[inline]
#[track_caller]
pub(crate) fn number<S: Space>(space: &S, state: S::State) -> u32 {
    match space.index_of(state) {
        Some(index) => index as u32,
        None => outside(state),
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn outside(state: impl Debug) -> ! {
    panic!("{state:?} is outside its space")
}
