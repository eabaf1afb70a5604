//! A walk reaches a node only if that lies further down its tail, or on its cycle. The
//! decomposition decides which in O(log n) a query, however long the tail is.
//!
//! Puzzle: "Planets Queries II", task 1160 of the CSES Problem Set.
//!
//! Input: `n q`, the successors of planets 1 to n, then q pairs `a b`. Output: for each pair the
//! steps from a to b, or `-1`.
//!
//! Space: the numbers `1..=n`. Rule: the list of successors.

use gridorbit::prelude::*;

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let planets: usize = input.number("the number of planets", 1..)?;
        let queries = input.read()?;
        let planet = |input: &mut Scanner| input.number("a planet", 1..=planets);
        let successors = input.repeat(planets, planet)?;
        let pairs = input.repeat(queries, |input| Ok((planet(input)?, planet(input)?)))?;

        let graph =
            FunctionalGraph::from_successors(1..=planets, successors.into_iter().map(Some))?;
        Ok(pairs.into_iter().map(move |(from, to)| graph.steps_between(from, to)))
    })
}
