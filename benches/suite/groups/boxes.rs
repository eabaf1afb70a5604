//! The distance of every point from the centre of a cube, by steps through faces.

use fastrand::Rng;
use gridorbit::lattice::{Bounds, Field, Point};
use gridorbit::prelude::*;
use gridorbit::race::Race;

use crate::by_hand::{self, UNREACHED};
use crate::harness::Suite;

pub fn run(suite: &mut Suite) {
    // With 60% walls, what is open is a thin tangle.
    for (shape, percent) in [("open", 0), ("walled", 25), ("tangled", 60)] {
        let race = Race::new(move |points, seed| walled(points, percent, seed))
            .entry_with(
                "ours, by a neighbourhood",
                |open| {
                    let search = Bfs::new(open.bounds()).sources([Point::ORIGIN]);
                    search.run_on(open.moves(Neighbourhood::faces(), |&is_open| is_open))
                },
                |_, wave| wave.iter().map(|visit| visit.distance).sum::<u64>(),
            )
            .entry_with(
                "ours, by a closure",
                |open| {
                    bfs(open.bounds(), [Point::ORIGIN], |at| {
                        open.neighbours(at).filter(|&to| open[to])
                    })
                },
                |_, wave| wave.iter().map(|visit| visit.distance).sum::<u64>(),
            )
            .entry_with("by hand", by_hand, |_, distances| {
                distances.into_iter().filter(|&it| it != UNREACHED).map(u64::from).sum()
            });
        suite.race(&format!("BFS in a box/{shape}"), &[8000, 1_000_000], race);
    }
}

/// Random walls, but none near the centre.
fn walled(points: usize, percent: u8, seed: u64) -> Field<bool, 3> {
    let (half, mut rng) = ((points as f64).cbrt().round() as i64 / 2, Rng::with_seed(seed));
    let is_open = |at: Point<3>| rng.u8(..100) >= percent || at.l1_distance(Point::ORIGIN) < 4;
    Field::from_fn(Bounds::new([-half; 3], [half - 1; 3]), is_open)
}

fn by_hand(open: &Field<bool, 3>) -> Vec<u32> {
    let (side, open) = (open.bounds().sides()[0], open.values());
    let index = |[x, y, z]: [usize; 3]| (x * side + y) * side + z;
    by_hand::bfs(open.len(), index, [side / 2; 3], |[x, y, z]| {
        let [left, up, back] = [x, y, z].map(|at| at.wrapping_sub(1));
        [[left, y, z], [x + 1, y, z], [x, up, z], [x, y + 1, z], [x, y, back], [x, y, z + 1]]
            .into_iter()
            .filter(|&at| at.iter().all(|&coordinate| coordinate < side) && open[index(at)])
    })
}
