//! The document: panels side by side, each with its title above and its legend below.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::Picture;
use super::canvas::{self, Pixel, text_width};
use super::palette::{self, INK, PAPER, Pen, RULE, SHADE, WAVE};
use super::picture::Panel;
use crate::escape::Escaped;

const MARGIN: i32 = 20;
const TITLE_HEIGHT: i32 = 32;
const LEGEND_GAP: i32 = 10;
const LEGEND_LINE: i32 = 24;
const KEY_WIDTH: i32 = 44;

/// The sample that begins a line of the legend.
enum Key {
    Shade,
    Heat,
    Wave,
    Highlight(Pen),
    Walk(Pen),
}

impl<P> Display for Picture<P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let panels = || self.earlier.iter().chain([&self.panel]);
        let width = MARGIN + panels().map(|panel| panel.width() + MARGIN).sum::<i32>();
        let height = 2 * MARGIN + panels().map(Panel::height).max().unwrap_or(0);
        let title = panels().map(|panel| &panel.title).join("; ");

        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" "#)?;
        write!(f, r#"height="{height}" viewBox="0 0 {width} {height}" "#)?;
        writeln!(f, r#"font-family="sans-serif" font-size="13" fill="{INK}">"#)?;
        writeln!(f, "<title>{}</title>", Escaped::Xml(&title))?;
        writeln!(f, r#"<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>"#)?;
        let mut left = MARGIN;
        for panel in panels() {
            writeln!(f, r#"<g transform="translate({left} {})">"#, MARGIN + TITLE_HEIGHT)?;
            let baseline = Pixel { x: 0, y: 14 - TITLE_HEIGHT };
            canvas::text(f, baseline, r#"font-size="14" font-weight="bold""#, &panel.title)?;
            panel.draw_grid(f)?;
            panel.draw_legend(f)?;
            writeln!(f, "</g>")?;
            left += panel.width() + MARGIN;
        }
        writeln!(f, "</svg>")
    }
}

impl Panel {
    fn width(&self) -> i32 {
        let legend = self.legend().map(|(_, label)| KEY_WIDTH + text_width(&label, 7.2));
        let grid = self.tiling.size().x + 8;
        legend.fold(grid.max(text_width(&self.title, 8.8)), i32::max)
    }

    fn height(&self) -> i32 {
        TITLE_HEIGHT + self.legend_top() + self.legend().count() as i32 * LEGEND_LINE
    }

    fn legend_top(&self) -> i32 {
        self.tiling.size().y + LEGEND_GAP
    }

    fn legend(&self) -> impl Iterator<Item = (Key, String)> {
        let shades = self.shades.iter().map(|shade| (Key::Shade, shade.label.clone()));
        let heat = self.heat.iter().map(|heat| match self.heat_range() {
            Some((least, most)) => (Key::Heat, format!("{}: {least} to {most}", heat.label)),
            None => (Key::Heat, format!("{}: none", heat.label)),
        });
        let wave = (self.animated && self.heat_range().is_some())
            .then(|| (Key::Wave, "moving: each value in turn".to_owned()));
        let highlights = (self.highlights.iter().enumerate()).map(|(number, ring)| {
            (Key::Highlight(palette::highlight_pen(number)), ring.label.clone())
        });
        let walks = (self.walks.iter().enumerate())
            .map(|(number, walk)| (Key::Walk(palette::walk_pen(number)), walk.label.clone()));
        shades.chain(heat).chain(wave).chain(highlights).chain(walks)
    }

    fn draw_legend(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (line, (key, label)) in (0..).zip(self.legend()) {
            let y = self.legend_top() + line * LEGEND_LINE + LEGEND_LINE * 2 / 3;
            let at = |x| Pixel { x, y };
            match key {
                Key::Shade => canvas::square(f, at(18), 16, canvas::fill(SHADE))?,
                Key::Heat => (0..3).try_for_each(|stop| {
                    let colour = palette::heat(f64::from(stop) / 2.0);
                    canvas::square(
                        f,
                        at(6 + 12 * stop),
                        12,
                        format_args!(r#"fill="{colour}" stroke="{RULE}""#),
                    )
                })?,
                Key::Wave => {
                    let style = format!(r#"fill="none" stroke="{WAVE}" stroke-width="3""#);
                    canvas::square(f, at(18), 16, style)?;
                }
                Key::Highlight(pen) => canvas::square(f, at(18), 16, canvas::ring(pen))?,
                Key::Walk(pen) => {
                    writeln!(f, r#"<path d="M{}h24" {}/>"#, at(6), canvas::stroke(pen))?;
                    canvas::arrowhead(f, at(6), at(36), 0, pen)?;
                    canvas::dot(f, at(6), pen)?;
                }
            }
            canvas::text(f, Pixel { x: KEY_WIDTH, y: y + 5 }, "", &label)?;
        }
        Ok(())
    }
}
