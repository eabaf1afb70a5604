//! Walks whose time can be reversed, against collecting each walk's labels in a set.

use std::cell::Cell;

use fastrand::Rng;
use gridorbit::prelude::*;
use itertools::Itertools;

use crate::support::graphs::{Function, LABELS};
use crate::support::harness::assert_panics;
use crate::support::naive::{Walk, distinct};

/// Pairs up `0..size`, leaving one state in about `lonely` as its own partner.
fn pairing(size: usize, lonely: u32, rng: &mut Rng) -> Vec<usize> {
    let (mut partner, mut left) = ((0..size).collect_vec(), (0..size).collect_vec());
    rng.shuffle(&mut left);
    while let Some(state) = left.pop() {
        if let Some(other) = left.pop_if(|_| rng.u32(..lonely) > 0) {
            (partner[state], partner[other]) = (other, state);
        }
    }
    partner
}

/// Every reversible rule is one pairing followed by another, which is its reversal. Some steps are
/// then cut, at both their ends, and some of those lead to a last state that has no reversal.
fn reversible(rng: &mut Rng) -> (Function, Vec<Option<usize>>) {
    let (size, lonely) = (rng.usize(1..40), [3, 15, 1000][rng.usize(..3)]);
    let (across, twin) = (pairing(size, lonely, rng), pairing(size, lonely, rng));
    let mut next = across.iter().map(|&other| Some(twin[other])).collect_vec();
    for _ in 0..rng.usize(..4) {
        let cut = rng.usize(..size);
        for end in [cut, across[cut]] {
            next[end] = rng.bool().then_some(next.len());
            next.push(None);
        }
    }
    let starts = (0..rng.usize(..2 * size)).map(|_| rng.usize(..next.len())).collect();
    let twins = (0..next.len()).map(|state| twin.get(state).copied()).collect();
    (Function { next, starts }, twins)
}

#[test]
fn walks_with_a_reversal_count_the_same() {
    for seed in 0..5000 {
        let rng = &mut Rng::with_seed(seed);
        let (function, twins) = reversible(rng);
        let labels =
            twins.iter().map(|_| Some(rng.i8(LABELS)).filter(|_| rng.u8(..4) > 0)).collect_vec();
        let of_step = |from: usize, to: usize| labels[from.min(twins[to].unwrap_or(from))];
        let of_state = |state| of_step(state, state);

        let counts = |&start: &usize| {
            let states = Walk::new(&function, start).states;
            let on_steps = states.iter().map(|&from| of_step(from, function.next[from]?));
            (distinct(states.iter().map(|&state| of_state(state))), distinct(on_steps))
        };
        let walks = Walks::new(function.space(), function.starts(), function.rule())
            .with_reversal(|state| twins[state]);
        assert_eq!(
            (
                walks.distinct_state_labels(LABELS, of_state),
                walks.distinct_step_labels(LABELS, of_step)
            ),
            function.starts.iter().map(counts).unzip(),
            "seed {seed}"
        );
    }
}

/// A debug build also labels each step's reversal, to compare the two.
const LABELS_A_STEP: i32 = if cfg!(debug_assertions) { 2 } else { 1 };

/// A ball on `0..LENGTH` that leaves at the top, and at the bottom leaves too or else bounces.
#[test]
fn a_path_is_walked_in_one_direction_only() {
    const LENGTH: i32 = 1000;
    for bounces in [false, true] {
        let (space, labelled) = ((0..LENGTH, false..=true), Cell::new(0));
        let roll = |(at, is_rising)| match if is_rising { at + 1 } else { at - 1 } {
            -1 => bounces.then_some((0, true)),
            LENGTH => None,
            to => Some((to, is_rising)),
        };
        let label = |(from, _), (to, _)| {
            labelled.update(|steps| steps + 1);
            Some(from + to)
        };
        let walks = Walks::new(&space, space.states(), roll)
            .with_reversal(|(at, up): (_, bool)| Some((at, !up)));
        let expected = |(at, is_rising)| match (is_rising, bounces) {
            (true, _) => LENGTH - 1 - at,
            (false, true) => LENGTH,
            (false, false) => at,
        } as usize;
        assert_eq!(
            walks.distinct_step_labels(0..2 * LENGTH, label),
            space.states().map(expected).collect_vec()
        );
        assert!(labelled.get() <= LABELS_A_STEP * LENGTH);
    }
}

