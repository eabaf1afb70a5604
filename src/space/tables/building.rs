//! Making a [`Graph`]: from edges, from a rule, or from another graph.

use std::sync::{Arc, OnceLock};

use super::edge::Edge;
use super::graph::{Arrays, Graph};
use super::lists::Lists;
use crate::space::spaces::{Items, Space, checked_size, successor_number};

impl<S: Space, C: Copy> Graph<S, C> {
    /// The graph whose `edges` lead one way: `(from, to)`, or `(from, to, cost)`.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let needs = [("cake", "egg"), ("cake", "flour"), ("flour", "wheat")];
    /// let recipes = Graph::directed(Listed::of_edges(needs), needs);
    /// assert!(recipes.successors("cake").eq(["egg", "flour"]));
    /// assert_eq!((recipes.out_degree("egg"), recipes.in_degree("egg")), (0, 1));
    ///
    /// let uses = Bfs::new(recipes.space()).sources(["wheat"]).run_on(recipes.reversed());
    /// assert_eq!(uses.distance("cake"), Some(2));
    /// ```
    #[track_caller]
    pub fn directed<E: Edge<S::State, C>>(space: S, edges: impl IntoIterator<Item = E>) -> Self {
        let edges = numbered(&space, edges);
        let arcs = edges.iter().zip(0..).map(|(&(from, to, cost), id)| (from, (to, id, cost)));
        Self::from_arcs(space, edges.len(), arcs)
    }

    /// The graph whose `edges` each lead both ways, under one id. So a loop is among its state's
    /// successors twice, and adds 2 to the degree.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let friends = Graph::undirected(0..5, [(0, 1), (3, 1), (2, 2)]);
    /// assert!(regions_on(&friends).iter().map(|group| group.size()).eq([3, 1, 1]));
    /// assert!(friends.successors(1).zip(friends.edge_ids(1)).eq([(0, 0), (3, 1)]));
    /// assert_eq!(friends.edge_count(), 3);
    /// ```
    #[track_caller]
    pub fn undirected<E: Edge<S::State, C>>(space: S, edges: impl IntoIterator<Item = E>) -> Self {
        let edges = numbered(&space, edges);
        let count = edges.len() as u32;
        let arcs = edges.iter().zip(0..).flat_map(|(&(from, to, cost), id)| {
            [(from, (to, id, cost)), (to, (from, count + id, cost))]
        });
        Self::from_arcs(space, edges.len(), arcs)
    }

    /// Like [`from_rule`](Graph::from_rule), where `rule` gives each successor with a cost.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // What it costs to get from each number to 0.
    /// let moves = Graph::from_rule_with_costs(0..100, |n| [(n / 2, 3), (n.max(1) - 1, 1)]);
    /// let costs = Dijkstra::new(0..100).sources([0]).run_on(moves.reversed());
    /// assert_eq!(costs.distance(20), Some(3 + 3 + 5));
    /// ```
    #[track_caller]
    pub fn from_rule_with_costs<I: Items<(S::State, C), RuleForm>, RuleForm>(
        space: S,
        mut rule: impl FnMut(S::State) -> I,
    ) -> Self {
        let (mut targets, mut costs) = (Lists::new(), Vec::new());
        for from in (0..checked_size(&space)).map(|index| space.state_at(index)) {
            for (to, cost) in rule(from).into_items() {
                targets.items.push(successor_number(&space, from, to));
                costs.push(cost);
            }
            targets.close();
        }
        Self::from_lists(space, targets, costs)
    }

    /// The graph with every edge turned round, under the same id. Each state has its edges in the order
    /// of the states that they now lead to.
    pub fn reversed(&self) -> Self
    where
        S: Clone,
    {
        let Arrays { targets, edge_count, .. } = &*self.arrays;
        let arcs = (0..targets.count()).flat_map(|from| {
            let turned = move |at| (from as u32, self.arc_at(at) as u32, self.costs[at]);
            targets.span(from).map(move |at| (targets.items[at], turned(at)))
        });
        Self::from_arcs(self.space.clone(), *edge_count, arcs)
    }

    /// The graph whose ids are the places of its edges among the `targets`.
    pub(crate) fn from_lists(space: S, targets: Lists, costs: Vec<C>) -> Self {
        let arrays = Arrays {
            targets,
            arcs: Vec::new(),
            edge_count: costs.len(),
            incoming: OnceLock::new(),
        };
        Self { space, arrays: Arc::new(arrays), costs: Arc::new(costs) }
    }

    /// Each arc is the number of its start, with that of its end, its own and its cost.
    fn from_arcs(
        space: S,
        edge_count: usize,
        arcs: impl Iterator<Item = (u32, (u32, u32, C))> + Clone,
    ) -> Self {
        let lists = Lists::by_key(space.size(), arcs);
        let targets = lists.items.iter().map(|arc| arc.0).collect();
        let arcs = lists.items.iter().map(|arc| arc.1).collect();
        let costs = Arc::new(lists.items.iter().map(|arc| arc.2).collect());
        let (targets, incoming) = (lists.with_items(targets), OnceLock::new());
        Self { space, arrays: Arc::new(Arrays { targets, arcs, edge_count, incoming }), costs }
    }
}

impl<S: Space> Graph<S> {
    /// The graph with an edge from each state to each successor that `rule` gives it. The rule is called
    /// once for each state, in their order, which is also that of the ids.
    ///
    /// That pays if the rule is slow and there are many searches, or if you need its reverse.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let squaring = Graph::from_rule(0..10, |n| [n * n % 10]);
    /// assert!(squaring.reversed().successors(6).eq([4, 6]));
    /// ```
    #[track_caller]
    pub fn from_rule<I: Items<S::State, RuleForm>, RuleForm>(
        space: S,
        mut rule: impl FnMut(S::State) -> I,
    ) -> Self {
        Self::from_rule_with_costs(space, |from| rule(from).into_items().map(|to| (to, ())))
    }
}

/// The edges between the numbers of their ends.
#[track_caller]
fn numbered<S: Space, C, E: Edge<S::State, C>>(
    space: &S,
    edges: impl IntoIterator<Item = E>,
) -> Vec<(u32, u32, C)> {
    checked_size(space);
    let number = |state| space.index_of(state).map(|index| index as u32).ok_or(state);
    let numbered = edges.into_iter().enumerate().map(|(id, edge)| {
        let (from, to, cost) = edge.ends_and_cost();
        let ends = number(from).and_then(|from| Ok((from, number(to)?, cost)));
        ends.map_err(|stray| (id, stray))
    });
    // Collecting can reuse the memory of a list that was given by value.
    match numbered.collect::<Result<Vec<_>, _>>() {
        Ok(edges) if edges.len() < 1 << 31 => edges,
        Ok(edges) => panic!("{} edges are too many to number", edges.len()),
        Err((id, stray)) => panic!("{stray:?} is outside its space: it is an end of edge {id}"),
    }
}
