//! The tables of `docs/benchmarks.md`. Each stands between `<!-- KIND PREFIX -->` and `<!-- end -->`.

use std::iter;

use itertools::Itertools;

use crate::results::{Results, geometric_mean};

pub fn fill(page: &str, results: &Results) -> String {
    let fill_one = |piece: &str| {
        let Some((prose, rest)) = piece.split_once("<!-- ") else { return piece.to_owned() };
        let (marker, _) = rest.split_once(" -->").unwrap();
        let table = match marker.split_once(' ').unwrap() {
            ("by-race", prefix) => by_race(results, prefix),
            ("by-contestant", prefix) => by_contestant(results, prefix),
            ("per-state", prefix) => per_state(results, prefix),
            ("speed-ups", "all") => speed_ups(results),
            _ => panic!("no table is called {marker}"),
        };
        format!("{prose}<!-- {marker} -->\n\n{table}\n")
    };
    page.split("<!-- end -->").map(fill_one).join("<!-- end -->")
}

fn by_race(results: &Results, prefix: &str) -> String {
    let contestants = results.contestants(prefix);
    let row = |race: &str| {
        line(&race[prefix.len()..], contestants.iter().map(|name| time(results, race, name)))
    };
    head("ms", &contestants) + &results.races(prefix).into_iter().map(row).join("")
}

fn by_contestant(results: &Results, prefix: &str) -> String {
    let races = results.races(prefix);
    let row = |name| line(name, races.iter().map(|race| time(results, race, name)));
    let titles: Vec<_> = races.iter().map(|race| &race[prefix.len()..]).collect();
    head("ms", &titles) + &results.contestants(prefix).into_iter().map(row).join("")
}

fn per_state(results: &Results, prefix: &str) -> String {
    let mut table = "| Task | By | ms | ns a state |\n|---|---|--:|--:|\n".to_owned();
    for race in results.races(prefix) {
        let mut title = race[prefix.len()..].replace('*', r"\*");
        for timing in results.of(race).sorted_by(|a, b| a.millis.total_cmp(&b.millis)) {
            let (name, each) = (&timing.contestant, timing.millis * 1e6 / timing.states);
            table += &line(&title, [name.clone(), time(results, race, name), rounded(each)]);
            title.clear();
        }
    }
    table
}

/// The races, ours, the peer, and the speed-up that we aim for.
const TARGETS: [(&str, &str, &str, f64); 12] = [
    ("bfs/open", "ours, walls avoided", "VecDeque by hand", 1.0),
    ("bfs/walled", "ours, walls avoided", "VecDeque by hand", 1.0),
    ("bfs/maze", "ours, walls avoided", "VecDeque by hand", 1.0),
    ("bfs/walled", "ours, walls avoided", "padded by hand", 0.5),
    ("bfs/", "ours, walls avoided", "pathfinding dijkstra_all", 15.0),
    ("bfs/", "ours, walls avoided", "pathfinding bfs_reach", 8.0),
    ("bfs/", "ours, walls in the rule", "VecDeque by hand", 1.0),
    ("bfs/", "ours, walls in the rule", "pathfinding dijkstra_all", 15.0),
    ("bfs/", "ours, walls in the rule", "pathfinding bfs_reach", 8.0),
    ("bfs/", "ours, hashed", "pathfinding bfs_reach", 1.0),
    ("other/Dijkstra", "ours", "pathfinding dijkstra_all", 3.0),
    ("decomposition/", "ours", "petgraph kosaraju_scc", 6.0),
];

fn speed_ups(results: &Results) -> String {
    let row = |(prefix, ours, peer, target): (&str, &str, &str, f64)| {
        let typical = |name| geometric_mean(results.times(prefix, name));
        let task = prefix.trim_start_matches("other/").trim_end_matches('/').replace('/', ", ");
        let speed_up = format!("{:.2}×", typical(peer) / typical(ours));
        line(&task, [ours.to_owned(), peer.to_owned(), speed_up, format!("{target}×")])
    };
    "| Task | Ours | Peer | Speed-up | Aim |\n|---|---|---|--:|--:|\n".to_owned()
        + &TARGETS.map(row).concat()
}

/// In bold if it won its race. Building a graph is timed too, but answers nothing.
fn time(results: &Results, race: &str, contestant: &str) -> String {
    let winner = results.contestants(race).into_iter().find(|name| !name.ends_with("building"));
    match results.times(race, contestant)[..] {
        [millis] if winner == Some(contestant) => {
            format!("**{}**", rounded(millis))
        }
        [millis] => rounded(millis),
        _ => "–".to_owned(),
    }
}

/// To two significant digits, or a whole number.
fn rounded(value: f64) -> String {
    let decimals = [9.95, 0.995, 0.0995, 0.00995].iter().filter(|&&bound| value < bound).count();
    format!("{value:.decimals$}")
}

fn head(corner: &str, titles: &[&str]) -> String {
    let names = line(corner, titles.iter().map(|&title| title.to_owned()));
    format!("{names}|---|{}\n", "--:|".repeat(titles.len()))
}

fn line(title: &str, cells: impl IntoIterator<Item = String>) -> String {
    format!("| {} |\n", iter::once(title.to_owned()).chain(cells).join(" | "))
}
