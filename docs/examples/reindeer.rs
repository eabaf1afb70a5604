//! Turning has a price, so the heading is part of the state. There may be exponentially many best
//! routes, but a search that keeps its ties finds the states on them without listing any.
//!
//! Puzzle: Advent of Code 2024, day 16, by Eric Wastl.
//!
//! Input: rows of `.` and `#` (wall), with one `S` (the start, facing east) and one `E`. Output: the
//! least cost from `S` to `E`, then the number of cells on any route of that cost.
//!
//! Space: cell × direction. Rule: step forward for 1, or make a quarter turn for 1000.

use std::collections::HashSet;

use gridorbit::prelude::*;

fn best_routes(maze: &Grid<char>, start: Pos, end: Pos) -> Option<(u64, usize)> {
    let rule = |pose: Pose| {
        let ahead = maze.advance(pose).filter(|next| maze[next.pos] != '#');
        let turns = [(pose.turn_left(), 1000), (pose.turn_right(), 1000)];
        ahead.map(|next| (next, 1)).into_iter().chain(turns)
    };
    let search = Dijkstra::new(maze.poses())
        .sources([Pose::new(start, Dir::Right)])
        .with_all_paths()
        .run_until(rule, |pose| pose.pos == end);
    // Best routes may arrive with different headings, hence all the goals.
    let poses = search.on_best_paths(search.goals());
    let cells: HashSet<_> = poses.iter().map(|pose| pose.pos).collect();
    Some((search.goal()?.distance, cells.len()))
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let maze = input.bare_grid(one_of(".#SE"))?;
        let (start, end) = (input.only(&maze, 'S')?, input.only(&maze, 'E')?);
        let (cost, cells) =
            best_routes(&maze, start, end).ok_or("no route leads from 'S' to 'E'")?;
        Ok([cost, cells as u64])
    })
}
