//! Contracted graphs, against naive searches of the graphs that they came from.

use std::panic::catch_unwind;

use gridorbit::paths::strong_components_on;
use gridorbit::prelude::*;
use gridorbit::search::{contract, contract_corridors, contract_corridors_with_costs, regions_on};
use itertools::Itertools;

use crate::support::graphs::{Graph, goals, graphs, per_state};
use crate::support::harness::{assert_panics, for_all};
use crate::support::listing::{Path, simple_paths, small_graphs, with_unit_costs, without_costs};
use crate::support::naive;

#[test]
fn distances_between_stops_stay_and_routes_expand() {
    for_all((graphs(), goals()), |(graph, extra)| {
        let stops = || graph.starts().into_iter().chain(graph.space().filter(|&at| extra[at]));
        let small = contract(graph.space(), stops(), graph.rule());
        let hashed = contract(Hashed::new(), stops(), graph.rule());
        assert!(small.stops().states().eq(stops().unique()));
        let weighted = with_unit_costs(&graph);
        for from in stops() {
            assert!(hashed.edges(from).eq(small.edges(from)));
            let expected = naive::costs_from(&weighted, from);
            let search = Dijkstra::new(small.stops()).sources([from]).with_paths().run_on(&small);
            for to in stops() {
                assert_eq!(search.distance(to), expected[to]);
                let Some(route) = search.path_to(to) else { continue };
                let states = small.expand(&route).unwrap();
                assert_eq!((states[0], naive::end(&states)), (from, to));
                assert_eq!(Some(naive::length(&states)), expected[to]);
                assert!(states.windows(2).all(|step| graph.edges[step[0]].contains(&step[1])));
            }
        }
    });
}

/// Puts a new state in the middle of some steps, and makes some of those two-way.
fn with_corridors(graph: &Graph<(usize, u64)>) -> Graph {
    let mut long = Graph { edges: vec![Vec::new(); graph.edges.len()], starts: Vec::new() };
    for from in graph.space() {
        for &(to, kind) in graph.edges[from].iter().take(2) {
            let middle = long.edges.len();
            match kind {
                0 => long.edges[from].push(to),
                1 => long.edges.push(vec![to]),
                _ => long.edges.push(vec![to, from]),
            }
            long.edges[from].extend((kind > 0).then_some(middle));
            long.edges[to].extend((kind > 2).then_some(middle));
        }
    }
    long.edges.iter_mut().for_each(|edges| *edges = edges.iter().copied().unique().collect());
    long
}

#[test]
fn contracting_corridors_keeps_every_simple_path() {
    for_all((small_graphs(3), 0..9_usize), |(graph, goal)| {
        let graph = Graph { starts: vec![0], ..with_corridors(&graph) };
        let goal = goal % graph.edges.len();
        let paths = simple_paths(&with_unit_costs(&graph)).into_iter();
        let expected = paths.filter(|it| it.last() == goal).map(|it| it.states).collect_vec();

        let small = contract_corridors(graph.space(), [0, goal], graph.rule());
        let listed = SimplePaths::on(&small, [0]).to(goal).map(|path| small.expand_path(&path));
        assert_eq!(listed.collect_vec(), expected);
        let longest = small.longest_simple_path(0, goal).map(|path| path.length);
        assert_eq!(longest, expected.iter().map(|path| naive::length(path)).max());
    });
}

#[test]
fn with_any_stops_the_longest_path_is_right_or_refused() {
    for_all((small_graphs(3), goals(), 0..9_usize), |(graph, extra, goal)| {
        let graph = Graph { starts: vec![0], ..with_corridors(&graph) };
        let goal = goal % graph.edges.len();
        let stops = graph.space().filter(|&at| at == 0 || at == goal || extra[at]);
        let small = contract(graph.space(), stops, graph.rule());
        if let Ok(longest) = catch_unwind(|| small.longest_simple_path(0, goal)) {
            let paths = simple_paths(&with_unit_costs(&graph)).into_iter();
            let expected = paths.filter(|it| it.last() == goal).map(|it| it.length).max();
            assert_eq!(longest.map(|path| path.length), expected);
        }
    });
    let shortcut = contract(0..5, [0, 4], |n| (n + 1..5).take(if n == 1 { 2 } else { 1 }));
    assert_panics("a corridor forks at 1", || shortcut.longest_simple_path(0, 4));
}

#[test]
fn the_stops_that_it_adds_are_the_junctions() {
    for_all(small_graphs(0), |graph| {
        let graph = without_costs(&graph);
        let reached = graph.starts.iter().flat_map(|&it| naive::reachable(&graph, it)).unique();
        let reached = reached.sorted().collect_vec();
        let are_joined = |a: usize, b: usize| {
            a != b && (graph.edges[a].contains(&b) || graph.edges[b].contains(&a))
        };
        let is_stop = |&&at: &&usize| {
            graph.starts.contains(&at)
                || reached.iter().filter(|&&it| are_joined(at, it)).count() > 2
        };
        let small = contract_corridors(Hashed::new(), graph.starts(), graph.rule());
        assert!(small.stops().states().sorted().eq(reached.iter().filter(is_stop).copied()));
    });
}

