//! The space that numbers its states as it meets them.

use std::fmt;
use std::hash::Hash;
use std::ops::Range;

use super::hasher::hash_of;
use super::index::HashIndex;
use super::numbering::{MAX_STATES, Numbering, SearchSpace};

/// States are stored in blocks of this many, so that growing never copies them all.
const BLOCK: usize = 1 << 14;

/// A space for states that cannot be numbered in advance, or are unbounded.
///
/// Pass it to a search in place of a [`Space`](super::Space); nothing else changes. On an
/// unbounded space, give the search a goal or a limit. The hash function is fast, and is no
/// defence against states chosen to collide.
///
/// # Complexity
/// One hash for each step that the search tries, and one for each state whenever the table grows.
/// Each state is stored once, with 7 to 20 bytes of table, and cloned only for a closure that takes
/// it by value. Looking a state up by reference never clones it.
///
/// # Panics
/// If a search meets more than [`MAX_STATES`] states.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let edits = |word: String| [format!("{word}a"), word.chars().rev().collect()];
/// let words = Bfs::new(Hashed::new()).sources(["b".to_owned()]).limit(5).run(edits);
/// assert_eq!(words.distance(&"aba".to_owned()), Some(3));
/// ```
#[derive(Clone)]
pub struct Hashed<T> {
    blocks: Vec<Vec<T>>,
    len: usize,
    index: HashIndex,
}

impl<T> Hashed<T> {
    /// A space that has met no state yet.
    #[must_use]
    pub fn new() -> Self {
        Self { blocks: Vec::new(), len: 0, index: HashIndex::default() }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn get(&self, number: u32) -> &T {
        &self.blocks[number as usize / BLOCK][number as usize % BLOCK]
    }
}

impl<T: Eq + Hash> Hashed<T> {
    #[inline]
    pub(crate) fn number_of(&self, state: &T) -> Option<u32> {
        self.index.find(hash_of(state), |number| self.get(number) == state).ok()
    }

    /// The number of `state`, handed out now if it is new.
    #[inline]
    pub(crate) fn intern(&mut self, state: T) -> u32 {
        self.intern_hashed(hash_of(&state), state)
    }

    #[inline(always)]
    fn intern_hashed(&mut self, hash: u64, state: T) -> u32 {
        if self.len >= self.index.room().min(MAX_STATES + 1) {
            self.grow();
        }
        self.index.find(hash, |number| *self.get(number) == state).unwrap_or_else(|vacancy| {
            let number = self.len as u32;
            if self.len / BLOCK == self.blocks.len() {
                self.blocks.push(Vec::with_capacity(self.len.min(BLOCK)));
            }
            self.blocks[self.len / BLOCK].push(state);
            self.len += 1;
            self.index.fill(vacancy, hash, number);
            number
        })
    }

    #[cold]
    fn grow(&mut self) {
        assert!(self.len <= MAX_STATES, "the search met more than {MAX_STATES} states");
        // The old table goes first, so that there are never two.
        self.index = HashIndex::default();
        self.index.reset(self.len + (2 * self.len).max((7 * self.len).min(BLOCK)));
        let (mut number, mut hashes) = (0, Vec::new());
        for batch in self.blocks.iter().flat_map(|block| block.chunks(512)) {
            hashes.extend(batch.iter().map(hash_of));
            self.index.fetch(&hashes);
            for hash in hashes.drain(..) {
                if let Err(vacancy) = self.index.find(hash, |_| false) {
                    self.index.fill(vacancy, hash, number);
                }
                number += 1;
            }
        }
    }
}

impl<T> Default for Hashed<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: fmt::Debug> fmt::Debug for Hashed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hashed").field("states", &self.len).finish_non_exhaustive()
    }
}

impl<T: Clone + Eq + Hash> SearchSpace for Hashed<T> {
    type State = T;
}

impl<T: Clone + Eq + Hash> Numbering<T> for Hashed<T> {
    const GROWS_AS_IT_GOES: bool = true;

    fn table_len(&self) -> usize {
        0
    }

    #[inline]
    fn slot<V: Copy + Default>(table: &mut Vec<V>, number: u32) -> &mut V {
        let index = number as usize;
        if index >= table.len() {
            table.resize(index + index.clamp(64, 1024), V::default());
        }
        &mut table[index]
    }

    #[inline]
    fn try_number(&mut self, state: T) -> Result<u32, T> {
        Ok(self.intern(state))
    }

    #[inline]
    fn find(&self, state: &T) -> Option<u32> {
        self.number_of(state)
    }

    #[inline]
    fn state(&self, number: u32) -> T {
        self.get(number).clone()
    }

    fn panic_at_stray(_: Option<T>, _: T) -> ! {
        unreachable!("every state has a place in a hashed space")
    }

    #[inline]
    fn outgrows_cache(&self) -> bool {
        self.len > 2 * BLOCK
    }

    fn number_new(&mut self, states: &mut Vec<T>) -> Range<u32> {
        let first = self.len as u32;
        let hashes: Vec<_> = states.iter().map(hash_of).collect();
        self.index.fetch(&hashes);
        for (state, hash) in states.drain(..).zip(hashes) {
            self.intern_hashed(hash, state);
        }
        first..self.len as u32
    }
}
