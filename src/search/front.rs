//! The queue of a wave: its newest level, with room behind it so that adding a state needs no call.

use std::ops::{Deref, Range};

/// It derefs to the states of the newest level.
#[derive(Debug)]
pub(super) struct Front {
    /// Older levels, the newest one in `start..end`, and then room.
    pub slots: Vec<u32>,
    start: usize,
    end: usize,
}

impl Front {
    pub fn new(states: Vec<u32>) -> Self {
        Self { start: 0, end: states.len(), slots: states }
    }

    /// Begins an empty level, and says in which slots the last one is.
    #[inline]
    pub fn begin_level(&mut self) -> Range<usize> {
        // Moving a level costs no more than making it did, and keeps the queue in the cache.
        if self.start > 1024 {
            self.slots.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        std::mem::replace(&mut self.start, self.end)..self.end
    }

    #[inline]
    pub fn make_room(&mut self, room: usize) {
        if self.slots.len() < self.end + room {
            self.slots.resize(self.end + 2 * room, 0);
        }
    }

    /// Adds `state` if `keep`, with no branch on that. Either way it needs room for one.
    #[inline]
    pub fn push_if(&mut self, state: u32, keep: bool) {
        self.slots[self.end] = state;
        self.end += usize::from(keep);
    }
}

impl Deref for Front {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.slots[self.start..self.end]
    }
}
