//! Breadth-first search, against a textbook queue. Ties are specified, so paths match exactly.

use std::collections::HashMap;

use gridorbit::prelude::*;
use gridorbit::search::{Distances, OnePath, Visit};
use gridorbit::space::SearchSpace;
use itertools::Itertools;

use crate::support::graphs::{Graph, goals, graphs, per_state};
use crate::support::harness::for_all;
use crate::support::naive::{self, end, length};

fn visit(path: &[usize]) -> Visit<usize> {
    Visit { state: end(path), distance: length(path) }
}

/// Asserts that `search` found exactly `paths`, in that order, and reached nothing else.
#[track_caller]
pub fn assert_found<S: SearchSpace<State = usize>>(
    search: &Distances<S, u64, OnePath>,
    graph: &Graph,
    paths: &[Vec<usize>],
) {
    let visits = paths.iter().map(|path| visit(path)).collect_vec();
    assert_eq!(search.order().collect_vec(), visits);
    assert_eq!(search.iter().counts(), visits.into_iter().counts());
    assert_eq!(search.count(), paths.len());

    let paths: HashMap<_, _> = paths.iter().map(|path| (end(path), path)).collect();
    // The last of these states is outside the space, which counts as not reached.
    for state in 0..=graph.edges.len() {
        let path = paths.get(&state).copied();
        assert_eq!(search.path_to(state).as_ref(), path);
        assert_eq!(search.distance(state), path.map(|path| length(path)));
        assert_eq!(search.nearest_source(state), path.map(|path| path[0]));
        assert_eq!(search.parent(state), path.and_then(|path| path.iter().rev().nth(1).copied()));
    }
}

fn start(graph: &Graph) -> Bfs<std::ops::Range<usize>, OnePath> {
    Bfs::new(graph.space()).sources(graph.starts()).with_paths()
}

#[test]
fn the_plain_function_finds_every_distance() {
    for_all(graphs(), |graph| {
        let search = bfs(graph.space(), graph.starts(), graph.rule());
        let expected = naive::paths(&graph, |_, _| true);
        assert_eq!(search.iter().counts(), expected.iter().map(|path| visit(path)).counts());
        assert_eq!(search.outcome(), Outcome::Exhausted);
    });
}

#[test]
fn paths_sources_and_order_match_a_queue_in_both_kinds_of_space() {
    for_all(graphs(), |graph| {
        let expected = naive::paths(&graph, |_, _| true);
        assert_found(&start(&graph).run(graph.rule()), &graph, &expected);
        let hashed = Bfs::new(Hashed::new()).sources(graph.starts()).with_paths();
        assert_found(&hashed.run(graph.rule()), &graph, &expected);
    });
}

#[test]
fn ties_break_by_source_order_then_by_successor_order() {
    // Both sources lead to 3 and to 2, in that order, and both of those lead to 4.
    let rule = |n| match n {
        0 | 1 => vec![3, 2],
        _ => vec![4],
    };
    let search = Bfs::new(0..5).sources([1]).sources([0, 1]).with_paths().run(rule);
    assert_eq!(search.order().map(|visit| visit.state).collect_vec(), [1, 0, 3, 2, 4]);
    assert_eq!(search.path_to(4), Some(vec![1, 3, 4]));
}

#[test]
fn the_filter_sees_the_depth_of_each_arrival() {
    // A door is shut at some depths and open at others, so a refused state may get in later.
    for_all((graphs(), per_state(0..3_u64)), |(graph, shut)| {
        let admit = |state: usize, depth: u64| depth % 3 != shut[state];
        let expected = naive::paths(&graph, admit);
        assert_found(&start(&graph).admit(admit).run(graph.rule()), &graph, &expected);
        let hashed = Bfs::new(Hashed::new()).sources(graph.starts()).with_paths().admit(admit);
        assert_found(&hashed.run(graph.rule()), &graph, &expected);
    });
}

