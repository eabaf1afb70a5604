//! What the algorithms ask of a space: 32-bit numbers, and tables indexed by them.

use std::fmt::Debug;

use super::Space;

/// The most states that an algorithm accepts, because it stores their numbers in 32 bits.
/// A larger space is a panic that gives this limit, never a wrapped index.
pub const MAX_STATES: usize = u32::MAX as usize - 1;

/// In a table of state numbers: no state.
pub(crate) const NONE: u32 = u32::MAX;

/// A space that can be searched: any [`Space`], or [`Hashed`](super::Hashed). Sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a space of states",
    note = "for a grid, pass `grid.cells()` or `grid.poses()`",
    note = "ranges and tuples of spaces are spaces too, and `Hashed::new()` takes any state"
)]
pub trait SearchSpace: Numbering<<Self as SearchSpace>::State> {
    /// One state.
    type State: Clone;
}

/// A state's number, and whatever else a queue keeps to get the state back cheaply.
#[derive(Clone, Copy, Debug)]
pub struct Numbered<Kept = ()> {
    pub number: u32,
    pub kept: Kept,
}

impl Numbered {
    #[inline]
    pub fn bare(number: u32) -> Self {
        Self { number, kept: () }
    }
}

pub(crate) trait Numbering<State> {
    /// The state itself where it can be copied, since rebuilding it would take divisions.
    type KeptInQueue: Copy;

    /// How long a table of the states must be before the search begins.
    fn table_len(&self) -> usize;

    /// The entry of a numbered state. Only a space that grows needs to grow the table.
    fn slot<T: Copy + Default>(table: &mut Vec<T>, number: u32) -> &mut T;

    /// The number of `state`, handed out now if need be.
    fn number(&mut self, state: State) -> u32;

    /// The number of `state`, if it has one.
    fn find(&self, state: &State) -> Option<u32>;

    fn state(&self, number: u32) -> State;

    /// Like `number`, but gives back a state that is outside the space.
    fn try_to_queue(&mut self, state: State) -> Result<Numbered<Self::KeptInQueue>, State>;

    fn number_to_queue(&self, number: u32) -> Numbered<Self::KeptInQueue>;

    fn queued_state(&self, queued: Numbered<Self::KeptInQueue>) -> State;

    /// Reports a state that is outside the space, and the one that led to it.
    #[track_caller]
    fn panic_at_stray(from: Option<State>, stray: State) -> !;

    /// Whether `number_batch` is worth its while.
    #[inline(always)]
    fn gains_from_batches(&self) -> bool {
        false
    }

    /// Empties `states`, and replaces `numbers` with theirs.
    fn number_batch(&mut self, states: &mut Vec<State>, numbers: &mut Vec<u32>) {
        *numbers = states.drain(..).map(|state| self.number(state)).collect();
    }

    /// Forgets the numbers handed out so far.
    fn forget(&mut self);
}

impl<S: Space> SearchSpace for S {
    type State = S::State;
}

impl<S: Space> Numbering<S::State> for S {
    type KeptInQueue = S::State;

    #[track_caller]
    fn table_len(&self) -> usize {
        checked_size(self)
    }

    #[inline]
    fn slot<T>(table: &mut Vec<T>, number: u32) -> &mut T {
        &mut table[number as usize]
    }

    #[inline]
    #[track_caller]
    fn number(&mut self, state: S::State) -> u32 {
        number(self, state)
    }

    #[inline]
    fn find(&self, state: &S::State) -> Option<u32> {
        self.index_of(*state).map(|index| index as u32)
    }

    #[inline]
    fn state(&self, number: u32) -> S::State {
        self.state_at(number as usize)
    }

    #[inline]
    fn try_to_queue(&mut self, state: S::State) -> Result<Numbered<S::State>, S::State> {
        self.find(&state).map(|number| Numbered { number, kept: state }).ok_or(state)
    }

    #[inline]
    fn number_to_queue(&self, number: u32) -> Numbered<S::State> {
        Numbered { number, kept: self.state(number) }
    }

    #[inline]
    fn queued_state(&self, queued: Numbered<S::State>) -> S::State {
        queued.kept
    }

    #[inline]
    fn panic_at_stray(from: Option<S::State>, stray: S::State) -> ! {
        outside(from, stray)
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
        None => outside(None, state),
    }
}

/// Appends the numbers of `states` to `numbers`.
#[inline]
#[track_caller]
pub(crate) fn number_all<S: SearchSpace>(
    space: &mut S,
    states: impl IntoIterator<Item = S::State>,
    numbers: &mut Vec<Numbered>,
) {
    // `try_for_each` is the fast way through a grid's iterators, but a panic in it would point here.
    let most = space.table_len();
    let stray = states.into_iter().try_for_each(|state| {
        if numbers.len() == numbers.capacity() {
            // Long strides spare the copying, and memory that is never written costs nothing.
            numbers.reserve(most.saturating_sub(numbers.len()).min(15 * numbers.len()));
        }
        space.try_to_queue(state).map(|at| numbers.push(Numbered::bare(at.number)))
    });
    if let Err(state) = stray {
        S::panic_at_stray(None, state);
    }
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
