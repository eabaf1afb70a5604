//! Building a puzzle from a grid and typed queries.

use gridorbit::prelude::*;
use gridorbit::puzzles::life::{self, Colour, Life};
use gridorbit::puzzles::mirrors::{self, Mirror, Mirrors};
use gridorbit::puzzles::{MAX_CELLS, Puzzle, PuzzleError};

/// Asserts that both puzzles refuse a grid of this shape with queries at `cells`.
#[track_caller]
fn assert_refused(rows: usize, cols: usize, cells: &[Pos], expected: PuzzleError) {
    let times = cells.iter().map(|&pos| life::Query { pos, time: 0 }).collect();
    let life = Life::new(Grid::filled(rows, cols, Colour::White), times);
    assert_eq!(life.err().as_ref(), Some(&expected));

    let rays = cells.iter().map(|&pos| mirrors::Query { ray: Pose::new(pos, Dir::Up) }).collect();
    let mirrors = Mirrors::new(Grid::filled(rows, cols, Mirror::Slash), rays);
    assert_eq!(mirrors.err(), Some(expected));
}

#[test]
fn an_empty_grid_is_refused() {
    for (rows, cols) in [(0, 0), (0, 3), (3, 0)] {
        assert_refused(rows, cols, &[], PuzzleError::TooSmall { rows, cols, least: 1 });
    }
}

#[test]
fn a_grid_over_the_limit_is_refused() {
    let (rows, cols) = (1, MAX_CELLS + 1);
    assert_refused(rows, cols, &[], PuzzleError::TooManyCells { rows, cols });
}

#[test]
fn the_first_query_outside_the_grid_is_named() {
    for pos in [Pos::new(2, 0), Pos::new(0, 3)] {
        let cells = [Pos::new(1, 2), pos, Pos::new(9, 9)];
        assert_refused(2, 3, &cells, PuzzleError::QueryOutside { index: 1, pos });
    }
}