/// A ball that bounces at both ends of `0..LENGTH`, far from its one start.
#[test]
fn a_walk_is_not_followed_back_from_where_it_turns() {
    const LENGTH: i32 = 1000;
    let (turn, labelled) = (|(at, is_rising): (i32, bool)| (at, !is_rising), Cell::new(0));
    let roll = |ball @ (at, is_rising)| match if is_rising { at + 1 } else { at - 1 } {
        -1 | LENGTH => Some(turn(ball)),
        to => Some((to, is_rising)),
    };
    let label = |(from, _), (to, _)| {
        labelled.update(|steps| steps + 1);
        Some(from + to)
    };
    let walks = Walks::new((0..LENGTH, false..=true), [(400, true)], roll)
        .with_reversal(|ball| Some(turn(ball)));
    assert_eq!(walks.distinct_step_labels(0..2 * LENGTH, label), [LENGTH as usize + 1]);
    assert_eq!(labelled.get(), LABELS_A_STEP * (LENGTH + 1));
}

#[test]
#[cfg(debug_assertions)]
fn a_wrong_reversal_panics_in_a_debug_build() {
    let walks = Walks::new(0..5, [2], |n| (n < 4).then_some(n + 1)).with_reversal(Some);
    assert_panics("the reversal does not retrace the step from 2", || {
        walks.distinct_state_labels(0..5, Some)
    });
}

#[test]
#[cfg(debug_assertions)]
fn labels_that_a_reversal_changes_panic_in_a_debug_build() {
    let row = Grid::filled(1, 3, ());
    let starts = [Dir::Left, Dir::Right].map(|dir| Pose::new(Pos::new(0, 1), dir));
    let walks = Walks::new(row.poses(), starts, |ray| row.advance(ray))
        .with_reversal(|ray: Pose| Some(ray.opposite()));
    let why = "and its reversal have different labels";
    assert_panics(why, || walks.distinct_state_labels(row.poses(), Some));
    assert_panics(why, || {
        walks.distinct_state_labels(0..1, |it| (it.dir == Dir::Left).then_some(0))
    });
    assert_panics(why, || walks.distinct_step_labels(row.cells(), |_, to| Some(to.pos)));

    assert_eq!(walks.distinct_state_labels(row.cells(), |ray| Some(ray.pos)), [2, 2]);
    assert_eq!(walks.distinct_step_labels(row.cells(), |a, b| Some(a.pos.min(b.pos))), [1, 1]);
}

#[test]
fn a_rule_that_leaves_its_space_panics_and_names_the_step() {
    let message = "5 is outside its space: the rule steps there from 4";
    let walks = || Walks::new(-4..5, [0], |n| Some(n + 1));
    assert_panics(message, || FunctionalGraph::new(-4..5, |n| Some(n + 1)));
    assert_panics(message, || walks().distinct_state_labels(0..9, Some));
    assert_panics(message, || {
        walks().with_reversal(|n| Some(-n)).distinct_state_labels(0..9, |n: i32| Some(n.abs()))
    });
}

/// 0 → 1 → … → 9 → 5. A debug build notices at the merge, and any other once it has walked for too
/// long.
#[test]
fn a_walk_that_merges_despite_the_promise_is_stopped_within_the_size_of_the_space() {
    let calls = Cell::new(0);
    let rule = |n: i32| {
        calls.update(|calls| calls + 1);
        match n {
            9 => Some(5),
            _ => Some(n + 1),
        }
    };
    let walks = Walks::new(-10..10, [0], rule).with_reversal(|n| Some(!n));
    assert_panics("the reversal does not retrace", || walks.distinct_state_labels(0..1, |_| None));
    assert!(calls.get() <= 40);
}
