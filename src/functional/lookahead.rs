//! On a long walk that leaps about a large graph, each step waits for memory before the next can
//! even ask for it. Knowing where the walk will be in four steps lets four such waits overlap.
//! This is about speed alone; no result depends on it.

use std::hint::black_box;

/// A walk of this many steps is long, and a step between numbers this far apart is a leap.
const FAR: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Lookahead {
    /// The node four steps after each one. Empty until a walk is likely to pay for it.
    targets: Vec<u32>,
    fetched: u32,
}

impl Lookahead {
    /// Starts to fetch what the walk will soon need. It has come to `node` by `path`.
    #[inline]
    pub fn fetch(&mut self, node: u32, path: &[u32], next: &[u32], marks: &[u32]) {
        match self.targets.get(node as usize) {
            Some(&target) => {
                let read = |table: &[u32]| table.get(target as usize).copied().unwrap_or(0);
                self.fetched ^= read(&self.targets) ^ read(next) ^ read(marks);
            }
            None if path.len() == FAR => self.build_if_leaping(path, next),
            None => {}
        }
    }

    #[cold]
    fn build_if_leaping(&mut self, path: &[u32], next: &[u32]) {
        let leaps = path.windows(2).filter(|step| step[0].abs_diff(step[1]) as usize > FAR);
        if leaps.count() > path.len() / 2 {
            // One node's reads do not wait for another's, so this is far quicker than a walk.
            let step = |node: u32| next.get(node as usize).copied().unwrap_or(node);
            self.targets = next.iter().map(|&node| step(step(step(node)))).collect();
        }
    }
}

impl Drop for Lookahead {
    /// Safe Rust has no prefetch, so the reads must seem to be of use.
    fn drop(&mut self) {
        black_box(self.fetched);
    }
}
