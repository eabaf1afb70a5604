//! A hash table of 32-bit numbers, whose keys are kept elsewhere.
//!
//! Slots come in groups of eight. Each has a tag, one byte of its key's hash, so one word says which
//! slots of a group are worth a look. A group fills from its first slot, and then spills into the next.

use std::hint::black_box;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// By default it has no room, and has allocated nothing.
#[derive(Clone, Default)]
pub(super) struct HashIndex {
    /// A word for each group. They lie apart from the numbers, so that more of them fit the cache.
    tags: Vec<u64>,
    numbers: Vec<[u32; 8]>,
}

/// A group with a free slot.
pub(super) struct Vacancy(usize);

impl HashIndex {
    /// Empties the table, and leaves it [`room`](Self::room) for more than `len` numbers.
    pub fn reset(&mut self, len: usize) {
        self.tags.clear();
        self.tags.resize(len / 6 + 1, 0);
        self.numbers.resize(self.tags.len(), [0; 8]);
    }

    #[inline]
    pub fn room(&self) -> usize {
        self.tags.len() * 6
    }

    /// The number that was stored under `hash` and `is_match`, or else where to store it.
    #[inline]
    pub fn find(&self, hash: u64, is_match: impl Fn(u32) -> bool) -> Result<u32, Vacancy> {
        let mut group = self.home(hash);
        loop {
            let tags = self.tags.get(group).ok_or(Vacancy(group))?;
            let mut alike = zero_bytes(tags ^ (tag(hash) * EACH_BYTE));
            while alike != 0 {
                let number = self.numbers[group][alike.trailing_zeros() as usize / 8];
                if is_match(number) {
                    return Ok(number);
                }
                alike &= alike - 1;
            }
            if tags >> 56 == 0 {
                return Err(Vacancy(group));
            }
            group = if group + 1 == self.tags.len() { 0 } else { group + 1 };
        }
    }

    /// Starts to load the tags of all `hashes` at once.
    #[inline]
    pub fn fetch(&self, hashes: &[u64]) {
        black_box(hashes.iter().fold(0, |sum, &hash| sum ^ self.tags[self.home(hash)]));
    }

    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.tags.len() as u128) >> 64) as usize
    }

    #[inline]
    pub fn fill(&mut self, Vacancy(group): Vacancy, hash: u64, number: u32) {
        let slot = zero_bytes(self.tags[group]).trailing_zeros() as usize / 8 % 8;
        self.tags[group] |= tag(hash) << (8 * slot);
        self.numbers[group][slot] = number;
    }
}

/// A bit in each byte of `word` that is 0, and perhaps in a byte just above that is 1.
#[inline]
fn zero_bytes(word: u64) -> u64 {
    word.wrapping_sub(EACH_BYTE) & !word & (EACH_BYTE << 7)
}

/// Never 0, which marks a free slot, nor 1, which `zero_bytes` could take for one.
#[inline]
fn tag(hash: u64) -> u64 {
    (hash >> 24 & 0xFF).max(2)
}
