//! If a dark block lights its cell, the whole endless plane lights up at once. A map with a background can
//! hold that: the automaton steps the background like any other cell, and keeps only what differs from it.
//!
//! Puzzle: Advent of Code 2021, day 20, by Eric Wastl.
//!
//! Input: a line of 512 symbols `.` and `#`, a blank line, then rows of those symbols, in an endless plane of
//! `.`. Output: the number of `#` after 2 rounds, then after 50, or `endless` where there is no such number.
//!
//! Space: all maps of the plane, unnumbered. Rule: a cell reads its 3 × 3 block as a binary number, in reading
//! order with `#` as 1, and becomes the symbol at that place in the line.

use gridorbit::prelude::*;

fn lit_cells(image: &PointMap<char, 2>) -> String {
    match image.background() {
        '#' => "endless".to_owned(),
        _ => image.find_all('#').count().to_string(),
    }
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let table = input.grid(1, 512, one_of(".#"))?;
        let image = input.bare_grid(one_of(".#"))?.with_background('.');

        let offsets = Neighbourhood::new(Bounds::new([-1, -1], [1, 1]).points());
        let enhance = OrderedAutomaton::new(offsets, '.', |_, block: [char; 9]| {
            table.row(0)[block.iter().fold(0, |bits, &cell| 2 * bits + usize::from(cell == '#'))]
        });
        let after = |rounds| (0..rounds).fold(image.clone(), |it, _| enhance.step_unbounded(it));
        Ok([2, 50].map(|rounds| lit_cells(&after(rounds))))
    })
}
