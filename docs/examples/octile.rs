//! The length of a route with no obstacles never overestimates, so it can steer A*. A search then
//! touches little of the map, and by reusing its memory the next one pays only for what it visits.
//!
//! Puzzle: the grid benchmarks of the Moving AI Lab, by Nathan Sturtevant.
//!
//! Usage: `octile MAP SCEN`, in the benchmarks' `.map` and `.scen` formats. `.`, `G` and `S` are
//! land, `W` is water, and `@ O T` are closed. The map is scaled to the size that a scenario gives.
//! Output: each scenario's least length to six decimals, or `no route`.
//!
//! Space: the cells. Rule: step to one of eight neighbours, for 1 or √2, but never from land into
//! water, and without cutting a corner.

use gridorbit::prelude::*;
use gridorbit::scan::{self, Scanner};

/// Costs are integers, so lengths are in fixed point.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2 + 0.5) as u64;

/// One short line of a scenario must not be able to ask for gigabytes.
const MAX_SCALED_CELLS: usize = 1 << 26;

/// No step goes to a lower kind.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Terrain {
    Closed,
    Water,
    Land,
}

struct Scenario {
    rows: usize,
    cols: usize,
    start: Pos,
    goal: Pos,
}

/// The least length from `a` to `b` if nothing is in the way.
fn octile(a: Pos, b: Pos) -> u64 {
    let (rows, cols) = (a.row.abs_diff(b.row) as u64, a.col.abs_diff(b.col) as u64);
    rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT
}

fn steps(map: &Grid<Terrain>, from: Pos) -> impl Iterator<Item = (Pos, u64)> {
    // Both ways round the corner must be open. For a straight step, they are the step itself.
    let is_clear = move |to: &Pos| {
        let corners = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
        corners.iter().all(|&corner| map[from] <= map[corner] && map[corner] <= map[*to])
    };
    map.neighbours8(from).filter(is_clear).map(move |to| (to, octile(from, to)))
}

/// Solves scenarios that all have one size.
fn lengths(map: &Grid<Terrain>, scenarios: &[Scenario]) -> Vec<String> {
    let Scenario { rows, cols, .. } = scenarios[0];
    let source = |pos: Pos| Pos::new(pos.row * map.rows() / rows, pos.col * map.cols() / cols);
    let map = Grid::from_fn(rows, cols, |pos| map[source(pos)]);

    let length = |&Scenario { start, goal, .. }: &Scenario| {
        let route = Dijkstra::new(map.cells())
            .sources(Some(start).filter(|&start| map[start] != Terrain::Closed))
            .estimate(|pos| octile(pos, goal))
            .run_until(|pos| steps(&map, pos), |pos| pos == goal);
        let length = route.distance(goal).map(|length| length as f64 / STRAIGHT as f64);
        length.map_or("no route".to_owned(), |length| format!("{length:.6}"))
    };
    scenarios.iter().map(length).collect()
}

fn main() -> scan::Result<()> {
    let [map_file, scenario_file] = &Vec::from_iter(std::env::args_os().skip(1))[..] else {
        eprintln!("usage: octile MAP SCEN");
        std::process::exit(2)
    };
    let text = scan::read_file(map_file)?;
    let map = read_map(Scanner::new(&text).named(&map_file.to_string_lossy()))?;

    let (text, name) = (scan::read_file(scenario_file)?, scenario_file.to_string_lossy());
    let (mut input, mut scenarios) = (Scanner::new(&text).named(&name), Vec::new());
    input.keyword("version")?;
    input.read::<f64>()?;
    while !input.is_done() {
        scenarios.push(input.line(|line| read_scenario(line, &map))?);
    }
    let alike = scenarios.chunk_by(|a, b| (a.rows, a.cols) == (b.rows, b.cols));
    scan::print_lines(alike.flat_map(|scenarios| lengths(&map, scenarios)))
}

fn read_map(mut input: Scanner) -> scan::Result<Grid<Terrain>> {
    ["type", "octile", "height"].into_iter().try_for_each(|word| input.keyword(word))?;
    let rows = input.number("the height", 1..)?;
    input.keyword("width")?;
    let cols = input.number("the width", 1..)?;
    input.keyword("map")?;
    let map = input.grid(rows, cols, |symbol| match symbol {
        '.' | 'G' | 'S' => Some(Terrain::Land),
        'W' => Some(Terrain::Water),
        '@' | 'O' | 'T' => Some(Terrain::Closed),
        _ => None,
    })?;
    input.end().map(|()| map)
}

fn read_scenario(line: &mut Scanner, map: &Grid<Terrain>) -> scan::Result<Scenario> {
    line.number::<u64>("a bucket number", ..)?;
    line.parse("the map's name", Some)?;
    let most_cells = map.cells().size().max(MAX_SCALED_CELLS);
    let cols = line.number("the map's width", 1..=most_cells)?;
    let rows = line.number("the map's height", 1..=most_cells / cols)?;
    let mut read_cell = || {
        let col = line.number("an x coordinate", 0..=cols - 1)?;
        line.number("a y coordinate", 0..=rows - 1).map(|row| Pos { row, col })
    };
    let (start, goal) = (read_cell()?, read_cell()?);
    line.parse("a length", |field| field.parse::<f64>().ok())?;
    Ok(Scenario { rows, cols, start, goal })
}
