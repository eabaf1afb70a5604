//! After a round, a place holds what its successor held. After k rounds it holds what the place k steps
//! on held at first, and the graph of k steps finds that for all places in O(n).
//!
//! Puzzle: "Permute K times", AtCoder Beginner Contest 367, problem E.
//!
//! Input: `n k`, for each of places 1 to n the place that it copies from, then their n values.
//! Output: on one line, the values after k rounds.
//!
//! Space: the numbers `1..=n`. Rule: the list of successors.

use gridorbit::prelude::*;

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let places: usize = input.number("the number of places", 1..)?;
        let rounds = input.read()?;
        let sources = input.repeat(places, |input| input.number("a place", 1..=places))?;
        let values: Vec<u32> = input.list(places)?;

        let round = FunctionalGraph::new(1..=places, |place| Some(sources[place - 1]));
        let all_rounds = round.power(rounds);
        let origins = (1..=places).filter_map(|place| all_rounds.successor(place));
        let moved = Vec::from_iter(origins.map(|origin| values[origin - 1]));
        Ok(spaced(moved))
    })
}
