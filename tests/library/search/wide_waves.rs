//! The BFS loop takes a level in batches of 256 states, in one way where the wave is straight and
//! in another where it is ragged. These waves are several batches wide, so both ways must agree.

use fastrand::Rng;
use gridorbit::prelude::*;
use itertools::Itertools;

use super::bfs::assert_found;
use crate::support::graphs::Graph;
use crate::support::naive;

const COLS: usize = 700;

/// An open grid, 12 cells high, with every cell of the top row as a source.
fn strip() -> Graph {
    let cells = 12 * COLS;
    let beside = |at: usize| {
        let candidates = [at.wrapping_sub(COLS), at + 1, at + COLS, at.wrapping_sub(1)];
        let in_line = |to: usize| to / COLS == at / COLS || to % COLS == at % COLS;
        candidates.into_iter().filter(|&to| to < cells && in_line(to)).collect()
    };
    Graph { edges: (0..cells).map(beside).collect(), starts: (0..COLS).collect() }
}

#[track_caller]
fn assert_matches_a_queue(graph: &Graph, admit: impl Fn(usize, u64) -> bool + Copy) {
    let paths = naive::paths(graph, admit);
    let widths = paths.iter().counts_by(Vec::len);
    assert!(widths.values().filter(|&&width| width > 256).count() > 1, "the wave is too narrow");

    let dense = Bfs::new(graph.space()).sources(graph.starts()).with_paths().admit(admit);
    assert_found(&dense.run(graph.rule()), graph, &paths);
    let hashed = Bfs::new(Hashed::new()).sources(graph.starts()).with_paths().admit(admit);
    assert_found(&hashed.run(graph.rule()), graph, &paths);
}

#[test]
fn a_straight_wave() {
    assert_matches_a_queue(&strip(), |_, _| true);
}

#[test]
fn a_wave_that_is_straight_on_the_left_and_ragged_on_the_right() {
    let mut rng = Rng::with_seed(1);
    let graph = strip();
    let is_wall = graph.space().map(|at| at % COLS > 300 && rng.u8(..4) == 0).collect_vec();
    assert_matches_a_queue(&graph, |at, _| !is_wall[at]);
}

#[test]
fn a_ragged_wave_through_doors_that_open_and_shut() {
    let mut rng = Rng::with_seed(2);
    let mut pick = |count| (0..count).map(|_| rng.usize(..5000)).collect_vec();
    let graph = Graph { edges: (0..5000).map(|_| pick(4)).collect(), starts: pick(3) };
    assert_matches_a_queue(&graph, |_, _| true);
    assert_matches_a_queue(&graph, |state, depth| !(state as u64 + depth).is_multiple_of(3));
}

#[test]
fn states_with_few_successors_among_states_with_hundreds() {
    let mut rng = Rng::with_seed(3);
    let mut successors = |state: usize| {
        let count = if state.is_multiple_of(40) { 600 } else { rng.usize(..=9) };
        (0..count).map(|_| rng.usize(..20_000)).collect()
    };
    let graph = Graph { edges: (0..20_000).map(&mut successors).collect(), starts: vec![0] };
    assert_matches_a_queue(&graph, |_, _| true);
}
