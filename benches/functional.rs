//! Decomposing four million states, and following one orbit, beside petgraph and `pathfinding`.

mod common;

use std::thread;
use std::time::Duration;

use common::Race;
use criterion::Criterion;
use fastrand::Rng;
use gridorbit::prelude::*;
use pathfinding::prelude::{brent, strongly_connected_components};
use petgraph::algo::{TarjanScc, kosaraju_scc};
use petgraph::graph::DiGraph;

const STATES: u32 = 4_000_000;

fn main() {
    let run = || {
        let (mut criterion, mut rng) =
            (common::criterion(Duration::from_secs(1)), Rng::with_seed(1));
        let map: Vec<_> = (0..STATES).map(|_| rng.u32(..STATES)).collect();
        let mut permutation: Vec<_> = (0..STATES).collect();
        rng.shuffle(&mut permutation);
        decompose(&mut criterion, "random map", &map);
        decompose(&mut criterion, "random permutation", &permutation);
        orbit(&mut criterion);
    };
    // Two of the peers recurse once for each state of a walk.
    let deep =
        thread::Builder::new().stack_size(4 << 30).spawn(run).expect("room for a deep stack");
    deep.join().expect("every answer is right");
}

fn decompose(criterion: &mut Criterion, kind: &str, next: &[u32]) {
    let ours = || FunctionalGraph::new(0..STATES, |state| Some(next[state as usize]));
    let build = || DiGraph::<(), ()>::from_edges((0..STATES).zip(next.iter().copied()));
    let (graph, states): (_, Vec<_>) = (build(), (0..STATES).collect());
    // A cycle is one strongly connected component, and every other state is one by itself.
    let count = |found: FunctionalGraph<_>| {
        found.cycles().fold(next.len(), |count, cycle| count + 1 - cycle.count())
    };
    let tarjan = || {
        let mut components = 0;
        TarjanScc::new().run(&graph, |_| components += 1);
        components
    };
    let expected = tarjan();

    let mut race = Race::new(criterion, format!("decomposition/{kind}"), next.len());
    race.time("ours", ours, |found| count(found) == expected);
    race.time("petgraph kosaraju_scc", || kosaraju_scc(&graph), |found| found.len() == expected);
    race.time("petgraph TarjanScc", tarjan, |found| found == expected);
    race.time("petgraph building", build, |built| built.edge_count() == next.len());
    race.time(
        "pathfinding strongly_connected_components",
        || strongly_connected_components(&states, |&state| [next[state as usize]]),
        |found| found.len() == expected,
    );
}

/// Pollard's rho sequence, modulo a prime near 2⁴⁰.
fn orbit(criterion: &mut Criterion) {
    let modulus = std::hint::black_box((1_u128 << 40) - 87);
    let square = |n: u64| ((u128::from(n) * u128::from(n) + 1) % modulus) as u64;
    let by_pathfinding = || {
        let (period, _, tail) = brent(2, square);
        Fate::Loops { tail: tail as u64, period: period as u64 }
    };
    let expected = by_pathfinding();

    let mut race = Race::new(criterion, "other/One orbit", expected.distinct_states() as usize);
    race.time("ours", || Orbit::new(2, |n| Some(square(n))).fate(), |fate| fate == expected);
    race.time("pathfinding brent", by_pathfinding, |fate| fate == expected);
}
