//! A splitter gives a beam two successors, so this is no functional graph. Beams from different
//! entries soon run into the same loops, and a reach count shares that work between them.
//!
//! Puzzle: Advent of Code 2023, day 16, by Eric Wastl.
//!
//! Input: rows of `.`, mirrors `/ \` and splitters `| -`. Output: the cells lit by a beam that enters
//! the top left cell heading right, then the most that any entry lights.
//!
//! Space: cell × the heading on entering it. Rule: let the cell turn or split the beam, then step.

use gridorbit::prelude::*;

fn onward(grid: &Grid<char>, Pose { pos, dir }: Pose) -> impl Iterator<Item = Pose> + '_ {
    let headings = match (grid[pos], dir.is_vertical()) {
        ('/', _) => [Some(dir.reflect_slash()), None],
        ('\\', _) => [Some(dir.reflect_backslash()), None],
        ('|', false) | ('-', true) => [Some(dir.turn_left()), Some(dir.turn_right())],
        _ => [Some(dir), None],
    };
    headings.into_iter().flatten().filter_map(move |dir| grid.advance(Pose { pos, dir }))
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let grid = input.bare_grid(one_of("./\\|-"))?;
        let top_left = Pose::new(Pos::new(0, 0), Dir::Right);
        let starts = [top_left].into_iter().chain(grid.entries());
        let lit = Reach::new(grid.poses(), starts, |beam| onward(&grid, beam))
            .distinct_state_labels(grid.cells(), |beam| Some(beam.pos));
        Ok([lit[0], lit.iter().copied().fold(0, usize::max)])
    })
}
