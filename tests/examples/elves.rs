use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use crate::board::{Board, Cell, DOWN, LEFT, RIGHT, UP, add};
use crate::program::{agrees, answers, refuses, run};

fn round(elves: &BTreeSet<Cell>, number: usize) -> BTreeSet<Cell> {
    let pick = |&elf: &Cell| {
        let is_free = |by| by == (0, 0) || !elves.contains(&add(elf, by));
        let is_clear = |&(r, c): &Cell| (-1..=1).all(|side| is_free((r + side * c, c + side * r)));
        let dir =
            [UP, DOWN, LEFT, RIGHT].into_iter().cycle().skip(number % 4).take(4).find(is_clear);
        dir.filter(|_| !iproduct!(-1..=1, -1..=1).all(is_free)).map_or(elf, |dir| add(elf, dir))
    };
    let picks = elves.iter().map(pick).counts();
    elves.iter().map(|elf| if picks[&pick(elf)] == 1 { pick(elf) } else { *elf }).collect()
}

fn case(grove: Board) -> (String, Option<String>) {
    let mut history = vec![BTreeSet::from_iter(grove.find("#"))];
    let still = |history: &[_]| history.windows(2).position(|pair| pair[0] == pair[1]);
    while history.len() <= 10 || still(&history).is_none() {
        history.push(round(history.last().unwrap(), history.len() - 1));
    }
    let side = |axis: fn(&Cell) -> i32| {
        history[10].iter().map(axis).minmax().into_option().map_or(0, |(low, high)| high - low + 1)
    };
    let empty = (side(|elf| elf.0) * side(|elf| elf.1)) as usize - history[10].len();
    (grove.to_string(), Some(format!("{empty}\n{}\n", still(&history).unwrap() + 1)))
}

#[test]
fn agrees_with_moving_each_elf() {
    agrees("elves", |rng| case(Board::random(rng, 10, ".#")));
}

#[test]
#[ignore = "slow"]
fn a_crowd_spreads_far() {
    let cells = iproduct!(0..30, 0..30).map(|cell| (cell, '#')).collect();
    let (input, expected) = case(Board { rows: 30, cols: 30, cells });
    assert_eq!(Some(answers(run("elves", &[], &*input), &input)), expected);
}

#[test]
fn elves_may_be_far_apart() {
    let long = "#".to_owned() + &".".repeat(9_000_000) + "#";
    assert_eq!(answers(run("elves", &[], long), ""), "9000000\n1\n");
}

#[test]
fn refuses_bad_input() {
    refuses("elves", &[(".#\n.E\n", "line 2, column 2")]);
}
