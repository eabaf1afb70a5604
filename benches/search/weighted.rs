//! Dijkstra and A* on a grid whose cells cost 1 to 9 to enter.

use criterion::Criterion;
use fastrand::Rng;
use gridorbit::prelude::*;
use pathfinding::prelude::{astar, dijkstra_all};
use petgraph::graph::DiGraph;

use crate::common::Race;
use crate::grids::{CENTRE, SIDE, node};

fn tolls() -> Grid<u8> {
    let mut rng = Rng::with_seed(1);
    Grid::from_fn(SIDE, SIDE, |_| rng.u8(1..=9))
}

fn pay(tolls: &Grid<u8>, pos: Pos) -> impl Iterator<Item = (Pos, u32)> {
    tolls.neighbours(pos).map(|next| (next, tolls[next].into()))
}

pub fn whole_map(criterion: &mut Criterion) {
    let tolls = &tolls();
    let edges = |pos| pay(tolls, pos).map(move |(next, toll)| (node(pos), node(next), toll));
    let graph = DiGraph::<(), u32>::from_edges(tolls.positions().flat_map(edges));
    let by_petgraph =
        || petgraph::algo::dijkstra(&graph, node(CENTRE), None, |edge| *edge.weight());
    let expected = by_petgraph();
    let agrees = |cost: &dyn Fn(Pos) -> Option<u32>| {
        tolls.positions().all(|pos| cost(pos) == Some(expected[&node(pos)]))
    };

    let rule = |pos| pay(tolls, pos);
    let mut race = Race::new(criterion, "other/Dijkstra, whole map", SIDE * SIDE);
    race.time(
        "ours",
        || dijkstra(tolls.cells(), [CENTRE], rule),
        |found| agrees(&|pos| found.distance(pos)),
    );
    race.time(
        "pathfinding dijkstra_all",
        || dijkstra_all(&CENTRE, |&pos| rule(pos)),
        |found| agrees(&|pos| if pos == CENTRE { Some(0) } else { Some(found.get(&pos)?.1) }),
    );
    race.time(
        "ours, hashed",
        || dijkstra(Hashed::new(), [CENTRE], rule),
        |found| agrees(&|pos| found.distance(pos)),
    );
    race.time("petgraph dijkstra, prebuilt", by_petgraph, |found| found == expected);
}

/// A thousand searches that each see a few hundred cells of the million.
pub fn short_trips(criterion: &mut Criterion) {
    let (tolls, mut rng) = (&tolls(), Rng::with_seed(2));
    let starts: Vec<_> =
        (0..1000).map(|_| Pos::new(rng.usize(..SIDE - 8), rng.usize(..SIDE - 8))).collect();
    let trips = || starts.iter().map(|&start| (start, Pos::new(start.row + 8, start.col + 8)));
    let trip = |search: Dijkstra<_, u32>, (start, goal): (Pos, Pos)| {
        let search = search.sources([start]).estimate(move |pos: Pos| pos.l1_distance(goal) as u32);
        search.run_until(|pos| pay(tolls, pos), |pos| pos == goal)
    };
    let by_pathfinding = || -> Vec<_> {
        let cost = |(start, goal): (Pos, Pos)| {
            Some(
                astar(
                    &start,
                    |&pos| pay(tolls, pos),
                    |pos| pos.l1_distance(goal) as u32,
                    |&pos| pos == goal,
                )?
                .1,
            )
        };
        trips().map(cost).collect()
    };
    let fresh = || -> Vec<_> {
        trips().map(|ends| trip(Dijkstra::new(tolls.cells()), ends).distance(ends.1)).collect()
    };
    let reused = || {
        let (mut search, mut costs) = (Dijkstra::new(tolls.cells()), Vec::new());
        for ends in trips() {
            let found = trip(search, ends);
            costs.push(found.distance(ends.1));
            search = found.reuse();
        }
        costs
    };

    let expected = by_pathfinding();
    let visits = trips().map(|ends| trip(Dijkstra::new(tolls.cells()), ends).count()).sum();
    let mut race = Race::new(criterion, "other/A*, 1000 short trips", visits);
    race.time("ours, reused", reused, |costs| costs == expected);
    race.time("ours, new each time", fresh, |costs| costs == expected);
    race.time("pathfinding astar", by_pathfinding, |costs| costs == expected);
}