#[test]
fn avoided_states_are_not_reached_and_are_no_frontier_at_the_limit() {
    fn check<S: SearchSpace<State = usize> + Clone>(
        space: S,
        graph: &Graph,
        walls: &[bool],
        limit: u64,
    ) {
        let mut within = naive::paths(graph, |state, _| !walls[state]);
        within.retain(|path| length(path) <= limit);
        let avoided = || graph.space().filter(|&state| walls[state]);
        // Neither the order of the options nor repeats matter, and a source may be on a wall.
        let search =
            Bfs::new(space.clone()).avoid(avoided()).sources(graph.starts()).avoid(avoided());
        let search = search.with_paths().limit(limit).run(graph.rule());
        assert_found(&search, graph, &within);
        assert_eq!(
            search.outcome() == Outcome::Exhausted,
            within.iter().all(|it| length(it) < limit)
        );

        drop(search);
        let again = Bfs::new(space).with_paths().sources(graph.starts()).run(graph.rule());
        assert_found(&again, graph, &naive::paths(graph, |_, _| true));
    }
    let walls = per_state(proptest::bool::weighted(0.25));
    for_all((graphs(), walls, 0..12_u64), |(graph, walls, limit)| {
        check(graph.space(), &graph, &walls, limit);
        check(0..10_000, &graph, &walls, limit);
        check(Hashed::new(), &graph, &walls, limit);
    });
}

#[test]
fn a_rule_that_claims_cells_claims_none_beyond_the_limit() {
    let mut claimed = vec![0];
    let search = Bfs::new(0..9).sources([0]).limit(2).run_with(|from, next| {
        claimed.push(from + 1);
        next.push(from + 1);
    });
    assert_eq!((claimed, search.count(), search.outcome()), (vec![0, 1, 2], 3, Outcome::Limited));
}

#[test]
fn the_outcome_is_limited_exactly_when_a_state_is_at_the_limit() {
    for_all((graphs(), 0..6_u64, per_state(0..4_u64)), |(graph, limit, shut)| {
        let admit = |state: usize, depth: u64| depth % 4 != shut[state];
        let mut within = naive::paths(&graph, admit);
        within.retain(|path| length(path) <= limit);

        let search = start(&graph).admit(admit).limit(limit).run(graph.rule());
        assert_found(&search, &graph, &within);
        let has_frontier = within.iter().any(|path| length(path) == limit);
        let outcome = if has_frontier { Outcome::Limited } else { Outcome::Exhausted };
        assert_eq!(search.outcome(), outcome);
    });
}

#[test]
fn a_search_stops_at_the_first_goal_with_its_level_complete() {
    for_all((graphs(), goals()), |(graph, is_goal)| {
        let mut paths = naive::paths(&graph, |_, _| true);
        let goal = paths.iter().map(|path| visit(path)).find(|visit| is_goal[visit.state]);
        paths.retain(|path| goal.is_none_or(|goal| length(path) <= goal.distance));

        let search = start(&graph).run_until(graph.rule(), |state| is_goal[state]);
        assert_found(&search, &graph, &paths);
        assert_eq!(search.goal(), goal);
        assert_eq!(search.outcome(), goal.map_or(Outcome::Exhausted, Outcome::Found));
    });
}

#[test]
fn an_unbounded_search_finds_a_goal_at_its_limit_but_none_beyond() {
    let within = |limit| Bfs::new(Hashed::new()).sources([0_i64]).limit(limit);
    let outcome = |limit| within(limit).run_until(|n| [n + 1, n - 1], |n| n == -5000).outcome();
    assert_eq!(outcome(5000), Outcome::Found(Visit { state: -5000, distance: 5000 }));
    assert_eq!(outcome(4999), Outcome::Limited);
}

#[test]
fn a_search_remembers_nothing_of_the_one_before() {
    fn check<S: SearchSpace<State = usize> + Clone>(space: S, earlier: &Graph, graph: &Graph) {
        let first = Bfs::new(space.clone()).with_paths().sources(earlier.starts()).limit(2);
        _ = first.admit(|state, _| state != 1).run(earlier.rule()).nearest_source(0);
        let search = Bfs::new(space).with_paths().sources(graph.starts()).run(graph.rule());
        assert_found(&search, graph, &naive::paths(graph, |_, _| true));
    }
    for_all((graphs(), graphs()), |(earlier, graph)| {
        // A search that fills its space is wiped in one way, and one that barely marks it in another.
        check(0..80, &earlier, &graph);
        check(0..10_000, &earlier, &graph);
        check(Hashed::new(), &earlier, &graph);
    });
}
