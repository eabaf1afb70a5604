//! Reading cells, points and directions.

use super::error::{Result, ScanError};
use super::scanner::Scanner;
use super::values::Scan;
use crate::grid::{Dir, Dir8, Grid, Pos};
use crate::lattice::{HexDir, Point};

const COUNT_FROM_1: &str = "rows and columns count from 1, not from 0";
const ROW_FIRST: &str = "the row comes first, then the column";

impl Scanner<'_> {
    /// A cell of `grid`, written as its row and its column, both counted from 1. For one that comes
    /// before its grid, see [`inside`](Self::inside).
    ///
    /// # Errors
    /// If those are not two numbers, or the cell is outside the grid.
    #[inline(always)]
    pub fn pos<T>(&mut self, grid: &Grid<T>) -> Result<Pos> {
        let (row, start) = (self.number::<usize>("a row", ..)?, self.last);
        let col = self.number::<usize>("a column", ..)?;
        self.last = start;
        let pos = Pos::new(row.wrapping_sub(1), col.wrapping_sub(1));
        if grid.contains(pos) { Ok(pos) } else { Err(self.clone().outside(grid, pos)) }
    }

    #[cold]
    fn outside<T>(mut self, grid: &Grid<T>, Pos { row, col }: Pos) -> ScanError {
        self.at = self.last;
        let error = match self.number("a row", 1..=grid.rows()) {
            Ok(_) => self.expected(format!("a column from 1 to {}", grid.cols())),
            Err(error) => error,
        };
        if row == usize::MAX || col == usize::MAX {
            error.with_hint(COUNT_FROM_1)
        } else if grid.contains(Pos::new(col, row)) {
            error.with_hint(ROW_FIRST)
        } else {
            error
        }
    }

    /// Checks a cell that was [read](Self::read) before its grid, against the grid that was just read.
    ///
    /// # Errors
    /// If it is outside the grid.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    /// use gridorbit::scan::{Scanner, one_of};
    ///
    /// let mut input = Scanner::new("1 3 4 1\n.#.\n...");
    /// let (start, goal): (Pos, Pos) = input.read()?;
    /// let maze = input.bare_grid(one_of(".#"))?;
    /// assert_eq!(input.inside(&maze, start), Ok(Pos::new(0, 2)));
    ///
    /// let error = input.inside(&maze, goal).unwrap_err().to_string();
    /// assert_eq!(error, "line 2, column 1: expected a cell of this 2 × 3 grid, found row 4, column 1");
    /// # Ok::<(), gridorbit::scan::ScanError>(())
    /// ```
    pub fn inside<T>(&self, grid: &Grid<T>, pos: Pos) -> Result<Pos> {
        if grid.contains(pos) {
            return Ok(pos);
        }
        let [row, col] = [pos.row, pos.col].map(|at| at as u128 + 1);
        let expected = format!("a cell of this {} × {} grid", grid.rows(), grid.cols());
        let error = self.error(format!("row {row}, column {col}")).expecting(expected);
        Err(if grid.contains(Pos::new(pos.col, pos.row)) {
            error.with_hint(ROW_FIRST)
        } else {
            error
        })
    }

    /// A row or a column, from the number that a text gives it.
    fn coordinate(&mut self, what: &str) -> Result<usize> {
        let number: usize = self.number(what, ..)?;
        number
            .checked_sub(1)
            .ok_or_else(|| self.error("`0`").expecting(what).with_hint(COUNT_FROM_1))
    }
}

impl Scan<'_> for Pos {
    fn scan(input: &mut Scanner) -> Result<Self> {
        let (row, start) = (input.coordinate("a row")?, input.last);
        let col = input.coordinate("a column")?;
        input.last = start;
        Ok(Self { row, col })
    }
}

impl<const N: usize> Scan<'_> for Point<N> {
    fn scan(input: &mut Scanner) -> Result<Self> {
        input.read().map(Self)
    }
}

impl Scan<'_> for Dir {
    fn scan(input: &mut Scanner) -> Result<Self> {
        input.parse("a direction: one of `^>v<`, `URDL` or `NESW`", |field| {
            let symbol: char = field.parse().ok()?;
            Self::from_char(symbol).or_else(|| Self::from_char(symbol.to_ascii_uppercase()))
        })
    }
}

impl Scan<'_> for Dir8 {
    fn scan(input: &mut Scanner) -> Result<Self> {
        input.parse("a direction: N, NE, E, SE, S, SW, W or NW", Self::from_name)
    }
}

impl Scan<'_> for HexDir {
    fn scan(input: &mut Scanner) -> Result<Self> {
        input.parse("a direction: ne, e, se, sw, w or nw", Self::from_name)
    }
}
