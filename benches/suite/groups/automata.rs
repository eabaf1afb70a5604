//! Cellular automata, on a grid and on the unbounded lattice.

use fastrand::Rng;
use gridorbit::grid::Cells;
use gridorbit::lattice::{Automaton, Bounds, HEX, Point, PointSet};
use gridorbit::prelude::*;
use gridorbit::race::Race;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::harness::Suite;

pub fn run(suite: &mut Suite) {
    for (name, steps) in [("Automaton/Life, 1 step", 1), ("Automaton/Life, 100 steps", 100)] {
        suite.race(name, &[10_000, 1_000_000], life(|cells| cells.isqrt(), steps));
    }
    suite.race("Automaton/Life, 10 columns", &[100_000], life(|_| 10, 100));
    for (name, steps) in [("Life on a set/1 step", 1), ("Life on a set/100 steps", 100)] {
        suite.race(name, &[10_000, 1_000_000], life_on_a_set(|cells| cells.isqrt(), steps));
    }
    suite.race("Life on a set/10 columns", &[100_000], life_on_a_set(|_| 10, 100));

    let conway = |alive, count| count == 3 || alive && count == 2;
    let lobby = |alive, count| count == 2 || alive && count == 1;
    let cubes = unbounded::<3, 2>(Neighbourhood::shell(), conway, 6, soup);
    suite.race("PointSet/cubes in 3-D", &[64], cubes);
    let hypercubes = unbounded::<4, 2>(Neighbourhood::shell(), conway, 6, soup);
    suite.race("PointSet/cubes in 4-D", &[64], hypercubes);
    suite.race("PointSet/lobby", &[900], unbounded(HEX, lobby, 100, soup));
    suite.race("PointSet/scattered gliders", &[10, 1000], unbounded(EIGHT, conway, 20, gliders));
    let cloud = unbounded(Neighbourhood::<20>::faces(), |_, count| count == 1, 1, cloud::<20>);
    suite.race("PointSet/a cloud in 20-D", &[300], cloud);
}

fn conway_on_bytes(alive: u8, count: u8) -> u8 {
    u8::from((count == 3) | (alive == 1) & (count == 2))
}

/// The same live cells in two forms.
struct Soup {
    grid: Grid<u8>,
    set: StateSet<Cells>,
}

/// Every entry makes its own buffers, and starts from a form of its own kind unless it says otherwise.
fn life_by_hand(cols: fn(usize) -> usize, steps: usize) -> Race<'static, Soup, Vec<u8>> {
    Race::new(move |cells, seed| {
        let mut rng = Rng::with_seed(seed);
        let grid = Grid::from_fn(cells / cols(cells), cols(cells), |_| rng.u8(0..2));
        Soup { set: grid.set_of(|&cell| cell == 1), grid }
    })
    .entry_with(
        "by hand, padded",
        move |start| padded_loop(&start.grid, steps, conway_on_bytes),
        |Soup { grid, .. }, end| {
            let rows = end.chunks(grid.cols() + 2).skip(1).take(grid.rows());
            rows.flat_map(|row| &row[1..=grid.cols()]).copied().collect()
        },
    )
}

fn life(cols: fn(usize) -> usize, steps: usize) -> Race<'static, Soup, Vec<u8>> {
    life_by_hand(cols, steps).entry_with(
        "ours",
        move |start| {
            let life = Automaton::new(EIGHT, |&cell| cell, |&cell, sum| conway_on_bytes(cell, sum));
            (0..steps).fold(start.grid.clone(), |grid, _| life.step(grid))
        },
        |_, end| end.values().to_vec(),
    )
}

