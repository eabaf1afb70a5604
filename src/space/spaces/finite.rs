//! The trait of spaces whose states are numbered in advance.

use std::fmt::Debug;

/// A finite set of states, numbered from 0 without gaps.
///
/// [`index_of`](Self::index_of) and [`state_at`](Self::state_at) must be each other's inverse.
/// They run in the innermost loops, so keep them to a little arithmetic.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// struct Letters;
///
/// impl Space for Letters {
///     type State = char;
///
///     fn size(&self) -> usize {
///         26
///     }
///
///     fn index_of(&self, letter: char) -> Option<usize> {
///         letter.is_ascii_lowercase().then(|| letter as usize - 'a' as usize)
///     }
///
///     fn state_at(&self, index: usize) -> char {
///         char::from(b'a' + index as u8)
///     }
/// }
///
/// let alphabet = bfs(Letters, ['a'], |letter| (letter..='z').nth(1));
/// assert_eq!(alphabet.distance('z'), Some(25));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a space of states",
    note = "for a grid, pass `grid.cells()` or `grid.poses()`",
    note = "ranges, and tuples and arrays of spaces, are spaces too, and `Hashed::new()` takes any state in a search",
    note = "for a list of states, write `Listed::new(list)`"
)]
pub trait Space {
    /// One state. It is `Debug` so that a panic can name it.
    type State: Copy + Debug;

    /// The number of states.
    ///
    /// # Panics
    /// If that does not fit in `usize`.
    fn size(&self) -> usize;

    /// The number of `state`, or `None` if it is not in the space.
    fn index_of(&self, state: Self::State) -> Option<usize>;

    /// The state whose number is `index`.
    ///
    /// # Panics
    /// The spaces of this crate panic unless `index < self.size()`.
    fn state_at(&self, index: usize) -> Self::State;

    /// Every state, in the order of their numbers.
    fn states(&self) -> impl DoubleEndedIterator<Item = Self::State> + ExactSizeIterator + Clone {
        (0..self.size()).map(|index| self.state_at(index))
    }
}

impl<S: Space> Space for &S {
    type State = S::State;

    #[inline]
    fn size(&self) -> usize {
        S::size(self)
    }

    #[inline]
    fn index_of(&self, state: S::State) -> Option<usize> {
        S::index_of(self, state)
    }

    #[inline]
    fn state_at(&self, index: usize) -> S::State {
        S::state_at(self, index)
    }
}

/// Unwraps a checked computation of a size or an index.
#[inline]
pub(crate) fn countable(count: Option<usize>) -> usize {
    count.expect("the space is too large to number: its size does not fit in usize")
}

#[inline]
#[track_caller]
pub(crate) fn assert_index(index: usize, size: usize) {
    assert!(index < size, "the index is not below the size of the space");
}
