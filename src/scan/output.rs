//! What a program prints: its answer, line by line.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use super::error::{Result, ScanError};
use super::line::Line;

/// What [`run`](super::run) can print. The compiler infers the `Form`.
///
/// | Answer | Output |
/// |---|---|
/// | a number, a string, an `Option` or a tuple | one [`Line`] |
/// | an array, a `Vec` or an iterator | a [`Line`] for each of its values |
/// | an [`Output`] | its lines |
/// | `()` | nothing more than you have printed yourself |
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be printed as an answer",
    note = "return a number, a string, an `Option` or a tuple; a list or an iterator of those; or an `Output`",
    note = "for a set or another collection, add `.into_iter()`"
)]
pub trait Answer<Form> {
    /// Prints it, and fails, as [`print_lines`] does.
    fn print(self) -> Result<()>;
}

/// The lines of an answer, which may differ in their types and their number. Add them as you go, and return
/// it to [`run`](super::run).
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let search = Bfs::new(1..=4).sources([1]).with_paths().run(|n| (n < 3).then_some(n + 1));
/// let mut out = Output::new();
/// for goal in [3, 4] {
///     match search.path_to(goal) {
///         Some(path) => out.line("YES").line((goal, path.len())).line(path),
///         None => out.line("NO"),
///     };
/// }
/// out.line([search.distance(2), search.distance(4)]);
/// assert_eq!(out.as_str(), "YES\n3 3\n1 2 3\nNO\n1 -1\n");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use = "nothing is printed until it is returned to `scan::run`"]
pub struct Output(String);

impl Output {
    /// No lines yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a line.
    pub fn line<Form>(&mut self, line: impl Line<Form>) -> &mut Self {
        line.write_to(&mut self.0);
        self.0.push('\n');
        self
    }

    /// The lines so far, each with its newline.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Prints each item on a line, through one buffer: for many lines, far faster than `println!`.
///
/// # Errors
/// If standard output cannot be written. A reader that closes the pipe early is no failure.
pub fn print_lines<Form>(lines: impl IntoIterator<Item = impl Line<Form>>) -> Result<()> {
    let (mut out, mut text) =
        (BufWriter::with_capacity(1 << 16, io::stdout().lock()), Output::new());
    let written = lines.into_iter().try_for_each(|line| {
        text.0.clear();
        out.write_all(text.line(line).0.as_bytes())
    });
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(ScanError::new("cannot write standard output", error))
        }
        _ => Ok(()),
    }
}

// As with `Line`, impls that could overlap have different forms.
impl<T: Display> Answer<()> for T {
    fn print(self) -> Result<()> {
        print_lines([self])
    }
}

impl<F, T: Line<(F,)>> Answer<(F,)> for T {
    fn print(self) -> Result<()> {
        print_lines([self])
    }
}

// Not for all that is `IntoIterator`, because an `Option` is.
impl<F, I: Iterator> Answer<[F; 0]> for I
where
    I::Item: Line<F>,
{
    fn print(self) -> Result<()> {
        print_lines(self)
    }
}

impl<F, T: Line<F>> Answer<Vec<F>> for Vec<T> {
    fn print(self) -> Result<()> {
        print_lines(self)
    }
}

impl<F, T: Line<F>, const K: usize> Answer<Vec<F>> for [T; K] {
    fn print(self) -> Result<()> {
        print_lines(self)
    }
}

impl Answer<Output> for Output {
    fn print(self) -> Result<()> {
        print_lines(self.0.strip_suffix('\n'))
    }
}

impl Answer<Option<()>> for () {
    fn print(self) -> Result<()> {
        Ok(())
    }
}
