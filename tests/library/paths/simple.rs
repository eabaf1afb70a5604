//! Simple paths, against plain recursion and published counts.

use std::cell::Cell;

use gridorbit::grid::Cells;
use gridorbit::paths::{SimplePath, Trail};
use gridorbit::prelude::*;
use itertools::Itertools;

use crate::support::graphs::{Graph, goals};
use crate::support::harness::{assert_panics, for_all};
use crate::support::listing::{Path, simple_paths, small_graphs, with_unit_costs, without_costs};

fn plain(path: SimplePath<usize>) -> Path {
    Path { states: path.states, choices: path.choices, length: path.length }
}

fn first_longest(paths: &[Path]) -> Option<Path> {
    paths.iter().rev().max_by_key(|path| path.length).cloned()
}

#[test]
fn lists_and_longest_paths_agree_with_plain_recursion() {
    for_all((small_graphs(9), goals(), 0..10_usize), |(graph, goals, goal)| {
        let (all, starts) = (simple_paths(&graph), without_costs(&graph).starts);
        let search = || SimplePaths::with_costs(graph.space(), starts.clone(), graph.rule());

        let expected = all.iter().filter(|path| path.last() == goal).cloned().collect_vec();
        assert_eq!(search().to(goal).map(plain).collect_vec(), expected);
        assert_eq!(search().to(goal).count(), expected.len());
        assert_eq!(search().longest_to(goal).map(plain), first_longest(&expected));

        let is_goal = |at: usize| at == goal || goals[at];
        let expected = all.into_iter().filter(|path| is_goal(path.last())).collect_vec();
        assert_eq!(search().to_any(is_goal).map(plain).collect_vec(), expected);
        assert_eq!(search().longest_to_any(is_goal).map(plain), first_longest(&expected));
    });
}

/// A hook on a hashed space also turns the ceiling off, so this tests the general loop.
#[test]
fn a_pruned_path_is_dropped_with_all_that_continue_it() {
    for_all((small_graphs(9), goals(), 0..30_u64), |(graph, walls, limit)| {
        let is_kept = |it: &Path| it.length <= limit && !it.states.iter().any(|&at| walls[at]);
        let expected = simple_paths(&graph).into_iter().filter(is_kept).collect_vec();
        let starts = without_costs(&graph).starts;
        let search = SimplePaths::with_costs(Hashed::new(), starts, graph.rule()).prune(|trail| {
            assert!(trail.states.iter().all_unique() && trail.states.last() == Some(trail.last));
            trail.length > limit || walls[*trail.last]
        });
        assert_eq!(search.clone().to_any(|_| true).map(plain).collect_vec(), expected);
        assert_eq!(search.longest_to_any(|_| true).map(plain), first_longest(&expected));
    });
}

#[test]
fn negative_costs_shorten_a_path() {
    for_all(small_graphs(9), |graph| {
        let signed = |path: &Path| path.length as i64 - 5 * path.choices.len() as i64;
        let expected = simple_paths(&graph).iter().filter(|it| it.last() == 0).map(signed).max();
        let rule = |at: usize| graph.edges[at].iter().map(|&(to, cost)| (to, cost as i64 - 5));
        let search = SimplePaths::with_costs(graph.space(), without_costs(&graph).starts, rule);
        assert_eq!(search.longest_to(0).map(|path| path.length), expected);
    });
}

/// The On-Line Encyclopedia of Integer Sequences, A007764.
#[test]
fn it_counts_the_rook_paths_across_a_square() {
    for (side, count) in (1..).zip([1, 2, 12, 184, 8512]) {
        let room = Grid::filled(side, side, ());
        let paths = SimplePaths::new(room.cells(), [Pos::new(0, 0)], |pos| room.neighbours(pos));
        assert_eq!(paths.to(Pos::new(side - 1, side - 1)).count(), count);
    }
}

#[test]
fn the_longest_is_found_on_both_sides_of_the_ceilings_limit() {
    for states in [64_u64, 127, 128, 129, 130] {
        let ring = |n| [(n + states - 1) % states, (n + 1) % states];
        let path = SimplePaths::new(0..states, [0], ring).longest_to(states - 1).unwrap();
        assert!(path.states.into_iter().eq(0..states));
    }
}

#[test]
fn a_list_is_lazy_and_the_hook_sees_the_best_so_far() {
    let endless = SimplePaths::new(Hashed::new(), [0_u64], |n| [n + 1, n + 2]);
    assert_eq!(endless.to_any(|n| n % 5 == 4).nth(1).unwrap().length, 9);

    let mut seen = Vec::new();
    let fork = |n| [(1, 7), (2, 3), (3, 9)].into_iter().filter(move |_| n == 0);
    let search = SimplePaths::with_costs(0..4, [0], fork).prune(|trail| {
        seen.push(trail.best);
        false
    });
    assert_eq!(search.to_any(|n| n > 0).count(), 3);
    assert_eq!(seen, [None, None, Some(7), Some(7)]);
}

