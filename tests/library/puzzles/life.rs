//! Every formulation of Life, against the rule as the statement gives it.

use gridorbit::prelude::*;
use gridorbit::puzzles::life::Colour::{self, Black, White};
use gridorbit::puzzles::life::{Family, Formulation, Life, Query};
use gridorbit::puzzles::{Choice, Puzzle, Recipe};
use itertools::{Itertools, iproduct};

use super::solving::{assert_answers, every_grid};

/// A cell flips if one of its four neighbours has its colour.
fn step(grid: &Grid<Colour>) -> Grid<Colour> {
    Grid::from_fn(grid.rows(), grid.cols(), |pos @ Pos { row, col }| {
        let around = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        let flips = around.iter().any(|&(row, col)| grid.get(Pos { row, col }) == Some(&grid[pos]));
        match (grid[pos], flips) {
            (White, false) | (Black, true) => White,
            (Black, false) | (White, true) => Black,
        }
    })
}

/// Steps until the grid is as it was two steps before; from then on, only parity matters.
fn simulate(grid: &Grid<Colour>, queries: &[Query]) -> Vec<Colour> {
    let mut history = vec![grid.clone(), step(grid)];
    while history.len() < 3 || history[history.len() - 1] != history[history.len() - 3] {
        history.push(step(&history[history.len() - 1]));
    }
    let settled = history.len() as u64 - 3;
    let equivalent = |time| if time < settled { time } else { settled + (time - settled) % 2 };
    queries.iter().map(|query| history[equivalent(query.time) as usize][query.pos]).collect()
}

#[test]
fn every_tiny_grid_with_every_query() {
    for grid in every_grid(&[White, Black], 10) {
        let times = (0..12).chain([1 << 32, u64::MAX - 1, u64::MAX]);
        let queries =
            iproduct!(grid.positions(), times).map(|(pos, time)| Query { pos, time }).collect_vec();
        let expected = simulate(&grid, &queries);
        assert_answers(&Life::new(grid, queries).unwrap(), &expected);
    }
}

#[test]
fn every_family_at_awkward_sizes() {
    let shapes = [(1, 1), (1, 37), (37, 1), (5, 7), (19, 33), (41, 23)];
    for (&family, (rows, cols), seed) in iproduct!(Family::ALL, shapes, 0..3) {
        let puzzle = Life::generate(family, Recipe::new(rows, cols, 300).seed(seed)).unwrap();
        assert_answers(&puzzle, &simulate(puzzle.grid(), puzzle.queries()));
    }
}

#[test]
#[ignore = "slow"]
fn a_wave_crosses_a_long_thin_grid() {
    for (rows, cols) in [(1, 1_000_000), (1_000_000, 1)] {
        // 1 1 0 1 0 1 … 1: the last cell is 999,998 steps from the second, which blinks.
        let is_black = |place: usize| place == 0 || place % 2 == 1;
        let grid =
            Grid::from_fn(
                rows,
                cols,
                |pos| if is_black(pos.row + pos.col) { Black } else { White },
            );
        let pos = Pos::new(rows - 1, cols - 1);
        let queries = [999_997, 999_998, 999_999, 1_000_000].map(|time| Query { pos, time });
        let puzzle = Life::new(grid, queries.to_vec()).unwrap();

        // Simulating would take a million generations, and `rough_time` must warn of that.
        assert!(puzzle.rough_time(Formulation::Simulate).as_secs() > 60);
        for &formulation in Formulation::ALL.iter().filter(|&&it| it != Formulation::Simulate) {
            assert_eq!(puzzle.solve(formulation), [Black, Black, White, Black], "{formulation}");
        }
    }
}
