use std::collections::HashMap;

use crate::board::{Board, UP, add};
use crate::program::{agrees_on, refuses};

/// A cell goes round the `stages`, of which `.` is clean, `W` weakened, `#` infected and `F` flagged.
fn infections(start: &Board, stages: &str, bursts: u32) -> usize {
    let mut cells: HashMap<_, _> = start.cells.clone().into_iter().collect();
    let (mut at, mut dir, mut infections) = ((start.rows / 2, start.cols / 2), UP, 0);
    for _ in 0..bursts {
        let cell = cells.entry(at).or_insert('.');
        dir = match cell {
            '.' => (-dir.1, dir.0),
            '#' => (dir.1, -dir.0),
            'F' => (-dir.0, -dir.1),
            _ => dir,
        };
        *cell = stages[stages.find(*cell).unwrap() + 1..].chars().next().unwrap_or('.');
        infections += usize::from(*cell == '#');
        at = add(at, dir);
    }
    infections
}

#[test]
#[ignore = "slow"]
fn agrees_with_a_hash_map_of_cells() {
    agrees_on(3, "virus", |rng| {
        let mut boards = std::iter::repeat_with(|| Board::random(rng, 25, ".#"));
        let start = boards.find(|board| board.rows * board.cols % 2 == 1).unwrap();
        let [simple, full] =
            [infections(&start, ".#", 10_000), infections(&start, ".W#F", 10_000_000)];
        (start.to_string(), Some(format!("{simple}\n{full}\n")))
    });
}

#[test]
fn refuses_bad_input() {
    refuses("virus", &[(".#.\n.W.\n...\n", "line 2, column 2"), (".#\n", "1 × 2 has no centre")]);
}
