//! Each hole has one successor, so the table is a functional graph, and a change of power moves one
//! arrow. A graph that can be edited takes that, and each throw, in O(log n).
//!
//! Puzzle: "Holes", Codeforces problem 13E.
//!
//! Input: `n m` and the powers of holes 1 to n: a ball jumps on by the power of its hole, until it is
//! beyond the last. Then m moves: `0 a b` gives hole a the power b, and `1 a` throws a ball into it.
//! Output: for each throw, the ball's last hole and its number of jumps.
//!
//! Space: the numbers `1..=n`. Rule: add the power.

use gridorbit::prelude::*;

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let holes: usize = input.number("the number of holes", 1..)?;
        let moves: usize = input.read()?;
        let power = |input: &mut Scanner| input.number("a power", 1..);
        let powers = input.repeat(holes, power)?;

        let jump = |hole: usize, power| hole.checked_add(power).filter(|&to| to <= holes);
        let mut table = DynamicFunctionalGraph::new(1..=holes, |hole| jump(hole, powers[hole - 1]));
        let mut throws = Vec::new();
        for _ in 0..moves {
            let is_throw = input.number("a kind of move", 0..=1)? == 1;
            let hole = input.number("a hole", 1..=holes)?;
            if is_throw {
                let last_hole = table.exit_state(hole).expect("every jump goes forwards");
                // The ball jumps out of every hole that it visits.
                throws.push((last_hole, table.fate(hole).distinct_states()));
            } else {
                table.set_successor(hole, jump(hole, power(input)?));
            }
        }
        Ok(throws)
    })
}
