use std::collections::BTreeMap;
use std::path::Path;
use std::process::{self, Output};
use std::{fs, thread};

use fastrand::Rng;
use itertools::iproduct;

use crate::board::{Board, Cell, add};
use crate::program::{answers, assert_refused, run, windows};

fn octile(map: &str, scenarios: &str) -> Output {
    let name = format!("octile-{}-{:?}", process::id(), thread::current().id());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let (map_path, scenarios_path) = (folder.join("a.map"), folder.join("a.scen"));
    fs::create_dir_all(&folder).unwrap();
    fs::write(&map_path, map).unwrap();
    fs::write(&scenarios_path, scenarios).unwrap();
    let output = run("octile", &[&map_path, &scenarios_path], "");
    fs::remove_dir_all(folder).unwrap();
    output
}

/// Least lengths in floating point, by improving on them until nothing changes.
fn lengths(map: &Board, start: Cell) -> BTreeMap<Cell, f64> {
    let may_step = |from, to| match (map.get(from), map.get(to)) {
        (Some('W'), Some('W')) => true,
        (Some(from), Some(to)) => ".GSW".contains(from) && ".GS".contains(to),
        _ => false,
    };
    let mut best = BTreeMap::from([(start, 0.0)]);
    loop {
        let before = best.clone();
        for ((&from, length), down, right) in iproduct!(&before, -1..=1, -1..=1) {
            let (to, corners) =
                (add(from, (down, right)), [(down, 0), (0, right)].map(|by| add(from, by)));
            if corners.iter().all(|&corner| may_step(from, corner) && may_step(corner, to)) {
                let known = best.entry(to).or_insert(f64::MAX);
                *known = known.min(length + f64::hypot(down.into(), right.into()));
            }
        }
        if best == before {
            return best;
        }
    }
}

#[test]
fn agrees_with_relaxation() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let symbols = ["..............GS@OTWWWW", "......GS@OT"][seed as usize % 2];
        let mut board = Board::random(rng, 14, symbols);
        let (rows, cols) = (board.rows, board.cols);
        let (mut scenarios, mut expected) = ("version 1\n".to_owned(), String::new());
        for start @ (y0, x0) in board.place(rng, ['.', ['W', 'G'][seed as usize % 2]]) {
            let lengths = lengths(&board, start);
            for goal @ (y1, x1) in board.cells.keys() {
                // The stated length is wrong, so that copying it would show.
                scenarios += &format!("0\ta.map\t{cols}\t{rows}\t{x0}\t{y0}\t{x1}\t{y1}\t0.5\n");
                expected +=
                    &lengths.get(goal).map_or("no route\n".into(), |it| format!("{it:.6}\n"));
            }
        }
        let map = format!("type octile\nheight {rows}\nwidth {cols}\nmap\n{board}");
        assert_eq!(answers(octile(&map, &scenarios), &map), expected, "seed {seed}");
        assert_eq!(answers(octile(&windows(&map), &windows(&scenarios)), &map), expected);
    }
}

/// A pond behind a wall changes no route, but the map is then searched by plain A*.
#[test]
#[ignore = "slow"]
fn jumps_agree_with_steps() {
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let symbols = ".".repeat([2, 4, 10, 60][seed as usize % 4]) + "@";
        let board = Board::random(rng, 90, &symbols);
        let (rows, cols) = (board.rows + 2, board.cols);
        let mut place = || format!("{} {}", rng.i32(0..cols), rng.i32(0..board.rows));
        let trips = (0..200).map(|_| format!("0 a {cols} {rows} {} {} 0\n", place(), place()));
        let scenarios = format!("version 1\n{}", String::from_iter(trips));
        let [dry, wet] = ["@", "W"].map(|last| {
            let [wall, last] = ["@", last].map(|symbol| symbol.repeat(cols as usize));
            let map =
                format!("type octile\nheight {rows}\nwidth {cols}\nmap\n{board}{wall}\n{last}\n");
            answers(octile(&map, &scenarios), &map)
        });
        assert_eq!(dry, wet, "seed {seed}");
    }
}

#[test]
fn follows_the_format_on_closed_cells_water_and_scale() {
    // Each scenario is a width, a height, and the x of its start and of its goal.
    for (row, scenarios, expected) in [
        ("..@.", &[[4, 1, 0, 3], [4, 1, 0, 1]][..], "no route\n1.000000\n"),
        (".@", &[[2, 1, 0, 1], [2, 1, 1, 0], [2, 1, 1, 1]], "no route\nno route\nno route\n"),
        ("WW", &[[2, 1, 0, 1]], "1.000000\n"),
        (".W", &[[2, 1, 0, 1], [2, 1, 1, 0]], "no route\n1.000000\n"),
        (".", &[[2, 2, 0, 1]], "1.000000\n"),
        (".@", &[[6, 1, 0, 2], [6, 1, 0, 3], [1, 1, 0, 0]], "2.000000\nno route\n0.000000\n"),
    ] {
        let map = format!("type octile\nheight 1\nwidth {}\nmap\n{row}\n", row.len());
        let line =
            |[cols, rows, from, to]: &[u8; 4]| format!("0 a {cols} {rows} {from} 0 {to} 0 0\n");
        let scenarios = format!("version 1.0\n{}", String::from_iter(scenarios.iter().map(line)));
        assert_eq!(answers(octile(&map, &scenarios), &map), expected, "{map}{scenarios}");
    }
}

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n..T\n.T.\n";
const SCENARIOS: &str = "version 1\n0 a.map 3 2 0 0 1 0 1\n";

#[test]
fn refuses_bad_maps() {
    for (map, reason) in [
        (String::new(), "a.map: line 1, column 1: expected `type`"),
        (MAP.replace("octile", "hex"), "expected `octile`, found `hex`"),
        (MAP.replace("height 2", "height 4000000000"), "expected row 3 of 4000000000"),
        (MAP.replace("width 3", "width 4"), "line 5, column 4: expected 4 cells in row 1"),
        (
            MAP.replace("..T", "..x"),
            "line 5, column 3: expected `.`, `@`, `G`, `O`, `S`, `T` or `W`, found `x`",
        ),
        (format!("{MAP}...\n"), "line 7, column 1: expected the end"),
    ] {
        assert_refused(&octile(&map, SCENARIOS), reason, &map);
    }
}

#[test]
fn refuses_bad_scenarios() {
    assert_refused(&octile(MAP, ""), "a.scen: line 1, column 1: expected `version`", "");
    for (line, reason) in [
        ("junk", "a.scen: line 3, column 1: expected a bucket"),
        ("0 a.map 3 2 0 0 1 0", "expected a length"),
        ("0 a.map 0 3 0 0 1 0 1", "expected the map's width from 1 to"),
        ("0 a.map 60000 60000 0 0 1 0 1", "expected the map's height from 1 to 1118,"),
        ("0 a.map 3 2 3 0 1 0 1", "expected an x coordinate from 0 to 2"),
        ("0 a.map 3 2 0 0 0 2 1", "expected a y coordinate from 0 to 1"),
    ] {
        assert_refused(&octile(MAP, &format!("{SCENARIOS}{line}\n")), reason, line);
    }
}

#[test]
fn names_a_missing_file() {
    let missing = Path::new("no-such.map");
    assert_refused(&run("octile", &[missing, missing], ""), "no-such.map: ", "");
}
