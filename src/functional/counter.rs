//! The one distinct-label counter.
//!
//! Counts of two halves of a walk cannot be added, because the halves may share labels. So keep the
//! *set* of labels instead, and change it a little at a time: a node sees what its successor sees,
//! plus its own labels. Going down each tree depth first, the set only ever grows at its end or is
//! cut back to an ancestor's, so it is a stack, and a node's count is the height of the stack.

use super::decomposition::{Decomposition, Trees};
use crate::space::NONE;

/// For each node, how many distinct labels its walk sees. `labels_of` gives a node's own labels,
/// each below `label_count`, and is called once a node.
pub(super) fn count_distinct<I: IntoIterator<Item = u32>>(
    graph: &Decomposition,
    label_count: usize,
    mut labels_of: impl FnMut(u32) -> I,
) -> Vec<u32> {
    let mut counts = vec![0; graph.next.len()];
    let mut trees = Trees::new(graph);
    let mut seen = LabelStack::new(label_count);
    for &core in &graph.cores {
        seen.clear();
        graph.nodes_of(core).for_each(|node| seen.extend(labels_of(node)));
        let on_core = seen.len();
        for root in graph.nodes_of(core) {
            counts[root as usize] = on_core;
            trees.descend(root, |node| {
                seen.truncate(counts[graph.next[node as usize] as usize]);
                seen.extend(labels_of(node));
                counts[node as usize] = seen.len();
            });
        }
    }
    counts
}

/// A set of labels that remembers the order in which they came, and when each was last met.
pub(super) struct LabelStack {
    /// For each label, the `now` at which it was last met, or `NONE` if it is not in the set.
    last_met: Vec<u32>,
    stack: Vec<u32>,
    len: u32,
    /// The current stretch of the walk, from 0.
    now: u32,
}

impl LabelStack {
    pub fn new(label_count: usize) -> Self {
        Self { last_met: vec![NONE; label_count], stack: vec![0; label_count + 1], len: 0, now: 0 }
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.len
    }

    #[inline]
    pub fn extend(&mut self, labels: impl IntoIterator<Item = u32>) {
        // Whether a label is new is unpredictable, so write it anyway and keep it only if it is.
        self.len = labels.into_iter().fold(self.len, |len, label| {
            self.stack[len as usize] = label;
            len + u32::from(std::mem::replace(&mut self.last_met[label as usize], self.now) == NONE)
        });
    }

    #[inline]
    pub fn truncate(&mut self, len: u32) {
        for &label in &self.stack[len as usize..self.len as usize] {
            self.last_met[label as usize] = NONE;
        }
        self.len = len;
    }

    #[inline]
    pub fn clear(&mut self) {
        self.truncate(0);
        self.now = 0;
    }

    #[inline]
    pub fn begin_stretch(&mut self) {
        self.now += 1;
    }

    /// For each stretch in turn, how many labels have been met since it began.
    pub fn counts_by_stretch(&self) -> impl Iterator<Item = u32> + use<> {
        let mut last_met_in = vec![0; self.now as usize + 1];
        for &label in &self.stack[..self.len as usize] {
            last_met_in[self.last_met[label as usize] as usize] += 1;
        }
        let mut left = self.len;
        last_met_in.into_iter().map(move |gone| {
            left -= gone;
            left + gone
        })
    }
}
