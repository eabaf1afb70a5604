//! A whole platform is one state. There are far too many to number, but a single walk soon repeats,
//! and from then on a billion rounds are a remainder.
//!
//! Puzzle: Advent of Code 2023, day 14, by Eric Wastl.
//!
//! Input: rows of `.`, `O` (rolling rock) and `#` (fixed rock). Output: the load after one tilt
//! north, then after 10⁹ rounds. A rolling rock's load is its row, counted from 1 at the bottom.
//!
//! Space: all sets of cells, unnumbered. Rule: one round, which tilts north, west, south and east.

use gridorbit::prelude::*;

type Set = StateSet<Cells>;

/// Every rock that has room rolls one cell, all at once, until none has.
fn tilt(mut rocks: Set, ground: &Set, dir: Dir) -> Set {
    loop {
        let mut rolled = (rocks.shift(dir) & ground) - &rocks;
        if rolled.is_empty() {
            return rocks;
        }
        rocks |= &rolled;
        rolled.shift_in_place(dir.opposite());
        rocks -= rolled;
    }
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let platform = input.bare_grid(one_of(".O#"))?;
        let rocks = platform.set_of(|&cell| cell == 'O');
        let ground = platform.set_of(|&cell| cell != '#');
        let load = |rocks: &Set| rocks.iter().map(|rock| platform.rows() - rock.row).sum::<usize>();

        let tilted = tilt(rocks.clone(), &ground, Dir::Up);
        let round = |rocks| {
            let sides = [Dir::Up, Dir::Left, Dir::Down, Dir::Right];
            Some(sides.into_iter().fold(rocks, |rocks, dir| tilt(rocks, &ground, dir)))
        };
        let rounds = Orbit::new(rocks, round).record();
        Ok([load(&tilted), load(rounds.nth(1_000_000_000).expect("a round never exits"))])
    })
}
