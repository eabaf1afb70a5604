//! A ray may strike a mirror once on each side, so counting its turns will not do. Label each
//! state with its cell if that holds a mirror, and count the distinct labels.
//!
//! Puzzle: "Mirror Maze", problem M of the ICPC Asia Jakarta Regional Contest 2024.
//!
//! Input: `rows cols`, then rows of `.`, `/` and `\`. Output: how many lasers round the border hit
//! every mirror, then their names: `N3` is above column 3, `W2` is left of row 2, and so on.
//!
//! Space: cell × the heading on entering it. Rule: let the cell turn the ray, then step.

use gridorbit::prelude::*;

fn lasers_that_hit_all(maze: &Grid<char>) -> impl Iterator<Item = Pose> {
    let rule = |Pose { pos, dir }| {
        let dir = match maze[pos] {
            '/' => dir.reflect_slash(),
            '\\' => dir.reflect_backslash(),
            _ => dir,
        };
        maze.advance(Pose { pos, dir })
    };
    let is_mirror = |pos: &Pos| maze[*pos] != '.';
    let mirrors = maze.positions().filter(is_mirror).count();
    // Labels on states, unlike labels on steps, cover both the first cell and the last.
    let hits = Walks::new(maze.poses(), maze.entries(), rule)
        .distinct_state_labels(maze.cells(), |ray| Some(ray.pos).filter(is_mirror));
    maze.entries().zip(hits).filter_map(move |(laser, hits)| (hits == mirrors).then_some(laser))
}

fn name(Pose { pos, dir }: Pose) -> String {
    let line = if dir.is_vertical() { pos.col } else { pos.row };
    format!("{}{}", dir.opposite().compass(), line + 1)
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let (rows, cols) = input.read()?;
        let maze = input.grid(rows, cols, one_of("./\\"))?;
        let names: Vec<_> = lasers_that_hit_all(&maze).map(name).collect();
        let mut out = Output::new();
        out.line(names.len());
        if !names.is_empty() {
            out.line(names);
        }
        Ok(out)
    })
}
