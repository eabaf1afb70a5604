//! A walk of 10¹⁰ steps is a tail, many equal laps and part of one more, so a fold along it takes a
//! few look-ups and one power. A pair of values folds the sum and the least in one go.
//!
//! Puzzle: "Analysis of Pathes in Functional Graph", Codeforces problem 702E.
//!
//! Input: `n k`, the successors of nodes 0 to n − 1, then the weight of the step out of each.
//! Output: for each start, the sum and the least of the weights of its first k steps.
//!
//! Space: the numbers `0..n`. Rule: the list of successors.

use gridorbit::prelude::*;

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let nodes: usize = input.number("the number of nodes", 1..)?;
        let steps = input.number("the number of steps", 1..=10_u64.pow(10))?;
        let successors = input.repeat(nodes, |input| input.number("a node", 0..=nodes - 1))?;
        let weights = input.repeat(nodes, |input| input.number("a weight", 0..=10_u64.pow(8)))?;

        let graph = FunctionalGraph::new(0..nodes, |node| Some(successors[node]));
        let totals = graph.fold_steps(
            |from, _| (weights[from], weights[from]),
            |(sum, least), (more, other)| (sum + more, least.min(other)),
        );
        let answer = |start| Ok(totals.over(start, steps)?.expect("there is a step"));
        (0..nodes).map(answer).collect::<Result<Vec<_>, _>>()
    })
}
