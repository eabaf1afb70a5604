//! Guesses at the common mistakes behind a fault in the input. They run only after a fault.

use super::reader::{Format, is_gap, is_line_end};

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

/// For any fault; `text` starts at the header.
pub(super) fn other_puzzle<T>(text: &str, format: &Format<T>) -> Option<&'static str> {
    let mut cells = lines(text).nth(1)?.chars().filter(|&symbol| !is_gap(symbol));
    cells.all(|symbol| format.other_symbols.contains(symbol)).then_some(format.other_hint)
}

/// For a bad row; `text` starts at it, and the header promised `rows` rows.
pub(super) fn bad_row<T: Copy>(
    text: &str,
    row: usize,
    rows: usize,
    format: &Format<T>,
) -> Option<&'static str> {
    let line = lines(text).next()?;
    if row == 0 && is_row(line, rows, format) {
        return Some(SWAPPED_HEADER);
    }
    may_follow_grid(line, format).then_some(MISSING_ROW)
}

/// For any fault after the grid; `text` starts where the grid ended.
pub(super) fn extra_row<T: Copy>(
    text: &str,
    cols: usize,
    format: &Format<T>,
) -> Option<&'static str> {
    let line = lines(text).next()?;
    (is_row(line, cols, format) && !may_follow_grid(line, format)).then_some(EXTRA_ROW)
}

fn is_row<T: Copy>(line: &str, cols: usize, format: &Format<T>) -> bool {
    let mut cells = line.chars().filter(|&symbol| !is_gap(symbol));
    cells.clone().count() == cols && cells.all(|symbol| format.cell(symbol).is_some())
}

fn may_follow_grid<T>(line: &str, format: &Format<T>) -> bool {
    let numbers = fields(line).all(|field| field.bytes().all(|byte| byte.is_ascii_digit()));
    numbers && fields(line).count() == format.numbers_after_grid
}
