//! [`View`]: a space and a rule as a graph.

use std::fmt;

use petgraph::graph::{DiGraph, NodeIndex};

use crate::functional::FunctionalGraph;
use crate::space::{Moves, Space, checked_size, number, successor_number};

/// A space and a rule, seen as a directed petgraph graph. Pass `&view` to petgraph's algorithms.
///
/// The nodes are the states themselves, and the edges weigh `()`. An edge's id is its pair of ends,
/// so parallel edges share one. Whatever walks backwards, such as `Reversed`,
/// `bidirectional_dijkstra` and `kosaraju_scc`, needs
/// [`with_reverse_index`](Self::with_reverse_index). petgraph's `tarjan_scc`, `is_cyclic_directed`
/// and `depth_first_search` recurse, and overflow the stack on long chains; `kosaraju_scc` does not.
///
/// # Complexity
/// O(1) to make. The rule is called whenever petgraph asks for a node's edges, and twice for its
/// neighbours.
///
/// # Panics
/// If the space is too large to number or, later, if the rule leaves it.
///
/// # Examples
/// ```
/// use gridorbit::view::View;
/// use gridorbit::view::petgraph::algo::{dijkstra, kosaraju_scc};
///
/// let view = View::new(0..10, |n| [(n + 2) % 10, (n + 4) % 10]);
/// assert_eq!(dijkstra(&view, 0, None, |_| 1)[&8], 2);
/// assert_eq!(kosaraju_scc(&view.with_reverse_index()).len(), 2);
/// ```
#[derive(Clone)]
pub struct View<S, F, R = ForwardOnly> {
    pub(super) space: S,
    pub(super) rule: F,
    pub(super) reverse: R,
}

/// Marks a [`View`] that cannot list the edges into a node.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ForwardOnly;

/// Marks a [`View`] that can list the edges into a node, and holds them.
#[derive(Clone, Debug)]
pub struct ReverseIndex {
    /// The predecessors of state `i` are `sources[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<usize>,
    sources: Vec<u32>,
}

impl ReverseIndex {
    pub(super) fn predecessors(&self, index: u32) -> &[u32] {
        &self.sources[self.bounds[index as usize]..self.bounds[index as usize + 1]]
    }
}

/// The [`View`] of a functional graph.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
/// use gridorbit::view::petgraph::dot::{Config, Dot};
///
/// let graph = FunctionalGraph::new(0..2, |n| Some(1 - n));
/// let view = gridorbit::view::of_functional(&graph);
/// assert!(format!("{:?}", Dot::with_config(&view, &[Config::EdgeNoLabel])).contains("1 -> 0"));
/// ```
#[must_use]
pub fn of_functional<S: Space>(
    graph: &FunctionalGraph<S>,
) -> View<&S, impl Fn(S::State) -> Option<S::State> + Clone> {
    View::new(graph.space(), |state| graph.successor(state))
}

/// A table of `moves` with no costs as a rule, which a [`View`] and every check take.
///
/// A check by this rule trusts the table. To check the table too, write the rule with
/// [`around`](crate::grid::Grid::around).
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
/// use gridorbit::view::{check_distances, rule_of};
///
/// let maze: Grid<char> = "S#.\n.#.\n...".parse()?;
/// let moves = maze.moves(EIGHT, |&cell| cell != '#');
/// let wave = Bfs::new(maze.cells()).sources(maze.find('S')).run_on(&moves);
/// check_distances(maze.cells(), maze.find('S'), rule_of(&moves), |pos| wave.distance(pos))?;
///
/// let by_hand = |pos| maze.around(pos, EIGHT).filter(|&next| maze[next] != '#');
/// check_distances(maze.cells(), maze.find('S'), by_hand, |pos| wave.distance(pos))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rule_of<S: Space>(moves: &impl Moves<S>) -> impl Fn(S::State) -> Vec<S::State> {
    let space = moves.space_of_table();
    move |from| {
        let successors = moves.moves_in_table(number(&space, from));
        successors.map(|(to, _)| space.state_at(to as usize)).collect()
    }
}

impl<S: Space, I: IntoIterator<Item = S::State>, F: Fn(S::State) -> I> View<S, F> {
    /// The graph with an edge from each state of `space` to each successor that `rule` gives it.
    #[must_use]
    pub fn new(space: S, rule: F) -> Self {
        checked_size(&space);
        Self { space, rule, reverse: ForwardOnly }
    }

    /// Lists every edge once by its target, for algorithms that walk backwards. That takes
    /// O(states + edges) time, 8 bytes a state and 4 an edge.
    #[must_use]
    pub fn with_reverse_index(self) -> View<S, F, ReverseIndex> {
        let mut bounds = vec![0; self.space.size() + 1];
        self.for_each_edge(|_, to| bounds[to] += 1);
        let mut edges = 0;
        for bound in &mut bounds {
            edges += *bound;
            *bound = edges;
        }
        // Each bound is now the end of its span, and filling the span moves it to the start.
        let mut sources = vec![0; edges];
        self.for_each_edge(|from, to| {
            bounds[to] -= 1;
            sources[bounds[to]] = from as u32;
        });
        View { space: self.space, rule: self.rule, reverse: ReverseIndex { bounds, sources } }
    }
}

impl<S: Space, I: IntoIterator<Item = S::State>, F: Fn(S::State) -> I, R> View<S, F, R> {
    /// An owned copy whose node weights are the states. A state's node index is its
    /// [`index_of`](Space::index_of).
    #[must_use]
    pub fn to_graph(&self) -> DiGraph<S::State, ()> {
        let mut graph = DiGraph::with_capacity(self.space.size(), 0);
        self.space.states().for_each(|state| _ = graph.add_node(state));
        self.for_each_edge(|from, to| {
            _ = graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), ())
        });
        graph
    }

    /// What the rule gives, each checked to be in the space as it comes.
    pub(super) fn successors(&self, from: S::State) -> impl Iterator<Item = S::State> {
        number(&self.space, from);
        (self.rule)(from)
            .into_iter()
            .inspect(move |&to| _ = successor_number(&self.space, from, to))
    }

    fn for_each_edge(&self, mut visit: impl FnMut(usize, usize)) {
        for (from, state) in self.space.states().enumerate() {
            (self.rule)(state)
                .into_iter()
                .for_each(|to| visit(from, successor_number(&self.space, state, to) as usize));
        }
    }
}

impl<S: fmt::Debug, F, R> fmt::Debug for View<S, F, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").field("space", &self.space).finish_non_exhaustive()
    }
}
