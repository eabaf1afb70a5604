//! The distance map from the centre of a grid.

use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use gridorbit::prelude::*;
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use petgraph::visit::Walker;

use crate::by_hand::{UNREACHED, padded, padded_distance, plain};
use crate::common::{self, Race};
use crate::grids::{CENTRE, SIDE, node, open_neighbours, to_petgraph};

pub fn breadth_first(criterion: &mut Criterion, kind: &str, open: &Grid<bool>) {
    // Nobody gets to know the size at compile time.
    let (open, side) = black_box((open, SIDE));
    let flat: Vec<bool> = open.positions().map(|pos| open[pos]).collect();
    let rule = |pos| open_neighbours(open, pos);

    let graph = to_petgraph(open);
    let by_petgraph = || petgraph::algo::dijkstra(&graph, node(CENTRE), None, |_| 1_u32);
    let expected = by_petgraph();
    let agrees = |distance: &dyn Fn(Pos) -> Option<u64>| {
        open.positions().all(|pos| distance(pos) == expected.get(&node(pos)).map(|&d| d.into()))
    };

    // The close races get more samples, so that a busy second on the machine decides none of them.
    let name = &format!("bfs/{kind}");
    let patient = &mut common::criterion(Duration::from_secs(3)).sample_size(30);
    let mut race = Race::new(patient, name, expected.len());
    race.time(
        "ours, walls avoided",
        || {
            Bfs::new(open.cells())
                .sources([CENTRE])
                .avoid(open.find_all(false))
                .run(|pos| open.neighbours(pos))
        },
        |found| agrees(&|pos| found.distance(pos)),
    );
    race.time(
        "VecDeque by hand",
        || plain(&flat, side, side, CENTRE),
        |found| {
            agrees(&|pos| Some(found[node(pos).index()]).filter(|&d| d != UNREACHED).map(u64::from))
        },
    );
    race.time(
        "padded by hand",
        || padded(&flat, side, side, CENTRE),
        |found| agrees(&|pos| padded_distance(&found, side, pos)),
    );
    race.time(
        "ours, walls in the rule",
        || bfs(open.cells(), [CENTRE], rule),
        |found| agrees(&|pos| found.distance(pos)),
    );
    race.time(
        "ours, hashed",
        || bfs(Hashed::new(), [CENTRE], rule),
        |found| agrees(&|pos| found.distance(pos)),
    );
    race.time(
        "pathfinding bfs_reach",
        || bfs_reach(CENTRE, |&pos| rule(pos)).count(),
        |n| n == expected.len(),
    );

    let mut race = Race::new(criterion, name, expected.len());
    race.time(
        "pathfinding dijkstra_all",
        || dijkstra_all(&CENTRE, |&pos| rule(pos).map(|next| (next, 1_u32))),
        |found| {
            agrees(&|pos| if pos == CENTRE { Some(0) } else { Some(found.get(&pos)?.1.into()) })
        },
    );
    race.time(
        "petgraph building",
        || to_petgraph(open),
        |built| built.edge_count() == graph.edge_count(),
    );
    race.time(
        "petgraph Bfs",
        || petgraph::visit::Bfs::new(&graph, node(CENTRE)).iter(&graph).count(),
        |n| n == expected.len(),
    );
    race.time("petgraph dijkstra", by_petgraph, |found| found == expected);
}
