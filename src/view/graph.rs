//! [`View`]: a space and a rule, or a table of moves, as a graph.

use std::fmt;

use petgraph::graph::{DiGraph, NodeIndex};

use super::rule::{ViewEdge, ViewRule};
use crate::functional::FunctionalGraph;
use crate::space::{
    CostedRule, Lists, Moves, Space, Table, checked_size, number, successor_number,
};

/// A space and a rule, or a table of moves, seen as a directed petgraph graph. Pass `&view` to
/// petgraph's algorithms. The [gallery](crate::manual::gallery#recipes-with-petgraph) has recipes.
///
/// The nodes are the states themselves.
///
/// | Made by | An edge weighs | An edge is |
/// |---|---|---|
/// | [`new`](Self::new) | `()` | `(from, to, &())`. Its id is its pair of ends, so parallel edges share one. |
/// | [`with_costs`](Self::with_costs), [`of`](Self::of) | its cost | a [`ViewEdge`], with an id of its own |
///
/// Whatever walks backwards, such as `Reversed`, `dinics`,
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
pub struct ReverseIndex<Cost = ()> {
    /// For each state, the edges into it.
    pub(super) incoming: Lists<Incoming<Cost>>,
    /// For each state, how many edges lead out of the states before it.
    pub(super) edges_before: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Incoming<Cost> {
    pub from: u32,
    /// Its place among the edges from there.
    pub choice: u32,
    pub cost: Cost,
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

/// A table of `moves` with no costs as a rule, which every check takes.
///
/// A check by this rule trusts the table. To check the table too, write the rule with
/// [`around`](crate::space::StateMap::around).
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
    move |from| Table(moves).successors(&space, from).collect()
}

impl<S: Space, I: IntoIterator<Item = S::State>, F: Fn(S::State) -> I> View<S, F> {
    /// The graph with an edge from each state of `space` to each successor that `rule` gives it.
    #[must_use]
    pub fn new(space: S, rule: F) -> Self {
        Self::by_rule(space, rule)
    }
}

impl<S: Space, C: Copy, I, F> View<S, CostedRule<F, C>>
where
    I: IntoIterator<Item = (S::State, C)>,
    F: Fn(S::State) -> I,
{
    /// Like [`new`](View::new), where `rule` gives each successor with a cost. That can be anything
    /// `Copy`, such as a negative number or a float.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::view::View;
    /// use gridorbit::view::petgraph::algo::bellman_ford;
    ///
    /// let view = View::with_costs(0..3, |n| [((n + 1) % 3, 1.5), ((n + 2) % 3, 4.0)]);
    /// assert_eq!(bellman_ford(&view, 0).unwrap().distances, [0.0, 1.5, 3.0]);
    /// ```
    #[must_use]
    pub fn with_costs(space: S, rule: F) -> Self {
        Self::by_rule(space, CostedRule::new(rule))
    }
}

impl<S: Space, T> View<S, Table<T>> {
    /// The graph of a table of `moves`. An edge of an [undirected](crate::space::Graph::undirected) graph
    /// shows as two, one each way.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    /// use gridorbit::view::View;
    /// use gridorbit::view::petgraph::algo::dijkstra;
    /// use gridorbit::view::petgraph::visit::EdgeRef;
    ///
    /// let roads = Graph::undirected(1..=3, [(1, 2, 4), (3, 2, 5)]);
    /// assert_eq!(dijkstra(&View::of(&roads), 1, None, |road| *road.weight())[&3], 9);
    /// ```
    #[must_use]
    pub fn of<C>(moves: T) -> Self
    where
        T: Moves<S, C>,
    {
        Self::by_rule(moves.space_of_table(), Table(moves))
    }
}

impl<S: Space, F> View<S, F> {
    fn by_rule(space: S, rule: F) -> Self {
        checked_size(&space);
        Self { space, rule, reverse: ForwardOnly }
    }

    /// Lists every edge once by its target, for algorithms that walk backwards. That takes
    /// O(states + edges) time, 8 bytes a state, and 8 bytes and a cost for each edge.
    ///
    /// It also gives each [`ViewEdge`] an index, by which `dinics` lists its flows. That of a
    /// [`Graph`](crate::space::Graph)'s edge is its id, and the way back along an undirected edge comes
    /// `edge_count()` places later. Other edges are numbered in the order of their sources.
    #[must_use]
    pub fn with_reverse_index(self) -> View<S, F, ReverseIndex<F::Cost>>
    where
        F: ViewRule<S>,
    {
        let (mut edges, mut edges_before) = (Vec::new(), Vec::new());
        for (state, from) in self.space.states().zip(0..) {
            edges_before.push(edges.len() as u32);
            edges.extend(self.edges_from(state).map(|ViewEdge { choice, to, cost, .. }| {
                (number(&self.space, to), Incoming { from, choice: choice as u32, cost })
            }));
        }
        let incoming = Lists::by_key(self.space.size(), edges.iter().copied());
        View {
            space: self.space,
            rule: self.rule,
            reverse: ReverseIndex { incoming, edges_before },
        }
    }
}

impl<S: Space, F: ViewRule<S>, R> View<S, F, R> {
    /// An owned copy whose node weights are the states. A state's node index is its
    /// [`index_of`](Space::index_of).
    #[must_use]
    pub fn to_graph(&self) -> DiGraph<S::State, F::Cost> {
        let mut graph = DiGraph::with_capacity(self.space.size(), 0);
        self.space.states().for_each(|state| _ = graph.add_node(state));
        let node = |state| NodeIndex::from(number(&self.space, state));
        for edge in self.space.states().flat_map(|state| self.edges_from(state)) {
            graph.add_edge(node(edge.from), node(edge.to), edge.cost);
        }
        graph
    }

    /// What the rule gives, each checked to be in the space as it comes.
    pub(super) fn edges_from(
        &self,
        from: S::State,
    ) -> impl Iterator<Item = ViewEdge<S::State, F::Cost>> {
        number(&self.space, from);
        self.rule.steps(&self.space, from).enumerate().map(move |(choice, (to, cost))| {
            successor_number(&self.space, from, to);
            ViewEdge { from, choice, to, cost }
        })
    }
}

impl<S: fmt::Debug, F, R> fmt::Debug for View<S, F, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").field("space", &self.space).finish_non_exhaustive()
    }
}
