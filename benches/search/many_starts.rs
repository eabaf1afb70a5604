//! Regions and reach counts.

use criterion::Criterion;
use fastrand::Rng;
use gridorbit::prelude::*;
use pathfinding::prelude::connected_components;

use crate::common::Race;
use crate::grids::{SIDE, open_neighbours, to_petgraph, walled};

/// Near 40% walls, regions of every size occur.
pub fn islands(criterion: &mut Criterion) {
    let open = &walled(40);
    let (graph, land): (_, Vec<_>) = (to_petgraph(open), open.find_all(true).collect());
    let by_petgraph = || petgraph::algo::connected_components(&graph) - (SIDE * SIDE - land.len());
    let expected = by_petgraph();

    let rule = |pos| open_neighbours(open, pos);
    let mut race = Race::new(criterion, "other/Regions, 40% walls", land.len());
    race.time(
        "ours",
        || regions(open.cells(), land.iter().copied(), rule),
        |found| found.count() == expected,
    );
    race.time(
        "pathfinding connected_components",
        || connected_components(&land, |&pos| rule(pos)),
        |found| found.len() == expected,
    );
    race.time("petgraph connected_components, prebuilt (count only)", by_petgraph, |count| {
        count == expected
    });
}

/// The cells lit from every entry of a 200 × 200 grid with 10% mirrors and splitters.
pub fn beams(criterion: &mut Criterion) {
    let mut rng = Rng::with_seed(1);
    let grid = &Grid::from_fn(200, 200, |_| *br"/\|-".get(rng.usize(..40)).unwrap_or(&b'.'));
    let rule = |Pose { pos, dir }| {
        let (first, second) = match (grid[pos], dir.is_vertical()) {
            (b'/', _) => (dir.reflect_slash(), None),
            (b'\\', _) => (dir.reflect_backslash(), None),
            (b'|', false) | (b'-', true) => (dir.turn_left(), Some(dir.turn_right())),
            _ => (dir, None),
        };
        second
            .into_iter()
            .chain([first])
            .filter_map(move |dir| Some(Pose::new(grid.step(pos, dir)?, dir)))
    };
    let one_by_one = || -> Vec<_> {
        let lit_from = |entry| {
            let mut lit = grid.map(|_| false);
            bfs(grid.poses(), [entry], rule).iter().for_each(|visit| lit[visit.state.pos] = true);
            lit.find_all(true).count()
        };
        grid.entries().map(lit_from).collect()
    };
    let shared = || {
        Reach::new(grid.poses(), grid.entries(), rule)
            .distinct_state_labels(grid.cells(), |beam| Some(beam.pos))
    };

    let mut race = Race::new(criterion, "other/Reach counts, 800 beams", grid.poses().size());
    race.time("ours", shared, |lit| lit == one_by_one());
    race.time("one of our BFS per start", one_by_one, |lit| lit == shared());
}
