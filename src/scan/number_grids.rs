//! Reading grids whose cells are whole numbers.

use super::error::Result;
use super::fields::ScanInteger;
use super::scanner::{Scanner, is_number_gap};
use crate::grid::Grid;

impl Scanner<'_> {
    /// A grid of integers whose size a header gave, with a row on each line. Lines with no number
    /// are skipped.
    ///
    /// If the first row has a semicolon, those separate the numbers; failing that, commas; failing that,
    /// white space. So an empty field or a decimal comma is an error, and never shifts a column.
    ///
    /// # Errors
    /// If the size is 0, a row is missing or has another length, or a field is no integer of type `T`.
    ///
    /// # Examples
    /// ```
    /// # use gridorbit::scan::Scanner;
    /// let mut input = Scanner::new("2 2\n7 12\n3 4\n1 2\n");
    /// let (rows, cols) = input.read()?;
    /// let costs = input.sized_number_grid::<u32>(rows, cols)?;
    /// assert_eq!(costs[input.pos(&costs)?], 12);
    /// # Ok::<(), gridorbit::scan::ScanError>(())
    /// ```
    pub fn sized_number_grid<T: ScanInteger>(
        &mut self,
        rows: usize,
        cols: usize,
    ) -> Result<Grid<T>> {
        let mut separator = None;
        self.sized_rows(rows, cols, |input, cells, row| {
            input.number_row(cells, row, Some(cols), &mut separator)
        })
    }

    /// A [`sized_number_grid`](Self::sized_number_grid) with no header. It is as wide as its first row,
    /// and runs to the next line of nothing but white space.
    ///
    /// # Errors
    /// If there is no row, the rows differ in length, or a field is no integer of type `T`.
    ///
    /// # Examples
    /// ```
    /// # use gridorbit::scan::Scanner;
    /// let costs = Scanner::new("7,12\n3,4").number_grid::<u32>()?;
    /// assert_eq!(costs.row(0), [7, 12]);
    /// # Ok::<(), gridorbit::scan::ScanError>(())
    /// ```
    pub fn number_grid<T: ScanInteger>(&mut self) -> Result<Grid<T>> {
        let mut separator = None;
        self.bare_rows(|input, cells, row, cols| input.number_row(cells, row, cols, &mut separator))
    }

    /// Passes a line and counts its numbers, of which there must be none or `cols`, if that is given.
    /// The first row sets the `separator`, which stays `None` for white space.
    fn number_row<T: ScanInteger>(
        &mut self,
        cells: &mut Vec<T>,
        row: usize,
        cols: Option<usize>,
        separator: &mut Option<char>,
    ) -> Result<usize> {
        let (mut at, before) = (self.at, cells.len());
        let line = self.take_line().trim_end_matches(is_number_gap);
        if row == 1 {
            *separator = [';', ','].into_iter().find(|&mark| line.contains(mark));
        }
        let separates = |symbol: char| separator.map_or(symbol.is_whitespace(), |it| symbol == it);
        for piece in line.split_inclusive(separates) {
            let field = piece.strip_suffix(separates).unwrap_or(piece).trim();
            self.last = at + piece.len() - piece.trim_start().len();
            at += piece.len();
            if !field.is_empty() {
                cells.push(self.integer(field, "an integer")?);
            } else if separator.is_some() {
                return Err(self.error("an empty field").expecting("an integer"));
            }
        }
        let found = cells.len() - before;
        match cols {
            Some(cols) if found != cols && found > 0 => Err(self.ragged(at, row, cols, found)),
            _ => Ok(found),
        }
    }
}
