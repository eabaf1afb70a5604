use std::collections::BTreeSet;

use crate::board::{Board, DOWN, RIGHT, add};
use crate::program::{agrees, refuses};

fn first_still_round(mut floor: Board) -> String {
    let mut history = BTreeSet::new();
    while history.insert(floor.to_string()) {
        let start = floor.clone();
        for (arrow, dir) in [('>', RIGHT), ('v', DOWN)] {
            let before = floor.clone();
            for cell in before.find(&arrow.to_string()) {
                let (row, col) = add(cell, dir);
                let ahead = (row % floor.rows, col % floor.cols);
                if before.get(ahead) == Some('.') {
                    floor.cells.extend([(cell, '.'), (ahead, arrow)]);
                }
            }
        }
        if floor == start {
            return history.len().to_string();
        }
    }
    "never".to_owned()
}

#[test]
fn agrees_with_moving_each_cucumber() {
    agrees("cucumbers", |rng| {
        let symbols = [".>v", ".>>vv", "....>v"][rng.usize(..3)];
        let floor = Board::random(rng, 9, symbols);
        (floor.to_string(), Some(first_still_round(floor) + "\n"))
    });
}

#[test]
fn refuses_bad_input() {
    refuses("cucumbers", &[(".>v\n.<.\n", "line 2, column 2"), (".>v\n.\n", "expected 3 cells")]);
}
