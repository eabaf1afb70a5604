//! Long jumps in O(log n) time with O(n) memory.
//!
//! On a cycle, a jump is arithmetic modulo the period. In a tree, each node keeps one shortcut
//! beside its successor. Whenever the successor's next two shortcuts are equally long, the node's
//! own spans both of them and its own step. Lengths are then 1, 3, 7, 15, …, and any ancestor is
//! O(log n) moves away (Myers, "An applicative random-access stack", 1983).

use super::decomposition::{Decomposition, Trees};

#[derive(Clone, Debug)]
pub(super) struct Jumps {
    /// For a tree node its shortcut, and for a core node its place in `on_cores`.
    links: Vec<u32>,
    /// The core nodes, core by core, each in walking order.
    on_cores: Vec<u32>,
}

impl Jumps {
    pub fn new(graph: &Decomposition) -> Self {
        let depth = |node: u32| graph.depth[node as usize];
        let mut links = vec![0; graph.next.len()];
        let mut on_cores = Vec::new();
        let mut trees = Trees::new(graph);
        for root in graph.cores.iter().flat_map(|&core| graph.nodes_of(core)) {
            // The root is its own shortcut while its tree is built.
            links[root as usize] = root;
            trees.descend(root, |node| {
                let parent = graph.next[node as usize];
                let once = links[parent as usize];
                let twice = links[once as usize];
                let equally_long = depth(parent) - depth(once) == depth(once) - depth(twice);
                links[node as usize] = if equally_long { twice } else { parent };
            });
            links[root as usize] = on_cores.len() as u32;
            on_cores.push(root);
        }
        Self { links, on_cores }
    }

    pub fn nth(&self, graph: &Decomposition, start: u32, steps: u64) -> Option<u32> {
        let depth = u64::from(graph.depth[start as usize]);
        if steps <= depth {
            return Some(self.ancestor(graph, start, (depth - steps) as u32));
        }
        let core = graph.core_of(start);
        let period = u64::from(core.period);
        let laps_over = (steps - depth).checked_rem(period)?;
        let first = u64::from(self.links[core.first as usize]);
        let entry = self.entry_place(graph, start) - first;
        Some(self.on_cores[(first + (entry + laps_over) % period) as usize])
    }

    pub fn steps_between(&self, graph: &Decomposition, from: u32, to: u32) -> Option<u64> {
        let to_depth = graph.depth[to as usize];
        let descent = u64::from(graph.depth[from as usize].checked_sub(to_depth)?);
        let period = u64::from(graph.core_of(from).period);
        if graph.component[from as usize] != graph.component[to as usize] {
            None
        } else if to_depth > 0 || period == 0 {
            (self.ancestor(graph, from, to_depth) == to).then_some(descent)
        } else {
            let target = u64::from(self.links[to as usize]);
            Some(descent + (target + period - self.entry_place(graph, from)) % period)
        }
    }

    /// The place in `on_cores` of the first core node on the walk from `node`.
    fn entry_place(&self, graph: &Decomposition, node: u32) -> u64 {
        self.links[self.ancestor(graph, node, 0) as usize].into()
    }

    /// The first node on the walk from `node` that is no deeper than `depth`.
    fn ancestor(&self, graph: &Decomposition, mut node: u32, depth: u32) -> u32 {
        while graph.depth[node as usize] > depth {
            let shortcut = self.links[node as usize];
            let overshoots = graph.depth[shortcut as usize] < depth;
            node = if overshoots { graph.next[node as usize] } else { shortcut };
        }
        node
    }
}
