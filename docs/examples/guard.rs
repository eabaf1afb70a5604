//! The guard turns only at obstacles, so she can slide from one turn to the next. A new obstacle matters
//! only on her route, and only from where she first meets it. Each one makes a new rule, of which just
//! one walk is wanted, so an orbit fits: it builds no table that would have to be cleared.
//!
//! Puzzle: Advent of Code 2024, day 6, by Eric Wastl.
//!
//! Input: rows of `.` and `#` (obstacle), with one `^` (the guard, facing up). Output: the number of
//! cells visited, then the number of cells, the start excepted, where an obstacle causes a loop.
//!
//! Space: cell × direction. Rule: go as far as the next obstacle, and turn right.

use gridorbit::grid::Slides;
use gridorbit::prelude::*;

fn loops(obstacles: &Slides, guard: Pose) -> bool {
    let next_turn = |Pose { pos, dir }| {
        Some(Pose::new(obstacles.first(pos, dir)? + dir.opposite(), dir.turn_right()))
    };
    Orbit::new(guard, next_turn).loops()
}

/// The cells visited and the traps among them, unless the guard never leaves.
pub(crate) fn patrol(map: &Grid<char>, start: Pos) -> Option<[usize; 2]> {
    let mut obstacles = Slides::new(map.set_of(|&cell| cell == '#'));
    let mut guard = Pose::new(start, Dir::Up);
    if loops(&obstacles, guard) {
        return None;
    }

    let (mut route, mut traps) = (StateSet::from_states(map.cells(), [start]), 0);
    while let Some(ahead) = map.advance(guard) {
        if map[ahead.pos] == '#' {
            guard = guard.turn_right();
            continue;
        }
        if route.insert(ahead.pos) {
            obstacles.insert(ahead.pos);
            traps += usize::from(loops(&obstacles, guard));
            obstacles.remove(ahead.pos);
        }
        guard = ahead;
    }
    Some([route.len(), traps])
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let map = &input.bare_grid(one_of(".#^"))?;
        Ok(patrol(map, input.only(map, '^')?).ok_or("the guard never leaves the map")?)
    })
}
