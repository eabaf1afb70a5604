//! Moving from line to line, and confining a reader to a line or a section.

use std::mem;

use super::error::{LINE_ENDS, Result};
use super::places::start_of;
use super::scanner::{Scanner, Scope, is_number_gap};

impl<'a> Scanner<'a> {
    /// Lets `read` take the next line that has a field, or the rest of this one, and no more.
    ///
    /// # Errors
    /// If there is no such line, or `read` fails or leaves a field over.
    ///
    /// # Examples
    /// ```
    /// # use gridorbit::scan::Scanner;
    /// let error = Scanner::new("1\n2").line(Scanner::read::<(u8, u8)>).unwrap_err();
    /// assert!(error.to_string().ends_with("found the end of the line"));
    /// ```
    #[inline(always)]
    pub fn line<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if !self.at_field() {
            self.at = self.line_after(self.gaps());
        }
        self.this_line(read)
    }

    /// Like [`line`](Self::line), where the next line may be empty.
    pub(super) fn any_line<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.scope != Scope::Line {
            let is_empty = |input: &Self| input.rest_of_line().chars().all(input.gaps());
            if self.block_end == Some(self.at) {
                // Those only set it apart from what follows.
                self.skip_blank_lines();
            } else if !self.is_at_line_start() && is_empty(self) {
                self.take_line();
            }
            if is_empty(self) {
                self.empty_line = self.at;
            }
        }
        self.this_line(read)
    }

    /// Confines `read` to the rest of this line.
    #[inline(always)]
    fn this_line<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = mem::replace(&mut self.scope, Scope::Line);
        let is_missing =
            if outer == Scope::Line { self.is_line_taken } else { self.at == self.text.len() };
        // An error of `read` says better what the line should have held.
        let value = read(self).and_then(|value| {
            if is_missing {
                return Err(self.clone().expected("a line"));
            }
            if !matches!(self.text.as_bytes().get(self.at), Some(b'\n' | b'\r')) {
                self.at = self.after(self.gaps());
                if !self.is_done() {
                    self.slowly(|line| line.end().map(|()| line.at += line.rest_of_line().len()))?;
                }
            }
            Ok(value)
        });
        self.scope = outer;
        self.pass_line_end();
        value
    }

    /// Reads each [`line`](Self::line) of the next [`section`](Self::section).
    ///
    /// # Errors
    /// If there is no line, or `read` fails or leaves a field over.
    ///
    /// # Examples
    /// ```
    /// # use gridorbit::scan::Scanner;
    /// let cubes: Vec<[i32; 3]> = Scanner::new("1,0,2\n3,4,-5\n").lines(Scanner::read)?;
    /// assert_eq!(cubes, [[1, 0, 2], [3, 4, -5]]);
    /// # Ok::<(), gridorbit::scan::ScanError>(())
    /// ```
    pub fn lines<T>(&mut self, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.section(|section| {
            let mut values = vec![section.line(&mut read)?];
            while !section.is_done() {
                values.push(section.line(&mut read)?);
            }
            Ok(values)
        })
    }

    /// Skips blank lines, and lets `read` take the text up to the next one, and no more.
    ///
    /// # Errors
    /// If no text is left, or `read` fails or leaves a field over.
    ///
    /// # Examples
    /// ```
    /// # use gridorbit::scan::Scanner;
    /// let mut levels = Scanner::new(" #\n###\n\n##\n#\n");
    /// let first = levels.section(|level| level.padded_grid(' ', Some))?;
    /// assert_eq!(first.to_string(), " # \n###");
    /// # Ok::<(), gridorbit::scan::ScanError>(())
    /// ```
    pub fn section<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.section_while(|line| !line.trim().is_empty(), read)
    }

    /// Like [`section`](Self::section), where the section runs up to the first line that does not
    /// `belong`, and a blank line may.
    ///
    /// # Errors
    /// If no line belongs, or `read` fails or leaves a field over.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::scan::{Scanner, one_of};
    ///
    /// // A level of a Sokoban collection may have comments before it, and its title straight after it.
    /// let mut levels = Scanner::new("; Easy\n\n####\n#@$.#\n####\nTitle: Nudge\n");
    /// while levels.rest().trim_start().starts_with(';') {
    ///     levels.skip_line()?;
    /// }
    /// let is_row = |line: &str| !line.starts_with("Title:");
    /// let level = levels.section_while(is_row, |rows| rows.padded_grid(' ', one_of("#@$. ")))?;
    /// assert_eq!((level.cols(), levels.skip_line()?), (5, "Title: Nudge"));
    /// # Ok::<(), gridorbit::scan::ScanError>(())
    /// ```
    pub fn section_while<T>(
        &mut self,
        mut belongs: impl FnMut(&str) -> bool,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.skip_blank_lines();
        let mut section = self.clone();
        section.empty_line = 0;
        while !self.rest().is_empty() && belongs(self.rest_of_line()) {
            self.take_line();
        }
        let is_at_blank = self.rest_of_line().trim().is_empty();
        if section.at == self.at {
            // `belongs` saw the line as it is, so the error shows it that way.
            section.splits_at_commas = false;
            let what = if is_at_blank { "a line" } else { "a line of the section" };
            return Err(section.expected(what));
        }
        section.text = &self.text[..self.at];
        section.fields_end = section.text.trim_end_matches(is_number_gap).len();
        section.scope = if self.scope == Scope::Line { Scope::Line } else { Scope::Section };
        let value = read(&mut section)?;
        (self.last, self.empty_line) = (section.last, if is_at_blank { self.at } else { 0 });
        (self.block_end, self.splits_at_commas) = (Some(self.at), section.splits_at_commas);
        section.end().map(|()| value)
    }

    /// Passes the rest of this line, and returns it without its line end.
    ///
    /// # Errors
    /// If the last line has been passed already.
    pub fn skip_line(&mut self) -> Result<&'a str> {
        if self.is_line_taken || self.at == self.text.len() && self.is_at_line_start() {
            return Err(self.expected("a line"));
        }
        Ok(self.take_line())
    }

    /// Like [`skip_line`](Self::skip_line), but empty if there is no line.
    pub(super) fn take_line(&mut self) -> &'a str {
        let line = self.rest_of_line();
        (self.last, self.at) = (self.at, self.at + line.len());
        self.pass_line_end();
        line
    }

    pub(super) fn rest_of_line(&self) -> &'a str {
        let rest = &self.text[self.at..];
        &rest[..rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len())]
    }

    pub(super) fn is_at_line_start(&self) -> bool {
        self.at == start_of(self.text) || self.text[..self.at].ends_with(LINE_ENDS)
    }

    pub(super) fn skip_blank_lines(&mut self) {
        self.at = self.line_after(char::is_whitespace);
    }

    /// Passes lines of `skipped` symbols, but not the indent of the next line, which may matter.
    #[inline(always)]
    fn line_after(&self, skipped: impl Fn(char) -> bool) -> usize {
        let end = self.after(skipped);
        let indent = self.text[self.at..end].rsplit(LINE_ENDS).next().unwrap_or("");
        if end == self.text.len() { end } else { end - indent.len() }
    }

    #[inline(always)]
    pub(super) fn pass_line_end(&mut self) {
        let len = match self.text.as_bytes()[self.at..] {
            _ if self.scope == Scope::Line => 0,
            [b'\r', b'\n', ..] => 2,
            [b'\n' | b'\r', ..] => 1,
            _ => 0,
        };
        self.is_line_taken = self.scope == Scope::Line || self.at == self.text.len();
        self.at += len;
    }
}
