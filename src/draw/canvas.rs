//! The few SVG shapes that pictures are made of.

use std::fmt::{self, Display, Formatter, Write};

use super::palette::{PAPER, Pen};
use crate::grid::{Offset, Pos};

/// The side of a cell, in pixels.
pub(super) const CELL: i32 = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn centre_of(pos: Pos) -> Self {
        Self { x: pos.col as i32 * CELL + CELL / 2, y: pos.row as i32 * CELL + CELL / 2 }
    }

    pub fn moved(self, by: Offset) -> Self {
        Self { x: self.x + by.cols as i32, y: self.y + by.rows as i32 }
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// Text that is safe in XML, which has no way to write most control characters.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|symbol| match symbol {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char('\u{fffd}'),
            _ => f.write_char(symbol),
        })
    }
}

pub(super) fn square(
    f: &mut Formatter<'_>,
    centre: Point,
    side: i32,
    style: impl Display,
) -> fmt::Result {
    let (x, y) = (centre.x - side / 2, centre.y - side / 2);
    writeln!(f, r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" {style}/>"#)
}

pub(super) fn tile(f: &mut Formatter<'_>, centre: Point, side: i32, colour: &str) -> fmt::Result {
    square(f, centre, side, format_args!(r#"fill="{colour}""#))
}

pub(super) fn ring(f: &mut Formatter<'_>, centre: Point, side: i32, pen: Pen) -> fmt::Result {
    square(
        f,
        centre,
        side,
        format_args!(r#"rx="6" fill="{}" fill-opacity="0.2" {}"#, pen.colour, stroke(pen)),
    )
}

pub(super) fn stroke(Pen { colour, dashes }: Pen) -> String {
    format!(r#"stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}""#)
}

pub(super) fn text(
    f: &mut Formatter<'_>,
    at: Point,
    style: impl Display,
    text: &str,
) -> fmt::Result {
    writeln!(f, r#"<text x="{}" y="{}" {style}>{}</text>"#, at.x, at.y, Escaped(text))
}

/// An arrowhead that points from `from` to `to`, `before` pixels short of `to`.
pub(super) fn arrowhead(
    f: &mut Formatter<'_>,
    from: Point,
    to: Point,
    before: i32,
    pen: Pen,
) -> fmt::Result {
    let degrees = f64::from(to.y - from.y).atan2(f64::from(to.x - from.x)).to_degrees();
    let place = format!("translate({to}) rotate({degrees:.0})");
    let colour = pen.colour;
    writeln!(f, r#"<path d="M{} 0l-9-5v10z" transform="{place}" fill="{colour}"/>"#, -before)
}

pub(super) fn dot(f: &mut Formatter<'_>, Point { x, y }: Point, pen: Pen) -> fmt::Result {
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="6" fill="{}" stroke="{PAPER}"/>"#, pen.colour)
}
