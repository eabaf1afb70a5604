//! [`Line`]: how a value is printed.
//!
//! A pair is not `Display`, but the standard library could make it so. So one trait cannot be implemented for
//! both, unless each impl names a `Form` of its own: `()` for text, `(F,)` for an option or a tuple, and
//! `Vec<F>` for a list, where `F` is the form of what it holds.

use std::fmt::{Display, Write as _};

/// A value that can be printed as one line. The compiler infers the `Form`.
///
/// | Value | Line |
/// |---|---|
/// | a number, a string, or anything else that is `Display` | as it is |
/// | an `Option` | what it holds, or for `None`, `-1`, as judges ask |
/// | a tuple of two to four, an array, a `Vec` or a slice | its values, with a space between each two |
///
/// For the values of an iterator, use [`spaced`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be printed as a line",
    note = "a line is a number, a string, an `Option`, or a tuple or a list of those",
    note = "for an iterator or a set, write `spaced(values)`",
    note = "for a direction, print `dir.letter()`, `dir.arrow()` or `dir.name()`",
    note = "for a position, print `(pos.row + 1, pos.col + 1)`, or whatever the puzzle asks for"
)]
pub trait Line<Form> {
    /// Appends the line to `text`, with no newline.
    fn write_to(&self, text: &mut String);
}

/// A row of values with a space between each two: one line of an answer.
///
/// # Examples
/// ```
/// use gridorbit::scan::spaced;
///
/// assert_eq!(spaced([1, 4, 15]), "1 4 15");
/// assert_eq!(spaced((0..3_u8).map(|n| n.checked_sub(1))), "-1 0 1");
/// ```
#[must_use]
pub fn spaced<Form>(values: impl IntoIterator<Item = impl Line<Form>>) -> String {
    let mut row = String::new();
    for value in values {
        value.write_to(&mut row);
        row.push(' ');
    }
    row.pop();
    row
}

impl<T: Display + ?Sized> Line<()> for T {
    fn write_to(&self, text: &mut String) {
        write!(text, "{self}").expect("a string takes any text");
    }
}

impl<F, T: Line<F>> Line<(F,)> for Option<T> {
    fn write_to(&self, text: &mut String) {
        match self {
            Some(value) => value.write_to(text),
            None => text.push_str("-1"),
        }
    }
}

impl<FA, FB, A: Line<FA>, B: Line<FB>> Line<((FA, FB),)> for (A, B) {
    fn write_to(&self, text: &mut String) {
        self.0.write_to(text);
        write_next(&self.1, text);
    }
}

impl<FA, FB, FC, A: Line<FA>, B: Line<FB>, C: Line<FC>> Line<((FA, FB, FC),)> for (A, B, C) {
    fn write_to(&self, text: &mut String) {
        self.0.write_to(text);
        write_next(&self.1, text);
        write_next(&self.2, text);
    }
}

impl<FA, FB, FC, FD, A, B, C, D> Line<((FA, FB, FC, FD),)> for (A, B, C, D)
where
    A: Line<FA>,
    B: Line<FB>,
    C: Line<FC>,
    D: Line<FD>,
{
    fn write_to(&self, text: &mut String) {
        self.0.write_to(text);
        write_next(&self.1, text);
        write_next(&self.2, text);
        write_next(&self.3, text);
    }
}

impl<F, T: Line<F>> Line<Vec<F>> for [T] {
    fn write_to(&self, text: &mut String) {
        if let Some((first, rest)) = self.split_first() {
            first.write_to(text);
            rest.iter().for_each(|value| write_next(value, text));
        }
    }
}

impl<F, T: Line<F>, const K: usize> Line<Vec<F>> for [T; K] {
    fn write_to(&self, text: &mut String) {
        self[..].write_to(text);
    }
}

impl<F, T: Line<F>> Line<Vec<F>> for Vec<T> {
    fn write_to(&self, text: &mut String) {
        self[..].write_to(text);
    }
}

impl<F, T: Line<(F,)>> Line<(F,)> for &T {
    fn write_to(&self, text: &mut String) {
        T::write_to(self, text);
    }
}

impl<F, T: Line<Vec<F>> + ?Sized> Line<Vec<F>> for &T {
    fn write_to(&self, text: &mut String) {
        T::write_to(self, text);
    }
}

fn write_next<F>(value: &impl Line<F>, text: &mut String) {
    text.push(' ');
    value.write_to(text);
}
