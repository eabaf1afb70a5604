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
        let mut out = Output::new();
        let path = search.path_to(goal).unwrap_or_default();
        out.line(search.distance(goal).map(|cost| (cost, path.len() - 1)));
        for edge in path.windows(2) {
            out.line(edge);
        }
        Ok(out)
    })
}
