//! The one reader for both puzzles' input: lines of fields, however they were saved or typed.
//!
//! It keeps only a byte offset. Lines and columns are counted when there is a fault to report.

use std::fmt::Display;

use super::error::Details;
use super::symbol::Symbol;
use super::{InputError, check_size, hints};
use crate::grid::{Grid, Pos};

pub(super) fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r')
}

/// What may stand between fields or cells.
pub(super) fn is_gap(symbol: char) -> bool {
    symbol == ',' || symbol.is_whitespace() && !is_line_end(symbol)
}

/// The rows and columns that a header promises.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub rows: usize,
    pub cols: usize,
}

/// Between calls, it stands at the start of a field, or at the end of a line or the text.
pub(super) struct Reader<'a> {
    text: &'a str,
    at: usize,
    /// Once the grid has been read: the text from its first row on, and its shape.
    grid: Option<(&'a str, Shape)>,
}

type Read<T> = Result<T, InputError>;

/// Skips any title lines, lets `read` take the rest, and adds a hint to any fault.
pub(super) fn read<T: Symbol, P>(text: &str, read: impl FnOnce(&mut Reader) -> Read<P>) -> Read<P> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut reader = Reader { text, at: 0, grid: None };
    reader.skip_blank_lines();
    while reader.rest().starts_with(|first: char| first == '#' || first.is_alphabetic()) {
        reader.at += reader.rest().find(is_line_end).unwrap_or(reader.rest().len());
        reader.skip_blank_lines();
    }
    let from_header = reader.rest();
    read(&mut reader).map_err(|error| {
        let hint = match reader.grid {
            Some((from_grid, shape)) => hints::after_grid::<T>(from_grid, shape),
            None => hints::missing_header::<T>(from_header),
        };
        error.hint(hint).hint(hints::other_puzzle::<T>(from_header))
    })
}

impl<'a> Reader<'a> {
    pub fn shape(&mut self) -> Read<Shape> {
        let start = self.at;
        let (rows, cols) =
            (self.count("the number of rows")?, self.count("the number of columns")?);
        check_size(rows, cols, 0).map_err(|error| self.fault(start, error))?;
        Ok(Shape { rows, cols })
    }

    pub fn query_count(&mut self) -> Read<usize> {
        let start = self.at;
        let queries = self.count("the number of queries")?;
        check_size(1, 1, queries).map_err(|error| self.fault(start, error))?;
        Ok(queries)
    }

    pub fn grid<T: Symbol>(&mut self, shape @ Shape { rows, cols }: Shape) -> Read<Grid<T>> {
        // A header alone must not cause a large allocation: each cell takes a byte of the text.
        let mut cells = Vec::with_capacity(self.rest().len().min(rows * cols));
        let from_grid = self.rest();
        for row in 0..rows {
            if self.rest().is_empty() {
                return Err(self.unexpected(self.at, format_args!("row {} of {rows}", row + 1)));
            }
            let hint = || hints::bad_row::<T>(from_grid, row, shape);
            self.row(&mut cells, row, cols).map_err(|error| error.hint(hint()))?;
        }
        self.grid = Some((from_grid, shape));
        Ok(Grid::from_vec(rows, cols, cells).expect("every row had the right length"))
    }

    fn row<T: Symbol>(&mut self, cells: &mut Vec<T>, row: usize, cols: usize) -> Read<()> {
        let (start, before) = (self.at, cells.len());
        // The usual row is one unbroken run of symbols, which can be taken many at a time.
        let all_known =
            |run: &&[u8]| run.iter().fold(true, |known, &byte| known & T::is_symbol(byte));
        if let Some(run) = self.rest().as_bytes().get(..cols).filter(all_known) {
            cells.extend(run.iter().map(|&byte| T::from_known(byte)));
            self.at += cols;
            self.skip_gap();
        }
        while !self.at_line_end() {
            let Some(cell) = self.rest().chars().next().and_then(T::from_char) else {
                let (expected, found) = (T::EXPECTED, quote(self.rest().chars().take(1)));
                return Err(self.fault(self.at, format_args!("expected {expected}, found {found}")));
            };
            cells.push(cell);
            self.at += 1;
            self.skip_gap();
        }
        let (row, found) = (row + 1, cells.len() - before);
        if found != cols {
            let symbols = self.text[start..self.at].char_indices().filter(|&(_, c)| !is_gap(c));
            let at = symbols.map(|(offset, _)| start + offset).nth(cols).unwrap_or(self.at);
            return Err(
                self.fault(at, format_args!("expected {cols} cells in row {row}, found {found}"))
            );
        }
        self.skip_blank_lines();
        Ok(())
    }

