//! What a breadth-first search knows: the depth of each state that it has reached, and its frontier.

use std::fmt;

use crate::search::marks::Marks;
use crate::search::metric::{Measurements, Metric};
use crate::search::pool::{Pooled, Reusable, bytes_of};
use crate::space::{MAX_STATES, SearchSpace};

/// The mark of a state that may be entered.
pub(super) const UNSEEN: u32 = 0;
const AVOIDED: u32 = u32::MAX;

/// The mark of a state that has been entered.
#[inline(always)]
pub(super) fn mark_of(depth: u32) -> u32 {
    depth + 1
}

/// The depth of the last state, if the largest space is one chain.
pub(super) const MAX_DEPTH: u32 = MAX_STATES as u32 - 1;

#[derive(Clone)]
pub(super) struct Levels {
    /// Their log is the queue: the frontier is its end, and the next level lines up behind that.
    pub marks: Marks<u32>,
    /// Where the frontier begins in the log.
    pub head: usize,
    /// The depth of the frontier, which may not pass the `limit`.
    pub depth: u32,
    pub limit: u32,
    avoided: Vec<u32>,
}

impl Levels {
    #[inline(always)]
    pub fn frontier(&self) -> &[u32] {
        &self.marks.log[self.head..]
    }

    #[inline(always)]
    pub fn depth_of(&self, number: u32) -> Option<u32> {
        Some(self.marks.get(number).wrapping_sub(1)).filter(|&depth| depth <= MAX_DEPTH)
    }

    /// Adds a state to the frontier, unless it has been reached. Says if it did.
    #[inline(always)]
    pub fn add_source<S: SearchSpace>(&mut self, number: u32) -> bool {
        let is_new = self.depth_of(number).is_none();
        if is_new {
            self.marks.insert::<S>(number, mark_of(self.depth));
        }
        is_new
    }

    /// A mark keeps the loop out of a state, as if it had been there.
    #[inline]
    pub fn avoid<S: SearchSpace>(&mut self, number: u32) {
        if self.marks.get(number) == UNSEEN {
            *S::slot(&mut self.marks.table, number) = AVOIDED;
            self.avoided.push(number);
        }
    }

    /// Makes a frontier of the states from `head` on in the log.
    #[inline(always)]
    pub fn descend(&mut self, head: usize) {
        self.head = if self.marks.trim(head) { 0 } else { head };
        self.depth = self.limit.min(self.depth + 1);
    }
}

impl Reusable for Levels {
    fn new(table_len: usize) -> Self {
        let marks = Marks::new(table_len);
        Self { marks, head: 0, depth: 0, limit: MAX_DEPTH, avoided: Vec::new() }
    }

    #[inline]
    fn clear(&mut self) {
        while let Some(number) = self.avoided.pop() {
            self.marks.table[number as usize] = UNSEEN;
        }
        self.marks.clear();
        (self.head, self.depth, self.limit) = (0, 0, MAX_DEPTH);
    }

    fn bytes(&self) -> usize {
        self.marks.bytes() + bytes_of(&self.avoided)
    }
}

/// The metric of [`Bfs`](super::Bfs): a number of steps, as `u64`.
#[derive(Clone)]
pub struct Steps {
    pub(super) levels: Pooled<Levels>,
}

impl Metric for Steps {
    type Distance = u64;
}

impl Measurements<u64> for Steps {
    #[inline]
    fn is_reached(&self, number: u32) -> bool {
        self.levels.depth_of(number).is_some()
    }

    #[inline]
    fn get(&self, number: u32) -> u64 {
        u64::from(self.levels.marks.get(number) - 1)
    }

    #[inline]
    fn reached(&self) -> impl Iterator<Item = u32> {
        self.levels.marks.iter().filter(|&number| self.levels.marks.get(number) != AVOIDED)
    }

    fn table_len_if_crowded(&self) -> Option<usize> {
        self.levels.marks.is_crowd().then_some(self.levels.marks.table.len())
    }

    #[inline]
    fn clear(&mut self) {
        self.levels.clear();
    }
}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Steps").finish_non_exhaustive()
    }
}
