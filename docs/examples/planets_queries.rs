//! A walk reaches a node only if that lies further down its tail, or on its cycle. The
//! decomposition decides which in O(log n) a query, however long the tail is.
//!
//! Puzzle: "Planets Queries II", task 1160 of the CSES Problem Set.
//!
//! Input: `n q`, the successors of planets 1 to n, then q pairs `a b`. Output: for each pair the
//! steps from a to b, or `-1`.
//!
//! Space: the numbers `1..=n`. Rule: the list of successors.

mod io;

use gridorbit::prelude::*;

fn main() -> std::process::ExitCode {
    io::run(|input| {
        let planets = input.count("the number of planets")?;
        let queries = input.count("the number of queries")?;
        let mut read_planet = || input.number("a planet", 1..=planets);
        let successors = (0..planets).map(|_| read_planet()).collect::<io::Result<Vec<_>>>()?;

        let graph =
            FunctionalGraph::from_successors(1..=planets, successors.into_iter().map(Some))?;
        let mut answers = Vec::new();
        for _ in 0..queries {
            let steps = graph.steps_between(read_planet()?, read_planet()?);
            answers.push(steps.map_or(-1, u64::cast_signed));
        }
        Ok(answers)
    })
}
