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
    let is_open = |cell| map.get(cell).is_some_and(|symbol| ".GS".contains(symbol));
    let mut best = BTreeMap::from([(start, 0.0)]);
    loop {
        let before = best.clone();
        for ((&from, length), down, right) in iproduct!(&before, -1..=1, -1..=1) {
            if [(down, right), (down, 0), (0, right)].iter().all(|&by| is_open(add(from, by))) {
                let known = best.entry(add(from, (down, right))).or_insert(f64::MAX);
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
        let mut board = Board::random(rng, 14, "..............GS@OTW");
        let (rows, cols) = (board.rows, board.cols);
        let (mut scenarios, mut expected) = ("version 1\n".to_owned(), String::new());
        for start @ (y0, x0) in board.place(rng, ['.', '.']) {
            for ((y1, x1), length) in lengths(&board, start) {
                // The stated length is wrong, so that copying it would show.
                scenarios += &format!("0\ta.map\t{cols}\t{rows}\t{x0}\t{y0}\t{x1}\t{y1}\t0.5\n");
                expected += &format!("{length:.6}\n");
            }
        }
        let map = format!("type octile\nheight {rows}\nwidth {cols}\nmap\n{board}");
        assert_eq!(answers(octile(&map, &scenarios), &map), expected, "seed {seed}");
        assert_eq!(answers(octile(&windows(&map), &windows(&scenarios)), &map), expected);
    }
}

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n..T\n.T.\n";
const SCENARIOS: &str = "version 1\n0 a.map 3 2 0 0 1 0 1\n";

#[test]
fn refuses_bad_maps() {
    for (map, reason) in [
        (String::new(), "a.map: line 1, column 1: expected \"type\""),
        (MAP.replace("octile", "hex"), "expected \"octile\", found \"hex\""),
        (MAP.replace("height 2", "height 4000000000"), "expected row 3 of 4000000000"),
        (MAP.replace("width 3", "width 4"), "line 5, column 1: expected a row of width 4"),
        (MAP.replace("..T", "..x"), "line 5, column 3: unknown symbol 'x'"),
        (format!("{MAP}...\n"), "line 7, column 1: expected the end"),
    ] {
        assert_refused(&octile(&map, SCENARIOS), reason, &map);
    }
}

#[test]
fn refuses_bad_scenarios() {
    assert_refused(&octile(MAP, ""), "a.scen: line 1, column 1: expected \"version\"", "");
    for (line, reason) in [
        ("junk", "a.scen: line 3, column 1: expected a bucket"),
        ("0 a.map 3 2 0 0 1 0", "expected a length"),
        ("0 a.map 2 3 0 0 1 0 1", "expected the map's width (3)"),
        ("0 a.map 3 2 3 0 1 0 1", "expected an x coordinate (0 to 2)"),
        ("0 a.map 3 2 0 0 0 2 1", "expected a y coordinate (0 to 1)"),
        ("0 a.map 3 2 2 0 1 0 1", "the start is not an open cell"),
        ("0 a.map 3 2 0 0 1 1 1", "the goal is not an open cell"),
        ("0 a.map 3 2 0 0 2 1 1", "no route"),
    ] {
        assert_refused(&octile(MAP, &format!("{SCENARIOS}{line}\n")), reason, line);
    }
}

#[test]
fn names_a_missing_file() {
    let missing = Path::new("no-such.map");
    assert_refused(&run("octile", &[missing, missing], ""), "no-such.map: ", "");
}