#[test]
fn every_search_accepts_a_contraction() {
    // Two ways lead from 0 to 5, and one on to 9. Nothing leads to 20.
    let rule = |n| match n {
        0 => vec![1, 4],
        9 | 20 => vec![],
        _ => vec![n + 1],
    };
    let small = contract(0..=20, [0, 5, 9, 20], rule);
    assert!(small.edges(0).eq([(5, 5), (5, 2)]));
    assert_eq!(format!("{small:?}"), "Contraction { stops: 4, corridors: 3, .. }");

    assert_eq!(
        Bfs::new(small.stops()).sources([0]).run_on(small.without_costs()).distance(9),
        Some(2)
    );
    assert_panics("the step from 0 to 5 has no way back", || regions_on(&small));
    let both_ways = contract(0..=20, [0, 5, 9, 20], |n: u8| {
        [n.saturating_sub(1), n + 1].into_iter().filter(move |&to| to.max(n) < 10)
    });
    assert!(regions_on(&both_ways).iter().map(|region| region.size()).eq([3, 1]));
    assert_eq!(strong_components_on(&small).count(), 4);
    assert_eq!(Reach::on(&small, [0, 5]).distinct_state_labels(0..=20, Some), [3, 2]);
    assert_eq!(Reach::on(&small, [0, 9]).distinct_step_labels(0..9, |at, _| Some(at)), [2, 0]);
    assert_eq!(Acyclic::on(&small, [0]).count_paths(|at| at == 9), Ok(2));
    assert_eq!(small.longest_simple_path(0, 9).unwrap().length, 9);
    assert_eq!((small.expand(&[5, 0]), small.expand(&[])), (None, Some(vec![])));

    assert_panics("3 is outside its space", || small.longest_simple_path(0, 3));
    let other = contract(0..=20, [0, 5, 20, 9], rule);
    assert_panics("another space", || Bfs::new(other.stops()).run_on(small.without_costs()));
}

#[test]
fn a_repeated_step_is_two_paths() {
    let edges = [vec![1], vec![2, 2], vec![]];
    for shrink in [contract, contract_corridors] {
        let ends = shrink(0..3, [0, 2], |at: usize| edges[at].clone());
        let paths = SimplePaths::on(&ends, [0]).to(2).map(|path| ends.expand_path(&path));
        assert_eq!(paths.collect_vec(), [[0, 1, 2]; 2]);
        assert_eq!(ends.stops().size(), 2);
    }
}

#[test]
fn corridors_keep_every_simple_path_however_many_steps_are_repeated() {
    for_all((small_graphs(3), per_state(1..=4_usize), 0..9_usize), |(graph, times, goal)| {
        let mut graph = Graph { starts: vec![0], ..with_corridors(&graph) };
        let goal = goal % graph.edges.len();
        let paths = simple_paths(&with_unit_costs(&graph));
        let ways =
            |path: &Path| path.states.iter().rev().skip(1).map(|&at| times[at]).product::<usize>();
        let expected = paths.iter().filter(|it| it.last() == goal).map(ways).sum::<usize>();

        graph.edges.iter_mut().zip(&times).for_each(|(edges, &times)| *edges = edges.repeat(times));
        let small = contract_corridors(graph.space(), [0, goal], graph.rule());
        let most = expected.min(10_000);
        assert_eq!(SimplePaths::on(&small, [0]).to(goal).take(10_000).count(), most);
    });
}

#[test]
fn a_corridor_with_too_many_ways_to_list_is_cut_at_its_repeated_steps() {
    let twice = |n: u32| (n < 60).then_some([n + 1; 2]).into_iter().flatten();
    let small = contract_corridors(0..=60, [0, 60], twice);
    assert_eq!(Acyclic::on(&small, [0]).count_paths(|n| n == 60), Ok(1 << 60));
    assert_eq!(small.longest_simple_path(0, 60).unwrap().length, 60);
    assert!(contract(0..=60, [0, 60], twice).edges(0).eq([(60, 60); 2]));
}

#[test]
fn the_corridors_that_a_new_stop_ends_are_looked_at_too() {
    let steps = [vec![(1, 1)], vec![(2, 1), (2, 2)], vec![(1, 1), (1, 2), (3, 1)], vec![(2, 1)]];
    let small = contract_corridors_with_costs(0..4, [0, 3], |at: usize| steps[at].clone());
    assert_eq!(small.longest_simple_path(0, 3).unwrap().length, 4);
}

#[test]
fn a_line_with_parallel_steps_of_any_costs_keeps_every_simple_path() {
    let parallel_steps = || proptest::collection::vec(1..4_u64, 0..3);
    let links = proptest::collection::vec((parallel_steps(), parallel_steps()), 1..8);
    for_all(links, |links| {
        let end = links.len();
        let mut graph = Graph { edges: vec![Vec::new(); end + 1], starts: Vec::new() };
        for (at, (onwards, back)) in links.iter().enumerate() {
            graph.edges[at].extend(onwards.iter().map(|&cost| (at + 1, cost)));
            graph.edges[at + 1].extend(back.iter().map(|&cost| (at, cost)));
        }
        let small = contract_corridors_with_costs(graph.space(), [0, end], graph.rule());
        let (onwards, back): (Vec<_>, Vec<_>) = links.into_iter().unzip();
        for (start, goal, steps) in [(0, end, onwards), (end, 0, back)] {
            let dearest: Option<u64> = steps.iter().map(|costs| costs.iter().max()).sum();
            assert_eq!(small.longest_simple_path(start, goal).map(|path| path.length), dearest);
            let paths: usize = steps.iter().map(Vec::len).product();
            assert_eq!(SimplePaths::on(&small, [start]).to(goal).count(), paths);
        }
    });
}
