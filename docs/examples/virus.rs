//! Nobody knows how far the carrier will wander, so the cells are a map that can be indexed anywhere. All
//! that it has not been told about are clean.
//!
//! Puzzle: Advent of Code 2017, day 22, by Eric Wastl.
//!
//! Input: rows of `.` (clean) and `#` (infected), with odd sides, in an endless clean plane. Output: the
//! bursts that infect a cell, of 10,000 in the simple game, then of 10,000,000 in the one with four stages.
//!
//! Space: the points of the plane, unnumbered. Rule: the carrier starts on the centre, facing up. In a burst
//! it turns by its cell, moves that cell on to its next stage, and steps ahead.

use gridorbit::prelude::*;

// The stages are clean, weakened, infected and flagged, and then clean again.
const CLEAN: u8 = 0;
const INFECTED: u8 = 2;

/// How many of the `bursts` infect a cell, if each moves it on by so many `stages`.
pub fn infections(start: &Grid<char>, stages: u8, bursts: u32) -> u32 {
    let mut cells =
        start.map(|&cell| if cell == '#' { INFECTED } else { CLEAN }).with_background(CLEAN);
    let mut carrier = Point::from(Pos::new(start.rows() / 2, start.cols() / 2));
    let (mut dir, mut infections) = (Dir::Up, 0);
    for _ in 0..bursts {
        let cell = &mut cells[carrier];
        // Left on a clean cell, and a quarter turn more to the right for each later stage.
        dir = dir.turn_by(i64::from(*cell) - 1);
        *cell = (*cell + stages) % 4;
        infections += u32::from(*cell == INFECTED);
        carrier += dir;
    }
    infections
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let start = input.bare_grid(one_of(".#"))?;
        let (rows, cols) = (start.rows(), start.cols());
        if rows % 2 == 0 || cols % 2 == 0 {
            return Err(
                format!("a grid of {rows} × {cols} has no centre: its sides must be odd").into()
            );
        }
        Ok([infections(&start, 2, 10_000), infections(&start, 1, 10_000_000)])
    })
}
