//! The two founding puzzles, [`life`] and [`mirrors`], each in several formulations.
//!
//! They use nothing but the public API of the other modules, so their source doubles as a set of
//! worked solutions. [`Puzzle`] is the face that both show to code that compares formulations.

#[macro_use]
mod choice;
mod error;
mod hints;
pub mod life;
pub mod mirrors;
mod reader;
mod recipe;
mod symbol;

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

pub use choice::Choice;
pub use error::{InputError, PuzzleError};
pub use recipe::Recipe;

use crate::grid::{Grid, Pos};

/// The most cells that a puzzle may have, in any shape.
pub const MAX_CELLS: usize = 100_000_000;

/// The most queries that a puzzle may have.
pub const MAX_QUERIES: usize = 10_000_000;

/// A grid and some queries about it. Sealed.
///
/// `parse` reads the judge's format, however the file was saved or typed (see the
/// [command-line manual](crate::manual::cli)), and `to_string` writes it.
///
/// # Examples
/// ```
/// use gridorbit::puzzles::{Choice, Puzzle, Recipe, life::Life, mirrors::Mirrors};
///
/// fn formulations_agree<P: Puzzle>() -> bool {
///     P::Family::ALL.iter().all(|&family| {
///         let puzzle = P::generate(family, Recipe::new(20, 30, 100)).unwrap();
///         let expected = puzzle.solve(P::Formulation::default());
///         P::Formulation::ALL.iter().all(|&formulation| puzzle.solve(formulation) == expected)
///     })
/// }
/// assert!(formulations_agree::<Life>() && formulations_agree::<Mirrors>());
/// ```
pub trait Puzzle: FromStr<Err = InputError> + Display + Debug + Sealed {
    /// What a cell holds.
    type Cell: Copy + Eq + Debug + Display;
    /// One question. It displays as a line of the judge's format.
    type Query: Copy + Eq + Debug + Display;
    /// The answer to one question.
    type Answer: Copy + Eq + Debug + Display;
    /// The ways to solve it.
    type Formulation: Choice + Default;
    /// The kinds of input that can be generated.
    type Family: Choice;

    /// The puzzle that asks `queries` about `grid`.
    ///
    /// # Errors
    /// If the grid is empty, a query is outside it, or either is over the limits.
    fn new(grid: Grid<Self::Cell>, queries: Vec<Self::Query>) -> Result<Self, PuzzleError>;

    /// A puzzle with a grid of this family and random queries. The same recipe always makes the
    /// same puzzle.
    ///
    /// # Errors
    /// If the size is below the family's minimum or over the limits.
    fn generate(family: Self::Family, recipe: Recipe) -> Result<Self, PuzzleError>;

    /// The grid.
    fn grid(&self) -> &Grid<Self::Cell>;

    /// The queries.
    fn queries(&self) -> &[Self::Query];

    /// The answer to each query in turn. All formulations give the same answers.
    #[must_use]
    fn solve(&self, formulation: Self::Formulation) -> Vec<Self::Answer>;

    /// A guess, good to a small factor, at how long [`solve`](Self::solve) would take in an
    /// optimised build. Making the guess takes linear time, and a few bytes a cell at most.
    #[must_use]
    fn rough_time(&self, formulation: Self::Formulation) -> Duration;

    /// A generous guess at the most bytes that [`solve`](Self::solve) would hold at once, beside
    /// the puzzle itself. It goes by the numbers of cells and queries alone.
    #[must_use]
    fn rough_memory(&self, formulation: Self::Formulation) -> u64;
}

trait Sealed {}

fn check_size(rows: usize, cols: usize, queries: usize) -> Result<(), PuzzleError> {
    match rows.checked_mul(cols) {
        Some(0) => Err(PuzzleError::TooSmall { rows, cols, least: 1 }),
        Some(1..=MAX_CELLS) if queries <= MAX_QUERIES => Ok(()),
        Some(1..=MAX_CELLS) => Err(PuzzleError::TooManyQueries { queries }),
        _ => Err(PuzzleError::TooManyCells { rows, cols }),
    }
}

fn check_queries<T>(
    grid: &Grid<T>,
    queries: impl ExactSizeIterator<Item = Pos>,
) -> Result<(), PuzzleError> {
    check_size(grid.rows(), grid.cols(), queries.len())?;
    match queries.enumerate().find(|&(_, pos)| !grid.contains(pos)) {
        Some((index, pos)) => Err(PuzzleError::QueryOutside { index, pos }),
        None => Ok(()),
    }
}
