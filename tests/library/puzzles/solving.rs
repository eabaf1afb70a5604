//! What the tests of both puzzles share, and one table of known answers for every formulation.

use gridorbit::grid::Grid;
use gridorbit::puzzles::life::Life;
use gridorbit::puzzles::mirrors::Mirrors;
use gridorbit::puzzles::{Choice, Puzzle};
use itertools::{Itertools, iproduct, repeat_n};

/// Asserts that every formulation gives the `expected` answers.
#[track_caller]
pub fn assert_answers<P: Puzzle>(puzzle: &P, expected: &[P::Answer]) {
    for &formulation in P::Formulation::ALL {
        assert_eq!(puzzle.solve(formulation), expected, "{formulation} on\n{puzzle}");
    }
}

/// Every grid of `values`, in every shape of at most `most_cells` cells.
pub fn every_grid<T: Copy>(values: &[T], most_cells: usize) -> impl Iterator<Item = Grid<T>> {
    let shapes = iproduct!(1..=most_cells, 1..=most_cells);
    shapes.filter(move |(rows, cols)| rows * cols <= most_cells).flat_map(|(rows, cols)| {
        let fillings = repeat_n(values.iter().copied(), rows * cols).multi_cartesian_product();
        fillings.map(move |cells| Grid::from_vec(rows, cols, cells).unwrap())
    })
}

/// In `input`, a semicolon ends a line.
#[track_caller]
fn assert_solves<P: Puzzle>(input: &str, expected: &str) {
    let puzzle: P = input.replace("; ", "\n").parse().unwrap();
    for &formulation in P::Formulation::ALL {
        assert_eq!(puzzle.solve(formulation).iter().join(" "), expected, "{formulation}: {input}");
    }
}

#[test]
fn the_published_samples_of_life() {
    assert_solves::<Life>("3 3 3; 000; 111; 000; 1 1 1; 2 2 2; 3 3 3", "1 1 1");
    assert_solves::<Life>("5 2 2; 01; 10; 01; 10; 01; 1 1 4; 5 1 4", "0 0");
    assert_solves::<Life>("5 5 3; 01011; 10110; 01101; 11010; 10101; 1 1 4; 1 2 3; 5 5 3", "1 0 1");
    assert_solves::<Life>("1 1 3; 0; 1 1 1; 1 1 2; 1 1 3", "0 0 0");
}

#[test]
fn the_published_sample_of_mirror_maze() {
    assert_solves::<Mirrors>(r"2 3; /\-; \/|; 2; 1 2 below; 2 2 right", "4 2");
}

#[test]
fn a_cell_first_flips_one_step_after_the_wave_arrives() {
    assert_solves::<Life>("1 4 5; 0010; 1 4 0; 1 4 1; 1 4 2; 1 4 3; 1 4 4", "0 0 0 1 0");
}

#[test]
fn the_starting_mirror_counts_only_if_the_ray_comes_back_to_it() {
    assert_solves::<Mirrors>("1 1; /; 1; 1 1 right", "0");
    assert_solves::<Mirrors>("1 2; ||; 1; 1 1 right", "2");
}

#[test]
fn passing_along_a_mirror_is_no_reflection_but_it_may_reflect_the_ray_later() {
    assert_solves::<Mirrors>("1 3; ---; 1; 1 1 right", "0");
    assert_solves::<Mirrors>(r"2 2; -\; \/; 1; 1 1 right", "4");
}

#[test]
fn no_queries_have_no_answers() {
    assert_solves::<Life>("1 2 0; 00", "");
    assert_solves::<Mirrors>("1 2; //; 0", "");
}
