//! A herd is a set of cells, and it moves as one: those that move are the herd's members among the empty
//! cells shifted back. A round is a few operations on words, whatever the number of cucumbers.
//!
//! Puzzle: Advent of Code 2021, day 25, by Eric Wastl.
//!
//! Input: rows of `.` (empty), `>` and `v` (a cucumber of the herd that moves right, or down). The edges
//! wrap. Output: the first round in which nothing moves, or `never`.
//!
//! Space: all pairs of sets, unnumbered. Rule: each herd in turn steps ahead where there is room.

use gridorbit::prelude::*;

/// Traffic that has neither stopped nor repeated by now is refused, since the answer could take years.
const MAX_ROUNDS: u64 = 1_000_000;

type Herd = StateSet<Cells>;

/// Says whether any of the herd moved.
fn advance(herd: &mut Herd, dir: Dir, other: &Herd) -> bool {
    let moving = &*herd - (&*herd | other).wrapping_shift(dir.opposite());
    *herd -= &moving;
    *herd |= moving.wrapping_shift(dir);
    !moving.is_empty()
}

fn round([mut right, mut down]: [Herd; 2]) -> Option<[Herd; 2]> {
    let moved = advance(&mut right, Dir::Right, &down) | advance(&mut down, Dir::Down, &right);
    moved.then_some([right, down])
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let floor = input.bare_grid(one_of(".>v"))?;
        let herds = ['>', 'v'].map(|arrow| floor.set_of(|&cell| cell == arrow));
        Ok(match Orbit::new(herds, round).fate_within(MAX_ROUNDS)? {
            Fate::Exits { steps } => (steps + 1).to_string(),
            Fate::Loops { .. } => "never".to_owned(),
        })
    })
}
