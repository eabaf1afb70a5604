//! A set of state numbers in one bit each, small enough to stay in the cache.

use crate::space::set_bits;

#[derive(Clone, Debug)]
pub(super) struct StateSet(Vec<u64>);

impl StateSet {
    pub fn new(size: usize) -> Self {
        Self(vec![0; size.div_ceil(64)])
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn contains(&self, index: u32) -> bool {
        self.0[index as usize / 64] & 1 << (index % 64) != 0
    }

    /// Whether `index` is new to the set.
    #[inline]
    pub fn insert(&mut self, index: u32) -> bool {
        let fresh = !self.contains(index);
        self.0[index as usize / 64] |= 1 << (index % 64);
        fresh
    }

    /// The members in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let words = self.0.iter().enumerate();
        words.flat_map(|(at, &word)| set_bits(word).map(move |bit| at as u32 * 64 + bit))
    }

    /// A function from a member to its place in [`iter`](Self::iter), in O(1).
    pub fn ranks(&self) -> impl Fn(u32) -> usize {
        let mut total = 0;
        let running = |word: &u64| {
            total += word.count_ones();
            total
        };
        let through: Vec<u32> = self.0.iter().map(running).collect();
        move |index| {
            let at = index as usize / 64;
            (through[at] - (self.0[at] >> (index % 64)).count_ones()) as usize
        }
    }
}
