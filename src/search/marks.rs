//! A set of state numbers that can be emptied for the price of filling it.

use crate::space::SearchSpace;

/// One byte a state, not one bit: neighbours would share a word, and wait for each other's writes.
#[derive(Clone, Debug)]
pub(super) struct Marks {
    /// Whoever raises a flag directly must [`log`](Self::log) it, or lower it again.
    pub flags: Vec<bool>,
    count: usize,
    /// The members, as long as they are few. When they are many, wiping every flag is as cheap.
    few: Vec<u32>,
}

impl Marks {
    pub fn new(len: usize) -> Self {
        Self { flags: vec![false; len], count: 0, few: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn contains(&self, index: u32) -> bool {
        self.flags.get(index as usize) == Some(&true)
    }

    /// Whether `index` is new to the set.
    #[inline]
    pub fn insert<S: SearchSpace>(&mut self, index: u32) -> bool {
        let fresh = !std::mem::replace(S::slot(&mut self.flags, index), true);
        if fresh {
            self.log(&[index]);
        }
        fresh
    }

    /// Raises the flags of `states`, and keeps in the list those whose flags were down.
    pub fn raise<S: SearchSpace>(&mut self, states: &mut Vec<u32>) {
        states.retain(|&index| !std::mem::replace(S::slot(&mut self.flags, index), true));
    }

    #[inline]
    pub fn log(&mut self, fresh: &[u32]) {
        self.count += fresh.len();
        // Once an entry is missed, the log stays useless, even if the flags grow.
        if self.count <= self.flags.len() / 64 && self.few.len() + fresh.len() == self.count {
            self.few.extend_from_slice(fresh);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let (few, flags) =
            if self.is_logged() { (&self.few[..], &[][..]) } else { (&[][..], &self.flags[..]) };
        let scanned = (0..).zip(flags).filter_map(|(index, &flag)| flag.then_some(index));
        few.iter().copied().chain(scanned)
    }

    pub fn clear(&mut self) {
        if self.is_logged() {
            self.few.iter().for_each(|&index| self.flags[index as usize] = false);
        } else {
            self.flags.fill(false);
        }
        self.few.clear();
        self.count = 0;
    }

    fn is_logged(&self) -> bool {
        self.few.len() == self.count
    }
}
