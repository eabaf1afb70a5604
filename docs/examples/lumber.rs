//! The whole forest is one state, and a round of the automaton is its rule. The walk soon repeats,
//! and from then on a billion rounds are a remainder.
//!
//! Puzzle: Advent of Code 2018, day 18, by Eric Wastl.
//!
//! Input: rows of `.` (open ground), `|` (trees) and `#` (a yard). Output: trees × yards after 10
//! rounds, then after 10⁹.
//!
//! Space: all grids, unnumbered. Rule: each cell changes by the trees and yards among its eight
//! neighbours.

use gridorbit::prelude::*;

/// A forest that has not repeated by now is refused, since the answer could take hours.
const MAX_ROUNDS: u64 = 1_000_000;

fn grow(&cell: &char, [trees, yards]: [u8; 2]) -> char {
    match cell {
        '.' if trees >= 3 => '|',
        '|' if yards >= 3 => '#',
        '#' if trees == 0 || yards == 0 => '.',
        _ => cell,
    }
}

fn value(forest: &Grid<char>) -> usize {
    forest.find_all('|').count() * forest.find_all('#').count()
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let round = Automaton::new(EIGHT, |&cell| [cell == '|', cell == '#'], grow);
        let forest = input.bare_grid(one_of(".|#"))?;
        let orbit = Orbit::new(forest, |forest| Some(round.step(forest)));
        let forests = [orbit.nth(10), orbit.nth_within(1_000_000_000, MAX_ROUNDS)?];
        Ok(forests.map(|forest| value(&forest.expect("a round never exits"))))
    })
}
