//! The length of a route with no obstacles never overestimates, so it can steer A*. A search then
//! touches little of the map, and by reusing its memory the next one pays only for what it visits.
//!
//! Puzzle: the grid benchmarks of the Moving AI Lab, by Nathan Sturtevant.
//!
//! Usage: `octile MAP SCEN`, in the benchmarks' `.map` and `.scen` formats; `.`, `G` and `S` are
//! open, and `@ O T W` are not. Output: each scenario's least length, to six decimals.
//!
//! Space: the cells. Rule: step to one of eight neighbours, for 1 or √2, without cutting a corner.

mod io;

use gridorbit::prelude::*;

/// Costs are integers, so lengths are in fixed point.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2 + 0.5) as u64;

/// The least length from `a` to `b` if nothing is in the way.
fn octile(a: Pos, b: Pos) -> u64 {
    let (rows, cols) = (a.row.abs_diff(b.row) as u64, a.col.abs_diff(b.col) as u64);
    rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT
}

fn steps(open: &Grid<bool>, from: Pos) -> impl Iterator<Item = (Pos, u64)> {
    // The cells beside a straight step come out as its own two ends.
    let is_clear = move |to: &Pos| {
        open[*to] && open[Pos::new(from.row, to.col)] && open[Pos::new(to.row, from.col)]
    };
    open.neighbours8(from).filter(is_clear).map(move |to| (to, octile(from, to)))
}

fn main() -> std::process::ExitCode {
    io::run_on_files("MAP SCEN", |map, scenarios| {
        let open = read_map(map)?;
        scenarios.keyword("version")?;
        scenarios.word("a version number", |word| word.parse::<f64>().ok())?;

        let (mut search, mut lengths) = (Dijkstra::new(open.cells()), Vec::new());
        while !scenarios.is_done() {
            let (start, goal) = read_scenario(scenarios, &open)?;
            let route = search
                .sources([start])
                .estimate(|pos| octile(pos, goal))
                .run_until(|pos| steps(&open, pos), |pos| pos == goal);
            let no_route = || scenarios.fault("no route leads from the start to the goal");
            let length = route.distance(goal).ok_or_else(no_route)?;
            lengths.push(format!("{:.6}", length as f64 / STRAIGHT as f64));
            search = route.reuse();
        }
        Ok(lengths)
    })
}

fn read_map(input: &mut io::Input) -> io::Result<Grid<bool>> {
    input.keyword("type")?;
    input.keyword("octile")?;
    input.keyword("height")?;
    let rows = input.count("the height")?;
    input.keyword("width")?;
    let cols = input.count("the width")?;
    input.keyword("map")?;
    input.grid(rows, cols, |symbol| match symbol {
        '.' | 'G' | 'S' => Some(true),
        '@' | 'O' | 'T' | 'W' => Some(false),
        _ => None,
    })
}

fn read_scenario(input: &mut io::Input, open: &Grid<bool>) -> io::Result<(Pos, Pos)> {
    input.word("a bucket number", |word| word.parse::<u64>().ok())?;
    input.word("the map's name", |_| Some(()))?;
    input.number("the map's width", open.cols()..=open.cols())?;
    input.number("the map's height", open.rows()..=open.rows())?;
    let mut read_cell = |name| {
        let col = input.number("an x coordinate", 0..=open.cols() - 1)?;
        let row = input.number("a y coordinate", 0..=open.rows() - 1)?;
        let pos = Some(Pos { row, col }).filter(|&pos| open[pos]);
        pos.ok_or_else(|| input.fault(format!("the {name} is not an open cell")))
    };
    let ends = (read_cell("start")?, read_cell("goal")?);
    input.word("a length", |word| word.parse::<f64>().ok())?;
    Ok(ends)
}