    /// Reads exactly `count` lines that begin with a cell of `grid`, and then the end of the text.
    #[inline]
    pub fn queries<T, Q>(
        &mut self,
        count: usize,
        grid: &Grid<T>,
        mut query: impl FnMut(&mut Self, Pos) -> Read<Q>,
    ) -> Read<Vec<Q>> {
        // As for the grid: even the shortest query takes five bytes.
        let mut queries = Vec::with_capacity(count.min(self.rest().len() / 5));
        for number in 1..=count {
            if self.at == self.text.len() {
                return Err(self.unexpected(self.at, format_args!("query {number} of {count}")));
            }
            let pos = self.pos(grid.rows(), grid.cols())?;
            queries.push(query(self, pos)?);
            self.end_line()?;
        }
        if self.at < self.text.len() {
            let expected = format!("the end of the input, as the number of queries is {count}");
            return Err(self.unexpected(self.at, expected));
        }
        Ok(queries)
    }

    #[inline(always)]
    fn pos(&mut self, rows: usize, cols: usize) -> Read<Pos> {
        let (row_at, row) = (self.at, self.count("a row")?);
        let (col_at, col) = (self.at, self.count("a column")?);
        if (1..=rows).contains(&row) && (1..=cols).contains(&col) {
            return Ok(Pos::new(row - 1, col - 1));
        }
        Err(self.outside(Shape { rows, cols }, [(row_at, row), (col_at, col)]))
    }

    #[cold]
    fn outside(
        &self,
        Shape { rows, cols }: Shape,
        [(row_at, row), (col_at, col)]: [(usize, usize); 2],
    ) -> InputError {
        let fits = |row, col| (1..=rows).contains(&row) && (1..=cols).contains(&col);
        let error = if fits(row, 1) {
            self.unexpected(col_at, format_args!("a column from 1 to {cols}"))
        } else {
            self.unexpected(row_at, format_args!("a row from 1 to {rows}"))
        };
        error
            .hint(fits(col, row).then_some(hints::SWAPPED_QUERY))
            .hint((row == 0 || col == 0).then_some(hints::ZERO_BASED))
    }

    #[inline(always)]
    fn count(&mut self, what: &str) -> Read<usize> {
        self.number(what).map(|count| usize::try_from(count).unwrap_or(usize::MAX))
    }

    #[inline(always)]
    pub fn number(&mut self, what: &str) -> Read<u64> {
        let parsed = atoi_simd::parse_prefix_pos::<u64, true>(&self.text.as_bytes()[self.at..]);
        match parsed {
            Ok((number, len)) if self.take_field(len) => Ok(number),
            _ => Err(self.bad_number(what)),
        }
    }

    #[cold]
    fn bad_number(&self, what: &str) -> InputError {
        let field = self.field(self.at);
        let is_digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let why = match field.strip_prefix('-') {
            Some(digits) if is_digits(digits) => ", which is negative".to_owned(),
            None if is_digits(field) => {
                format!(", which is too large: no number may exceed {}", u64::MAX)
            }
            _ => String::new(),
        };
        let mut error = self.unexpected(self.at, what);
        error.0.cause += &why;
        error
    }

