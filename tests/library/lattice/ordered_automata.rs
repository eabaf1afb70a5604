//! Automata that see each neighbour, against the same rule applied cell by cell.

use fastrand::Rng;
use gridorbit::lattice::{Bounds, Field, GraphAutomaton, OrderedAutomaton, Point};
use gridorbit::prelude::*;
use itertools::{Itertools, iproduct};

use crate::support::harness::assert_panics;

#[test]
fn a_three_by_three_look_up_table() {
    let (rng, sides) = (&mut Rng::with_seed(1), [0, 1, 2, 3, 8, 65]);
    for (rows, cols, wraps, outside) in iproduct!(sides, sides, [false, true], [false, true]) {
        let table = (0..512).map(|_| rng.bool()).collect_vec();
        let look_up =
            |block: &[bool]| table[block.iter().fold(0, |n, &it| 2 * n + usize::from(it))];
        let image = Grid::from_fn(rows, cols, |_| rng.bool());
        let pixel = |row: i64, col: i64| match wraps {
            true => image.row(row.rem_euclid(rows as i64) as usize)
                [col.rem_euclid(cols as i64) as usize],
            false => *image.get(Pos::new(row as usize, col as usize)).unwrap_or(&outside),
        };
        let expected = Grid::from_fn(rows, cols, |pos| {
            let block = iproduct!(-1..=1, -1..=1);
            look_up(
                &block.map(|(r, c)| pixel(pos.row as i64 + r, pos.col as i64 + c)).collect_vec(),
            )
        });

        let block = Neighbourhood::new(Bounds::new([-1, -1], [1, 1]).points());
        let block = if wraps { block.wrapping() } else { block };
        let enhance = OrderedAutomaton::new(block, outside, |_, block: [_; 9]| look_up(&block));
        assert_eq!(enhance.step(image.clone()), expected);
    }
}

#[test]
fn a_move_that_always_leaves_keeps_its_place() {
    let odd = Neighbourhood::new([[i64::MIN, 0, 0], [0, 0, 1], [0, -1, 0]]);
    let digits = OrderedAutomaton::new(odd, 9, |&own, [a, b, c]| 1000 * own + 100 * a + 10 * b + c);
    let field = Field::from_vec(Bounds::new([5, 5, 5], [5, 6, 6]), vec![1, 2, 3, 4]).unwrap();
    assert_eq!(digits.step(field).values(), [1929, 2999, 3941, 4992]);
}

/// The centre column of rule 30 is sequence A051023 in the OEIS.
#[test]
fn rule_30_on_a_line() {
    let sides = Neighbourhood::new([Point([-1]), Point([1])]);
    let rule = OrderedAutomaton::new(sides, 0, |&own, [left, right]| left ^ (own | right));
    let start = Field::from_fn(Bounds::new(-20, 20), |at| u8::from(at == Point::ORIGIN));
    let rows = Orbit::new(start, |row| Some(rule.step(row)));
    assert!(
        rows.walk()
            .map(|row| row[Point::ORIGIN])
            .take(14)
            .eq([1, 1, 0, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0, 1])
    );
}

#[test]
fn neighbours_by_a_closure_on_any_space() {
    let rng = &mut Rng::with_seed(2);
    for size in [0, 1, 2, 63, 64, 65, 300] {
        let lists = (0..size).map(|_| (0..rng.u8(..4)).map(|_| rng.usize(..size)).collect_vec());
        let lists = lists.collect_vec();
        let words = (0..size).map(|_| rng.alphabetic().to_string()).collect_vec();
        let spelt = |at: usize| [at].iter().chain(&lists[at]).map(|&at| &words[at]).join("");

        let neighbours = |state: usize| lists[state - 5].iter().map(|at| at + 5);
        let spell = GraphAutomaton::new(5..size + 5, neighbours, |own: &String, others| {
            own.clone() + &others.concat()
        });
        let start = StateMap::from_vec(5..size + 5, words.clone()).unwrap();
        assert_eq!(spell.step(start).values(), (0..size).map(spelt).collect_vec());
    }
}

#[test]
fn misuse_is_a_panic_that_says_so() {
    assert_panics("the rule takes 4 neighbours, but the neighbourhood has 8", || {
        OrderedAutomaton::new(EIGHT, 0, |_, [up, _, _, _]| up)
    });
    let keep = |&own: &u8, _: &[u8]| own;
    assert_panics("3 is outside its space: the rule steps there from 2", || {
        GraphAutomaton::new(0..3, |n| [n + 1], keep)
    });
    assert_panics("the board is over 0..4, but the space is 0..3", || {
        GraphAutomaton::new(0..3, Some, keep).step(StateMap::filled(0..4, 0))
    });
    let (wide, tall) = (Grid::filled(2, 3, 0), Grid::filled(3, 2, 0));
    assert_panics("the board is over Cells(3 × 2), but the space is Cells(2 × 3)", || {
        GraphAutomaton::new(wide.cells(), Some, keep).step(tall)
    });
    assert_panics("the board is over Bounds([1, 1]..=[2, 3])", || {
        let elsewhere = Field::filled(Bounds::new([1, 1], [2, 3]), 0);
        GraphAutomaton::new(wide.bounds(), Some, keep).step(elsewhere)
    });
}
