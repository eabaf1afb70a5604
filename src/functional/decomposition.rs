//! A functional graph taken apart. Each component has a *core*, which is a cycle or one last state,
//! and the rest of it is trees that hang off the core. Nodes here are bare state numbers.

use std::iter;

use super::lookahead::Lookahead;
use crate::space::NONE;

#[derive(Clone, Debug)]
pub(super) struct Decomposition {
    /// Each node's successor, or `NONE`.
    pub next: Vec<u32>,
    /// Each node's distance from its core.
    pub depth: Vec<u32>,
    /// Each node's place in `cores`.
    pub component: Vec<u32>,
    pub cores: Vec<Core>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Core {
    pub first: u32,
    /// The length of the cycle, or 0 if `first` is a last state.
    pub period: u32,
}

impl Decomposition {
    /// Walks from each new node until it exits, meets itself or joins an earlier walk, then fills
    /// in the depths backwards. Every node is walked over once.
    pub fn new(next: Vec<u32>) -> Self {
        let mut depth = vec![0; next.len()];
        let mut component = vec![NONE; next.len()];
        let (mut cores, mut path) = (Vec::new(), Vec::new());
        let mut lookahead = Lookahead::default();
        for start in 0..next.len() as u32 {
            if component[start as usize] != NONE {
                continue;
            }
            // Until it joins an earlier walk, the path counts as a new component.
            let fresh = cores.len() as u32;
            let mut node = start;
            while component[node as usize] == NONE {
                component[node as usize] = fresh;
                lookahead.fetch(node, &path, &next, &component);
                if next[node as usize] != NONE {
                    path.push(node);
                    node = next[node as usize];
                }
            }
            let joined = component[node as usize];
            if joined == fresh {
                let exits = next[node as usize] == NONE;
                let cycle = if exits { None } else { path.iter().rposition(|&at| at == node) };
                let tail = cycle.unwrap_or(path.len());
                cores.push(Core { first: node, period: (path.len() - tail) as u32 });
                path.truncate(tail);
            }
            for (at, steps) in path.drain(..).rev().zip(depth[node as usize] + 1..) {
                depth[at as usize] = steps;
                component[at as usize] = joined;
            }
        }
        Self { next, depth, component, cores }
    }

    #[inline]
    pub fn successor(&self, node: u32) -> Option<u32> {
        Some(self.next[node as usize]).filter(|&next| next != NONE)
    }

    #[inline]
    pub fn core_of(&self, node: u32) -> Core {
        self.cores[self.component[node as usize] as usize]
    }

    #[inline]
    pub fn walk(&self, start: u32) -> impl Iterator<Item = u32> + Clone {
        iter::successors(Some(start), |&node| self.successor(node))
    }

    #[inline]
    pub fn nodes_of(&self, core: Core) -> impl Iterator<Item = u32> + Clone {
        self.walk(core.first).take(core.period.max(1) as usize)
    }
}

/// The trees of a decomposition with their edges turned round, to be walked from root to leaves.
pub(super) struct Trees {
    /// Both tables hold a node plus one, so that zeroed memory means "none" and is never touched
    /// in a graph that is all cycles, nor, for siblings, in one where nothing merges.
    first_child: Vec<u32>,
    next_sibling: Vec<u32>,
    pending: Vec<u32>,
}

impl Trees {
    pub fn new(graph: &Decomposition) -> Self {
        let mut first_child = vec![0; graph.next.len()];
        let mut next_sibling = vec![0; graph.next.len()];
        for (node, (&parent, &depth)) in graph.next.iter().zip(&graph.depth).enumerate() {
            if depth > 0 {
                let sibling = std::mem::replace(&mut first_child[parent as usize], node as u32 + 1);
                if sibling != 0 {
                    next_sibling[node] = sibling;
                }
            }
        }
        Self { first_child, next_sibling, pending: Vec::new() }
    }

    /// Visits the nodes below a core node depth first: each before its children, and its whole
    /// subtree before its next sibling.
    #[inline]
    pub fn descend(&mut self, root: u32, mut visit: impl FnMut(u32)) {
        let mut node = root;
        while let Some(next) =
            self.first_child[node as usize].checked_sub(1).or_else(|| self.pending.pop())
        {
            node = next;
            self.pending.extend(self.next_sibling[node as usize].checked_sub(1));
            visit(node);
        }
    }
}
