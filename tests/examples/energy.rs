use std::collections::BTreeSet;

use itertools::iproduct;

use crate::board::{Board, Cell, around};
use crate::program::{agrees, refuses};

/// Move by move: everywhere that you could be, by every run from everywhere that you could have been.
fn fewest_runs(map: &Board, longest: i32, [start, goal]: [Cell; 2]) -> Option<usize> {
    let mut here = BTreeSet::from([start]);
    (0..map.cells.len()).find(|_| {
        let has_come = here.contains(&goal);
        for (from, by) in iproduct!(here.clone(), around((0, 0))) {
            let run = (1..=longest).map(|len| (from.0 + len * by.0, from.1 + len * by.1));
            here.extend(run.take_while(|&cell| map.get(cell) == Some('.')));
        }
        has_come
    })
}

#[test]
fn agrees_with_trying_every_run() {
    agrees("energy", |rng| {
        let mut map = Board::random(rng, 12, ".....#");
        let (longest, [start, other]) = (rng.i32(1..=8), map.place(rng, ['.', '.']));
        let ends = [start, if rng.u8(..10) == 0 { start } else { other }];
        let cells = ends.map(|(row, col)| format!("{} {}", row + 1, col + 1)).join(" ");
        let runs = fewest_runs(&map, longest, ends).map_or(-1, |runs| runs as i32);
        (format!("{} {} {longest}\n{map}{cells}\n", map.rows, map.cols), Some(format!("{runs}\n")))
    });
}

#[test]
fn refuses_bad_input() {
    refuses(
        "energy",
        &[
            ("1 2 0\n..\n1 1 1 2\n", "line 1, column 5: expected the longest run"),
            ("1 2 1\n.x\n1 1 1 2\n", "line 2, column 2: expected `#` or `.`, found `x`"),
            ("1 2 1\n..\n1 1 1 3\n", "line 3, column 7"),
            ("1 2 1\n.#\n1 1 1 2\n", "this cell is a wall"),
        ],
    );
}
