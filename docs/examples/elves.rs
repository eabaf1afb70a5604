//! The elves are a set, and each test of the rule is a shift of it. A set needs a box, but an elf takes
//! one step a round, so a box with a margin serves for as many rounds as the margin is wide.
//!
//! Puzzle: Advent of Code 2022, day 23, by Eric Wastl.
//!
//! Input: rows of `.` and `#` (an elf), in an endless plane. Output: the empty cells in the least
//! rectangle round the elves after ten rounds, then the first round in which none moves.
//!
//! Space: all sets of points, unnumbered. Rule: an elf with a neighbour steps to the first side that is
//! clear, unless another elf would step to the same cell.

use gridorbit::lattice::{Bounds, Point};
use gridorbit::prelude::*;
use gridorbit::scan::{self, one_of};

const MARGIN: usize = 16;

/// Nothing proves that the elves ever come to rest, or stay near each other.
const MAX_ROUNDS: usize = 100_000;
const MAX_CELLS: usize = 1 << 28;

type Elves = StateSet<Bounds<2>>;

/// Says whether any elf moved.
fn advance(elves: &mut Elves, dirs: [Dir; 4]) -> bool {
    let mut undecided = elves.step(EIGHT, |is_elf, neighbours| is_elf && neighbours > 0);
    let mut targets = [(); 4].map(|()| Elves::new(*elves.space()));
    for dir in dirs {
        let blocked = elves.spread(Neighbourhood::new([dir.turn_left(), dir.turn_right()]));
        let blocked = blocked.shift(dir.opposite());
        targets[dir as usize] = (&undecided - &blocked).shift(dir);
        undecided &= blocked;
    }

    // Only elves that face each other can pick one cell.
    let mut moved = false;
    for dir in Dir::ALL {
        let arrivals = &targets[dir as usize] - &targets[dir.opposite() as usize];
        moved |= !arrivals.is_empty();
        *elves ^= arrivals.shift(dir.opposite()) | arrivals;
    }
    moved
}

fn with_margin(points: impl Iterator<Item = Point<2>> + Clone) -> Result<Elves, String> {
    let room = Bounds::enclosing(points.clone()).with_margin(MARGIN as i64);
    match room.volume() {
        Some(..=MAX_CELLS) => Ok(Elves::from_states(room, points)),
        _ => Err(format!("the elves need a box of more than {MAX_CELLS} cells")),
    }
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let grove = input.bare_grid(one_of(".#"))?;
        let mut elves = with_margin(grove.find_all('#').map(Point::from))?;
        let (mut dirs, mut empty) = ([Dir::Up, Dir::Down, Dir::Left, Dir::Right], 0);
        for round in 1..=MAX_ROUNDS {
            let moved = advance(&mut elves, dirs);
            if round <= 10 {
                empty = Bounds::enclosing(&elves).size() - elves.len();
            }
            if !moved {
                return Ok([empty, round]);
            }
            dirs.rotate_left(1);
            if round % MARGIN == 0 {
                elves = with_margin(elves.iter())?;
            }
        }
        Err(format!("the elves still move after {MAX_ROUNDS} rounds").into())
    })
}
