//! Regions, against one naive flood for each seed.

use gridorbit::prelude::*;
use gridorbit::space::SearchSpace;
use itertools::Itertools;

use crate::support::graphs::{Graph, graphs};
use crate::support::harness::for_all;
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
fn under_a_one_way_rule_a_state_goes_to_the_first_seed_that_reaches_it() {
    for_all(graphs(), |graph| assert_matches_floods(graph.space(), &graph));
}
