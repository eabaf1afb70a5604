//! Looking points up in a grid that tiles the plane, as a search of an endless garden does.

use gridorbit::lattice::Point;
use gridorbit::prelude::*;
use gridorbit::race::Race;

use crate::harness::Suite;

/// A grid, and the points to look up.
type Garden = (Grid<u8>, Vec<Point<2>>);

pub fn run(suite: &mut Suite) {
    for (name, copies) in [("Tiled look-ups/inside", 1), ("Tiled look-ups/5 × 5 copies", 5)] {
        let race = Race::new(move |points, _| garden(points, copies))
            .entry("ours", |(grid, points)| {
                points.iter().map(|&at| u32::from(*grid.tiled(at))).sum()
            })
            .entry("by hand", |(grid, points)| {
                let (rows, cols) = (grid.rows() as i64, grid.cols() as i64);
                let index =
                    |at: &Point<2>| at.row().rem_euclid(rows) * cols + at.col().rem_euclid(cols);
                points.iter().map(|at| u32::from(grid.values()[index(at) as usize])).sum::<u32>()
            });
        suite.race(name, &[250_000], race);
    }
}

/// The points fill `copies` × `copies` tiles, with the grid in the middle.
fn garden(points: usize, copies: usize) -> Garden {
    let side = points.isqrt() / copies;
    let grid = Grid::from_fn(side, side, |pos| (pos.row ^ pos.col) as u8);
    let all = grid.cells().bounds().with_margin((copies / 2 * side) as i64);
    (grid, all.points().collect())
}
