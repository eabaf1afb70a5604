//! Where and why a text could not be read.

use std::fmt::{self, Display};

use super::places::{Milestones, Place};

/// What a [`Scanner`](super::Scanner) returns.
pub type Result<T> = std::result::Result<T, ScanError>;

/// Where and why a text could not be read.
///
/// It displays as one line, and `Debug` gives the same line, so that `main` can return it. The
/// wording may change between releases.
#[derive(Clone, PartialEq, Eq)]
pub struct ScanError(Box<Details>);

/// Boxed, so that results stay small enough for registers.
#[derive(Clone, Default, PartialEq, Eq)]
struct Details {
    name: String,
    place: Option<Place>,
    expected: Option<String>,
    /// What was found if something was expected, and otherwise the whole cause.
    found: String,
    hint: Option<String>,
}

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// What a legacy encoding, or UTF-16 with no mark, leaves in a text that is decoded as UTF-8.
pub(super) const NOT_TEXT: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];
/// How many characters of its line after a fault are searched for those.
const NEARBY: usize = 200;

impl ScanError {
    pub(super) fn new(name: &str, cause: impl Display) -> Self {
        Self(Box::new(Details {
            name: name.into(),
            found: cause.to_string(),
            ..Details::default()
        }))
    }

    pub(super) fn at(mut self, text: &str, offset: usize, milestones: &Milestones) -> Self {
        self.0.place = Some(milestones.place(text, offset));
        let line = text[offset..].chars().take_while(|symbol| !LINE_ENDS.contains(symbol));
        if line.take(NEARBY).any(|symbol| NOT_TEXT.contains(&symbol)) {
            return self.with_hint("the encoding is the cause: save the file as UTF-8");
        }
        self
    }

    pub(super) fn has_hint(&self) -> bool {
        self.0.hint.is_some()
    }

    /// The place of the fault, or `None` if a file could not be read or written at all.
    #[must_use]
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// Says in your own words what the scanner expected.
    ///
    /// # Examples
    /// ```
    /// # use gridorbit::scan::Scanner;
    /// let error = Scanner::new("tall").read::<f64>().unwrap_err().expecting("a height");
    /// assert_eq!(error.to_string(), "line 1, column 1: expected a height, found `tall`");
    /// ```
    #[must_use]
    pub fn expecting(mut self, what: impl Display) -> Self {
        self.0.expected = Some(what.to_string());
        self
    }

    /// Adds a guess at the mistake behind the fault, in place of any earlier one.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Display) -> Self {
        self.0.hint = Some(hint.to_string());
        self
    }
}

impl Display for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { name, place, expected, found, hint } = &*self.0;
        if !name.is_empty() {
            write!(f, "{}: ", name.replace(char::is_control, "\u{fffd}"))?;
        }
        if let Some(Place { line, column, .. }) = place {
            write!(f, "line {line}, column {column}: ")?;
        }
        if let Some(expected) = expected {
            write!(f, "expected {expected}, found ")?;
        }
        f.write_str(found)?;
        hint.iter().try_for_each(|hint| write!(f, " (hint: {hint})"))
    }
}

impl fmt::Debug for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for ScanError {}

/// Input in backquotes: cut short, and with nothing that a terminal would act on or hide.
pub(super) fn quote(input: impl Display) -> String {
    let escape = |symbol: char| match symbol {
        ' '..='~' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    let start = format!("{input:.25}");
    let shown: String = start.chars().take(24).map(escape).collect();
    format!("`{shown}{}`", if start.chars().count() > 24 { "…" } else { "" })
}
