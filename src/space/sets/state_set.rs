//! [`StateSet`]: some of the states of a space, as one value.

use std::borrow::Borrow;
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::iter::FusedIterator;
use std::ops::Range;

use super::bits::Bits;
use crate::space::spaces::{Items, Space, checked_size, number};

/// A set of the states of a [`Space`], in one bit each: a bitset.
///
/// `&`, `|`, `^`, `-` and `!` are intersection, union, symmetric difference, difference and
/// complement. They take values and references alike, and have forms that assign. Sets compare and
/// hash a word at a time, so one is a cheap state for an [`Orbit`](crate::functional::Orbit).
///
/// A set of cells, or of the points of a box, also moves as a whole: see [`shift`](Self::shift),
/// [`spread`](Self::spread) and [`step`](Self::step). Searches take sets, as
/// [sources](crate::search::Bfs::source_set), [walls](crate::search::Bfs::avoid_set) or
/// [open cells](Self::moves), and [give them](crate::search::Distances::reached).
///
/// # Complexity
/// O(1) for one state. All else takes O(states of the space / 64), however few the members are and
/// whatever the shape of a grid, and O(1) more for each state that it is given or gives.
///
/// # Panics
/// If an operation is given sets over different spaces, but for `==`, which finds them unequal. To tell,
/// it needs a space that is `PartialEq` and `Debug`. The constructors panic on more than
/// [`MAX_STATES`](crate::space::MAX_STATES) states.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let mut primes = StateSet::full(2..30);
/// for factor in 2..6 {
///     primes -= StateSet::from_states(2..30, (2 * factor..30).step_by(factor));
/// }
/// assert!(primes.iter().eq([2, 3, 5, 7, 11, 13, 17, 19, 23, 29]));
///
/// // Every rock with room below it falls by one cell, all at once.
/// let shaft: Grid<char> = "OO.\n.#O\n...".parse()?;
/// let (rocks, air) = (shaft.set_of(|&cell| cell == 'O'), shaft.set_of(|&cell| cell == '.'));
/// let falling = &rocks & air.shift(Dir::Up);
/// let later = (rocks - &falling) | falling.shift(Dir::Down);
/// assert_eq!(later.to_grid().render(|&rock| if rock { 'O' } else { '.' }), ".O.\nO..\n..O");
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct StateSet<S> {
    pub(crate) space: S,
    pub(crate) bits: Bits,
}

impl<S: Space> StateSet<S> {
    /// None of the states of `space`.
    #[track_caller]
    pub fn new(space: S) -> Self {
        Self { bits: Bits::new(checked_size(&space)), space }
    }

    /// All the states of `space`.
    #[track_caller]
    pub fn full(space: S) -> Self {
        Self { bits: Bits::full(checked_size(&space)), space }
    }

    /// These `states` of `space`. Repeats count once.
    ///
    /// # Panics
    /// If one is outside the space.
    #[track_caller]
    pub fn from_states<Form>(space: S, states: impl Items<S::State, Form>) -> Self {
        let mut set = Self::new(space);
        set.extend(states.into_items());
        set
    }

    /// The space of which this is a subset.
    #[inline]
    #[must_use]
    pub fn space(&self) -> &S {
        &self.space
    }

    /// The number of members, counted afresh.
    #[must_use]
    pub fn len(&self) -> usize {
        self.bits.len()
    }

    /// Whether there are no members.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.bits.words().iter().all(|&word| word == 0)
    }

    /// Whether `state` is a member. One outside the space is not.
    #[inline]
    #[must_use]
    pub fn contains(&self, state: impl Borrow<S::State>) -> bool {
        self.space.index_of(*state.borrow()).is_some_and(|index| self.bits.contains(index as u32))
    }

    /// Adds `state`, and says whether it is new.
    ///
    /// # Panics
    /// If it is outside the space.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, state: S::State) -> bool {
        self.bits.insert(number(&self.space, state))
    }

    /// Takes `state` out, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, state: impl Borrow<S::State>) -> bool {
        self.space.index_of(*state.borrow()).is_some_and(|index| self.bits.remove(index as u32))
    }

    /// Takes `state` out if it is there, and otherwise adds it.
    ///
    /// # Panics
    /// If it is outside the space.
    #[inline]
    #[track_caller]
    pub fn toggle(&mut self, state: S::State) {
        if !self.remove(state) {
            self.insert(state);
        }
    }

    /// The members, in the order of their numbers: for cells, reading order.
    #[inline]
    pub fn iter(&self) -> Members<'_, S> {
        Members { set: self, rest: 0..self.bits.size() }
    }
}

impl<S: PartialEq + Debug> StateSet<S> {
    /// Whether every member is also one of `other`.
    #[must_use]
    #[track_caller]
    pub fn is_subset(&self, other: &Self) -> bool {
        let others = other.bits_over(&self.space).words();
        self.bits.words().iter().zip(others).all(|(a, b)| a & !b == 0)
    }

    /// Whether no member is also one of `other`.
    #[must_use]
    #[track_caller]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        let others = other.bits_over(&self.space).words();
        self.bits.words().iter().zip(others).all(|(a, b)| a & b == 0)
    }

    /// The bits, for use beside those of `space`.
    #[inline]
    #[track_caller]
    pub(crate) fn bits_over(&self, space: &S) -> &Bits {
        let own = &self.space;
        assert!(own == space, "sets over different spaces do not mix: {space:?} and {own:?}");
        &self.bits
    }
}

/// # Panics
/// If a state is outside the space.
impl<S: Space, B: Borrow<S::State>> Extend<B> for StateSet<S> {
    #[track_caller]
    fn extend<I: IntoIterator<Item = B>>(&mut self, states: I) {
        for state in states {
            self.insert(*state.borrow());
        }
    }
}

impl<S> Hash for StateSet<S> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.bits.hash(hasher);
    }
}

impl<S: Space> Debug for StateSet<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

impl<'a, S: Space> IntoIterator for &'a StateSet<S> {
    type Item = S::State;
    type IntoIter = Members<'a, S>;

    #[inline]
    fn into_iter(self) -> Members<'a, S> {
        self.iter()
    }
}

/// The members of a [`StateSet`], in the order of their numbers. See [`StateSet::iter`].
#[must_use]
pub struct Members<'a, S> {
    set: &'a StateSet<S>,
    rest: Range<usize>,
}

impl<S: Space> Iterator for Members<'_, S> {
    type Item = S::State;

    #[inline]
    fn next(&mut self) -> Option<S::State> {
        let index = self.set.bits.first_in(self.rest.clone())?;
        self.rest.start = index + 1;
        Some(self.set.space.state_at(index))
    }
}

impl<S: Space> DoubleEndedIterator for Members<'_, S> {
    #[inline]
    fn next_back(&mut self) -> Option<S::State> {
        self.rest.end = self.set.bits.last_in(self.rest.clone())?;
        Some(self.set.space.state_at(self.rest.end))
    }
}

impl<S: Space> FusedIterator for Members<'_, S> {}

// Not derived, because it can be cloned and printed even if its space cannot.
impl<S> Clone for Members<'_, S> {
    fn clone(&self) -> Self {
        Self { set: self.set, rest: self.rest.clone() }
    }
}

impl<S: Space> Debug for Members<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
