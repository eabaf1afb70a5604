//! A forest whose edges come and go: the link-cut tree of Sleator and Tarjan (1983).
//!
//! Each tree is cut into *paths* that run towards its root, and each path is kept in a splay tree, in
//! order from its top to its bottom. To *expose* a node is to cut and join paths until one runs from the
//! root through that node. Every question is then about that one path: the node's depth is the number of those
//! before it, and an ancestor is found by its place. Splaying makes all of it O(log n) amortised.

use std::mem;

use crate::space::NONE;

/// Half of all numbers name nodes, and the others mark roots.
pub(super) const MAX_NODES: usize = 1 << 31;

/// The side of a splay tree that is nearer the root, and the other.
const UP: usize = 0;
const DOWN: usize = 1;

#[derive(Clone)]
pub(super) struct Forest {
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    /// Its parent in its splay tree. At the top of that, the node that its path hangs from; or if the path
    /// begins at a root, the root with every bit flipped, which spares a search for it.
    above: u32,
    children: [u32; 2],
    /// How many nodes are under `children[UP]`.
    before: u32,
}

impl Forest {
    /// Every node but the `roots` hangs from its entry in `parents`, and is at first a path of its own.
    pub fn new(parents: &[u32], roots: impl Iterator<Item = u32>) -> Self {
        let alone = |&above| Node { above, children: [NONE; 2], before: 0 };
        let mut nodes = Vec::from_iter(parents.iter().map(alone));
        roots.for_each(|root| nodes[root as usize].above = !root);
        Self { nodes }
    }

    /// Hangs a root from a node of another tree.
    pub fn link(&mut self, root: u32, parent: u32) {
        self.expose(parent);
        self.splay(root);
        self.at(root).above = parent;
    }

    /// Parts a node from its parent, which it must have.
    pub fn cut(&mut self, node: u32) {
        self.expose(node);
        let Node { above, children: [up, down], .. } = *self.at(node);
        self.at(up).above = above;
        *self.at(node) = Node { above: !node, children: [NONE, down], before: 0 };
    }

    pub fn root(&mut self, node: u32) -> u32 {
        self.expose(node);
        !self.at(node).above
    }

    /// The steps from `node` to its root.
    pub fn depth(&mut self, node: u32) -> u32 {
        self.expose(node);
        self.at(node).before
    }

    /// The node at this `depth` on the way from `node` to its root.
    pub fn ancestor(&mut self, mut node: u32, mut depth: u32) -> u32 {
        self.expose(node);
        loop {
            let Node { children, before, .. } = *self.at(node);
            if depth == before {
                // This pays for the way down.
                self.splay(node);
                return node;
            }
            (node, depth) = if depth < before {
                (children[UP], depth)
            } else {
                (children[DOWN], depth - before - 1)
            };
        }
    }

    /// The lowest common ancestor of two nodes of one tree.
    pub fn meeting(&mut self, a: u32, b: u32) -> u32 {
        self.expose(a);
        // The root's path now ends at `a`.
        self.at(a).children[DOWN] = NONE;
        self.expose(b)
    }

    /// Puts `node` on its root's path, and at the top of that splay tree. Returns the node at which the
    /// way from `node` met the root's old path.
    fn expose(&mut self, node: u32) -> u32 {
        let mut joint = node;
        self.splay(node);
        while (self.at(node).above as usize) < self.nodes.len() {
            joint = self.at(node).above;
            self.splay(joint);
            self.at(joint).children[DOWN] = node;
            self.splay(node);
        }
        joint
    }

    /// Brings `node` to the top of its splay tree. It rises as a copy, and no parent is told of its new
    /// child, since the next rotation would only replace that.
    #[inline(always)]
    fn splay(&mut self, node: u32) {
        let (mut rising, mut passed) = (*self.at(node), node);
        while let Some(side) = self.side_of(passed, rising.above) {
            // With a constant side, the copy stays in registers.
            passed = match side {
                UP => self.splay_step(node, &mut rising, UP),
                _ => self.splay_step(node, &mut rising, DOWN),
            };
        }
        *self.at(node) = rising;
    }

    /// A zig, a zig-zig or a zig-zag. Returns the node whose place `node` has taken.
    #[inline(always)]
    fn splay_step(&mut self, node: u32, rising: &mut Node, side: usize) -> u32 {
        let parent = rising.above;
        let mut middle = *self.at(parent);
        let grandparent = middle.above;
        let Some(parents_side) = self.side_of(parent, grandparent) else {
            self.rotate(node, rising, side);
            return parent;
        };
        if parents_side == side {
            self.rotate(parent, &mut middle, side);
            *self.at(parent) = middle;
            self.rotate(node, rising, side);
        } else {
            self.rotate(node, rising, side);
            self.rotate(node, rising, 1 - side);
        }
        grandparent
    }

    /// Lifts `node` over its parent, on whose `side` it is, and keeps the order of the path.
    #[inline(always)]
    fn rotate(&mut self, node: u32, rising: &mut Node, side: usize) {
        let parent = rising.above;
        let inner = mem::replace(&mut rising.children[1 - side], parent);
        if inner != NONE {
            self.at(inner).above = parent;
        }
        let sinking = self.at(parent);
        sinking.children[side] = inner;
        rising.above = mem::replace(&mut sinking.above, node);
        if side == UP {
            sinking.before -= rising.before + 1;
        } else {
            rising.before += sinking.before + 1;
        }
    }

    /// Which child of `above` a node is, unless it is the top of a splay tree.
    #[inline(always)]
    fn side_of(&self, node: u32, above: u32) -> Option<usize> {
        self.nodes.get(above as usize)?.children.iter().position(|&child| child == node)
    }

    #[inline(always)]
    fn at(&mut self, node: u32) -> &mut Node {
        &mut self.nodes[node as usize]
    }
}
