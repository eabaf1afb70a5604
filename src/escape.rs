//! Users' text, made safe for each kind of output: it stays text, and adds no structure.

use std::fmt::{self, Display, Formatter, Write};

/// A name, a title or a message, as it must be written into each format.
#[derive(Clone, Copy)]
pub(crate) enum Escaped<'a> {
    /// In a line on a terminal.
    Line(&'a str),
    /// In an element or an attribute of SVG.
    Xml(&'a str),
    /// As a field of TSV, which a spreadsheet may open.
    Tsv(&'a str),
}

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Line(text) => f.pad(&one_line(text)),
            Self::Xml(text) => text.chars().try_for_each(|symbol| match symbol {
                '&' => f.write_str("&amp;"),
                '<' => f.write_str("&lt;"),
                '>' => f.write_str("&gt;"),
                '"' => f.write_str("&quot;"),
                // XML has no way to write most of these.
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
                _ => f.write_char(symbol),
            }),
            Self::Tsv(text) => {
                let mut field = one_line(text);
                if field.trim_start().starts_with(['=', '+', '-', '@']) {
                    field.insert(0, '\'');
                }
                match field.contains('"') {
                    true => write!(f, "\"{}\"", field.replace('"', "\"\"")),
                    false => f.write_str(&field),
                }
            }
        }
    }
}

fn one_line(text: &str) -> String {
    text.replace(
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}'),
        " ",
    )
}
