//! The best of many starts takes one search, not one for each: put them all at distance 0. A rule
//! need not be symmetric, so a cliff that can only be descended is no special case.
//!
//! Puzzle: Advent of Code 2022, day 12, by Eric Wastl.
//!
//! Input: rows of heights `a` to `z`, with one `S` (an `a`) and one `E` (a `z`). Output: the fewest
//! steps from `S` to `E`, then the fewest from any `a`.
//!
//! Space: the cells. Rule: step to a neighbour that is at most one higher.

use gridorbit::prelude::*;

fn height(symbol: char) -> u32 {
    match symbol {
        'S' => 'a'.into(),
        'E' => 'z'.into(),
        letter => letter.into(),
    }
}

fn climb(heights: &Grid<u32>, starts: impl IntoIterator<Item = Pos>, end: Pos) -> Option<u64> {
    let rule = |pos| heights.neighbours_where(pos, |next| heights[next] <= heights[pos] + 1);
    bfs(heights.cells(), starts, rule).distance(end)
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let map = input.bare_grid(one_of("SEabcdefghijklmnopqrstuvwxyz"))?;
        let (start, end) = (input.only(&map, 'S')?, input.only(&map, 'E')?);
        let heights = map.map(|&symbol| height(symbol));
        let no_route = "no route leads from 'S' to 'E'";
        Ok([
            climb(&heights, [start], end).ok_or(no_route)?,
            climb(&heights, heights.find_all(height('a')), end).ok_or(no_route)?,
        ])
    })
}
