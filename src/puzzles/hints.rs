//! Guesses at the common mistakes behind a fault in the input.

use itertools::Itertools;

use super::reader::{is_gap, is_line_end};
use super::symbol::Symbol;

pub(super) const ZERO_BASED: &str = "rows and columns count from 1, not from 0";
pub(super) const SWAPPED_QUERY: &str = "the row comes first, then the column";
const SWAPPED_HEADER: &str = "the header gives the rows first, then the columns";
const MISSING_ROW: &str = "the grid has fewer rows than the header says";
const EXTRA_ROW: &str = "the grid has more rows than the header says";

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_line_end).filter(|line| !line.chars().all(is_gap))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|field| !field.is_empty())
}

fn cells(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&symbol| !is_gap(symbol))
}

/// For any fault; `text` starts at the header.
pub(super) fn other_puzzle<T: Symbol>(text: &str) -> Option<&'static str> {
    let (header, row) = lines(text).next_tuple()?;
    let cols: usize = fields(header).nth(1)?.parse().ok()?;
    let is_other = |symbol| T::OTHER_SYMBOLS.contains(symbol);
    (cells(row).count() == cols && cells(row).all(is_other)).then_some(T::OTHER_HINT)
}

/// For a bad row; `text` starts at it, and the header promised `rows` rows.
pub(super) fn bad_row<T: Symbol>(text: &str, row: usize, rows: usize) -> Option<&'static str> {
    let line = lines(text).next()?;
    if row == 0 && is_row::<T>(line, rows) {
        return Some(SWAPPED_HEADER);
    }
    may_follow_grid::<T>(line).then_some(MISSING_ROW)
}

/// For any fault after the grid; `text` starts where the grid ended.
pub(super) fn extra_row<T: Symbol>(text: &str, cols: usize) -> Option<&'static str> {
    let line = lines(text).next()?;
    (is_row::<T>(line, cols) && !may_follow_grid::<T>(line)).then_some(EXTRA_ROW)
}

fn is_row<T: Symbol>(line: &str, cols: usize) -> bool {
    cells(line).count() == cols && cells(line).all(|symbol| T::from_char(symbol).is_some())
}

fn may_follow_grid<T: Symbol>(line: &str) -> bool {
    let numbers = fields(line).all(|field| field.bytes().all(|byte| byte.is_ascii_digit()));
    numbers && fields(line).count() == T::NUMBERS_AFTER_GRID
}
