//! Reading a [`Grid`] from text.

use std::fmt;
use std::str::FromStr;

use super::Grid;
use crate::space::MAX_STATES;

/// Why a text is no grid. Lines and columns count from 1, as in an editor.
///
/// `Debug`, which is what `unwrap` and a failing `main` print, gives the message and any advice.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The text has no rows.
    Empty,
    /// A row's length differs from the first row's. To pad such rows, use
    /// [`Scanner::padded_grid`](crate::scan::Scanner::padded_grid).
    Ragged {
        /// The row's line.
        line: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
    /// The cell mapper refused a character.
    UnknownSymbol {
        /// The character's line.
        line: usize,
        /// Its place in the line, in characters.
        column: usize,
        /// The character.
        symbol: char,
    },
    /// There are more than [`MAX_STATES`] cells.
    TooLarge,
}

impl fmt::Display for ParseGridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("expected a grid, found no rows"),
            Self::Ragged { line, expected, found } => {
                write!(
                    f,
                    "line {line}: expected {expected} cells as in the first row, found {found}"
                )
            }
            Self::UnknownSymbol { line, column, symbol } => {
                write!(f, "line {line}, column {column}: unknown symbol {symbol:?}")
            }
            Self::TooLarge => write!(f, "the grid has more than {MAX_STATES} cells"),
        }
    }
}

impl fmt::Debug for ParseGridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let advice = " (hint: `Scanner::padded_grid` reads ragged rows)";
        write!(f, "{self}{}", if matches!(self, Self::Ragged { .. }) { advice } else { "" })
    }
}

impl std::error::Error for ParseGridError {}

impl<T> Grid<T> {
    /// Reads one row from each line, and one cell from each character through `cell`.
    ///
    /// Lines may end in LF, CRLF or CR. A byte-order mark and blank lines round the grid are
    /// dropped. Spaces are kept, because they may be cells: a line of nothing but white space
    /// is a row if it is as wide as the grid and `cell` accepts it, and otherwise blank.
    /// So `1 0` is three cells. For headers, sections, and rows that are spaced out, indented or ragged,
    /// [use a scanner](crate::scan#which-reader-for-a-grid).
    ///
    /// # Errors
    /// If there are no rows, their lengths differ, or `cell` returns `None`.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let digits = Grid::parse("12\r\n34\r\n", |symbol| symbol.to_digit(10))?;
    /// assert_eq!(digits[Pos::new(1, 0)], 3);
    ///
    /// let error = Grid::parse("12\n3x", |symbol| symbol.to_digit(10)).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2, column 2: unknown symbol 'x'");
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    pub fn parse(
        text: &str,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseGridError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        // Nothing is stored for a line, so blank ones cost no memory.
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let first_row = (lines.clone().find(|line| !line.trim().is_empty()))
            .or_else(|| lines.clone().find(|line| !line.is_empty()));
        let cols = first_row.ok_or(ParseGridError::Empty)?.chars().count();

        let mut is_row = |line: &str| {
            !line.trim().is_empty()
                || line.chars().count() == cols && line.chars().all(|space| cell(space).is_some())
        };
        let first = lines.clone().position(&mut is_row).ok_or(ParseGridError::Empty)?;
        let after = lines.clone().rev().position(&mut is_row).unwrap_or(0);
        let rows = lines.clone().count().saturating_sub(first + after);

        let mut values = Vec::new();
        for (line, row) in (1..).zip(lines).skip(first).take(rows) {
            let before = values.len();
            for (column, symbol) in (1..).zip(row.chars()) {
                let unknown = ParseGridError::UnknownSymbol { line, column, symbol };
                values.push(cell(symbol).ok_or(unknown)?);
            }
            let found = values.len() - before;
            if found != cols {
                return Err(ParseGridError::Ragged { line, expected: cols, found });
            }
        }
        Self::from_vec(rows, cols, values).ok_or(ParseGridError::TooLarge)
    }
}

/// [`Grid::parse`], with every character as its own cell.
impl FromStr for Grid<char> {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        Self::parse(text, Some)
    }
}
