//! The one reader of text: judges' input and puzzle files, as people save and type them.
//!
//! A [`Scanner`] takes one thing after another from a text. A failure is a [`ScanError`], which
//! gives the line, the column, what was expected and what was found.
//!
//! ```
//! use gridorbit::prelude::*;
//!
//! let mut input = Scanner::new("2 3\n.#.\n...\n1 1\n1 4\n");
//! let (rows, cols) = input.read()?;
//! let maze = input.grid(rows, cols, one_of(".#"))?;
//! assert_eq!(input.pos(&maze)?, Pos::new(0, 0));
//!
//! let error = input.pos(&maze).unwrap_err();
//! assert_eq!(error.to_string(), "line 5, column 3: expected a column from 1 to 3, found `4`");
//! # Ok::<(), gridorbit::scan::ScanError>(())
//! ```
//!
//! | The text has | Use |
//! |---|---|
//! | numbers, words, points, directions, tuples; all the fields of a line | [`read`](Scanner::read) |
//! | `n` things | [`list`](Scanner::list), [`repeat`](Scanner::repeat) |
//! | a number in a range; a cell, counted from 1 | [`number`](Scanner::number), [`pos`](Scanner::pos) |
//! | a cell that comes before its grid | [`one_based_pos`](Scanner::one_based_pos), then [`inside`](Scanner::inside) |
//! | a node of a graph; a list of edges, with costs or without | [`node`](Scanner::node); [`edges`](Scanner::edges), [`edges_with_costs`](Scanner::edges_with_costs) |
//! | words with commas between them | [`split_words_at_commas`](Scanner::split_words_at_commas) |
//! | a fixed word; one of several; any other field | [`keyword`](Scanner::keyword), [`choice`](Scanner::choice), [`parse`](Scanner::parse) |
//! | `x=-3, y=14`; `name: …` | [`integers`](Scanner::integers); [`until`](Scanner::until) |
//! | one record a line; parts between blank lines | [`line`](Scanner::line), [`lines`](Scanner::lines); [`section`](Scanner::section) |
//! | cases or sections until the text ends | a loop, until [`is_done`](Scanner::is_done) |
//! | a part that ends at a title or a comment | [`section_while`](Scanner::section_while) |
//! | a grid of known size; one with no header | [`grid`](Scanner::grid); [`bare_grid`](Scanner::bare_grid) |
//! | the same, with a number in each cell | [`sized_number_grid`](Scanner::sized_number_grid); [`number_grid`](Scanner::number_grid) |
//! | ragged rows | [`padded_grid`](Scanner::padded_grid) |
//! | a run of moves over many lines | [`symbols`](Scanner::symbols) |
//!
//! A *field* is a word, a number or a direction. A word is what stands between white space. Numbers and
//! directions are also separated by commas and semicolons, and take those that follow them directly.
//! So `3,nails` is 3 and the word `nails`. Lines may end in LF, CRLF or CR, and the last needs no end.
//! A byte-order mark is skipped.
//!
//! # Which reader for a grid
//! [`Grid::parse`](crate::grid::Grid::parse) is for a picture: the text is nothing but the grid, and every
//! character is a cell, spaces too. The scanner is for a file: there may be more in it, and a space that
//! your function refuses is only a gap.
//!
//! ```
//! use gridorbit::prelude::*;
//!
//! let (text, digit) = ("1 0\n0 1", |symbol: char| symbol.to_digit(10));
//! assert_eq!(Grid::parse(text, Some)?.row(0), ['1', ' ', '0']);
//! assert!(Grid::parse(text, digit).is_err());
//! assert_eq!(Scanner::new(text).bare_grid(digit)?.row(0), [1, 0]);
//! assert_eq!(Scanner::new(text).number_grid::<u32>()?.row(0), [1, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Programs
//! [`run`] is a whole `main`: it reads standard input, refuses anything that is left over, and
//! prints the answer.
//!
//! | To print | Return |
//! |---|---|
//! | one number or one string | `Ok(total)`, `Ok("NO")` |
//! | a distance, or `-1` if there is none | `Ok(search.distance(goal))` |
//! | several things on one line | `Ok((cost, steps))`, `Ok(spaced(path))` |
//! | a line for each | `Ok([part_one, part_two])`, or a `Vec` or an iterator |
//! | lines of several kinds, as you go | an [`Output`] |
//!
//! A `main` of your own can return the scanner's errors, which read as plain sentences there too.
//!
//! ```no_run
//! use gridorbit::scan::{self, Scanner};
//!
//! fn main() -> scan::Result<()> {
//!     let mut input = Scanner::stdin()?;
//!     let count = input.read()?;
//!     let pairs: Vec<(i64, i64)> = input.list(count)?;
//!     scan::print_lines(pairs.iter().map(|(a, b)| a.max(b)))
//! }
//! ```

mod edges;
mod error;
mod fast;
mod fields;
mod geometry;
mod grids;
mod line;
mod lines;
mod number_grids;
mod numerals;
mod output;
mod places;
mod program;
mod scanner;
mod source;
mod values;

pub use error::{Result, ScanError};
pub use fields::ScanInteger;
pub use grids::one_of;
pub use line::{Line, spaced};
pub use output::{Answer, Output, print_lines};
pub use places::Place;
pub use program::run;
pub use scanner::Scanner;
pub use source::{MAX_BYTES, decode, read_file};
pub use values::Scan;
