//! What a breadth-first search knows: the depth of each state that it has reached, and its frontier.

use super::tile_depths::TileDepths;
use crate::search::marks::Marks;
use crate::search::pool::{Reusable, bytes_of};
use crate::space::{Bits, MAX_STATES, SearchSpace};

/// The mark of a state that may be entered.
pub(super) const UNSEEN: u32 = 0;
const AVOIDED_MARK: u32 = u32::MAX;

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
    pub avoided: Vec<u32>,
    /// These wait until the search starts, since a fast path may take them whole.
    pub sets: Option<Sets>,
    /// What such a fast path found, once the search is over.
    pub tile_depths: Option<TileDepths>,
}

/// Sources and states to avoid that were given as sets.
#[derive(Clone)]
pub(super) struct Sets {
    pub sources: Bits,
    pub avoided: Bits,
}

impl Sets {
    pub fn new(size: usize) -> Self {
        Self { sources: Bits::new(size), avoided: Bits::new(size) }
    }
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
        // For the first, a look at the table would only wait for the memory.
        let is_new = self.marks.count() == 0 || self.depth_of(number).is_none();
        if is_new {
            self.marks.insert::<S>(number, mark_of(self.depth));
        }
        is_new
    }

    /// A mark keeps the loop out of a state, as if it had been there.
    #[inline]
    pub fn avoid<S: SearchSpace>(&mut self, number: u32) {
        if self.marks.get(number) == UNSEEN {
            *S::slot(&mut self.marks.table, number) = AVOIDED_MARK;
            self.avoided.push(number);
        }
    }

    /// How many states have been reached.
    pub fn count(&self) -> usize {
        self.tile_depths.as_ref().map_or(self.marks.count(), |tiles| tiles.reached.len())
    }

    pub fn sets(&mut self) -> &mut Sets {
        self.sets.get_or_insert_with(|| Sets::new(self.marks.table.len()))
    }

    /// Enters the sets in the table, where the loop looks.
    #[cold]
    pub fn list_sets<S: SearchSpace>(&mut self) {
        let Some(Sets { sources, avoided }) = self.sets.take() else { return };
        sources.iter().for_each(|source| _ = self.add_source::<S>(source));
        avoided.iter().for_each(|state| self.avoid::<S>(state));
    }

    /// The states that the table has at a depth of at most `most`.
    pub fn marked_within(&self, most: u32) -> Bits {
        let Marks { table, log, unlogged, .. } = &self.marks;
        let is_within = |mark: &u32| mark.wrapping_sub(1) <= most.min(MAX_DEPTH);
        if *unlogged > 0 {
            return Bits::of(table, is_within);
        }
        let near = log.iter().copied().filter(|&number| is_within(&table[number as usize]));
        Bits::from_numbers(table.len(), near)
    }

    /// Makes a frontier of the states from `head` on in the log.
    #[inline(always)]
    pub fn descend(&mut self, head: usize) {
        self.head = if self.marks.trim(head) { 0 } else { head };
        self.depth += 1;
    }
}

impl Reusable for Levels {
    fn new(table_len: usize) -> Self {
        let marks = Marks::new(table_len);
        let (avoided, sets, tile_depths) = (Vec::new(), None, None);
        Self { marks, head: 0, depth: 0, limit: MAX_DEPTH, avoided, sets, tile_depths }
    }

    #[inline]
    fn clear(&mut self) {
        while let Some(number) = self.avoided.pop() {
            self.marks.table[number as usize] = UNSEEN;
        }
        self.marks.clear();
        (self.head, self.depth, self.limit) = (0, 0, MAX_DEPTH);
        (self.sets, self.tile_depths) = (None, None);
    }

    fn bytes(&self) -> usize {
        let sets = self.sets.as_ref().map_or(0, |sets| 2 * size_of_val(sets.sources.words()));
        let tiles = self.tile_depths.as_ref().map_or(0, TileDepths::bytes);
        self.marks.bytes() + bytes_of(&self.avoided) + sets + tiles
    }
}
