//! The one distinct-label counter.
//!
//! Counts of two halves of a walk cannot be added, because the halves may share labels. So keep the
//! *set* of labels instead, and change it a little at a time: a node sees what its successor sees,
//! plus its own labels. Going down each tree depth first, the set only ever grows at its end or is
//! cut back to an ancestor's, so it is a stack, and a node's count is the height of the stack.

use super::decomposition::{Decomposition, Trees};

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
        seen.truncate(0);
        graph.nodes_of(core).for_each(|node| seen.extend(labels_of(node)));
        let on_core = seen.len;
        for root in graph.nodes_of(core) {
            counts[root as usize] = on_core;
            trees.descend(root, |node| {
                seen.truncate(counts[graph.next[node as usize] as usize]);
                seen.extend(labels_of(node));
                counts[node as usize] = seen.len;
            });
        }
    }
    counts
}

/// A set of labels that remembers the order in which they came.
struct LabelStack {
    present: Vec<bool>,
    stack: Vec<u32>,
    len: u32,
}

impl LabelStack {
    fn new(label_count: usize) -> Self {
        Self { present: vec![false; label_count], stack: vec![0; label_count + 1], len: 0 }
    }

    #[inline]
    fn extend(&mut self, labels: impl IntoIterator<Item = u32>) {
        // Whether a label is new is unpredictable, so write it anyway and keep it only if it is.
        self.len = labels.into_iter().fold(self.len, |len, label| {
            self.stack[len as usize] = label;
            len + u32::from(!std::mem::replace(&mut self.present[label as usize], true))
        });
    }

    #[inline]
    fn truncate(&mut self, len: u32) {
        for &label in &self.stack[len as usize..self.len as usize] {
            self.present[label as usize] = false;
        }
        self.len = len;
    }
}
