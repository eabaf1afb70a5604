//! Colours. The pens are from Okabe and Ito's colour-blind-safe set and differ in their dashes too.
//! The heat ramp darkens steadily, so it also reads in grey.

pub(super) const PAPER: &str = "#fff";
pub(super) const INK: &str = "#222";
pub(super) const RULE: &str = "#bbb";
pub(super) const SHADE: &str = "#555";
pub(super) const WAVE: &str = "#d55e00";

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub colour: &'static str,
    pub dashes: &'static str,
}

fn pen(colours: [&'static str; 3], number: usize) -> Pen {
    Pen { colour: colours[number % 3], dashes: ["none", "6 3", "2 3"][number % 3] }
}

pub(super) fn walk_pen(number: usize) -> Pen {
    pen(["#d55e00", "#0072b2", "#009e73"], number)
}

pub(super) fn highlight_pen(number: usize) -> Pen {
    pen(["#56b4e9", "#e69f00", "#cc79a7"], number)
}

/// The colour at `share` of the way from the least value to the greatest.
pub(super) fn heat(share: f64) -> String {
    const STOPS: [[f64; 3]; 3] =
        [[255.0, 247.0, 190.0], [110.0, 190.0, 200.0], [30.0, 60.0, 140.0]];
    let (low, rest) = if share < 0.5 { (0, share * 2.0) } else { (1, share * 2.0 - 1.0) };
    let mix = |channel: usize| {
        (STOPS[low][channel] * (1.0 - rest) + STOPS[low + 1][channel] * rest) as u8
    };
    format!("#{:02x}{:02x}{:02x}", mix(0), mix(1), mix(2))
}

/// Whether text on that heat colour must be light.
pub(super) fn is_dark(share: f64) -> bool {
    share > 0.72
}
