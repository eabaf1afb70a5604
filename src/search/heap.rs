//! A radix heap: a priority queue for integer keys that never fall below the last one popped.
//!
//! An entry sits in the bucket of the highest bit in which its key differs from that last key.
//! Bucket 0 holds equal keys. When it is empty, the next bucket is spread over the lower ones, so
//! an entry moves at most once for each bit, and no two entries are ever sifted past each other.

use std::mem;

use crate::space::Integer;

#[derive(Clone, Debug)]
pub(super) struct RadixHeap<K, V> {
    last: K,
    buckets: Vec<Vec<(K, V)>>,
}

impl<K: Integer, V> RadixHeap<K, V> {
    pub fn new() -> Self {
        Self { last: K::ZERO, buckets: (0..=K::BITS).map(|_| Vec::new()).collect() }
    }

    /// A key below the last one popped is raised to it.
    #[inline]
    pub fn push(&mut self, key: K, value: V) {
        let key = key.max(self.last);
        self.buckets[key.differing_bits(self.last)].push((key, value));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(K, V)> {
        if self.buckets[0].is_empty() {
            self.refill()?;
        }
        self.buckets[0].pop()
    }

    fn refill(&mut self) -> Option<()> {
        let lowest = self.buckets.iter().position(|bucket| !bucket.is_empty())?;
        let mut bucket = mem::take(&mut self.buckets[lowest]);
        self.last = bucket.iter().map(|&(key, _)| key).min()?;
        bucket.drain(..).for_each(|(key, value)| self.push(key, value));
        self.buckets[lowest] = bucket;
        Some(())
    }
}
