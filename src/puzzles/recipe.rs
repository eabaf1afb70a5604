//! What both puzzles' generators share.

use oorandom::Rand64;

use super::{PuzzleError, check_size};
use crate::grid::{Grid, Pos};

/// The size and the seed of a generated puzzle. See [`Puzzle::generate`](super::Puzzle::generate).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Recipe {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) queries: usize,
    seed: u64,
}

impl Recipe {
    /// A grid of `rows` × `cols` with `queries` queries, from seed 0.
    pub const fn new(rows: usize, cols: usize, queries: usize) -> Self {
        Self { rows, cols, queries, seed: 0 }
    }

    /// The same size from another seed.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Checks the size against the limits and a family's least side.
    pub(super) fn dice(self, least: usize) -> Result<Dice, PuzzleError> {
        let Self { rows, cols, queries, seed } = self;
        if rows.min(cols) < least {
            return Err(PuzzleError::TooSmall { rows, cols, least });
        }
        check_size(rows, cols, queries)?;
        Ok(Dice(Rand64::new(seed.into())))
    }
}

/// Seeded choices. They must be the same on every machine and in every release, so they are all
/// drawn as `u64`, and from a fixed algorithm (PCG).
pub(super) struct Dice(Rand64);

impl Dice {
    pub fn up_to(&mut self, most: u64) -> u64 {
        1 + self.0.rand_range(0..most)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.rand_range(0..bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn pos<T>(&mut self, grid: &Grid<T>) -> Pos {
        Pos::new(self.below(grid.rows()), self.below(grid.cols()))
    }

    pub fn noise<T: Copy>(&mut self, rows: usize, cols: usize, options: &[T]) -> Grid<T> {
        Grid::from_fn(rows, cols, |_| self.pick(options))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|at| items.swap(at, self.below(at + 1)));
    }
}
