//! A walk first repeats a node after going down its tail and once round its cycle. One
//! decomposition knows both lengths for every start.
//!
//! Puzzle: "Planets Cycles", task 1751 of the CSES Problem Set.
//!
//! Input: `n`, then the successors of planets 1 to n. Output: for each start, the number of steps
//! until a planet repeats.
//!
//! Space: the numbers `1..=n`, with no grid in sight. Rule: the list of successors.

mod io;

use gridorbit::prelude::*;

fn main() -> std::process::ExitCode {
    io::run(|input| {
        let planets = 1..=input.count("the number of planets")?;
        let successors = planets.clone().map(|_| input.number("a planet", planets.clone()));
        let successors = successors.collect::<io::Result<Vec<_>>>()?;

        let graph = FunctionalGraph::from_successors(&planets, successors.into_iter().map(Some))?;
        Ok(planets.states().map(|start| graph.fate(start).distinct_states()).collect())
    })
}
