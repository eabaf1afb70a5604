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
    /// before its grid, see [`one_based_pos`](Self::one_based_pos).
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
        let again = self.number("a row", 1..=grid.rows());
        let again = again.and_then(|_| self.number("a column", 1..=grid.cols()));
        let error = again.expect_err("the cell is outside the grid");
        if row == usize::MAX || col == usize::MAX {
            error.with_hint(COUNT_FROM_1)
        } else if grid.contains(Pos::new(col, row)) {
            error.with_hint(ROW_FIRST)
        } else {
            error
        }
    }

    /// Like [`pos`](Self::pos), for a cell that comes before its grid. [`inside`](Self::inside) checks it later.
    ///
    /// # Errors
    /// Unless the next two fields are numbers from 1 up.
    pub fn one_based_pos(&mut self) -> Result<Pos> {
        let (row, start) = (self.coordinate("a row")?, self.last);
        let col = self.coordinate("a column")?;
        self.last = start;
        Ok(Pos { row, col })
    }

    /// Checks a cell from [`one_based_pos`](Self::one_based_pos) against the grid that was just read.
    ///
    /// # Errors
    /// If it is outside the grid.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let mut input = Scanner::new("1 3 4 1\n.#.\n...");
    /// let (start, goal) = (input.one_based_pos()?, input.one_based_pos()?);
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

impl<const N: usize> Scan<'_> for Point<N> {
    fn scan(input: &mut Scanner) -> Result<Self> {
        input.read().map(Self)
    }
}

impl Scan<'_> for Dir {
    fn scan(input: &mut Scanner) -> Result<Self> {
        direction(input, "a direction: one of `^>v<`, `URDL` or `NESW`", |field| {
            let symbol: char = field.parse().ok()?;
            Self::from_char(symbol).or_else(|| Self::from_char(symbol.to_ascii_uppercase()))
        })
    }
}

impl Scan<'_> for Dir8 {
    fn scan(input: &mut Scanner) -> Result<Self> {
        direction(input, "a direction: N, NE, E, SE, S, SW, W or NW", Self::from_name)
    }
}

impl Scan<'_> for HexDir {
    fn scan(input: &mut Scanner) -> Result<Self> {
        direction(input, "a direction: ne, e, se, sw, w or nw", Self::from_name)
    }
}

/// No direction holds a comma, so commas separate them as they do numbers.
fn direction<D>(input: &mut Scanner, what: &str, named: fn(&str) -> Option<D>) -> Result<D> {
    input.between_commas(|input| input.parse(what, named))
}
