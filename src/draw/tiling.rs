//! Where a panel's cells lie, and what shape they have.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::canvas::{self, CELL, Pixel};
use super::palette::RULE;
use crate::grid::{Cells, Pos};
use crate::lattice::HexLayout;

/// From one row of hexagons to the next, and what their corners add to the first and last rows.
const HEX_PITCH: i32 = 38;
const HEX_CORNERS: i32 = 12;
const CAPTION_HEIGHT: i32 = 26;
const SLICE_GAP: i32 = 16;

#[derive(Clone)]
pub(super) struct Tiling {
    /// The cells of one plane.
    pub plane: Cells,
    pub kind: Kind,
}

#[derive(Clone)]
pub(super) enum Kind {
    Squares,
    /// In axial coordinates, which make a parallelogram.
    Hexagons,
    HexMap(HexLayout),
    /// A plane of squares for each caption. The rows of each follow those of the one before.
    Slices {
        captions: Vec<String>,
        per_line: usize,
    },
}

impl Tiling {
    pub fn centre_of(&self, pos: Pos) -> Pixel {
        let (slice, row) = (pos.row / self.plane.rows(), (pos.row % self.plane.rows()) as i32);
        let (corner, x) = (self.corner_of(slice), pos.col as i32 * CELL + CELL / 2);
        match self.kind {
            Kind::Hexagons => Pixel { x: x + row * CELL / 2, y: middle_of_hex_row(row) },
            // Columns of hexagons are rows that have been transposed.
            Kind::HexMap(layout) => {
                let Pixel { x: place, y: line } =
                    Pixel { x: pos.col as i32, y: row }.transposed_if(is_in_columns(layout));
                let halves = 2 * place + 1 + i32::from(layout.is_shifted(line.into()));
                Pixel { x: halves * CELL / 2, y: middle_of_hex_row(line) }
                    .transposed_if(is_in_columns(layout))
            }
            _ => Pixel { x: corner.x + x, y: corner.y + row * CELL + CELL / 2 },
        }
    }

    /// The width and the height of all the cells.
    pub fn size(&self) -> Pixel {
        let (plane, rows) = (self.plane_size(), self.plane.rows() as i32);
        match &self.kind {
            Kind::Squares => plane,
            Kind::Hexagons => Pixel {
                x: plane.x + (rows - 1).max(0) * CELL / 2,
                y: rows * HEX_PITCH + HEX_CORNERS,
            },
            &Kind::HexMap(layout) => {
                let Pixel { x: places, y: lines } = Pixel { x: self.plane.cols() as i32, y: rows }
                    .transposed_if(is_in_columns(layout));
                Pixel { x: places * CELL + CELL / 2, y: lines * HEX_PITCH + HEX_CORNERS }
                    .transposed_if(is_in_columns(layout))
            }
            Kind::Slices { captions, per_line } => Pixel {
                x: self.corner_of(per_line - 1).x + self.slice_width(),
                y: self.corner_of(captions.len().saturating_sub(1)).y + plane.y,
            },
        }
    }

    /// The shape of the cell at `pos`, `width` pixels across.
    pub fn draw_cell(
        &self,
        f: &mut Formatter<'_>,
        pos: Pos,
        width: i32,
        style: impl Display,
    ) -> fmt::Result {
        match self.kind {
            Kind::HexMap(layout) if is_in_columns(layout) => {
                canvas::flat_hexagon(f, self.centre_of(pos), width, style)
            }
            Kind::Hexagons | Kind::HexMap(_) => {
                canvas::hexagon(f, self.centre_of(pos), width, style)
            }
            _ => canvas::square(f, self.centre_of(pos), width, style),
        }
    }

    /// The lines between the cells, and the captions of slices.
    pub fn draw_rules(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Kind::Squares => self.draw_squares(f, self.corner_of(0)),
            Kind::Hexagons | Kind::HexMap(_) => {
                let style = format!(r#"fill="none" stroke="{RULE}""#);
                self.plane.positions().try_for_each(|pos| self.draw_cell(f, pos, CELL, &style))
            }
            Kind::Slices { captions, .. } => {
                captions.iter().enumerate().try_for_each(|(slice, caption)| {
                    let corner = self.corner_of(slice);
                    canvas::text(f, Pixel { y: corner.y - 6, ..corner }, "", caption)?;
                    self.draw_squares(f, corner)
                })
            }
        }
    }

    fn draw_squares(&self, f: &mut Formatter<'_>, Pixel { x, y }: Pixel) -> fmt::Result {
        let (rows, cols) = (self.plane.rows() as i32, self.plane.cols() as i32);
        let across = (0..=rows).map(|row| format!("M{x} {}h{}", y + row * CELL, cols * CELL));
        let down = (0..=cols).map(|col| format!("M{} {y}v{}", x + col * CELL, rows * CELL));
        writeln!(f, r#"<path d="{}" stroke="{RULE}"/>"#, across.chain(down).join(""))
    }

    fn plane_size(&self) -> Pixel {
        Pixel { x: self.plane.cols() as i32 * CELL, y: self.plane.rows() as i32 * CELL }
    }

    /// A narrow slice needs room for its caption.
    fn slice_width(&self) -> i32 {
        let Kind::Slices { captions, .. } = &self.kind else { return self.plane_size().x };
        let ends = captions.first().into_iter().chain(captions.last());
        ends.map(|caption| canvas::text_width(caption, 7.2)).fold(self.plane_size().x, i32::max)
    }

    fn corner_of(&self, slice: usize) -> Pixel {
        let Kind::Slices { per_line, .. } = self.kind else { return Pixel { x: 0, y: 0 } };
        let (line, place) = ((slice / per_line) as i32, (slice % per_line) as i32);
        Pixel {
            x: place * (self.slice_width() + SLICE_GAP),
            y: line * (self.plane_size().y + CAPTION_HEIGHT) + CAPTION_HEIGHT,
        }
    }
}

fn middle_of_hex_row(row: i32) -> i32 {
    row * HEX_PITCH + (HEX_PITCH + HEX_CORNERS) / 2
}

fn is_in_columns(layout: HexLayout) -> bool {
    layout.axis() == 1
}
