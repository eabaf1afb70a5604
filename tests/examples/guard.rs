use std::collections::BTreeSet;

use crate::board::{Board, Cell, UP, add};
use crate::program::{agrees, refuses};

/// The number of cells visited, or `None` if the guard outlasts the number of poses.
fn patrol(map: &Board, start: Cell, extra: Option<Cell>) -> Option<usize> {
    let (mut cell, mut dir, mut visited) = (start, UP, BTreeSet::new());
    for _ in 0..=4 * map.cells.len() {
        visited.insert(cell);
        let ahead = add(cell, dir);
        match map.get(ahead) {
            None => return Some(visited.len()),
            Some(symbol) if symbol == '#' || extra == Some(ahead) => dir = (dir.1, -dir.0),
            Some(_) => cell = ahead,
        }
    }
    None
}

#[test]
fn agrees_with_trying_every_obstacle() {
    agrees("guard", |rng| {
        let mut map = Board::random(rng, 16, "...#");
        let [start] = map.place(rng, ['^']);
        let traps = || map.find(".").filter(|&cell| patrol(&map, start, Some(cell)).is_none());
        let visited = patrol(&map, start, None);
        (map.to_string(), visited.map(|visited| format!("{visited}\n{}\n", traps().count())))
    });
}

#[test]
fn refuses_bad_input() {
    refuses(
        "guard",
        &[
            ("..#\n", "one `^` in this grid, found none"),
            (".#..\n...#\n\n.^..\n", "line 3, which is empty"),
            (".#.\n#^#\n.#.\n\n...\n", "never leaves the map (hint: reading stopped at line 4"),
            (".^.\n\n...\n", "line 2, which is empty"),
            ("^.^\n", "one `^` in this grid, found a second in row 1, column 3"),
            ("^.>\n", "line 1, column 3: expected `#`, `.` or `^`, found `>`"),
            ("^..\n.", "line 2, column 2: expected 3 cells"),
            (".#.\n#^#\n.#.\n", "the guard never leaves"),
        ],
    );
}
