//! petgraph's `visit` traits for [`View`].

use petgraph::visit::{
    Data, EdgeCount, EdgeIndexable, EdgeRef, GraphBase, GraphProp, IntoEdgeReferences, IntoEdges,
    IntoEdgesDirected, IntoNeighbors, IntoNeighborsDirected, IntoNodeIdentifiers,
    IntoNodeReferences, NodeCompactIndexable, NodeCount, NodeIndexable, NodeRef, VisitMap,
    Visitable,
};
use petgraph::{Directed, Direction};

use super::graph::{Incoming, ReverseIndex, View};
use super::rule::{ViewEdge, ViewRule};
use crate::space::{Space, StateSet, number};

/// petgraph needs iterators with names, and those built on a closure have none.
type Boxed<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// A node whose id and weight are both the state.
#[derive(Clone, Copy, Debug)]
#[expect(unnameable_types, reason = "only petgraph handles it")]
pub struct Node<State>(State);

impl<State: Copy> NodeRef for Node<State> {
    type NodeId = State;
    type Weight = State;

    fn id(&self) -> State {
        self.0
    }

    fn weight(&self) -> &State {
        &self.0
    }
}

impl<S: Space> VisitMap<S::State> for StateSet<S> {
    fn visit(&mut self, state: S::State) -> bool {
        self.insert(state)
    }

    fn is_visited(&self, state: &S::State) -> bool {
        self.contains(*state)
    }

    fn unvisit(&mut self, state: S::State) -> bool {
        self.remove(state)
    }
}

impl<S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> GraphBase for View<S, F, R> {
    type NodeId = S::State;
    type EdgeId = F::EdgeId;
}

impl<S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> Data for View<S, F, R> {
    type NodeWeight = S::State;
    type EdgeWeight = F::Cost;
}

impl<S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> GraphProp for View<S, F, R> {
    type EdgeType = Directed;
}

impl<S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> NodeCount for View<S, F, R> {
    fn node_count(&self) -> usize {
        self.space.size()
    }
}

impl<S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> NodeIndexable
    for View<S, F, R>
{
    fn node_bound(&self) -> usize {
        self.space.size()
    }

    fn to_index(&self, state: S::State) -> usize {
        number(&self.space, state) as usize
    }

    fn from_index(&self, index: usize) -> S::State {
        self.space.state_at(index)
    }
}

impl<S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> NodeCompactIndexable
    for View<S, F, R>
{
}

impl<S: Space<State: PartialEq> + Clone, F: ViewRule<S, EdgeId: PartialEq>, R> Visitable
    for View<S, F, R>
{
    type Map = StateSet<S>;

    fn visit_map(&self) -> StateSet<S> {
        StateSet::new(self.space.clone())
    }

    fn reset_map(&self, map: &mut StateSet<S>) {
        *map = self.visit_map();
    }
}

impl<'a, S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> IntoNodeIdentifiers
    for &'a View<S, F, R>
{
    type NodeIdentifiers = Boxed<'a, S::State>;

    fn node_identifiers(self) -> Self::NodeIdentifiers {
        Box::new(self.space.states())
    }
}

impl<'a, S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> IntoNodeReferences
    for &'a View<S, F, R>
{
    type NodeRef = Node<S::State>;
    type NodeReferences = Boxed<'a, Node<S::State>>;

    fn node_references(self) -> Self::NodeReferences {
        Box::new(self.space.states().map(Node))
    }
}

impl<S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> IntoNeighbors
    for &View<S, F, R>
{
    type Neighbors = F::Successors;

    fn neighbors(self, state: S::State) -> Self::Neighbors {
        // Callers get the rule's own type of iterator, so checking takes a pass of its own.
        self.edges_from(state).for_each(drop);
        self.rule.successors(&self.space, state)
    }
}

impl<'a, S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> IntoEdgeReferences
    for &'a View<S, F, R>
{
    type EdgeRef = F::Edge;
    type EdgeReferences = Boxed<'a, F::Edge>;

    fn edge_references(self) -> Self::EdgeReferences {
        Box::new(self.space.states().flat_map(|state| self.edges_from(state)).map(F::edge))
    }
}

impl<'a, S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>, R> IntoEdges
    for &'a View<S, F, R>
{
    type Edges = Boxed<'a, F::Edge>;

    fn edges(self, from: S::State) -> Self::Edges {
        Box::new(self.edges_from(from).map(F::edge))
    }
}

/// A view that can list the edges into a node.
type TwoWay<S, F> = View<S, F, ReverseIndex<<F as ViewRule<S>>::Cost>>;

impl<S: Space, F: ViewRule<S>> TwoWay<S, F> {
    fn edges_into(&self, to: S::State) -> impl Iterator<Item = ViewEdge<S::State, F::Cost>> {
        let incoming = self.reverse.incoming.list(number(&self.space, to) as usize);
        incoming.iter().map(move |&Incoming { from, choice, cost }| ViewEdge {
            from: self.space.state_at(from as usize),
            choice: choice as usize,
            to,
            cost,
        })
    }
}

impl<'a, S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>> IntoNeighborsDirected
    for &'a TwoWay<S, F>
{
    type NeighborsDirected = Boxed<'a, S::State>;

    fn neighbors_directed(self, state: S::State, direction: Direction) -> Boxed<'a, S::State> {
        match direction {
            Direction::Outgoing => Box::new(self.edges_from(state).map(|edge| edge.to)),
            Direction::Incoming => Box::new(self.edges_into(state).map(|edge| edge.from)),
        }
    }
}

impl<'a, S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>> IntoEdgesDirected
    for &'a TwoWay<S, F>
{
    type EdgesDirected = Boxed<'a, F::Edge>;

    fn edges_directed(self, state: S::State, direction: Direction) -> Self::EdgesDirected {
        match direction {
            Direction::Outgoing => self.edges(state),
            Direction::Incoming => Box::new(self.edges_into(state).map(F::edge)),
        }
    }
}

impl<S: Space<State: PartialEq>, F: ViewRule<S, EdgeId: PartialEq>> EdgeCount for TwoWay<S, F> {
    fn edge_count(&self) -> usize {
        self.reverse.incoming.items.len()
    }
}

impl<S: Space<State: PartialEq>, C: Copy, F> EdgeIndexable for View<S, F, ReverseIndex<C>>
where
    F: ViewRule<S, Cost = C, EdgeId = (S::State, usize), Edge = ViewEdge<S::State, C>>,
{
    fn edge_bound(&self) -> usize {
        self.edge_count()
    }

    fn to_index(&self, (from, choice): F::EdgeId) -> usize {
        let before = self.reverse.edges_before[number(&self.space, from) as usize];
        self.rule.edge_index(before as usize + choice)
    }

    /// It looks through all the edges.
    fn from_index(&self, index: usize) -> F::EdgeId {
        let mut ids = self.edge_references().map(|edge| edge.id());
        ids.find(|&id| EdgeIndexable::to_index(self, id) == index).expect("no edge has this index")
    }
}
