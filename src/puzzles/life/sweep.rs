//! Nothing stops the wave, so the distances of the `bfs` formulation are plain L1 distances, and
//! sweeps along the rows and columns find them.

use super::{Colour, Query, blinking};
use crate::prelude::*;

pub(super) fn solve(grid: &Grid<Colour>, queries: &[Query]) -> Vec<Colour> {
    let wave = blinking(grid).l1_distances(|&blinks| blinks);
    queries.iter().map(|query| query.answer(grid[query.pos], wave.distance(query.pos))).collect()
}
