//! Allow the steps one by one, from the gentlest to the steepest, and regions only ever merge. A start's
//! rating is the step that first makes its region large enough, so each region carries the number of its
//! starts that still wait for that.
//!
//! Puzzle: "Ski Course Rating", USACO January 2014, Gold division.
//!
//! Input: `rows cols t`, the heights, and for each cell `1` if it is a start or else `0`. A start's rating
//! is the least d for which steps up or down by at most d reach t cells. Output: the sum of the ratings.
//!
//! Space: the cells. Rule: join two neighbours.

use gridorbit::prelude::*;

fn sum_of_ratings(heights: &Grid<u32>, starts: &Grid<u32>, enough: usize) -> u64 {
    let mut steps = Vec::new();
    for from in heights.positions() {
        for to in heights.neighbours(from).filter(|&to| from < to) {
            steps.push((heights[from].abs_diff(heights[to]), from, to));
        }
    }
    steps.sort_unstable_by_key(|&(climb, ..)| climb);

    // Where one cell is enough, no start has to wait.
    let waiting = |pos| if enough > 1 { starts[pos] } else { 0 };
    let mut regions = UnionFind::with_values(heights.cells(), waiting, |a, b| a + b);
    let mut sum = 0;
    for (climb, from, to) in steps {
        if regions.join(from, to) && regions.size(from) >= enough {
            sum += u64::from(climb) * u64::from(std::mem::take(regions.value_mut(from)));
        }
    }
    sum
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let rows: usize = input.number("the number of rows", 1..)?;
        let cols: usize = input.number("the number of columns", 1..)?;
        let cells = rows.saturating_mul(cols);
        let enough = input.number("a number of cells", 1..=cells)?;
        let mut table = |what, most| {
            let values = input.repeat(cells, |input: &mut Scanner| input.number(what, 0..=most))?;
            Grid::from_vec(rows, cols, values).ok_or_else(|| input.error("the grid is too large"))
        };
        let (heights, starts) = (table("a height", 1_000_000_000)?, table("a mark", 1)?);
        Ok(sum_of_ratings(&heights, &starts, enough))
    })
}
