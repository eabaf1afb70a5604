//! Only the live cells are kept, so the space can be endless. The number of dimensions is a
//! parameter of the points, and one function serves for three and for four.
//!
//! Puzzle: Advent of Code 2020, day 17, by Eric Wastl.
//!
//! Input: rows of `#` (alive) and `.`, a slice of a space that is otherwise dead. Output: the live
//! cells after six rounds in three dimensions, then in four.
//!
//! Space: all sets of points, unnumbered. Rule: Conway's, among all the cells that touch.

use gridorbit::prelude::*;

fn alive_after_six_rounds<const N: usize>(slice: &Grid<char>) -> usize {
    let start: PointSet<N> = slice.find_all('#').map(|pos| Point::from(pos).resized()).collect();
    let rule = |alive, count| count == 3 || alive && count == 2;
    (0..6).fold(start, |live, _| live.step(Neighbourhood::shell(), rule)).len()
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let slice = input.bare_grid(one_of(".#"))?;
        Ok([alive_after_six_rounds::<3>(&slice), alive_after_six_rounds::<4>(&slice)])
    })
}
