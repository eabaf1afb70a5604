//! The chart of `docs/benchmarks.md`: a row for each contestant, and a dot for each of its times.

use itertools::Itertools;

use crate::results::Results;

const GROUPS: [(&str, &str); 3] = [
    ("BFS, on three kinds of grid", "bfs/"),
    ("Life, on four families", "life/1e6/"),
    ("Mirror Maze, on nine families", "mirrors/1e6/"),
];
const TICKS: [&str; 6] = ["0.1 ms", "1 ms", "10 ms", "100 ms", "1 s", "10 s"];
const TITLE: &str = "Time on 1000 × 1000 grids: a dot for each input, on a log scale";

const WIDTH: usize = 760;
const LEFT: f64 = 210.0;
const DECADE: f64 = 102.0;
const TOP: usize = 66;
const ROW: usize = 21;

pub fn svg(results: &Results) -> String {
    let x = |millis: f64| (LEFT + DECADE * (millis.log10() + 1.0)).round();
    let (mut rows, mut y) = (Vec::new(), TOP);
    for (heading, prefix) in GROUPS {
        y += ROW;
        rows.push(format!(r#"<text x="20" y="{y}" font-weight="bold">{heading}</text>"#));
        for name in results.contestants(prefix) {
            y += ROW;
            let is_ours = name.starts_with("ours")
                || prefix != "bfs/" && !["simulate", "petgraph"].contains(&name);
            let (times, middle) = (results.times(prefix, name), y - 4);
            let (least, most) = times.iter().copied().minmax().into_option().unwrap();
            rows.push(format!(r#"<text x="32" y="{y}">{name}</text>"#));
            rows.push(format!(r##"<path d="M{} {middle}H{}" stroke="#777"/>"##, x(least), x(most)));
            rows.extend(times.iter().map(|&millis| dot(x(millis), middle, is_ours)));
        }
        y += ROW / 2;
    }
    let (legend, height) = (y + ROW + 4, y + 2 * ROW);
    let tick = |(decade, label)| {
        let x = LEFT + DECADE * decade as f64;
        format!(r##"<path d="M{x} {TOP}V{y}" stroke="#ddd"/>"##)
            + &format!(r#"<text x="{x}" y="{}" text-anchor="middle">{label}</text>"#, TOP - 6)
    };
    let key = |x, is_ours, label| {
        format!(
            r#"{}<text x="{}" y="{legend}">{label}</text>"#,
            dot(x, legend - 4, is_ours),
            x + 12.0
        )
    };
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13" fill="#222">
<title>{TITLE}</title>
<rect width="{WIDTH}" height="{height}" rx="8" fill="#fff"/>
<text x="20" y="30" font-size="14" font-weight="bold">{TITLE}</text>
{}
{}
{}
{}
</svg>
"##,
        TICKS.iter().enumerate().map(tick).join("\n"),
        rows.join("\n"),
        key(LEFT, true, "this crate's primitives"),
        key(LEFT + 2.0 * DECADE, false, "peers, baselines and oracles"),
    )
}

/// Filled or hollow, so that the two kinds differ without colour too.
fn dot(x: f64, y: usize, is_ours: bool) -> String {
    let (fill, stroke) = if is_ours { ("#0072b2", "#fff") } else { ("#fff", "#d55e00") };
    format!(
        r#"<circle cx="{x}" cy="{y}" r="4.5" fill="{fill}" stroke="{stroke}" stroke-width="1.5"/>"#
    )
}
