//! Input and output for all the examples, so that each holds only its puzzle.
//!
//! Answers are printed only once all the input has proved good. Bad input gets one line on
//! standard error and exit status 1; bad usage gets status 2.
#![allow(dead_code, reason = "no example uses every reader")]

use std::env;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use gridorbit::prelude::*;
use gridorbit::space::MAX_STATES;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const NAME: &str = env!("CARGO_CRATE_NAME");

/// Small enough that the poses of any grid in the text can be numbered.
const MAX_BYTES: u64 = 256 << 20;

/// Solves standard input, and prints the answers one a line.
pub fn run<T: Display>(solve: impl FnOnce(&mut Input) -> Result<Vec<T>>) -> ExitCode {
    if env::args_os().len() > 1 {
        return fail(2, format!("usage: {NAME} < INPUT"));
    }
    report(Input::read(String::new(), io::stdin()).and_then(|mut input| {
        let answers = solve(&mut input)?;
        input.end()?;
        Ok(answers)
    }))
}

/// Like [`run`], for two files named on the command line.
pub fn run_on_files<T: Display>(
    usage: &str,
    solve: impl FnOnce(&mut Input, &mut Input) -> Result<Vec<T>>,
) -> ExitCode {
    let paths: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [first, second] = &paths[..] else { return fail(2, format!("usage: {NAME} {usage}")) };
    let open = |path: &PathBuf| {
        let origin = format!("{}: ", path.display());
        let file = File::open(path).map_err(|error| format!("{origin}{error}"))?;
        Input::read(origin, file)
    };
    report(open(first).and_then(|mut first| {
        let mut second = open(second)?;
        let answers = solve(&mut first, &mut second)?;
        first.end().and(second.end())?;
        Ok(answers)
    }))
}

fn report(answers: Result<Vec<impl Display>>) -> ExitCode {
    let answers = match answers {
        Ok(answers) => answers,
        Err(error) => return fail(1, error),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let written = answers.iter().try_for_each(|answer| writeln!(out, "{answer}"));
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            fail(1, format!("cannot write the answers: {error}"))
        }
        _ => ExitCode::SUCCESS,
    }
}

fn fail(status: u8, message: impl Display) -> ExitCode {
    // `eprintln!` would panic on a closed pipe.
    _ = writeln!(io::stderr(), "{NAME}: {message}");
    ExitCode::from(status)
}

/// A cell reader that accepts these symbols and keeps them as they are.
pub fn one_of(symbols: &str) -> impl Fn(char) -> Option<char> {
    move |symbol| symbols.contains(symbol).then_some(symbol)
}

/// The position of a symbol that must occur exactly once.
pub fn only(grid: &Grid<char>, symbol: char) -> Result<Pos> {
    let mut found = grid.find_all(symbol);
    let first = found.next().ok_or_else(|| format!("the grid has no '{symbol}'"))?;
    match found.next() {
        Some(second) => Err(format!("{}: a second '{symbol}'", place(second)).into()),
        None => Ok(first),
    }
}

/// A position as messages give it, counted from 1.
pub fn place(pos: Pos) -> String {
    format!("row {}, column {}", pos.row + 1, pos.col + 1)
}

/// A text, read as words between white space. A row of a grid is one word.
pub struct Input {
    /// What messages begin with: a file's path, or nothing.
    origin: String,
    text: String,
    /// The bytes of the last word read are `start..end`.
    start: usize,
    end: usize,
}

impl Input {
    fn read(origin: String, source: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        let read = source.take(MAX_BYTES + 1).read_to_end(&mut bytes);
        if read.map_err(|error| format!("{origin}{error}"))? as u64 > MAX_BYTES {
            return Err(format!("{origin}the input is over {} MiB", MAX_BYTES >> 20).into());
        }
        // Bytes that are not UTF-8 become symbols that no reader accepts, and so get a position.
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
        Ok(Self { origin, text, start: 0, end: 0 })
    }

