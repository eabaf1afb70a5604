//! One level of a wave: a list of states with spare room, so that adding to it needs no call.

use std::ops::Deref;

#[derive(Debug, Default)]
pub(super) struct Level {
    /// The first `len` are the states, and the rest is room.
    pub slots: Vec<u32>,
    pub len: usize,
}

impl Level {
    #[inline]
    pub fn make_room(&mut self, room: usize) {
        if self.slots.len() < self.len + room {
            self.slots.resize(self.len + 2 * room, 0);
        }
    }

    /// Adds `state` if `keep`, with no branch on that. Either way it needs room for one.
    #[inline]
    pub fn push_if(&mut self, state: u32, keep: bool) {
        self.slots[self.len] = state;
        self.len += usize::from(keep);
    }
}

impl From<Vec<u32>> for Level {
    fn from(slots: Vec<u32>) -> Self {
        Self { len: slots.len(), slots }
    }
}

impl Deref for Level {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.slots[..self.len]
    }
}