#[test]
fn a_length_never_wraps() {
    let dear = SimplePaths::with_costs(0..4, [0], |n| [((n + 1) % 4, 100_u8)]);
    assert_eq!(dear.clone().longest_to(2).unwrap().length, 200);
    assert_panics("overflows", || dear.longest_to(3));
}

const START: Pos = Pos::new(0, 1);
const GOAL: Pos = Pos::new(0, 0);

/// The goal is just left of the start, and an open room of `side` × `side` is tried first.
fn beside_a_room(side: usize, is_goal_open: bool) -> impl Fn(Pos) -> Vec<Pos> + Clone {
    let is_open = move |pos: Pos| pos.col >= 2 || pos == START || pos == GOAL && is_goal_open;
    move |pos| Cells::new(side, side + 2).neighbours_where(pos, is_open).collect()
}

/// A hook that fails the test once it has been asked `most` times.
fn impatient(most: usize, longest: u64) -> impl Fn(Trail<Pos>) -> bool + Clone {
    let asked = Cell::new(0);
    move |trail| {
        assert!(asked.replace(asked.get() + 1) < most, "the search wanders");
        trail.length > longest
    }
}

#[test]
fn a_room_that_leads_to_no_goal_is_crossed_once() {
    for (is_goal_open, lengths) in [(true, &[1][..]), (false, &[])] {
        let plain =
            SimplePaths::new(Cells::new(100, 102), [START], beside_a_room(100, is_goal_open));
        let watched = plain.clone().prune(impatient(100 * 100 + 2, u64::MAX));
        assert_eq!(watched.clone().to(GOAL).map(|it| it.length).collect_vec(), lengths);
        assert_eq!(watched.clone().to_any(|pos| pos == GOAL).count(), lengths.len());
        assert_eq!(watched.longest_to(GOAL).map(|it| it.length).as_slice(), lengths);
        assert_eq!(plain.clone().to(GOAL).count(), lengths.len());
        assert_eq!(plain.longest_to(GOAL).map(|it| it.length).as_slice(), lengths);

        let hashed = SimplePaths::new(Hashed::new(), [START], beside_a_room(100, is_goal_open));
        assert_eq!(
            hashed.prune(impatient(100 * 100 + 2, u64::MAX)).to(GOAL).count(),
            lengths.len()
        );
    }
}

#[test]
fn a_hook_that_prunes_in_that_room_does_not_keep_the_search_there() {
    for (is_goal_open, count) in [(true, 1), (false, 0)] {
        let paths =
            SimplePaths::new(Cells::new(100, 102), [START], beside_a_room(100, is_goal_open));
        let paths = paths.prune(impatient(5_000_000, 40));
        assert_eq!(paths.clone().to(GOAL).count(), count);
        assert_eq!(paths.longest_to(GOAL).iter().count(), count);
    }
}

/// Any way into the clique is a dead end, or becomes one once the path holds the states that it
/// leads back to. So much is pruned there that the search looks ahead again and again.
#[test]
#[ignore = "slow"]
fn looking_ahead_loses_no_path() {
    const CLIQUE: usize = 8;
    let rng = &mut fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let mut some = |count, among| (0..count).map(|_| rng.usize(..among)).collect_vec();
        let mut edges = (0..6).map(|_| some(3, 8)).collect_vec();
        edges.extend((0..CLIQUE).map(|_| (6..6 + CLIQUE).collect_vec()));
        edges[5 + CLIQUE].extend(some(1, 6));
        let graph = Graph { edges, starts: vec![0, 1] };

        let is_kept = |path: &Path| path.last() == 5 && path.length <= 7;
        let expected = simple_paths(&with_unit_costs(&graph)).into_iter().filter(is_kept);
        let paths = SimplePaths::new(graph.space(), graph.starts(), graph.rule());
        let paths = paths.prune(|trail| trail.length > 7).to_any(|at| at == 5);
        assert_eq!(paths.map(plain).collect_vec(), expected.collect_vec());
    }
}

#[test]
fn the_longest_path_does_not_try_a_repeated_step_again() {
    let twice = |n: u32| (n < 500).then_some([n + 1; 2]).into_iter().flatten();
    let path = SimplePaths::new(0..=500, [0], twice).longest_to(500).unwrap();
    assert_eq!(path.choices, [0; 500]);
}
