//! [`Graph`]: a list of edges as a table of moves.

use std::fmt::{self, Debug};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::lists::Lists;
use super::moves::{MoveCosts, MoveTable, Moves};
use crate::space::spaces::{Space, number};

/// Edges between the states of a space, as adjacency arrays. Each costs a `C`, or `()` if they have no
/// cost.
///
/// It is a table of [`Moves`], so every `run_on` takes it, as do [`regions_on`](crate::search::regions_on),
/// [`strong_components_on`](crate::paths::strong_components_on) and the `on` of
/// [`Acyclic`](crate::paths::Acyclic::on), [`Reach`](crate::search::Reach::on) and
/// [`SimplePaths`](crate::paths::SimplePaths::on). For that, a space of your own must be `Clone`,
/// `PartialEq` and `Debug`. In a rule on a larger space, use [`successors`](Self::successors) or
/// [`edges`](Self::edges).
///
/// Loops, parallel edges and states with no edge are all kept. An edge's **id** is its place in the
/// list that the graph was made from, counted from 0. Each state has its edges in that order, until the
/// graph is [`reversed`](Self::reversed).
///
/// # Complexity
/// Making it takes O(states + edges) time. It holds 4 bytes for each state, and 8 bytes and a cost for
/// each way that an edge goes. A clone shares that memory.
///
/// # Panics
/// If it is given a state outside its space, more than [`MAX_STATES`](crate::space::MAX_STATES) states,
/// or a list of 2³¹ edges or more.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let roads = Graph::undirected(1..=4, [(1, 2, 7), (2, 3, 1), (1, 2, 4), (1, 3, 9)]);
/// let trip = Dijkstra::new(1..=4).sources([1]).with_paths().run_on(&roads);
/// assert_eq!((trip.distance(3), trip.distance(4)), (Some(5), None));
/// assert_eq!(roads.edge_ids_along(&trip.path_to(3).unwrap()), Some(vec![2, 1]));
///
/// // One road may be taken for nothing, so the state is the town and whether that has happened.
/// let drive = |(town, is_spent): (u32, bool)| {
///     let paid = roads.edges(town).map(move |(to, toll)| ((to, is_spent), toll));
///     paid.chain(roads.successors(town).filter(move |_| !is_spent).map(|to| ((to, true), 0)))
/// };
/// assert_eq!(dijkstra((1..=4, false..=true), [(1, false)], drive).distance((3, true)), Some(0));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Graph<S, C = ()> {
    pub(super) space: S,
    pub(super) arrays: Arc<Arrays>,
    /// In the order of the targets.
    pub(super) costs: Arc<Vec<C>>,
}

/// An *arc* is one way that an edge goes. Its number is the edge's id, plus the number of edges if it
/// is the way back.
pub(super) struct Arrays {
    /// For each state, where its arcs lead.
    pub targets: Lists,
    /// The number of each of those arcs. It is empty if they are in the order of their numbers.
    pub arcs: Vec<u32>,
    pub edge_count: usize,
    /// For each state, the places among the targets of the arcs into it, in ascending order.
    pub incoming: OnceLock<Lists>,
}