    /// The next word, as `parse` reads it. `what` describes the words that it accepts.
    pub fn word<T>(&mut self, what: impl Display, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
        let value = self.advance().and_then(parse);
        value.ok_or_else(|| self.expected(what))
    }

    /// Passes a word that must be `keyword`.
    pub fn keyword(&mut self, keyword: &str) -> Result<()> {
        self.word(format_args!("\"{keyword}\""), |word| (word == keyword).then_some(()))
    }

    /// A number in `range`.
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize> {
        let parse = |word: &str| word.parse().ok().filter(|number| range.contains(number));
        match (range.start(), range.end()) {
            (min, max) if min == max => self.word(format_args!("{what} ({min})"), parse),
            (min, max) => self.word(format_args!("{what} ({min} to {max})"), parse),
        }
    }

    /// A positive number from a header. It is only a promise, so reserve no memory for it.
    pub fn count(&mut self, what: &str) -> Result<usize> {
        self.number(what, 1..=MAX_STATES)
    }

    /// A grid whose size a header gave.
    pub fn grid<T>(
        &mut self,
        rows: usize,
        cols: usize,
        cell: impl Fn(char) -> Option<T>,
    ) -> Result<Grid<T>> {
        let mut cells = Vec::new();
        for row in 1..=rows {
            self.word(format_args!("row {row} of {rows}"), |_| Some(()))?;
            let symbols = &self.text[self.start..self.end];
            for (offset, symbol) in symbols.char_indices() {
                let unknown = || format!("unknown symbol {symbol:?}");
                let fault = || self.fault_at(self.start + offset, unknown());
                cells.push(cell(symbol).ok_or_else(fault)?);
            }
            let found = symbols.chars().count();
            if found != cols {
                return Err(self.fault(format!("expected a row of width {cols}, found {found}")));
            }
        }
        Grid::from_vec(rows, cols, cells).ok_or_else(|| self.fault("the grid is too large"))
    }

    /// A grid that is the whole text.
    pub fn bare_grid<T>(&mut self, cell: impl Fn(char) -> Option<T>) -> Result<Grid<T>> {
        self.end = self.text.len();
        Ok(Grid::parse(&self.text, cell)?)
    }

    /// Whether no word is left.
    pub fn is_done(&self) -> bool {
        self.text[self.end..].trim_start().is_empty()
    }

    /// An error that points at the last word read.
    pub fn fault(&self, why: impl Display) -> Box<dyn std::error::Error> {
        self.fault_at(self.start, why)
    }

    fn advance(&mut self) -> Option<&str> {
        let rest = self.text[self.end..].trim_start();
        // At the end of the text, stay just after the last word: that is where more was due.
        self.start = if rest.is_empty() { self.end } else { self.text.len() - rest.len() };
        self.end = self.start;
        let word = rest.split_whitespace().next()?;
        self.end += word.len();
        Some(word)
    }

    fn end(&mut self) -> Result<()> {
        match self.advance() {
            Some(_) => Err(self.expected("the end of the input")),
            None => Ok(()),
        }
    }

    fn expected(&self, what: impl Display) -> Box<dyn std::error::Error> {
        let word = &self.text[self.start..self.end];
        let shown: String = word.chars().take(24).flat_map(char::escape_debug).collect();
        self.fault(match word.chars().count() {
            0 => format!("expected {what}, found the end of the input"),
            1..=24 => format!("expected {what}, found \"{shown}\""),
            _ => format!("expected {what}, found \"{shown}\"..."),
        })
    }

    fn fault_at(&self, offset: usize, why: impl Display) -> Box<dyn std::error::Error> {
        let before = &self.text[..offset];
        let line = before.split('\n').count();
        let column = before.chars().rev().take_while(|&symbol| symbol != '\n').count() + 1;
        format!("{}line {line}, column {column}: {why}", self.origin).into()
    }
}
