//! Groups of numbers, stored end to end.
//!
//! A table of where each group ends would double the memory when most groups hold one number, as
//! the strong components of a sparse graph do. So only the *uneven* groups, of any other size, get
//! an entry, and a count of bits finds the latest one.

#[derive(Clone, Debug)]
pub(crate) struct Groups {
    /// Those that were pushed since the last [`close`](Self::close) are in no group yet.
    pub numbers: Vec<u32>,
    count: usize,
    blocks: Vec<Block>,
    /// Numbers less groups, modulo 2³²: at the start, and after each uneven group.
    surplus: Vec<u32>,
}

/// Sixty-four groups.
#[derive(Clone, Copy, Debug)]
struct Block {
    /// A bit for each that is uneven.
    uneven: u64,
    uneven_before: usize,
}

impl Groups {
    pub fn new() -> Self {
        Self { numbers: Vec::new(), count: 0, blocks: Vec::new(), surplus: vec![0] }
    }

    /// `count` groups, where each pair of a group's id and a number puts that number in that group.
    pub fn by_key(count: usize, pairs: impl Iterator<Item = (u32, u32)> + Clone) -> Self {
        let (mut groups, mut ends) = (Self::new(), vec![0; count]);
        pairs.clone().for_each(|(id, _)| ends[id as usize] += 1);
        groups.numbers.reserve_exact(ends.iter().sum());
        for end in &mut ends {
            *end += groups.numbers.len();
            groups.numbers.resize(*end, 0);
            groups.close();
        }
        for (id, number) in pairs {
            ends[id as usize] -= 1;
            groups.numbers[ends[id as usize]] = number;
        }
        groups
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    /// Makes a group of the numbers that are in none.
    #[inline(always)]
    pub fn close(&mut self) {
        let (id, uneven_before) = (self.count, self.surplus.len() - 1);
        if id.is_multiple_of(64) {
            self.blocks.push(Block { uneven: 0, uneven_before });
        }
        self.count += 1;
        let end = u32::try_from(self.numbers.len()).expect("more than 2³² states or steps to keep");
        let surplus = end.wrapping_sub(self.count as u32);
        if surplus != self.surplus[uneven_before] {
            self.blocks[id / 64].uneven |= 1 << (id % 64);
            self.surplus.push(surplus);
        }
    }

    #[inline(always)]
    pub fn group(&self, id: usize) -> &[u32] {
        let Block { uneven, uneven_before } = self.blocks[id / 64];
        let before = uneven_before + (uneven & !(u64::MAX << (id % 64))).count_ones() as usize;
        let after = before + (uneven >> (id % 64) & 1) as usize;
        let start = self.surplus[before].wrapping_add(id as u32);
        let end = self.surplus[after].wrapping_add(id as u32 + 1);
        &self.numbers[start as usize..end as usize]
    }
}
