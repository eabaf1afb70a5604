//! `Graph`, against the list of edges that it was made from.

use std::cell::Cell;

use gridorbit::paths::{strong_components, strong_components_on};
use gridorbit::prelude::*;
use itertools::Itertools;

use crate::support::graphs::{EdgeList, Weighted, edge_lists};
use crate::support::harness::{assert_panics, for_all};
use crate::support::naive;

/// Each way that each edge goes, with its id.
type Arcs = Vec<(usize, (usize, usize, u64))>;

fn both_kinds(list: &EdgeList) -> [(Arcs, Graph<&EdgeList, u64>); 2] {
    let one_way = list.edges.iter().copied().enumerate();
    let two_ways = one_way.clone().flat_map(|(id, (a, b, c))| [(id, (a, b, c)), (id, (b, a, c))]);
    [
        (one_way.collect(), Graph::directed(list, &list.edges)),
        (two_ways.collect(), Graph::undirected(list, &list.edges)),
    ]
}

#[test]
fn each_state_has_its_edges_in_the_order_of_the_list() {
    for_all(edge_lists(9), |list| {
        for (arcs, graph) in both_kinds(&list) {
            let (reversed, bare) = (graph.reversed(), graph.without_costs());
            assert_eq!([graph.edge_count(), reversed.edge_count()], [list.edges.len(); 2]);
            for at in list.states() {
                let out = arcs.iter().filter(|(_, edge)| edge.0 == at);
                assert!(graph.edges(at).eq(out.clone().map(|&(_, (_, to, cost))| (to, cost))));
                assert!(graph.edge_ids(at).eq(out.clone().map(|&(id, _)| id)));
                assert!(graph.successors(at).eq(out.clone().map(|(_, edge)| edge.1)));
                assert!(bare.successors(at).eq(graph.successors(at)));
                assert!(bare.edge_ids(at).eq(graph.edge_ids(at)));

                let into = arcs.iter().filter(|(_, edge)| edge.1 == at);
                let turned = into.clone().map(|&(id, (from, _, cost))| ((from, cost), id));
                let turned = turned.sorted_by_key(|((from, _), _)| *from);
                assert!(reversed.edges(at).zip(reversed.edge_ids(at)).eq(turned));
                assert_eq!(
                    (graph.out_degree(at), graph.in_degree(at)),
                    (out.count(), into.count())
                );
            }
        }
    });
}

#[test]
fn a_best_path_is_read_as_edges_that_cost_its_distance() {
    for_all(edge_lists(9), |list| {
        for (arcs, graph) in both_kinds(&list) {
            let mut lists = vec![Vec::new(); list.size()];
            arcs.iter().for_each(|&(_, (from, to, cost))| lists[from].push((to, cost)));
            let expected = naive::costs(&Weighted { edges: lists, starts: vec![(0, 0)] });
            let search = Dijkstra::new(&list).sources([0]).with_paths().run_on(&graph);
            for (goal, expected) in expected.into_iter().enumerate() {
                assert_eq!(search.distance(goal), expected);
                let Some(path) = search.path_to(goal) else { continue };
                let ids = graph.edge_ids_along(&path).unwrap();
                let is_step =
                    |(&id, (&from, &to))| arcs.contains(&(id, (from, to, list.edges[id].2)));
                assert!(ids.iter().zip_eq(path.iter().tuple_windows()).all(is_step));
                assert_eq!(Some(ids.iter().map(|&id| list.edges[id].2).sum()), expected);
            }
        }
    });
}

#[test]
fn parallel_edges_are_told_apart() {
    let graph = Graph::undirected(1..=3, [(1, 2, 5), (2, 1, 3), (1, 2, 3), (3, 2, 1)]);
    assert_eq!(graph.edge_ids_along(&[1, 2, 3, 2]), Some(vec![1, 3, 3]));
    assert_eq!(graph.without_costs().edge_ids_along(&[2, 1]), Some(vec![0]));
    assert_eq!(
        [&[][..], &[3]].map(|path| graph.edge_ids_along(path)),
        [Some(vec![]), Some(vec![])]
    );
    assert_eq!(graph.edge_ids_along(&[1, 3]), None);

    let paths = SimplePaths::on(&graph, [1]).to(3).collect_vec();
    assert!(paths.iter().map(|path| path.edge_ids(&graph)).eq([[0, 3], [1, 3], [2, 3]]));
    let other = Graph::directed(1..=3, [(1, 3), (1, 2), (2, 3)]);
    assert_panics("not found on this graph", || paths[0].edge_ids(&other));
}

