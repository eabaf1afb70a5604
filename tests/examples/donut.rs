use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use crate::board::{Board, Cell, DOWN, LEFT, RIGHT, UP, add, around};
use crate::program::{agrees, answers, refuses, run};

/// The ring is three cells thick, with a margin of two round it and a hole of seven.
const SIDE: i32 = 17;

struct Portal {
    inner: Cell,
    outer: Cell,
}

/// Breadth first, cell by cell.
fn fewest_steps(maze: &Board, ends: [Cell; 2], portals: &[Portal], descent: i32) -> i32 {
    let deepest = (2 * portals.len() as i32 + 2).pow(2);
    let (mut front, mut seen, mut steps) = (vec![(0, ends[0])], BTreeSet::new(), 0);
    while !front.is_empty() {
        if front.contains(&(0, ends[1])) {
            return steps;
        }
        let mut next = Vec::new();
        for (level, cell) in front {
            next.extend(around(cell).map(|to| (level, to)));
            next.extend(
                portals.iter().filter(|it| it.inner == cell).map(|it| (level + descent, it.outer)),
            );
            next.extend(
                portals.iter().filter(|it| it.outer == cell).map(|it| (level - descent, it.inner)),
            );
        }
        next.retain(|&(level, cell)| {
            maze.get(cell) == Some('.')
                && (0..=deepest).contains(&level)
                && seen.insert((level, cell))
        });
        (front, steps) = (next, steps + 1);
    }
    -1
}

#[test]
fn agrees_with_a_search_of_every_cell_on_every_level() {
    agrees("donut", |rng| {
        let mut symbol = |(row, col): Cell| match row.min(col).min(SIDE - 1 - row.max(col)) {
            2..=4 if rng.u8(..10) < 7 => '.',
            2..=4 => '#',
            _ => ' ',
        };
        let cells = iproduct!(0..SIDE, 0..SIDE).map(|cell| (cell, symbol(cell))).collect();
        let mut maze = Board { rows: SIDE, cols: SIDE, cells };

        let mut inner = vec![((4, 8), DOWN), ((12, 8), UP), ((8, 4), RIGHT), ((8, 12), LEFT)];
        let sides = |at| [((2, at), UP), ((14, at), DOWN), ((at, 2), LEFT), ((at, 14), RIGHT)];
        let mut outer = [2, 8, 12].into_iter().flat_map(sides).collect_vec();
        rng.shuffle(&mut inner);
        rng.shuffle(&mut outer);
        let mut name = |doors: &mut Vec<(Cell, Cell)>, name: &str| {
            let (cell, dir) = doors.pop().unwrap();
            let places = [add(cell, dir), add(add(cell, dir), dir)].into_iter().sorted();
            maze.cells.extend(places.zip(name.chars()).chain([(cell, '.')]));
            cell
        };
        let ends = ["AA", "ZZ"].map(|it| name(&mut outer, it));
        let portals = ["BC", "CB", "AZ", "XX"]
            .map(|it| Portal { inner: name(&mut inner, it), outer: name(&mut outer, it) });

        let [flat, deep] = [0, 1].map(|descent| fewest_steps(&maze, ends, &portals, descent));
        let ragged = maze.to_string().lines().map(|row| format!("{}\n", row.trim_end())).join("");
        (ragged, Some(format!("{flat}\n{deep}\n")))
    });
}

#[test]
fn a_route_may_exist_only_without_levels() {
    let maze = "  #######\nAA..BC  #\n  ##    #\nBC..ZZ  #\n  #######\n";
    assert_eq!(answers(run("donut", &[], maze), maze), "3\n-1\n");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_small_text_that_pads_to_a_large_map_takes_little_memory() {
    let maze = |side| format!("AA{}ZZ{}#", ".".repeat(side), "\n".repeat(side));
    let run_in_64_mib = |maze: String| {
        let mut capped = assert_cmd::Command::new("sh");
        capped.args(["-c", r#"ulimit -v 65536; "$0""#]).arg(crate::program::path("donut"));
        capped.write_stdin(maze).output().unwrap()
    };
    // The first is nearly the largest that the scanner pads.
    assert_eq!(answers(run_in_64_mib(maze(4000)), ""), "3999\n3999\n");
    crate::program::assert_refused(&run_in_64_mib(maze(16_000)), "padding", "");
}

#[test]
fn refuses_bad_input() {
    refuses(
        "donut",
        &[
            ("AA...\n", "one cell named ZZ"),
            ("AA...Z\n", "row 1, column 6: expected a name of two capitals"),
            ("AA...AA\n", "the same edge twice"),
            ("AA.?.ZZ\n", "line 1, column 4"),
        ],
    );
}
