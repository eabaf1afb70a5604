use itertools::Itertools;

use crate::board::{Board, around};
use crate::program::{agrees, refuses};

/// A step at a time, from all of a player's cells.
fn play(mut map: Board, players: &[(char, u32)]) -> Board {
    loop {
        let before = map.clone();
        for &(digit, speed) in players {
            for _ in 0..speed.min(map.cells.len() as u32) {
                let is_near = |&cell: &_| around(cell).iter().any(|&it| map.get(it) == Some(digit));
                let taken = map.find(".").filter(is_near).collect_vec();
                map.cells.extend(taken.into_iter().map(|cell| (cell, digit)));
            }
        }
        if map == before {
            return map;
        }
    }
}

#[test]
fn agrees_with_simulation() {
    agrees("castles", |rng| {
        let digits = &"123456789"[..rng.usize(1..=9)];
        let map = Board::random(rng, 12, &format!("{}######{digits}", ".".repeat(40)));
        let mut speed = || rng.choice([1, 1, 2, 3, 1_000_000_000]).unwrap();
        let players = digits.chars().map(|digit| (digit, speed())).collect_vec();
        let speeds = players.iter().map(|player| player.1).join(" ");
        let input = format!("{} {} {}\n{speeds}\n{map}", map.rows, map.cols, players.len());
        let end = play(map, &players);
        let owned = digits.chars().map(|digit| end.find(&digit.to_string()).count()).join(" ");
        (input, Some(format!("{owned}\n")))
    });
}

#[test]
fn refuses_bad_input() {
    refuses(
        "castles",
        &[
            ("1 2 10\n", "line 1, column 5: expected the number of players"),
            ("1 2 1\n0\n1.\n", "line 2, column 1: expected a speed"),
            ("1 2 2\n1 1\n13\n", "line 3, column 2: expected `#`, `.`, `1` or `2`, found `3`"),
        ],
    );
}
