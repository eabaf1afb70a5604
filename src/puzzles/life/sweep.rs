//! Nothing stops the wave, so the distances of the `bfs` formulation are plain L1 distances, and
//! sweeps along the rows and columns find them.

use super::{Colour, Query, blinks};
use crate::prelude::*;

pub(super) fn solve(grid: &Grid<Colour>, queries: &[Query]) -> Vec<Colour> {
    let wave = grid.l1_distances(|pos| blinks(grid, pos));
    queries.iter().map(|query| query.answer(grid, wave.distance(query.pos))).collect()
}
