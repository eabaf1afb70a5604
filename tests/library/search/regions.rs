//! Regions, against one naive flood for each seed.

use gridorbit::prelude::*;
use gridorbit::space::SearchSpace;
use itertools::Itertools;

use crate::support::graphs::{Graph, graphs};
use crate::support::harness::{assert_panics, for_all};
use crate::support::naive;

/// Each new seed's states in order of distance, less those that an earlier seed has taken.
fn floods(graph: &Graph) -> Vec<Vec<usize>> {
    let mut floods: Vec<Vec<usize>> = Vec::new();
    for &seed in &graph.starts {
        let taken = floods.concat();
        if !taken.contains(&seed) {
            let from_seed = Graph { edges: graph.edges.clone(), starts: vec![seed] };
            let paths = naive::paths(&from_seed, |state, _| !taken.contains(&state));
            floods.push(paths.iter().map(|path| naive::end(path)).collect());
        }
    }
    floods
}

#[track_caller]
fn assert_matches_floods(space: impl SearchSpace<State = usize>, graph: &Graph) {
    let (found, floods) = (regions(space, graph.starts(), graph.rule()), floods(graph));
    assert_eq!(found.iter().map(|region| region.members().collect_vec()).collect_vec(), floods);
    assert_eq!(found.count(), floods.len());
    for id in 0..=floods.len() {
        assert_eq!(found.get(id).map(|region| region.size()), floods.get(id).map(Vec::len));
    }
    for state in 0..=graph.edges.len() {
        let id = floods.iter().position(|flood| flood.contains(&state));
        assert_eq!(found.region_of(state).map(|region| region.id()), id);
    }
}

#[test]
fn ids_sizes_and_members_match_in_both_kinds_of_space() {
    for_all(graphs(), |graph| {
        assert_matches_floods(graph.space(), &graph.symmetric());
        assert_matches_floods(Hashed::new(), &graph.symmetric());
    });
}

#[test]
fn with_every_state_as_a_seed_the_regions_cover_the_space() {
    for_all(graphs(), |graph| {
        let graph = Graph { starts: graph.space().rev().collect(), ..graph.symmetric() };
        assert_matches_floods(graph.space(), &graph);
    });
}

#[test]
fn a_rule_is_refused_just_if_a_step_that_it_takes_has_no_way_back() {
    for_all((graphs(), 0..3_usize), |(graph, extra)| {
        // Repeating a step does no harm, and adding one may.
        let mut nearly = graph.symmetric();
        nearly.edges[0].extend(graph.starts.iter().chain(&graph.edges[0]).take(extra));
        for graph in [graph, nearly] {
            let reached = floods(&graph).concat().into_iter().sorted();
            let steps = reached.flat_map(|at| graph.edges[at].iter().map(move |&to| (at, to)));
            match steps.filter(|&(from, to)| !graph.edges[to].contains(&from)).min() {
                Some((from, to)) => {
                    let why = format!("the step from {from} to {to} has no way back");
                    assert_panics(&why, || regions(graph.space(), graph.starts(), graph.rule()));
                }
                None => assert_matches_floods(graph.space(), &graph),
            }
        }
    });
}

/// Each state has as many steps in as out, and some have the same sum of numbers on both sides.
#[test]
fn one_way_steps_do_not_cancel_round_a_cycle() {
    for size in 3..200 {
        assert_panics("no way back", || regions(0..size, [0], |n| [(n + 1) % size]));
    }
    let streets = |(row, col): (i32, i32)| match (row + col) % 2 {
        0 => [((row + 1) % 8, col), ((row + 7) % 8, col)],
        _ => [(row, (col + 1) % 8), (row, (col + 7) % 8)],
    };
    assert_panics("from (0, 0) to (1, 0)", || regions(Hashed::new(), [(0, 0)], streets));
}

#[test]
fn a_wall_does_not_join_an_island() {
    let map: Grid<char> = ".#.".parse().unwrap();
    let why = "from Pos { row: 0, col: 1 } to Pos { row: 0, col: 0 } has no way back";
    let open = |pos| map.neighbours(pos).filter(|&next| map[next] != '#');
    assert_panics(why, || regions(map.cells(), map.positions(), open));
    assert_eq!(regions(map.cells(), map.find_all('.'), open).count(), 2);

    // All but the first are large enough for the fast path.
    for text in [".#.", ".#.\n.#.", "..\n##\n.."] {
        let map: Grid<char> = text.parse().unwrap();
        assert_panics("no way back", || regions_on(map.moves_between(FOUR, |_, &to| to != '#')));
        assert_eq!(regions_on(map.moves_between(FOUR, |from, to| from == to)).count(), 3);
        let downhill = Neighbourhood::new([Dir::Down, Dir::Right]);
        assert_panics("no way back", || regions_on(map.cells().moves(downhill)));
    }
}
