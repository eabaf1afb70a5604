//! A thousand routes, whose searches each see a few hundred cells of a grid with costs to 9.

use fastrand::Rng;
use gridorbit::prelude::*;
use gridorbit::race::Race;
use pathfinding::prelude::astar;

use crate::grids::{SIZES, paid_steps, tolls};
use crate::harness::Suite;

const REACH: usize = 8;

struct Trips {
    tolls: Grid<u32>,
    ends: Vec<[Pos; 2]>,
}

pub fn run(suite: &mut Suite) {
    let race = Race::new(generate).entry("ours", ours).entry(
        "pathfinding astar",
        |Trips { tolls, ends }| {
            let cost = |&[start, goal]: &[Pos; 2]| {
                let estimate = |pos: &Pos| pos.l1_distance(goal) as u32;
                Some(astar(&start, |&pos| paid_steps(tolls, pos), estimate, |&pos| pos == goal)?.1)
            };
            ends.iter().map(cost).collect()
        },
    );
    suite.race("A*, 1000 short trips", SIZES, race);
}

fn generate(cells: usize, seed: u64) -> Trips {
    let (tolls, mut rng) = (tolls(cells, 9, seed), Rng::with_seed(!seed));
    let trip = |_| {
        let [row, col] = [tolls.rows(), tolls.cols()].map(|side| rng.usize(..side - REACH));
        [Pos::new(row, col), Pos::new(row + REACH, col + REACH)]
    };
    Trips { ends: (0..1000).map(trip).collect(), tolls }
}

/// `astar` makes each path, so this does too.
fn ours(Trips { tolls, ends }: &Trips) -> Vec<Option<u32>> {
    let mut costs = Vec::new();
    for &[start, goal] in ends {
        let aimed = Dijkstra::new(tolls.cells())
            .with_paths()
            .sources([start])
            .estimate(move |pos: Pos| pos.l1_distance(goal) as u32);
        let found = aimed.run_until(|pos| paid_steps(tolls, pos), |pos| pos == goal);
        std::hint::black_box(found.path_to(goal));
        costs.push(found.distance(goal));
    }
    costs
}
