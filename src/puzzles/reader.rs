//! What both puzzles' formats add to the scanner: titles, limits, a count of queries, and hints.

use super::hints::{self, Shape};
use super::symbol::Symbol;
use super::{InputError, check_size};
use crate::grid::{Grid, Pos};
use crate::scan::{Result, Scanner};

/// Without a limit, no stream of words could be refused before it ended.
const MAX_TITLE_BYTES: usize = 1 << 20;

const ROWS: &str = "the number of rows";

/// Reads the titles, the `header`, the grid, and what comes `after` it. Adds a hint to any fault.
pub(super) fn read<T: Symbol, H, P>(
    text: &str,
    header: impl FnOnce(&mut Scanner) -> Result<H>,
    after: impl FnOnce(Scanner, H, Grid<T>) -> Result<P>,
) -> std::result::Result<P, InputError> {
    let mut input = Scanner::new(text);
    input.split_words_at_commas();
    skip_titles(&mut input).map_err(InputError)?;
    let from_header = input.rest();
    let puzzle = || {
        let no_header = |error| hints::add(error, hints::missing_header::<T>(from_header));
        let (shape, header) =
            input.line(|line| Ok((shape(line)?, header(line)?))).map_err(no_header)?;
        let from_grid = input.rest();
        let grid = grid(text, &mut input, shape).map_err(no_header)?;
        after(input, header, grid)
            .map_err(|error| hints::add(error, hints::after_grid::<T>(from_grid, shape)))
    };
    puzzle().map_err(|error| InputError(hints::add(error, hints::other_puzzle::<T>(from_header))))
}

fn skip_titles(input: &mut Scanner) -> Result<()> {
    let size = input.rest().len();
    loop {
        let mut ahead = input.clone();
        let is_title = |word: &str| word.starts_with(|c: char| c == '#' || c.is_alphabetic());
        if !ahead.read().is_ok_and(is_title) {
            return Ok(());
        }
        ahead.skip_line()?;
        if size - ahead.rest().len() > MAX_TITLE_BYTES {
            return Err(input.expected(ROWS).with_hint("title lines must end within 1 MiB"));
        }
        *input = ahead;
    }
}

fn shape(input: &mut Scanner) -> Result<Shape> {
    let (rows, at_rows) = (input.number(ROWS, ..)?, input.clone());
    let cols = input.number("the number of columns", ..)?;
    check_size(rows, cols, 0).map_err(|error| at_rows.error(error))?;
    Ok(Shape { rows, cols })
}

fn grid<T: Symbol>(text: &str, input: &mut Scanner, shape: Shape) -> Result<Grid<T>> {
    let from_grid = input.rest();
    input.grid(shape.rows, shape.cols, T::from_char).map_err(|error| {
        let from_fault = &text[error.place().map_or(text.len(), |place| place.offset)..];
        let hint = hints::bad_row::<T>(from_grid, shape);
        // The scanner lists the symbols in ASCII order, and the statements have their own.
        let is_unknown = |symbol| !hints::is_line_end(symbol) && T::from_char(symbol).is_none();
        let error =
            if from_fault.starts_with(is_unknown) { error.expecting(T::EXPECTED) } else { error };
        hints::add(error, hint)
    })
}

pub(super) fn query_count(input: &mut Scanner) -> Result<usize> {
    let queries = input.number("the number of queries", ..)?;
    check_size(1, 1, queries).map_err(|error| input.error(error))?;
    Ok(queries)
}

/// Reads exactly `count` lines that begin with a cell of `grid`, and then the end of the text.
#[inline(always)]
pub(super) fn queries<T, Q>(
    mut input: Scanner,
    count: usize,
    grid: &Grid<T>,
    query: impl Fn(&mut Scanner, Pos) -> Result<Q>,
) -> Result<Vec<Q>> {
    // A header alone must not cause a large allocation: even the shortest query takes five bytes.
    let mut queries = Vec::with_capacity(count.min(input.rest().len() / 5));
    for done in 0..count {
        if input.is_done() {
            return Err(input.expected(format!("query {} of {count}", done + 1)));
        }
        queries.push(input.line(|line| line.pos(grid).and_then(|pos| query(line, pos)))?);
    }
    let end = || format!("the end of the input, as the number of queries is {count}");
    input.end().map_err(|error| error.expecting(end()))?;
    Ok(queries)
}
