//! Integer ranges as spaces.

use std::ops::{Range, RangeInclusive};

use super::{Integer, Space, assert_index, countable};

impl<T: Integer> Space for Range<T> {
    type State = T;

    #[inline]
    fn size(&self) -> usize {
        if self.is_empty() { 0 } else { countable(self.end.count_from(self.start)) }
    }

    #[inline]
    fn index_of(&self, state: T) -> Option<usize> {
        self.contains(&state).then(|| countable(state.count_from(self.start)))
    }

    #[inline]
    fn state_at(&self, index: usize) -> T {
        assert_index(index, self.size());
        self.start.advance(index)
    }
}

impl<T: Integer> Space for RangeInclusive<T> {
    type State = T;

    #[inline]
    fn size(&self) -> usize {
        self.index_of(*self.end()).map_or(0, |last| countable(last.checked_add(1)))
    }

    #[inline]
    fn index_of(&self, state: T) -> Option<usize> {
        self.contains(&state).then(|| countable(state.count_from(*self.start())))
    }

    #[inline]
    fn state_at(&self, index: usize) -> T {
        assert_index(index, self.size());
        self.start().advance(index)
    }
}
