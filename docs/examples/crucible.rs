//! Make a whole straight run one move. Then the state need not count the steps of a run, nor even
//! hold a heading: all that matters is whether the next run is vertical.
//!
//! Puzzle: Advent of Code 2023, day 17, by Eric Wastl.
//!
//! Input: rows of digits, the cost of entering each cell. Output: the least cost from the top left
//! to the bottom right in runs of 1 to 3 cells with a quarter turn between them, then of 4 to 10.
//!
//! Space: cell × the axis of the next run. Rule: go along a ray, and stop at any length allowed.

use gridorbit::prelude::*;

fn least_cost(city: &Grid<u32>, shortest: usize, longest: usize) -> Result<u64, String> {
    let runs = |(from, is_vertical): (Pos, bool)| {
        let dirs = if is_vertical { [Dir::Up, Dir::Down] } else { [Dir::Left, Dir::Right] };
        dirs.into_iter().flat_map(move |dir| {
            let stops = city.ray(from, dir).scan(0, move |cost, pos| {
                *cost += city[pos];
                Some(((pos, !is_vertical), *cost))
            });
            stops.take(longest).skip(shortest - 1)
        })
    };
    let (start, end) = (Pos::new(0, 0), Pos::new(city.rows() - 1, city.cols() - 1));
    let search = Dijkstra::new((city.cells(), false..=true))
        .sources([(start, false), (start, true)])
        .run_until(runs, |(pos, _)| pos == end);
    let no_route = || format!("no route in runs of {shortest} to {longest} leads to the last cell");
    search.goal().map(|goal| goal.distance.into()).ok_or_else(no_route)
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let city = input.bare_grid(|symbol| symbol.to_digit(10))?;
        Ok([least_cost(&city, 1, 3)?, least_cost(&city, 4, 10)?])
    })
}