#[test]
fn everything_that_takes_a_table_finds_what_the_rule_does() {
    for_all(edge_lists(9), |list| {
        let (space, graph) = (0..list.size(), Graph::directed(0..list.size(), &list.edges));
        let rule = |at| list.edges.iter().filter(move |it| it.0 == at).map(|it| it.1);
        let (all, first) = (|| space.clone(), || Bfs::new(space.clone()).sources([0]).with_paths());
        assert!(first().run_on(graph.without_costs()).order().eq(first().run(rule).order()));
        assert_eq!(Acyclic::on(&graph, all()).order(), Acyclic::new(all(), all(), rule).order());
        assert_eq!(
            Reach::on(&graph, all()).distinct_state_labels(all(), Some),
            Reach::new(all(), all(), rule).distinct_state_labels(all(), Some)
        );
        let (ours, plain) = (strong_components_on(&graph), strong_components(all(), all(), rule));
        assert!(ours.iter().zip_eq(plain.iter()).all(|(a, b)| a.members().eq(b.members())));
        let ours = SimplePaths::on(graph.without_costs(), [0]).to_any(|_| true).take(50);
        assert!(ours.eq(SimplePaths::new(all(), [0], rule).to_any(|_| true).take(50)));

        let ours = regions_on(Graph::undirected(all(), &list.edges));
        let mut joined = gridorbit::search::UnionFind::new(all());
        list.edges.iter().for_each(|&(a, b, _)| _ = joined.join(a, b));
        assert_eq!(ours.count(), joined.count());
    });
}

#[test]
fn a_rule_is_called_once_for_each_state() {
    let calls = Cell::new(0);
    let graph = Graph::from_rule_with_costs(-2..=2, |n: i8| {
        calls.set(calls.get() + 1);
        [(-n, 0.5), (n / 2, 1.5)]
    });
    assert!(graph.edges(2).eq([(-2, 0.5), (1, 1.5)]) && graph.edge_ids(2).eq([8, 9]));
    assert!(graph.reversed().edge_ids(0).eq([3, 4, 5, 7]));
    assert_eq!((calls.get(), graph.edge_count()), (5, 10));
}

#[test]
fn edges_come_in_any_form_over_any_space() {
    let (a, b) = (Pos::new(0, 0), Pos::new(1, 2));
    let ladders = Graph::directed(gridorbit::grid::Cells::new(2, 3), [[a, b]]);
    assert!(ladders.successors(a).eq([b]));
    assert!(Graph::directed(0..3, [[0, 2, 7]]).edges(0).eq([(2, 7)]));
    assert_eq!(regions_on(Graph::undirected(0..0, Vec::<(u8, u8)>::new())).count(), 0);

    let links = [("x", "y"), ("z", "y")];
    let named = Graph::undirected(Listed::of_edges(links), links);
    assert_eq!(Bfs::new(named.space()).sources(["x"]).run_on(&named).distance("z"), Some(2));
    assert_eq!(
        format!("{:?}", Graph::directed(0..3, [(0, 1)])),
        "Graph { space: 0..3, edges: 1, .. }"
    );
}

#[test]
fn misuse_is_a_panic_that_says_what_was_wrong() {
    let graph = Graph::directed(1..=3, [(1, 2), (2, 3)]);
    assert_panics("4 is outside its space: it is an end of edge 1", || {
        Graph::undirected(1..=3, [(1, 2), (3, 4)])
    });
    assert_panics("3 is outside its space: the rule steps", || Graph::from_rule(0..3, |n| [n + 1]));
    assert_panics("0 is outside its space", || graph.successors(0).count());
    assert_panics("0 is outside its space", || graph.edge_ids_along(&[1, 0]));
    assert_panics("another space: 1..=3, not 0..=2", || Bfs::new(0..=2).run_on(&graph));
    assert_panics("has no way back", || regions_on(&graph));
}
