//! The few SVG shapes that pictures are made of.

use std::fmt::{self, Display, Formatter};

use super::palette::{PAPER, Pen};
use crate::escape::Escaped;
use crate::grid::Offset;

/// The side of a cell, in pixels.
pub(super) const CELL: i32 = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    /// Mirrored in the diagonal, if `is_wanted`.
    pub fn transposed_if(self, is_wanted: bool) -> Self {
        if is_wanted { Self { x: self.y, y: self.x } } else { self }
    }

    pub fn moved(self, by: Offset) -> Self {
        Self { x: self.x + by.cols as i32, y: self.y + by.rows as i32 }
    }
}

impl Display for Pixel {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

pub(super) fn square(
    f: &mut Formatter<'_>,
    centre: Pixel,
    side: i32,
    style: impl Display,
) -> fmt::Result {
    let (x, y) = (centre.x - side / 2, centre.y - side / 2);
    writeln!(f, r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" {style}/>"#)
}

/// A hexagon with a corner at the top, and `width` between its upright sides.
pub(super) fn hexagon(
    f: &mut Formatter<'_>,
    centre: Pixel,
    width: i32,
    style: impl Display,
) -> fmt::Result {
    // Close to regular, and in whole pixels that leave no gaps between cells.
    let (across, slope, side) = (width / 2, width * 12 / CELL, width * 26 / CELL);
    let top = Pixel { y: centre.y - slope - side / 2, ..centre };
    let sides = format!("l{across} {slope}v{side}l-{across} {slope}l-{across}-{slope}v-{side}z");
    writeln!(f, r#"<path d="M{top}{sides}" {style}/>"#)
}

/// A [`hexagon`] that is mirrored in the diagonal, so that its top is flat.
pub(super) fn flat_hexagon(
    f: &mut Formatter<'_>,
    centre: Pixel,
    width: i32,
    style: impl Display,
) -> fmt::Result {
    let style = format!(r#"transform="matrix(0 1 1 0 0 0)" {style}"#);
    hexagon(f, centre.transposed_if(true), width, style)
}

pub(super) fn fill(colour: &str) -> String {
    format!(r#"fill="{colour}""#)
}

pub(super) fn ring(pen: Pen) -> String {
    format!(r#"rx="6" fill="{}" fill-opacity="0.2" {}"#, pen.colour, stroke(pen))
}

pub(super) fn stroke(Pen { colour, dashes }: Pen) -> String {
    format!(r#"stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}""#)
}

pub(super) fn text(
    f: &mut Formatter<'_>,
    at: Pixel,
    style: impl Display,
    text: &str,
) -> fmt::Result {
    writeln!(f, r#"<text x="{}" y="{}" {style}>{}</text>"#, at.x, at.y, Escaped::Xml(text))
}

/// An arrowhead that points from `from` to `to`, `before` pixels short of `to`.
pub(super) fn arrowhead(
    f: &mut Formatter<'_>,
    from: Pixel,
    to: Pixel,
    before: i32,
    pen: Pen,
) -> fmt::Result {
    let degrees = f64::from(to.y - from.y).atan2(f64::from(to.x - from.x)).to_degrees();
    let place = format!("translate({to}) rotate({degrees:.0})");
    let colour = pen.colour;
    writeln!(f, r#"<path d="M{} 0l-9-5v10z" transform="{place}" fill="{colour}"/>"#, -before)
}

pub(super) fn dot(f: &mut Formatter<'_>, Pixel { x, y }: Pixel, pen: Pen) -> fmt::Result {
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="6" fill="{}" stroke="{PAPER}"/>"#, pen.colour)
}

/// A generous guess, since the font is the viewer's. East Asian characters are twice as wide.
pub(super) fn text_width(text: &str, pixels_each: f64) -> i32 {
    let widths = text.chars().map(|symbol| if symbol < '\u{2e80}' { 1.0 } else { 2.0 });
    (widths.sum::<f64>() * pixels_each) as i32
}
