//! Views with costs and of tables, and `Graph` beside petgraph's own graph of the same edges.

use gridorbit::prelude::*;
use gridorbit::search::contract;
use gridorbit::view::View;
use gridorbit::view::petgraph::Direction::{Incoming, Outgoing};
use gridorbit::view::petgraph::algo;
use gridorbit::view::petgraph::data::FromElements;
use gridorbit::view::petgraph::graph::{DiGraph, NodeIndex, UnGraph};
use gridorbit::view::petgraph::visit::{
    EdgeIndexable, EdgeRef, IntoEdgeReferences, IntoEdgesDirected,
};
use itertools::Itertools;

use crate::support::graphs::{EdgeList, edge_lists};
use crate::support::harness::{assert_panics, for_all};

fn theirs(list: &EdgeList) -> DiGraph<(), u64> {
    let mut graph = DiGraph::new();
    list.states().for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(list.edges.iter().map(|&(a, b, cost)| (a as u32, b as u32, cost)));
    graph
}

#[test]
fn a_graph_has_the_edges_and_the_distances_of_petgraphs() {
    for_all(edge_lists(20), |list| {
        let (ours, theirs) = (Graph::directed(&list, &list.edges), theirs(&list));
        for (ours, direction) in [(ours.clone(), Outgoing), (ours.reversed(), Incoming)] {
            for at in list.states() {
                let edges = theirs.edges_directed(NodeIndex::new(at), direction);
                assert!(ours.edge_ids(at).sorted().eq(edges.map(|it| it.id().index()).sorted()));
            }
        }
        let (ours, theirs) = (Graph::undirected(&list, &list.edges), theirs.into_edge_type());
        let theirs: UnGraph<(), u64> = theirs;
        let costs = algo::dijkstra(&theirs, NodeIndex::new(0), None, |edge| *edge.weight());
        let search = Dijkstra::new(&list).sources([0]).run_on(&ours);
        assert!(
            list.states().all(|at| search.distance(at) == costs.get(&NodeIndex::new(at)).copied())
        );
        assert_eq!(regions_on(&ours).count(), algo::connected_components(&theirs));
    });
}

#[test]
fn algorithms_find_on_a_view_what_they_do_on_a_copy() {
    for_all(edge_lists(20), |list| {
        let (graph, copy) = (Graph::directed(&list, &list.edges), theirs(&list));
        let (view, last) = (View::of(&graph).with_reverse_index(), list.size() - 1);
        let (start, end) = (NodeIndex::new(0), NodeIndex::new(last));
        let by_rule = View::with_costs(&list, |at| graph.edges(at));

        let tree = UnGraph::<_, u64>::from_elements(algo::min_spanning_tree(&by_rule));
        let expected = UnGraph::<_, u64>::from_elements(algo::min_spanning_tree(&copy));
        assert_eq!(tree.edge_weights().sum::<u64>(), expected.edge_weights().sum::<u64>());

        let third = algo::k_shortest_path(&view, 0, None, 3, |edge| *edge.weight());
        let expected = algo::k_shortest_path(&copy, start, None, 3, |edge| *edge.weight());
        assert_eq!(third.get(&last), expected.get(&end));

        let (two_way, undirected): (_, UnGraph<(), u64>) =
            (Graph::undirected(&list, &list.edges), copy.clone().into_edge_type());
        let pairs = algo::maximum_matching(&View::of(&two_way)).len();
        assert_eq!(pairs, algo::maximum_matching(&undirected).len());

        if last > 0 {
            let (flow, flows) = algo::dinics(&view, 0, last);
            assert_eq!(flow, algo::dinics(&copy, start, end).0);
            assert_eq!(flow, algo::dinics(&by_rule.with_reverse_index(), 0, last).0);
            // The flows are listed as the edges were.
            let mut gains = vec![0; list.size()];
            for (&(from, to, capacity), flow) in list.edges.iter().zip_eq(flows) {
                assert!(flow <= capacity);
                gains[from] -= flow as i64;
                gains[to] += flow as i64;
            }
            assert!(gains[last] == flow as i64 && gains[1..last].iter().all(|&gain| gain == 0));
        }
    });
}

#[test]
fn every_edge_has_one_id_and_one_index_from_either_end() {
    for_all(edge_lists(20), |list| {
        let graph = Graph::undirected(&list, &list.edges);
        let view = View::of(&graph).with_reverse_index();
        let by_index =
            view.edge_references().sorted_by_key(|it| view.to_index(it.id())).collect_vec();
        let back = list.edges.iter().map(|&(from, to, cost)| (to, from, cost));
        let shown = by_index.iter().map(|it| (it.source(), it.target(), *it.weight()));
        assert!(shown.eq(list.edges.iter().copied().chain(back)));

        let incoming = list.states().flat_map(|at| view.edges_directed(at, Incoming));
        assert_eq!(incoming.counts(), by_index.iter().copied().counts());
        assert!(by_index.iter().zip(0..3).all(|(edge, index)| view.from_index(index) == edge.id()));
    });
}

#[test]
fn a_neighbourhood_and_a_contraction_are_tables_too() {
    let tolls = Grid::parse("191\n101\n111", |digit| digit.to_digit(10)).unwrap();
    let moves = tolls.moves(FOUR, |&toll| toll > 0).with_costs(|pos| tolls[pos]);
    let costs = algo::dijkstra(&View::of(&moves), Pos::new(0, 0), None, |edge| *edge.weight());
    assert_eq!((costs[&Pos::new(0, 2)], costs.len()), (6, 8));
    assert_eq!(View::of(moves.without_costs()).to_graph().edge_count(), 2 * 8 + 4);

    let tens = contract(0..100, [0, 30, 50], |n| [(n + 10) % 100]);
    assert!(View::of(&tens).to_graph().edge_weights().eq(&[3, 2, 5]));
    let stray = View::with_costs(0..3, |n| [(n + 1, 1)]);
    assert_panics("3 is outside its space", || stray.edge_references().count());
}
