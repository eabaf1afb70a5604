use std::collections::{HashMap, VecDeque};

use itertools::{Itertools, iproduct};

use crate::program::{agrees_on, answers, refuses, run};

type Board = [u8; 9];

const SOLVED: Board = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/// The fewest swaps for every board, by one search from the solved one.
fn fewest_swaps() -> HashMap<Board, u8> {
    let is_side = |&(a, b): &(usize, usize)| b == a + 3 || (b == a + 1 && b % 3 != 0);
    let sides = iproduct!(0..9, 0..9).filter(is_side).collect_vec();
    let (mut swaps, mut queue) = (HashMap::from([(SOLVED, 0)]), VecDeque::from([(SOLVED, 0)]));
    while let Some((board, so_far)) = queue.pop_front() {
        for &(a, b) in &sides {
            let mut next = board;
            next.swap(a, b);
            swaps.entry(next).or_insert_with(|| {
                queue.push_back((next, so_far + 1));
                so_far + 1
            });
        }
    }
    swaps
}

fn text(board: Board) -> String {
    board.chunks(3).map(|row| row.iter().join(" ") + "\n").collect()
}

#[test]
fn agrees_with_a_search_from_one_end() {
    let swaps = fewest_swaps();
    agrees_on(30, "swap", |rng| {
        let mut board = SOLVED;
        let mixed = rng.usize(..=9);
        rng.shuffle(&mut board[..mixed]);
        (text(board), Some(format!("{}\n", swaps[&board])))
    });
    let (&hardest, most) = swaps.iter().max_by_key(|(_, swaps)| **swaps).unwrap();
    assert_eq!(answers(run("swap", &[], text(hardest)), ""), format!("{most}\n"));
}

#[test]
fn refuses_bad_input() {
    refuses(
        "swap",
        &[
            ("1 2 3\n4 5 6\n7 8\n", "expected a number"),
            ("1 2 3\n4 5 6\n7 8 0\n", "line 3, column 5: expected a number"),
            ("1 2 3\n4 2 6\n7 8 9\n", "line 2, column 3: 2 is on the board already"),
        ],
    );
}
