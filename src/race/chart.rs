//! [`Timings`] as a chart. Both axes are logarithmic, so the slope of a line is its growth.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use itertools::Itertools;

use super::table::{WARNING, rounded_time};
use super::timings::{Lap, Timings};
use crate::escape::Escaped;

const WIDTH: f64 = 720.0;
const LEFT: f64 = 80.0;
const RIGHT: f64 = WIDTH - 50.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 340.0;
const LINE: f64 = 20.0;

/// Okabe and Ito's colours, which stay apart under colour blindness. Dashes tell them apart in grey.
const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];
const DASHES: [&str; 5] = ["none", "7 3", "2 3", "9 3 2 3", "4 6"];

impl Timings {
    /// An SVG chart of the best times against size, with a line for each entry. Its legend says
    /// where an entry has no time, and why.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::race::Race;
    ///
    /// let race = Race::new(|size, _| vec![1; size]).entry("sum", |ones| ones.iter().sum::<u32>());
    /// let svg = race.time([10, 100, 1000]).to_svg("Adding up");
    /// assert!(svg.contains("<title>Adding up</title>"));
    /// ```
    #[must_use]
    pub fn to_svg(&self, title: &str) -> String {
        Chart::new(&self.laps, title).to_string()
    }
}

struct Chart<'a> {
    laps: &'a [Lap],
    title: &'a str,
    sizes: Axis,
    nanos: Axis,
}

/// Maps decimal logarithms to pixels.
struct Axis {
    logs: [f64; 2],
    pixels: [f64; 2],
}

impl Axis {
    fn place(&self, value: f64) -> f64 {
        let ([least, most], [start, end]) = (self.logs, self.pixels);
        let share = if most > least { (log(value) - least) / (most - least) } else { 0.5 };
        (start + share * (end - start)).round()
    }
}

fn log(value: f64) -> f64 {
    value.max(1.0).log10()
}

fn log_range(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.map(log).minmax().into_option().unwrap_or_default().into()
}

fn best_nanos(lap: &Lap) -> Option<f64> {
    Some(lap.measurement()?.best.as_nanos() as f64)
}

impl<'a> Chart<'a> {
    fn new(laps: &'a [Lap], title: &'a str) -> Self {
        let logs = log_range(laps.iter().map(|lap| lap.size as f64));
        let [least, most] = log_range(laps.iter().filter_map(best_nanos));
        let sizes = Axis { logs, pixels: [LEFT, RIGHT] };
        let nanos = Axis { logs: [least.floor(), most.floor() + 1.0], pixels: [BOTTOM, TOP] };
        Self { laps, title, sizes, nanos }
    }

    fn axes(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for decade in self.nanos.logs[0] as i32..=self.nanos.logs[1] as i32 {
            let nanos = 10_f64.powi(decade);
            let (y, label) =
                (self.nanos.place(nanos), rounded_time(Duration::from_nanos(nanos as u64)));
            writeln!(f, r##"<path d="M{LEFT} {y}H{RIGHT}" stroke="#ddd"/>"##)?;
            text(f, LEFT - 10.0, y + 4.0, "end", &label.replace(".0", ""))?;
        }
        let mut free_from = 0.0;
        for size in self.laps.iter().map(|lap| lap.size).dedup() {
            let (x, label) = (self.sizes.place(size as f64), size.to_string());
            let half = 4.0 * (label.len() + 1) as f64;
            if x - half >= free_from {
                writeln!(f, r##"<path d="M{x} {TOP}V{BOTTOM}" stroke="#ddd"/>"##)?;
                text(f, x, BOTTOM + LINE, "middle", &label)?;
                free_from = x + half;
            }
        }
        text(f, (LEFT + RIGHT) / 2.0, BOTTOM + 2.0 * LINE, "middle", "size")
    }

    /// The line and the dots of one entry, and its row of the legend at height `y`.
    fn entry(&self, f: &mut Formatter<'_>, number: usize, name: &str, y: f64) -> fmt::Result {
        let (colour, dashes) = (COLOURS[number % COLOURS.len()], DASHES[number % DASHES.len()]);
        let mut laps = self.laps.iter().filter(|lap| lap.entry == name);
        let points = laps.clone().filter_map(|lap| {
            Some((self.sizes.place(lap.size as f64), self.nanos.place(best_nanos(lap)?)))
        });
        let pen = format!(
            r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#
        );
        let corners = points.clone().map(|(x, y)| format!("{x},{y}")).join(" ");
        writeln!(f, r#"<polyline points="{corners}" {pen}/>"#)?;
        for (x, y) in points {
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="4" fill="{colour}"/>"#)?;
        }
        writeln!(f, r#"<path d="M20 {}h40" {pen}/>"#, y - 4.0)?;
        let gap = laps.find(|lap| lap.measurement().is_none());
        let note =
            gap.map(|lap| format!(" (at {}, {})", lap.size, lap.verdict)).unwrap_or_default();
        text(f, LEFT - 10.0, y, "start", &format!("{}{note}", Escaped::Line(name)))
    }
}

impl Display for Chart<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let names = self.laps.iter().map(|lap| &lap.entry).unique().collect_vec();
        let row = |number: usize| BOTTOM + LINE * (3 + number) as f64;
        let height = row(names.len() + usize::from(WARNING.is_some()));
        writeln!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13" fill="#222">
<title>{}</title>
<rect width="{WIDTH}" height="{height}" rx="8" fill="#fff"/>"##,
            Escaped::Xml(self.title),
        )?;
        text(f, 20.0, 28.0, "start", self.title)?;
        self.axes(f)?;
        for (number, name) in names.iter().enumerate() {
            self.entry(f, number, name, row(number))?;
        }
        if let Some(warning) = WARNING {
            text(f, 20.0, row(names.len()), "start", warning)?;
        }
        writeln!(f, "</svg>")
    }
}

fn text(f: &mut Formatter<'_>, x: f64, y: f64, anchor: &str, text: &str) -> fmt::Result {
    writeln!(f, r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{}</text>"#, Escaped::Xml(text))
}