impl<S: Space, C: Copy> Graph<S, C> {
    /// Where the edges from `state` lead: a rule with no costs.
    #[inline]
    #[track_caller]
    pub fn successors(
        &self,
        state: S::State,
    ) -> impl DoubleEndedIterator<Item = S::State> + ExactSizeIterator + Clone + '_ {
        let targets = &self.arrays.targets.items[self.span(state)];
        targets.iter().map(|&to| self.space.state_at(to as usize))
    }

    /// The same, each with the cost of its edge: a rule for Dijkstra's algorithm.
    #[inline]
    #[track_caller]
    pub fn edges(
        &self,
        state: S::State,
    ) -> impl DoubleEndedIterator<Item = (S::State, C)> + ExactSizeIterator + Clone + '_ {
        self.steps_from(number(&self.space, state))
            .map(|(to, cost)| (self.space.state_at(to as usize), cost))
    }

    /// The ids of the edges from `state`, in the order of its successors.
    #[inline]
    #[track_caller]
    pub fn edge_ids(
        &self,
        state: S::State,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone + '_ {
        self.span(state).map(|place| self.id_at(place))
    }

    /// The ids of the edges of a `path`, or `None` if no edge joins two states that follow each other in
    /// it. Of parallel edges it takes the cheapest, and of those the first. With `[parent, state]` as
    /// the path, that is the edge by which a search on this graph entered a state.
    ///
    /// A step takes O(log edges + the parallel ones) time. The first call lists the edges into each state, in
    /// O(states + edges) time and 4 bytes for each.
    #[must_use]
    #[track_caller]
    pub fn edge_ids_along(&self, path: &[S::State]) -> Option<Vec<usize>>
    where
        C: Ord,
    {
        let Some((&first, rest)) = path.split_first() else { return Some(Vec::new()) };
        let (mut ids, mut span) = (Vec::with_capacity(rest.len()), self.span(first));
        for &state in rest {
            let to = number(&self.space, state);
            let into = self.incoming(to);
            let later = &into[into.partition_point(|&place| (place as usize) < span.start)..];
            let parallel =
                later.iter().map(|&place| place as usize).take_while(|it| span.contains(it));
            ids.push(self.id_at(parallel.min_by_key(|&place| self.costs[place])?));
            span = self.arrays.targets.span(to as usize);
        }
        Some(ids)
    }

    /// The id of the edge at the place `choice` among those from `from`, if it leads to `to`.
    #[track_caller]
    pub(crate) fn edge_id_between(
        &self,
        from: S::State,
        to: S::State,
        choice: usize,
    ) -> Option<usize> {
        let place = self.span(from).nth(choice)?;
        (self.targets().items[place] == number(&self.space, to)).then(|| self.id_at(place))
    }

    /// How many edges lead out of `state`.
    #[must_use]
    #[track_caller]
    pub fn out_degree(&self, state: S::State) -> usize {
        self.span(state).len()
    }

    /// How many edges lead into `state`. The first call lists them, as for
    /// [`edge_ids_along`](Self::edge_ids_along).
    #[must_use]
    #[track_caller]
    pub fn in_degree(&self, state: S::State) -> usize {
        self.incoming(number(&self.space, state)).len()
    }

    /// The same edges, each as one step, for a [`Bfs`](crate::search::Bfs). It copies nothing.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let flights = Graph::directed(0..3, [(0, 1, 10), (1, 2, 10), (0, 2, 90)]);
    /// assert_eq!(Bfs::new(0..3).sources([0]).run_on(flights.without_costs()).distance(2), Some(1));
    /// ```
    ///
    /// A BFS takes no table with costs, since it would not add them up:
    /// ```compile_fail,E0277
    /// # use gridorbit::prelude::*;
    /// Bfs::new(0..2).sources([0]).run_on(Graph::directed(0..2, [(0, 1, 10)]));
    /// ```
    pub fn without_costs(&self) -> Graph<S>
    where
        S: Clone,
    {
        let costs = Arc::new(vec![(); self.costs.len()]);
        Graph { space: self.space.clone(), arrays: self.arrays.clone(), costs }
    }

    fn incoming(&self, to: u32) -> &[u32] {
        let Arrays { targets, incoming, .. } = &*self.arrays;
        let places = targets.items.iter().copied().zip(0..);
        incoming.get_or_init(|| Lists::by_key(targets.count(), places)).list(to as usize)
    }

    /// Where the arcs of `state` are in the arrays.
    #[inline]
    #[track_caller]
    fn span(&self, state: S::State) -> Range<usize> {
        self.arrays.targets.span(number(&self.space, state) as usize)
    }
}

impl<S, C> Graph<S, C> {
    /// Its space, for a search on it.
    #[must_use]
    pub fn space(&self) -> S
    where
        S: Clone,
    {
        self.space.clone()
    }

    /// How many edges it was made from.
    #[must_use]
    pub fn edge_count(&self) -> usize {
        self.arrays.edge_count
    }

    #[inline]
    pub(crate) fn space_ref(&self) -> &S {
        &self.space
    }

    /// The same graph on a borrowed space.
    pub(crate) fn borrowed(&self) -> Graph<&S, C> {
        Graph { space: &self.space, arrays: self.arrays.clone(), costs: self.costs.clone() }
    }

    /// For the number of each state, those of its successors.
    #[inline]
    pub(crate) fn targets(&self) -> &Lists {
        &self.arrays.targets
    }

    pub(crate) fn costs(&self) -> &[C] {
        &self.costs
    }

    /// The target and the cost of each arc from the state with this number.
    #[inline]
    pub(crate) fn steps_from(
        &self,
        from: u32,
    ) -> impl DoubleEndedIterator<Item = (u32, C)> + ExactSizeIterator + Clone + '_
    where
        C: Copy,
    {
        let span = self.targets().span(from as usize);
        self.targets().items[span.clone()].iter().copied().zip(self.costs[span].iter().copied())
    }

    #[inline]
    pub(super) fn arc_at(&self, place: usize) -> usize {
        self.arrays.arcs.get(place).map_or(place, |&arc| arc as usize)
    }

    #[inline]
    fn id_at(&self, place: usize) -> usize {
        let arc = self.arc_at(place);
        arc.checked_sub(self.arrays.edge_count).unwrap_or(arc)
    }
}

impl<S: Space + Clone + PartialEq + Debug, C: Copy> Moves<S, C> for Graph<S, C> {}

impl<S: Space + Clone + PartialEq + Debug, C: Copy> MoveTable<S> for Graph<S, C> {
    type StepCost = C;

    fn space_of_table(&self) -> S {
        self.space()
    }

    fn assert_table_fits(&self, space: &S) {
        let own = &self.space;
        assert!(own == space, "the graph was made for another space: {own:?}, not {space:?}");
    }

    fn open_in_table(&self) -> impl Iterator<Item = u32> {
        0..self.targets().count() as u32
    }

    #[inline]
    fn moves_in_table(&self, from: u32) -> impl Iterator<Item = (u32, C)> {
        self.steps_from(from)
    }

    fn costs_in_table(&self) -> MoveCosts<'_, C> {
        MoveCosts::OfMoves(&self.costs)
    }

    #[cfg(feature = "petgraph")]
    fn index_in_table(&self, place: usize) -> usize {
        self.arc_at(place)
    }
}

impl<S: Debug, C> Debug for Graph<S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph")
            .field("space", &self.space)
            .field("edges", &self.edge_count())
            .finish_non_exhaustive()
    }
}