fn life_on_a_set(cols: fn(usize) -> usize, steps: usize) -> Race<'static, Soup, Vec<u8>> {
    let step = |live: &StateSet<_>| live.step(EIGHT, |alive, n| n == 3 || alive && n == 2);
    let run = move |start: &StateSet<_>| (1..steps).fold(step(start), |live, _| step(&live));
    let bytes =
        |_: &Soup, end: StateSet<Cells>| end.to_grid().map(|&it| it.into()).values().to_vec();
    life_by_hand(cols, steps).entry_with("ours", move |start| run(&start.set), bytes).entry_with(
        "ours, from a grid",
        move |start| run(&start.grid.set_of(|&it| it == 1)),
        bytes,
    )
}

/// Two padded buffers, sliced so that the inner loop has no bounds checks and vectorises.
fn padded_loop(start: &Grid<u8>, steps: usize, rule: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    let (rows, cols, width) = (start.rows(), start.cols(), start.cols() + 2);
    let mut now = vec![0; (rows + 2) * width];
    let mut next = now.clone();
    for row in 0..rows {
        now[(row + 1) * width + 1..][..cols].copy_from_slice(start.row(row));
    }
    for _ in 0..steps {
        for row in 0..rows {
            let [above, here, below] =
                [0, 1, 2].map(|down| &now[(row + down) * width..][..cols + 2]);
            let out = &mut next[(row + 1) * width + 1..][..cols];
            for col in 0..cols {
                let three = |row: &[u8]| row[col] + row[col + 1] + row[col + 2];
                let count = three(above) + here[col] + here[col + 2] + three(below);
                out[col] = rule(here[col + 1], count);
            }
        }
        std::mem::swap(&mut now, &mut next);
    }
    now
}

/// A square of `cells` in a plane, half of them alive.
fn soup(cells: usize, rng: &mut Rng) -> Vec<Point<2>> {
    Bounds::new([1, 1], [cells.isqrt() as i64; 2]).points().filter(|_| rng.bool()).collect()
}

fn cloud<const N: usize>(points: usize, rng: &mut Rng) -> Vec<Point<N>> {
    (0..points).map(|_| Point(std::array::from_fn(|_| rng.i64(0..4)))).collect()
}

fn gliders(count: usize, rng: &mut Rng) -> Vec<Point<2>> {
    let corners = (0..count).map(|_| Point([rng.i64(0..1_000_000), rng.i64(0..1_000_000)]));
    corners.flat_map(|at| [[0, 1], [1, 2], [2, 0], [2, 1], [2, 2]].map(|by| at + by)).collect()
}

/// `start` gives points in `M` dimensions, of the `N`.
fn unbounded<const N: usize, const M: usize>(
    neighbourhood: Neighbourhood<N>,
    rule: impl Fn(bool, usize) -> bool + Copy + 'static,
    steps: usize,
    start: fn(usize, &mut Rng) -> Vec<Point<M>>,
) -> Race<'static, Vec<Point<N>>, usize> {
    // Narrow coordinates make the hash map's keys small, to its advantage.
    let narrow = |point: &Point<N>| point.0.map(|at| at as i32);
    let offsets = neighbourhood.offsets().iter().map(narrow).collect_vec();
    Race::new(move |size, seed| {
        start(size, &mut Rng::with_seed(seed)).into_iter().map(Point::resized).collect_vec()
    })
    .entry("ours", move |start| {
        let live: PointSet<N> = start.iter().copied().collect();
        (0..steps).fold(live, |live, _| live.step(&neighbourhood, rule)).len()
    })
    .entry("by hand, FxHashMap", move |start| {
        let mut live: FxHashSet<_> = start.iter().map(narrow).collect();
        let mut counts = FxHashMap::<[i32; N], u8>::default();
        for _ in 0..steps {
            for point in &live {
                for by in &offsets {
                    *counts
                        .entry(std::array::from_fn(|axis| point[axis] + by[axis]))
                        .or_default() += 1;
                }
            }
            let lives =
                |(point, count)| rule(live.contains(&point), usize::from(count)).then_some(point);
            live = counts.drain().filter_map(lives).collect();
        }
        live.len()
    })
}
