//! A walk first repeats a node after going down its tail and once round its cycle. One
//! decomposition knows both lengths for every start.
//!
//! Puzzle: "Planets Cycles", task 1751 of the CSES Problem Set.
//!
//! Input: `n`, then the successors of planets 1 to n. Output: for each start, the number of steps
//! until a planet repeats.
//!
//! Space: the numbers `1..=n`, with no grid in sight. Rule: the list of successors.

use gridorbit::prelude::*;

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let planets: usize = input.number("the number of planets", 1..)?;
        let successors = input.repeat(planets, |input| input.number("a planet", 1..=planets))?;

        let graph =
            FunctionalGraph::from_successors(1..=planets, successors.into_iter().map(Some))?;
        Ok((1..=planets).map(move |start| graph.fate(start).distinct_states()))
    })
}
