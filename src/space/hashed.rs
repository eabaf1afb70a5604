//! The space that numbers its states as it meets them.

use std::borrow::Borrow;
use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::numbering::Numbering;
use super::{MAX_STATES, SearchSpace};

/// A space for states that cannot be numbered in advance, or are unbounded.
///
/// Pass it to a search in place of a [`Space`](super::Space); nothing else changes. On an
/// unbounded space, give the search a goal or a limit. The hash function is fast, and is no
/// defence against states chosen to collide.
///
/// # Complexity
/// One hash look-up for each step that the search tries. Each state is stored once, and cloned
/// whenever a closure takes it by value. Looking a state up by reference never clones it.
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
#[derive(Clone, Debug)]
pub struct Hashed<T> {
    states: IndexSet<T, FxBuildHasher>,
}

impl<T> Hashed<T> {
    /// A space that has met no state yet.
    #[must_use]
    pub fn new() -> Self {
        Self { states: IndexSet::default() }
    }
}

impl<T> Default for Hashed<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Clone + Eq + Hash> SearchSpace for Hashed<T> {
    type State = T;
}

impl<T: Clone + Eq + Hash> Numbering<T> for Hashed<T> {
    fn table_len(&self) -> usize {
        0
    }

    #[inline]
    fn slot<V: Copy + Default>(table: &mut Vec<V>, index: u32) -> &mut V {
        let index = index as usize;
        if index >= table.len() {
            table.resize(index + 1024, V::default());
        }
        &mut table[index]
    }

    #[inline]
    fn number(&mut self, state: T) -> u32 {
        // Most steps lead to a known state, and a look-up is cheaper than an attempt to insert.
        if let Some(index) = self.find(&state) {
            return index;
        }
        if self.states.len() == self.states.capacity() {
            // Rehashing is a quarter of a search's time, so grow fourfold while that is cheap.
            self.states.reserve((3 * self.states.len()).min(1 << 19));
        }
        let (index, _) = self.states.insert_full(state);
        assert!(index < MAX_STATES, "the search met more than {MAX_STATES} states");
        index as u32
    }

    #[inline]
    fn number_and_lend(&mut self, state: T) -> (u32, impl Borrow<T>) {
        let index = self.number(state);
        (index, &self.states[index as usize])
    }

    #[inline]
    fn find(&self, state: &T) -> Option<u32> {
        self.states.get_index_of(state).map(|index| index as u32)
    }

    #[inline]
    fn state(&self, index: u32) -> T {
        self.states[index as usize].clone()
    }

    fn forget(&mut self) {
        // Clearing costs the capacity, so one big search must not leave it large for ever.
        let used = self.states.len();
        self.states.clear();
        self.states.shrink_to(used);
    }
}
