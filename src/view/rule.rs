//! What gives a [`View`](super::View) its edges, and the form in which petgraph gets them.

use std::vec;

use petgraph::visit::EdgeRef;

use crate::space::{CostedRule, MoveTable, Space, Table, number};

/// What gives a [`View`](super::View) its edges: a closure, a [`CostedRule`] or a [`Table`].
pub trait ViewRule<S: Space> {
    /// What an edge weighs.
    type Cost: Copy;

    /// An edge, as petgraph's algorithms give it.
    type Edge: EdgeRef<NodeId = S::State, EdgeId = Self::EdgeId, Weight = Self::Cost>;

    /// What petgraph tells edges apart by.
    type EdgeId: Copy;

    #[doc(hidden)]
    type Successors: Iterator<Item = S::State>;

    /// They may be outside the space.
    #[doc(hidden)]
    fn steps(&self, space: &S, from: S::State) -> impl Iterator<Item = (S::State, Self::Cost)>;

    /// The same with no costs.
    #[doc(hidden)]
    fn successors(&self, space: &S, from: S::State) -> Self::Successors;

    #[doc(hidden)]
    fn edge(edge: ViewEdge<S::State, Self::Cost>) -> Self::Edge;

    /// The index of the edge at this `place`, where all the edges are listed by their starts.
    #[doc(hidden)]
    fn edge_index(&self, place: usize) -> usize {
        place
    }
}

/// An edge of a [`View`](super::View) with costs, or of a table. Read it through petgraph's [`EdgeRef`].
///
/// Its id is its source, and its place among that state's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ViewEdge<State, Cost> {
    pub(super) from: State,
    pub(super) choice: usize,
    pub(super) to: State,
    pub(super) cost: Cost,
}

impl<State: Copy, Cost: Copy> EdgeRef for ViewEdge<State, Cost> {
    type NodeId = State;
    type EdgeId = (State, usize);
    type Weight = Cost;

    fn source(&self) -> State {
        self.from
    }

    fn target(&self) -> State {
        self.to
    }

    fn weight(&self) -> &Cost {
        &self.cost
    }

    fn id(&self) -> (State, usize) {
        (self.from, self.choice)
    }
}

impl<S: Space, I: IntoIterator<Item = S::State>, F: Fn(S::State) -> I> ViewRule<S> for F {
    type Cost = ();
    type Edge = (S::State, S::State, &'static ());
    type EdgeId = (S::State, S::State);
    type Successors = I::IntoIter;

    fn steps(&self, _: &S, from: S::State) -> impl Iterator<Item = (S::State, ())> {
        self(from).into_iter().map(|to| (to, ()))
    }

    fn successors(&self, _: &S, from: S::State) -> I::IntoIter {
        self(from).into_iter()
    }

    fn edge(edge: ViewEdge<S::State, ()>) -> Self::Edge {
        (edge.from, edge.to, &())
    }
}

impl<S: Space, C: Copy, I, F> ViewRule<S> for CostedRule<F, C>
where
    I: IntoIterator<Item = (S::State, C)>,
    F: Fn(S::State) -> I,
{
    type Cost = C;
    type Edge = ViewEdge<S::State, C>;
    type EdgeId = (S::State, usize);
    type Successors = vec::IntoIter<S::State>;

    fn steps(&self, _: &S, from: S::State) -> impl Iterator<Item = (S::State, C)> {
        self.0(from).into_iter()
    }

    fn successors(&self, space: &S, from: S::State) -> Self::Successors {
        Vec::from_iter(self.steps(space, from).map(|(to, _)| to)).into_iter()
    }

    fn edge(edge: Self::Edge) -> Self::Edge {
        edge
    }
}

impl<S: Space, C: Copy, T: MoveTable<S, StepCost = C>> ViewRule<S> for Table<T> {
    type Cost = C;
    type Edge = ViewEdge<S::State, C>;
    type EdgeId = (S::State, usize);
    type Successors = vec::IntoIter<S::State>;

    fn steps(&self, space: &S, from: S::State) -> impl Iterator<Item = (S::State, C)> {
        let moves = self.0.moves_in_table(number(space, from));
        moves.map(|(to, cost)| (space.state_at(to as usize), cost))
    }

    fn successors(&self, space: &S, from: S::State) -> Self::Successors {
        Vec::from_iter(self.steps(space, from).map(|(to, _)| to)).into_iter()
    }

    fn edge(edge: Self::Edge) -> Self::Edge {
        edge
    }

    fn edge_index(&self, place: usize) -> usize {
        self.0.index_in_table(place)
    }
}