    /// Reads one of `words`, which are lower-case letters, seven at most, in any letter case.
    #[inline(always)]
    pub fn word<W: Copy, const N: usize>(&mut self, what: &str, words: &[(&str, W); N]) -> Read<W> {
        let pack = |bytes: &[u8]| match bytes.first_chunk() {
            Some(&chunk) => u64::from_le_bytes(chunk),
            None => bytes.iter().rev().fold(0, |packed, &byte| packed << 8 | u64::from(byte)),
        };
        // Which word comes next is unpredictable, so try them all, eight bytes at once. The bit
        // that is set here is all that tells a lower-case letter from its capital.
        let head = pack(&self.text.as_bytes()[self.at..]) | u64::from_le_bytes([0x20; 8]);
        let begins = |word: &str| (head ^ pack(word.as_bytes())) << (64 - 8 * word.len()) == 0;
        let matches =
            words.iter().rev().fold(0_u32, |bits, (word, _)| bits << 1 | u32::from(begins(word)));
        match words.get(matches.trailing_zeros() as usize) {
            Some(&(word, meaning)) if self.take_field(word.len()) => Ok(meaning),
            _ => Err(self.unexpected(self.at, what)),
        }
    }

    #[inline]
    pub fn end_line(&mut self) -> Read<()> {
        if !self.at_line_end() {
            return Err(self.unexpected(self.at, "the end of the line"));
        }
        self.skip_blank_lines();
        Ok(())
    }

    /// Moves past the next `len` bytes and the gap after them, if they are a whole field.
    #[inline]
    fn take_field(&mut self, len: usize) -> bool {
        let start = self.at;
        // The usual cases first: the end of the line, or one space and then another field.
        match self.text.as_bytes()[start + len..] {
            [b'\n', ..] => {
                self.at += len;
                return true;
            }
            [b' ', b'0'..=b'z', ..] => {
                self.at += len + 1;
                return true;
            }
            _ => {}
        }
        self.at += len;
        self.skip_gap();
        let whole = self.at > start + len || self.at_line_end();
        if !whole {
            self.at = start;
        }
        whole
    }

    #[inline]
    fn at_line_end(&self) -> bool {
        self.text.as_bytes().get(self.at).is_none_or(|&byte| is_line_end(byte.into()))
    }

    #[inline]
    fn skip_gap(&mut self) {
        self.skip(is_gap);
    }

    #[inline]
    fn skip_blank_lines(&mut self) {
        self.skip(|symbol| is_line_end(symbol) || is_gap(symbol));
    }

    #[inline]
    fn skip(&mut self, skipped: impl Fn(char) -> bool) {
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            if !byte.is_ascii() {
                self.at = self.text.len() - self.rest().trim_start_matches(skipped).len();
                return;
            }
            if !skipped(byte.into()) {
                return;
            }
            self.at += 1;
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn field(&self, at: usize) -> &'a str {
        self.text[at..].split(|symbol| is_gap(symbol) || is_line_end(symbol)).next().unwrap_or("")
    }

    #[cold]
    fn unexpected(&self, at: usize, expected: impl Display) -> InputError {
        let found = match self.field(at) {
            "" if at == self.text.len() => "the end of the input".to_owned(),
            "" => "the end of the line".to_owned(),
            field => quote(field.chars()),
        };
        self.fault(at, format_args!("expected {expected}, found {found}"))
    }

    #[cold]
    fn fault(&self, at: usize, cause: impl Display) -> InputError {
        let before = &self.text[..at];
        let line = 1 + before.matches(is_line_end).count() - before.matches("\r\n").count();
        let column = 1 + before.chars().rev().take_while(|&symbol| !is_line_end(symbol)).count();
        InputError(Box::new(Details { line, column, cause: cause.to_string(), hint: None }))
    }
}

/// Input in backquotes: cut short, and with nothing that a terminal would act on or hide.
fn quote(mut symbols: impl Iterator<Item = char>) -> String {
    let escape = |symbol: char| match symbol {
        ' '..='~' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    let shown: String = symbols.by_ref().take(24).map(escape).collect();
    format!("`{shown}{}`", if symbols.next().is_some() { "…" } else { "" })
}
