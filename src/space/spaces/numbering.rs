//! What the algorithms ask of a space: 32-bit numbers, and tables indexed by them.

use std::fmt::Debug;
use std::ops::Range;

use super::{Items, Space};

/// The most states that an algorithm accepts, because it stores their numbers in 32 bits.
/// A larger space is a panic that gives this limit, never a wrapped index.
pub const MAX_STATES: usize = u32::MAX as usize - 1;

/// In a table of state numbers: no state.
pub(crate) const NONE: u32 = u32::MAX;

/// A space that can be searched: any [`Space`], or [`Hashed`](super::Hashed). Sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a space of states",
    note = "for a grid, pass `grid.cells()` or `grid.poses()`",
    note = "ranges, and tuples and arrays of spaces, are spaces too, and `Hashed::new()` takes any state in a search",
    note = "for a list of states, write `Listed::new(list)`"
)]
pub trait SearchSpace: Numbering<<Self as SearchSpace>::State> {
    /// One state.
    type State: Clone;
}

pub(crate) trait Numbering<State> {
    /// Whether it hands out new numbers as it meets states.
    const GROWS_AS_IT_GOES: bool = false;

    /// How long a table of the states must be before the search begins.
    fn table_len(&self) -> usize;

    /// The entry of a numbered state. Only a space that grows needs to grow the table.
    fn slot<T: Copy + Default>(table: &mut Vec<T>, number: u32) -> &mut T;

    /// The number of `state`, handed out now if need be. A state outside the space is given back.
    fn try_number(&mut self, state: State) -> Result<u32, State>;

    /// The number of `state`, if it has one.
    fn find(&self, state: &State) -> Option<u32>;

    /// Like `find`, for a state that must be in the space: only one that grows can lack its number.
    #[inline]
    #[track_caller]
    fn number_so_far(&self, state: &State) -> Option<u32> {
        self.find(state)
    }

    fn state(&self, number: u32) -> State;

    /// Reports a state that is outside the space, and the one that led to it.
    #[track_caller]
    fn panic_at_stray(from: Option<State>, stray: State) -> !;

    /// Whether each look-up waits for memory, so that `number_new` is faster than one by one.
    #[inline]
    fn outgrows_cache(&self) -> bool {
        false
    }

    /// Empties a list of states, and gives the numbers that it handed out to the new ones.
    fn number_new(&mut self, states: &mut Vec<State>) -> Range<u32> {
        states.clear();
        0..0
    }

    /// The number of a state that must be in the space.
    #[inline]
    #[track_caller]
    fn number(&mut self, state: State) -> u32 {
        match self.try_number(state) {
            Ok(number) => number,
            Err(stray) => Self::panic_at_stray(None, stray),
        }
    }

    /// Like `number`, for a state that a rule has led to from the state numbered `from`.
    #[inline(always)]
    #[track_caller]
    fn number_successor(&mut self, from: u32, to: State) -> u32 {
        match self.try_number(to) {
            Ok(number) => number,
            Err(stray) => Self::panic_at_stray(Some(self.state(from)), stray),
        }
    }

    /// Gives `take` the number of each of `states`.
    #[inline(always)]
    #[track_caller]
    fn number_each<Form>(&mut self, states: impl Items<State, Form>, mut take: impl FnMut(u32)) {
        // `try_for_each` is the fast way through a grid's iterators, but a panic in it would point here.
        let all = states.into_items().try_for_each(|state| self.try_number(state).map(&mut take));
        if let Err(stray) = all {
            Self::panic_at_stray(None, stray);
        }
    }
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
    fn slot<T>(table: &mut Vec<T>, number: u32) -> &mut T {
        &mut table[number as usize]
    }

    #[inline]
    fn try_number(&mut self, state: S::State) -> Result<u32, S::State> {
        self.find(&state).ok_or(state)
    }

    #[inline]
    fn find(&self, state: &S::State) -> Option<u32> {
        let index = self.index_of(*state)?;
        debug_assert!(index < self.size(), "the space gives {state:?} a number beyond its size");
        Some(index as u32)
    }

    /// The way through `try_number` compiles to a select, which can make one look-up wait for the one before.
    #[inline]
    fn number(&mut self, state: S::State) -> u32 {
        number(self, state)
    }

    #[inline]
    fn number_so_far(&self, state: &S::State) -> Option<u32> {
        Some(number(self, *state))
    }

    #[inline]
    fn state(&self, number: u32) -> S::State {
        self.state_at(number as usize)
    }

    #[inline]
    fn panic_at_stray(from: Option<S::State>, stray: S::State) -> ! {
        outside(from, stray)
    }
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
        None => outside(None, state),
    }
}

/// The numbers of `states`, in a space that must be small enough to number.
#[track_caller]
pub(crate) fn number_all<S: SearchSpace, Form>(
    space: &mut S,
    states: impl Items<S::State, Form>,
) -> Vec<u32> {
    space.table_len();
    let mut numbers = Vec::new();
    space.number_each(states, |number| numbers.push(number));
    numbers
}

/// Like [`number`], for a state that a rule has just led to.
#[inline]
#[track_caller]
pub(crate) fn successor_number<S: Space>(space: &S, from: S::State, to: S::State) -> u32 {
    match space.index_of(to) {
        Some(index) => index as u32,
        None => outside(Some(from), to),
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn outside<T: Debug>(from: Option<T>, stray: T) -> ! {
    match from {
        Some(from) => panic!("{stray:?} is outside its space: the rule steps there from {from:?}"),
        None => panic!("{stray:?} is outside its space"),
    }
}
