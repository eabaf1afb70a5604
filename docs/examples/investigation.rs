//! There may be exponentially many cheapest routes, but the flights that lie on them form no cycle.
//! So a search that keeps its ties can count them, and fold a value over them, in linear time.
//!
//! Puzzle: "Investigation", task 1202 of the CSES Problem Set.
//!
//! Input: `n m`, then m one-way flights `from to price`, which may repeat. Output, on one line: the
//! least price from city 1 to city n, the number of routes at that price modulo 1,000,000,007, and
//! the fewest and the most flights in one.
//!
//! Space: the numbers `1..=n`. Rule: the graph of the flights.

use gridorbit::prelude::*;

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let cities: usize = input.number("the number of cities", 1..=1_000_000)?;
        let count = input.number("the number of flights", ..)?;
        let edges = input.edges_with_costs(count, 1..=cities, 1..=1_000_000_000_u64)?;
        let flights = Graph::directed(1..=cities, edges);

        let search = Dijkstra::new(1..=cities)
            .sources([1])
            .with_all_paths()
            .run_until(|city| flights.edges(city), |city| city == cities);
        let routes = search.count_best_paths_modulo([cities], 1_000_000_007)?;
        let lengths = search.fold_best_paths(
            [cities],
            |_| (0_u32, 0_u32),
            |(fewest, most), _| (fewest + 1, most + 1),
            |a, b| (a.0.min(b.0), a.1.max(b.1)),
        )?;
        let (price, (fewest, most)) =
            search.distance(cities).zip(lengths).ok_or("no route leads to the last city")?;
        Ok((price, routes, fewest, most))
    })
}
