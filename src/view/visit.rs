//! petgraph's `visit` traits for [`View`].

use petgraph::visit::{
    Data, GraphBase, GraphProp, IntoEdgeReferences, IntoEdges, IntoEdgesDirected, IntoNeighbors,
    IntoNeighborsDirected, IntoNodeIdentifiers, IntoNodeReferences, NodeCompactIndexable,
    NodeCount, NodeIndexable, NodeRef, VisitMap, Visitable,
};
use petgraph::{Directed, Direction};

use super::{ReverseIndex, View};
use crate::space::{Space, StateSet, number};

/// petgraph needs iterators with names, and those built on a closure have none.
type Boxed<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

type Edge<'a, State> = (State, State, &'a ());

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

impl<S: Space<State: PartialEq>, F, R> GraphBase for View<S, F, R> {
    type NodeId = S::State;
    type EdgeId = (S::State, S::State);
}

impl<S: Space<State: PartialEq>, F, R> Data for View<S, F, R> {
    type NodeWeight = S::State;
    type EdgeWeight = ();
}

impl<S: Space<State: PartialEq>, F, R> GraphProp for View<S, F, R> {
    type EdgeType = Directed;
}

impl<S: Space<State: PartialEq>, F, R> NodeCount for View<S, F, R> {
    fn node_count(&self) -> usize {
        self.space.size()
    }
}

impl<S: Space<State: PartialEq>, F, R> NodeIndexable for View<S, F, R> {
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

impl<S: Space<State: PartialEq>, F, R> NodeCompactIndexable for View<S, F, R> {}

impl<S: Space<State: PartialEq> + Clone, F, R> Visitable for View<S, F, R> {
    type Map = StateSet<S>;

    fn visit_map(&self) -> StateSet<S> {
        StateSet::new(self.space.clone())
    }

    fn reset_map(&self, map: &mut StateSet<S>) {
        *map = self.visit_map();
    }
}

impl<'a, S: Space<State: PartialEq>, F, R> IntoNodeIdentifiers for &'a View<S, F, R> {
    type NodeIdentifiers = Boxed<'a, S::State>;

    fn node_identifiers(self) -> Self::NodeIdentifiers {
        Box::new(self.space.states())
    }
}

impl<'a, S: Space<State: PartialEq>, F, R> IntoNodeReferences for &'a View<S, F, R> {
    type NodeRef = Node<S::State>;
    type NodeReferences = Boxed<'a, Node<S::State>>;

    fn node_references(self) -> Self::NodeReferences {
        Box::new(self.space.states().map(Node))
    }
}

impl<S: Space<State: PartialEq>, I, F, R> IntoNeighbors for &View<S, F, R>
where
    I: IntoIterator<Item = S::State>,
    F: Fn(S::State) -> I,
{
    type Neighbors = I::IntoIter;

    fn neighbors(self, state: S::State) -> I::IntoIter {
        // Callers get the rule's own type of iterator, so checking takes a pass of its own.
        self.successors(state).for_each(drop);
        (self.rule)(state).into_iter()
    }
}

impl<'a, S: Space<State: PartialEq>, I, F> IntoNeighborsDirected for &'a View<S, F, ReverseIndex>
where
    I: IntoIterator<Item = S::State> + 'a,
    F: Fn(S::State) -> I,
{
    type NeighborsDirected = Boxed<'a, S::State>;

    fn neighbors_directed(self, state: S::State, direction: Direction) -> Boxed<'a, S::State> {
        match direction {
            Direction::Outgoing => Box::new(self.successors(state)),
            Direction::Incoming => {
                let sources = self.reverse.predecessors(number(&self.space, state));
                Box::new(sources.iter().map(|&index| self.space.state_at(index as usize)))
            }
        }
    }
}

impl<'a, S: Space<State: PartialEq>, I, F, R> IntoEdgeReferences for &'a View<S, F, R>
where
    I: IntoIterator<Item = S::State> + 'a,
    F: Fn(S::State) -> I,
{
    type EdgeRef = Edge<'a, S::State>;
    type EdgeReferences = Boxed<'a, Self::EdgeRef>;

    fn edge_references(self) -> Self::EdgeReferences {
        Box::new(self.space.states().flat_map(|state| self.edges(state)))
    }
}

impl<'a, S: Space<State: PartialEq>, I, F, R> IntoEdges for &'a View<S, F, R>
where
    I: IntoIterator<Item = S::State> + 'a,
    F: Fn(S::State) -> I,
{
    type Edges = Boxed<'a, Self::EdgeRef>;

    fn edges(self, from: S::State) -> Self::Edges {
        Box::new(self.successors(from).map(move |to| (from, to, &())))
    }
}

impl<'a, S: Space<State: PartialEq>, I, F> IntoEdgesDirected for &'a View<S, F, ReverseIndex>
where
    I: IntoIterator<Item = S::State> + 'a,
    F: Fn(S::State) -> I,
{
    type EdgesDirected = Boxed<'a, Self::EdgeRef>;

    fn edges_directed(self, state: S::State, direction: Direction) -> Self::EdgesDirected {
        match direction {
            Direction::Outgoing => self.edges(state),
            Direction::Incoming => Box::new(
                self.neighbors_directed(state, direction).map(move |from| (from, state, &())),
            ),
        }
    }
}
