//! Ranges of integers, characters and booleans as spaces.

use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};

use super::{Integer, Space, assert_index, countable};

/// Of integers, characters or booleans.
impl<T: RangeEnd> Space for Range<T> {
    type State = T;

    #[inline]
    fn size(&self) -> usize {
        if self.is_empty() { 0 } else { countable(self.end.places_after(self.start)) }
    }

    #[inline]
    fn index_of(&self, state: T) -> Option<usize> {
        self.contains(&state).then(|| countable(state.places_after(self.start)))
    }

    #[inline]
    fn state_at(&self, index: usize) -> T {
        assert_index(index, self.size());
        self.start.later_by(index)
    }
}

/// Of integers, characters or booleans.
impl<T: RangeEnd> Space for RangeInclusive<T> {
    type State = T;

    #[inline]
    fn size(&self) -> usize {
        self.index_of(*self.end()).map_or(0, |last| countable(last.checked_add(1)))
    }

    #[inline]
    fn index_of(&self, state: T) -> Option<usize> {
        self.contains(&state).then(|| countable(state.places_after(*self.start())))
    }

    #[inline]
    fn state_at(&self, index: usize) -> T {
        assert_index(index, self.size());
        self.start().later_by(index)
    }
}

/// An integer, a character or a boolean. With an impl of `Space` for each, the type of a range's ends could not
/// be inferred from that of its states.
#[diagnostic::on_unimplemented(
    message = "a range of `{Self}` is not a space of states",
    note = "its ends must be integers, characters or booleans; for other things, use `Listed::new`"
)]
pub(crate) trait RangeEnd: Copy + Ord + Debug {
    /// Needs `start <= self`.
    fn places_after(self, start: Self) -> Option<usize>;

    /// Needs the result to fit.
    fn later_by(self, places: usize) -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Integer> RangeEnd for T {
    #[inline]
    fn places_after(self, start: Self) -> Option<usize> {
        self.count_from(start)
    }

    #[inline]
    fn later_by(self, places: usize) -> Self {
        self.advance(places)
    }
}

impl RangeEnd for bool {
    #[inline]
    fn places_after(self, start: Self) -> Option<usize> {
        Some(usize::from(self != start))
    }

    #[inline]
    fn later_by(self, places: usize) -> Self {
        self || places > 0
    }
}

/// A range of characters passes over the surrogates, which are none.
impl RangeEnd for char {
    #[inline]
    fn places_after(self, start: Self) -> Option<usize> {
        Some((start..self).size_hint().0)
    }

    #[inline]
    fn later_by(self, places: usize) -> Self {
        (self..=Self::MAX).nth(places).unwrap_or(Self::MAX)
    }
}
