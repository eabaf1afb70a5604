//! The line and the column of an offset. Reading keeps track of neither, so an error has to count
//! them. A reader that tries things out makes many errors, so they leave milestones for each other.

use std::sync::{Mutex, PoisonError};

/// Bytes from one milestone to the next.
const STRIDE: usize = 512;

/// The offset at which the first line begins, after any byte-order marks.
pub(super) fn start_of(text: &str) -> usize {
    text.len() - text.trim_start_matches('\u{feff}').len()
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column, in characters from 1.
    pub column: usize,
    /// The number of bytes before it.
    pub offset: usize,
}

impl Place {
    fn advanced(mut self, text: &[u8], to: usize) -> Self {
        for at in self.offset..to {
            match text[at] {
                b'\n' if text[..at].ends_with(b"\r") => {}
                b'\n' | b'\r' => (self.line, self.column) = (self.line + 1, 1),
                // The rest of a character.
                0x80..=0xBF => {}
                _ => self.column += 1,
            }
        }
        Self { offset: to, ..self }
    }
}

/// The places of evenly spaced offsets in one text, as far as any has been asked for.
#[derive(Default)]
pub(super) struct Milestones(Mutex<Vec<Place>>);

impl Milestones {
    /// `text` is the text, or any beginning of it that reaches to `offset`.
    pub fn place(&self, text: &str, offset: usize) -> Place {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.is_empty() {
            known.push(Place { line: 1, column: 1, offset: start_of(text) });
        }
        let nearest = offset.saturating_sub(known[0].offset) / STRIDE;
        while let Some(&last) = known.last().filter(|_| known.len() <= nearest) {
            known.push(last.advanced(text.as_bytes(), last.offset + STRIDE));
        }
        known[nearest].advanced(text.as_bytes(), offset)
    }
}

#[cfg(test)]
mod tests {
    use super::STRIDE;
    use crate::scan::Scanner;

    /// The second error is shown a text with no line ends but in its last bytes. It gives the line
    /// in the true text all the same, so it has read no more than those.
    #[test]
    fn an_error_reads_few_bytes_once_any_clone_has_made_one_as_far_on() {
        let text = "move\n".repeat(20_000);
        let blanked = " ".repeat(text.len() - 2 * STRIDE) + &text[text.len() - 2 * STRIDE..];
        let mut input = Scanner::new(&text);
        input.list::<&str>(19_999).unwrap();
        let place = input.clone().keyword("turn").unwrap_err().place().unwrap();
        assert_eq!((place.line, place.column), (20_000, 1));
        input.text = &blanked;
        assert_eq!(input.keyword("turn").unwrap_err().place(), Some(place));
    }
}
