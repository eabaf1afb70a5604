//! The elves are a set on a plane with no edge, and each test of the rule is a shift of it.
//!
//! Puzzle: Advent of Code 2022, day 23, by Eric Wastl.
//!
//! Input: rows of `.` and `#` (an elf), in an endless plane. Output: the empty cells in the least
//! rectangle round the elves after ten rounds, then the first round in which none moves.
//!
//! Space: all sets of points, unnumbered. Rule: an elf with a neighbour steps to the first side that is
//! clear, unless another elf would step to the same cell.

use gridorbit::prelude::*;

/// Nothing proves that the elves ever come to rest.
const MAX_ROUNDS: usize = 100_000;

/// Says whether any elf moved.
fn advance(elves: &mut PointSet<2>, dirs: [Dir; 4]) -> bool {
    let mut undecided = elves.step(EIGHT, |is_elf, neighbours| is_elf && neighbours > 0);
    let mut targets = StateMap::filled(Dirs, PointSet::new());
    let wide = elves.spread(Neighbourhood::new([Dir::Left, Dir::Right]));
    let tall = elves.spread(Neighbourhood::new([Dir::Up, Dir::Down]));
    for dir in dirs {
        let blocked = if dir.is_vertical() { &wide } else { &tall }.shift(-dir);
        targets[dir] = (&undecided - &blocked).shift(dir);
        undecided &= blocked;
    }

    // Only elves that face each other can pick one cell.
    let mut moved = false;
    for dir in Dir::ALL {
        let arrivals = &targets[dir] - &targets[-dir];
        moved |= !arrivals.is_empty();
        *elves ^= arrivals.shift(-dir) | arrivals;
    }
    moved
}

/// The empty cells after ten rounds, and the first round in which none moves.
pub fn scatter(grove: &Grid<char>) -> Option<[usize; 2]> {
    let mut elves = PointSet::from_iter(grove.find_all('#'));
    let (mut dirs, mut empty) = ([Dir::Up, Dir::Down, Dir::Left, Dir::Right], 0);
    for round in 1..=MAX_ROUNDS {
        let moved = advance(&mut elves, dirs);
        if round <= 10 {
            empty = elves.bounds().size() - elves.len();
        }
        if !moved {
            return Some([empty, round]);
        }
        dirs.rotate_left(1);
    }
    None
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let answers = scatter(&input.bare_grid(one_of(".#"))?);
        Ok(answers.ok_or(format!("the elves still move after {MAX_ROUNDS} rounds"))?)
    })
}
