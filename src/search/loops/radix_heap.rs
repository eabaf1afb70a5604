//! A radix heap: a priority queue for integer keys that never fall below the last one popped.
//!
//! The entries of that least key wait on a stack. For the others, write the keys in base 64. An
//! entry's *rank* is the highest digit in which its key differs from the least, and its bucket within
//! the rank is its own digit there. So rank 0 has one bucket for each key, and where costs are small
//! the heap is a ring of buckets with next to nothing behind it. With costs of 0 and 1 it is the
//! stack and one bucket: the two ends of the deque in 0-1 BFS. When rank 0 runs dry, the lowest
//! bucket above it is spread over the lower ranks.

use std::{array, mem};

use crate::search::memory::{Reusable, bytes_of};
use crate::space::{Integer, set_bits};

const DIGIT_BITS: usize = 6;
const DIGITS: usize = 1 << DIGIT_BITS;

#[derive(Clone, Default)]
pub(in crate::search) struct RadixHeap<K, T> {
    least: K,
    stack: Vec<T>,
    /// Rank 0, where the bucket says what the key is.
    near: Rank<T>,
    /// Ranks 1 and up, as far as they have been needed.
    far: Vec<Rank<(K, T)>>,
}

#[derive(Clone)]
struct Rank<Entry> {
    /// A bit for each bucket that holds an entry.
    filled: u64,
    buckets: [Vec<Entry>; DIGITS],
}

impl<K: Integer, T> RadixHeap<K, T> {
    /// The least key that may be pushed.
    #[inline]
    pub fn floor(&self) -> K {
        self.least
    }

    #[inline(always)]
    pub fn push(&mut self, key: K, item: T) {
        if key == self.least {
            self.stack.push(item);
        } else if key.agrees_above(self.least, DIGIT_BITS) {
            self.near.push(key.bits_from(0), item);
        } else {
            self.push_far(key, item);
        }
    }

    /// The newest entry of the least key.
    #[inline]
    pub fn pop(&mut self) -> Option<(K, T)> {
        if self.stack.is_empty() {
            self.refill_stack()?;
        }
        Some((self.least, self.stack.pop()?))
    }

    /// In no order.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        let far = self.far.iter().flat_map(|rank| &rank.buckets).flatten().map(|(_, item)| item);
        self.stack.iter().chain(self.near.buckets.iter().flatten()).chain(far)
    }

    fn push_far(&mut self, key: K, item: T) {
        let rank = (key.differing_bits(self.least) - 1) / DIGIT_BITS;
        if self.far.len() < rank {
            self.far.resize_with(rank, Rank::default);
        }
        self.far[rank - 1].push(key.bits_from(rank * DIGIT_BITS), (key, item));
    }

    fn refill_stack(&mut self) -> Option<()> {
        let Some(digit) = self.near.take_lowest() else { return self.spread_lowest_bucket() };
        self.least = self.least.advance(digit - self.least.bits_from(0) % DIGITS);
        mem::swap(&mut self.stack, &mut self.near.buckets[digit]);
        Some(())
    }

    fn spread_lowest_bucket(&mut self) -> Option<()> {
        let rank = self.far.iter().position(|rank| rank.filled != 0)?;
        let digit = self.far[rank].take_lowest()?;
        let mut bucket = mem::take(&mut self.far[rank].buckets[digit]);
        self.least = bucket.iter().map(|&(key, _)| key).min()?;
        for (key, item) in bucket.drain(..) {
            self.push(key, item);
        }
        // Large buckets would add up, so one goes to the digit that is likeliest to be filled next.
        let (buckets, heir) = (&mut self.far[rank].buckets, (digit + 1) % DIGITS);
        if bucket.capacity() <= 4 * DIGITS {
            buckets[digit] = bucket;
        } else if buckets[heir].is_empty() {
            buckets[heir] = bucket;
        }
        Some(())
    }
}

impl<K: Integer, T: Default + 'static> Reusable for RadixHeap<K, T> {
    fn clear(&mut self) {
        self.least = K::ZERO;
        self.stack.clear();
        self.near.clear();
        self.far.iter_mut().for_each(Rank::clear);
    }

    fn bytes_used(&self) -> usize {
        bytes_of(&self.stack) + self.near.bytes() + self.far.iter().map(Rank::bytes).sum::<usize>()
    }
}

impl<Entry> Default for Rank<Entry> {
    fn default() -> Self {
        Self { filled: 0, buckets: array::from_fn(|_| Vec::new()) }
    }
}

impl<Entry> Rank<Entry> {
    /// The lowest digit of `digits` picks the bucket.
    #[inline]
    fn push(&mut self, digits: usize, entry: Entry) {
        let digit = digits % DIGITS;
        self.filled |= 1 << digit;
        self.buckets[digit].push(entry);
    }

    /// The digit of the lowest bucket that holds an entry, which the caller must empty.
    #[inline]
    fn take_lowest(&mut self) -> Option<usize> {
        let digit = set_bits(self.filled).next()?;
        self.filled ^= 1 << digit;
        Some(digit as usize)
    }

    fn clear(&mut self) {
        while let Some(digit) = self.take_lowest() {
            self.buckets[digit].clear();
        }
    }

    fn bytes(&self) -> usize {
        self.buckets.iter().map(bytes_of).sum()
    }
}
