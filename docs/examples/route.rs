//! A graph that comes as a list of edges is a table of moves, like a neighbourhood on a grid. So the
//! search is the same call.
//!
//! Puzzle: "Shortest Path", a problem of Library Checker.
//!
//! Input: `n m start goal`, then m one-way edges `from to cost`, with nodes counted from 0 and costs
//! from 0 to 10⁹. Output: the least cost and the number of edges on one line, then each edge of such a
//! path as `from to`. If there is no path, `-1`.
//!
//! Space: the numbers `0..n`. Rule: the graph of the edges.

use gridorbit::prelude::*;
use gridorbit::scan::{self, spaced};

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let nodes = 0..input.number("the number of nodes", 1..=1_000_000_u32)?;
        let count = input.number("the number of edges", ..)?;
        let (start, goal) = (input.node(&nodes)?, input.node(&nodes)?);
        let edges = input.edges_with_costs(count, &nodes, 0..=1_000_000_000_u64)?;

        let graph = Graph::directed(&nodes, edges);
        let search = Dijkstra::new(&nodes)
            .sources([start])
            .with_paths()
            .run_on_until(&graph, |at| at == goal);
        let Some((cost, path)) = search.distance(goal).zip(search.path_to(goal)) else {
            return Ok(vec!["-1".to_owned()]);
        };
        let head = format!("{cost} {}", path.len() - 1);
        Ok([head].into_iter().chain(path.windows(2).map(spaced)).collect())
    })
}
