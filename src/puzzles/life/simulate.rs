//! The oracle: apply the rule, step after step, until the grid is as it was two steps before.

use itertools::Itertools;

use super::{Colour, Query, blinking};
use crate::prelude::*;

pub(super) fn solve(grid: &Grid<Colour>, queries: &[Query]) -> Vec<Colour> {
    let step = |grid: &Grid<Colour>| {
        let flips = |pos| grid.neighbours(pos).any(|next| grid[next] == grid[pos]);
        Grid::from_fn(grid.rows(), grid.cols(), |pos| grid[pos].flipped(flips(pos).into()))
    };
    let (mut time, mut now, mut next) = (0, grid.clone(), step(grid));
    let mut repeats = false;
    let mut answers = vec![Colour::White; queries.len()];
    for (index, query) in queries.iter().enumerate().sorted_by_key(|(_, query)| query.time) {
        while time < query.time && !repeats {
            let after = step(&next);
            repeats = after == now;
            (time, now, next) = (time + 1, next, after);
        }
        answers[index] =
            if (query.time - time) % 2 == 0 { now[query.pos] } else { next[query.pos] };
    }
    answers
}

/// About how many grids `solve` would compute.
pub(super) fn generations(grid: &Grid<Colour>, queries: &[Query]) -> u64 {
    let wave = blinking(grid).l1_distances(|&blinks| blinks);
    let settled = grid.positions().filter_map(|pos| wave.distance(pos)).max().unwrap_or(0);
    let asked = queries.iter().map(|query| query.time).max().unwrap_or(0);
    settled.min(asked) + 2
}
