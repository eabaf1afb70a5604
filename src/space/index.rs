//! A hash table of 32-bit numbers, whose keys are kept elsewhere.
//!
//! Slots come in groups of eight. Beside each number is a tag, one byte of its key's hash, so one
//! word says which slots of a group are worth a look. A group fills from its first slot, and
//! then spills into the next.

use std::hint::black_box;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// By default it has no room, and has allocated nothing.
#[derive(Clone, Default)]
pub(super) struct Index {
    groups: Vec<Group>,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Group {
    tags: u64,
    numbers: [u32; 8],
}

/// A group with a free slot.
pub(super) struct Vacancy(usize);

impl Index {
    /// Empties the table, and leaves it [`room`](Self::room) for more than `len` numbers.
    pub fn reset(&mut self, len: usize) {
        self.groups.clear();
        self.groups.resize(len / 6 + 1, Group::default());
    }

    #[inline]
    pub fn room(&self) -> usize {
        self.groups.len() * 6
    }

    /// The number that was stored under `hash` and `is_match`, or else where to store it.
    #[inline]
    pub fn find(&self, hash: u64, is_match: impl Fn(u32) -> bool) -> Result<u32, Vacancy> {
        let mut group = self.home(hash);
        loop {
            let Group { tags, numbers } = self.groups.get(group).ok_or(Vacancy(group))?;
            let mut alike = zero_bytes(tags ^ (tag(hash) * EACH_BYTE));
            while alike != 0 {
                let number = numbers[alike.trailing_zeros() as usize / 8];
                if is_match(number) {
                    return Ok(number);
                }
                alike &= alike - 1;
            }
            if tags >> 56 == 0 {
                return Err(Vacancy(group));
            }
            group = if group + 1 == self.groups.len() { 0 } else { group + 1 };
        }
    }

    /// Starts to load the groups of all `hashes` at once.
    #[inline]
    pub fn fetch(&self, hashes: &[u64]) {
        let groups = hashes.iter().map(|&hash| &self.groups[self.home(hash)]);
        black_box(groups.fold(0, |sum, group| sum ^ group.tags ^ u64::from(group.numbers[7])));
    }

    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.groups.len() as u128) >> 64) as usize
    }

    #[inline]
    pub fn fill(&mut self, Vacancy(group): Vacancy, hash: u64, number: u32) {
        let slot = zero_bytes(self.groups[group].tags).trailing_zeros() as usize / 8 % 8;
        self.groups[group].tags |= tag(hash) << (8 * slot);
        self.groups[group].numbers[slot] = number;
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
