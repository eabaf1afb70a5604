//! Union-find on bare numbers. Each set is a tree whose root stands for it. A union hangs the smaller tree from
//! the root of the larger, so none is deeper than log n, and shortens the paths that it climbs.

#[derive(Clone)]
pub(super) struct DisjointSets {
    /// Each node's parent, or for a root minus the size of its set. One table is read faster than two.
    links: Vec<i32>,
}

/// Two sets that have just become one.
#[derive(Clone, Copy)]
pub(super) struct Merge {
    pub old_roots: [u32; 2],
    /// One of those.
    pub root: u32,
}

impl DisjointSets {
    #[track_caller]
    pub fn new(len: usize) -> Self {
        let mut sets = Self { links: Vec::new() };
        sets.grow_to(len);
        sets
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Each new node is a set of its own.
    #[track_caller]
    pub fn grow_to(&mut self, len: usize) {
        let most = i32::MAX as usize;
        assert!(
            len <= most,
            "the space is too large to join: it has {len} states, and the limit is {most}"
        );
        self.links.resize(len, -1);
    }

    #[inline]
    pub fn root(&self, mut node: u32) -> u32 {
        while let Ok(parent) = self.links[node as usize].try_into() {
            node = parent;
        }
        node
    }

    /// Climbs from both at once, so that their waits for memory overlap.
    #[inline]
    pub fn same_set(&self, mut a: u32, mut b: u32) -> bool {
        while a != b {
            match [a, b].map(|node| u32::try_from(self.links[node as usize]).ok()) {
                [None, None] => return false,
                [above_a, above_b] => (a, b) = (above_a.unwrap_or(a), above_b.unwrap_or(b)),
            }
        }
        true
    }

    pub fn roots(&self) -> impl Iterator<Item = u32> + '_ {
        (0..).zip(&self.links).filter(|&(_, &link)| link < 0).map(|(root, _)| root)
    }

    #[inline]
    pub fn size_at(&self, root: u32) -> usize {
        -self.links[root as usize] as usize
    }

    /// `None` if they were in one set already.
    #[inline]
    pub fn union(&mut self, a: u32, b: u32) -> Option<Merge> {
        let links = &mut self.links[..];
        let (a, b) = (climb(links, a), climb(links, b));
        if a == b {
            return None;
        }
        let (root, child) = if links[a as usize] <= links[b as usize] { (a, b) } else { (b, a) };
        links[root as usize] += links[child as usize];
        links[child as usize] = root as i32;
        Some(Merge { old_roots: [a, b], root })
    }
}

/// Finds the root by path halving: every other node on the way gets its grandparent as its parent.
#[inline]
fn climb(links: &mut [i32], mut node: u32) -> u32 {
    while let Ok(parent) = u32::try_from(links[node as usize]) {
        let Ok(grandparent) = u32::try_from(links[parent as usize]) else { return parent };
        links[node as usize] = grandparent as i32;
        node = grandparent;
    }
    node
}
