//! In every step a cell takes the opposite of its BFS parent's colour, if a source counts as its own
//! parent. So its colour at time t is the first colour of its t-th ancestor, flipped t times.

use super::{Colour, Query, blinking};
use crate::prelude::*;

pub(super) fn solve(grid: &Grid<Colour>, queries: &[Query]) -> Vec<Colour> {
    let wave = Bfs::new(grid.cells())
        .sources(blinking(grid).find_all(true))
        .with_paths()
        .run(|pos| grid.neighbours(pos));
    if wave.count() == 0 {
        // A checkerboard has no sources and no parents, and never changes.
        return queries.iter().map(|query| grid[query.pos]).collect();
    }
    let parents = FunctionalGraph::new(grid.cells(), |pos| wave.parent(pos).or(Some(pos)));
    let answer = |&Query { pos, time }| {
        let ancestor = parents.nth(pos, time).expect("every cell has a parent");
        grid[ancestor].flipped(time)
    };
    queries.iter().map(answer).collect()
}
