//! Estimates change how much is searched, and only those that guess too high change the answer.

use gridorbit::prelude::*;
use gridorbit::search::Visit;
use itertools::Itertools;

use super::dijkstra::start;
use crate::support::graphs::{Weighted, goals, per_state, weighted_graphs};
use crate::support::harness::for_all;
use crate::support::naive;

/// The true cost from each state to the nearest goal, but no more than `cap(state)`. Such an
/// estimate never guesses too high. It is consistent if the cap is the same everywhere.
fn estimates(graph: &Weighted, is_goal: &[bool], cap: impl Fn(usize) -> u64) -> Vec<u64> {
    let truth = |state| naive::nearest(&naive::costs_from(graph, state), is_goal);
    graph.space().map(|state| truth(state).unwrap_or(u64::MAX).min(cap(state))).collect()
}

#[test]
fn a_consistent_estimate_gives_least_costs_and_expands_no_state_twice() {
    for_all((weighted_graphs(9), goals(), 0..40_u64), |(graph, is_goal, cap)| {
        let (costs, guess) = (naive::costs(&graph), estimates(&graph, &is_goal, |_| cap));
        let mut expanded = Vec::new();
        let rule = |state| {
            expanded.push(state);
            graph.rule()(state)
        };
        let search = start(&graph).estimate(|at| guess[at]).run_until(rule, |at| is_goal[at]);
        assert_eq!(search.goal().map(|goal| goal.distance), naive::nearest(&costs, &is_goal));
        assert!(search.iter().all(|visit| Some(visit.distance) == costs[visit.state]));
        assert!(expanded.iter().all_unique());
    });
}

#[test]
fn an_inconsistent_estimate_still_gives_least_costs_along_the_path() {
    for_all((weighted_graphs(9), goals(), per_state(0..20_u64)), |(graph, is_goal, caps)| {
        let (costs, guess) = (naive::costs(&graph), estimates(&graph, &is_goal, |at| caps[at]));
        let search = start(&graph).with_paths().estimate(|at| guess[at]);
        let search = search.run_until(graph.rule(), |at| is_goal[at]);

        assert_eq!(search.goal().map(|goal| goal.distance), naive::nearest(&costs, &is_goal));
        let Some(goal) = search.goal() else { return };
        let path = search.path_to(goal.state).unwrap();
        assert_eq!(naive::cost_of(&graph, &path), Some(goal.distance));
        assert_eq!(search.nearest_source(goal.state), Some(path[0]));
        assert!(path.iter().all(|&state| search.distance(state) == costs[state]));
    });
}

#[test]
fn an_inconsistent_estimate_loses_no_best_path() {
    for_all((weighted_graphs(3), goals(), per_state(0..6_u64)), |(graph, is_goal, caps)| {
        let (costs, guess) = (naive::costs(&graph), estimates(&graph, &is_goal, |at| caps[at]));
        let Some(nearest) = naive::nearest(&costs, &is_goal) else { return };
        let tied =
            graph.space().filter(|&at| is_goal[at] && costs[at] == Some(nearest)).collect_vec();

        let search = start(&graph).with_all_paths().estimate(|at| guess[at]);
        let search = search.run_until(graph.rule(), |at| is_goal[at]);
        assert_eq!(search.goals().sorted().collect_vec(), tied);
        let on_the_way = search.on_best_paths(search.goals()).into_iter().sorted().collect_vec();
        assert_eq!(on_the_way, naive::on_best_paths(&graph, &tied));
    });
}

#[test]
fn a_state_that_was_settled_too_early_is_expanded_again() {
    // 0 ──── 3 ───→ 2 ─ 5 → 3     The high estimate at 1 hides the cheap way to 2 at first.
    // └─ 1 → 1 ─ 1 ─┘
    let edges = [vec![(1, 1), (2, 3)], vec![(2, 1)], vec![(3, 5)], vec![]];
    let search = Dijkstra::new(0..4).sources([0]).with_paths().estimate(|at| [0, 6, 0, 0][at]);
    let search = search.run_until(|at| edges[at].clone(), |at| at == 3);
    assert_eq!(search.distance(3), Some(7));
    assert_eq!(search.path_to(3), Some(vec![0, 1, 2, 3]));
}

#[test]
fn the_limit_counts_the_estimate_and_never_hides_a_goal_as_unreachable() {
    let cases = (weighted_graphs(9), goals(), per_state(0..20_u64), 0..25_u64);
    for_all(cases, |(graph, is_goal, caps, limit)| {
        let guess = estimates(&graph, &is_goal, |at| caps[at]);
        let nearest = naive::nearest(&naive::costs(&graph), &is_goal);

        let search = start(&graph).limit(limit).estimate(|at| guess[at]);
        let search = search.run_until(graph.rule(), |at| is_goal[at]);
        assert_eq!(search.goal().map(|goal| goal.distance), nearest.filter(|&cost| cost <= limit));
        assert!(search.iter().all(|visit| visit.distance + guess[visit.state] <= limit));
        assert!(nearest.is_none() || search.outcome() != Outcome::Exhausted);
    });
}

#[test]
fn a_perfect_estimate_leads_straight_to_the_goal() {
    let search = Dijkstra::new(Hashed::new()).sources([0_i64]).estimate(|n| n.abs_diff(100));
    assert_eq!(search.run_until(|n| [(n - 1, 1), (n + 1, 1)], |n| n == 100).count(), 101);
}

#[test]
fn the_greatest_estimate_marks_a_dead_end_without_overflowing() {
    let dead_end = |n| if n == 1 { u32::MAX } else { 0 };
    let search = Dijkstra::new(0..3).sources([0]).estimate(dead_end);
    let search = search.run_until(|n| (n == 0).then_some((1, 1)), |n| n == 2);
    assert_eq!((search.outcome(), search.distance(1)), (Outcome::Exhausted, Some(1)));
}

#[test]
fn a_cheaper_way_to_an_expanded_state_reaches_those_beyond_it() {
    let edges = [vec![(4, 1), (3, 1)], vec![(3, 5)], vec![], vec![(2, 1)], vec![]];
    let search = Dijkstra::new(0..5).sources([0, 1]).estimate(|at| if at == 0 { 9 } else { 0 });
    let search = search.with_paths().run_until(|at| edges[at].clone(), |at| at == 4);
    for state in search.iter().map(|visit| visit.state) {
        let path = search.path_to(state).unwrap();
        assert_eq!(search.distance(state), Some([0, 0, 2, 1, 1][state]));
        assert_eq!(
            (search.nearest_source(state), path[0]),
            (Some(path[0]), usize::from(state == 1))
        );
    }
    assert_eq!(search.path_to(2), Some(vec![0, 3, 2]));
}

/// Only the cheapest of parallel steps is kept, so that a list of states has one cost.
fn without_parallel_steps(graph: &Weighted) -> Weighted {
    let cheapest =
        |edges: &Vec<(usize, u64)>| edges.iter().copied().sorted().unique_by(|it| it.0).collect();
    Weighted { edges: graph.edges.iter().map(cheapest).collect(), starts: cheapest(&graph.starts) }
}

#[test]
fn whatever_it_guesses_each_states_distance_paths_and_source_agree() {
    let cases = (weighted_graphs(6), 0..80_usize, per_state(0..30_u64), per_state(5..60_u64));
    for_all(cases, |(graph, goal, guess, deadline)| {
        let graph = without_parallel_steps(&graph);
        let plan = || start(&graph).estimate(|at| guess[at]).admit(|at, cost| cost < deadline[at]);
        for is_goal in [|at, goal| at == goal, |at, goal| at % 7 == goal % 7] {
            let one = plan().with_paths().run_until(graph.rule(), |at| is_goal(at, goal));
            for Visit { state, distance } in one.iter() {
                let path = one.path_to(state).unwrap();
                assert_eq!(naive::cost_of(&graph, &path), Some(distance));
                assert_eq!(one.nearest_source(state), Some(path[0]));
            }

            let all = plan().with_all_paths().run_until(graph.rule(), |at| is_goal(at, goal));
            for Visit { state, distance } in all.iter() {
                assert_eq!(all.nearest_source(state), Some(all.path_to(state).unwrap()[0]));
                for path in all.best_paths([state]).take(20) {
                    assert_eq!(naive::cost_of(&graph, &path), Some(distance));
                }
            }
            assert_eq!(all.goals().next(), all.goal().map(|goal| goal.state));
            assert!(all.goals().map(|goal| all.distance(goal)).all_equal());
        }
    });
}

#[test]
fn keeping_paths_changes_no_distance() {
    let cases = (weighted_graphs(6), 0..80_usize, per_state(0..30_u64), 0..20_usize);
    for_all(cases, |(graph, goal, guess, advances)| {
        let plan = start(&graph).estimate(|at| guess[at]);
        let with = plan.clone().with_paths().run_until(graph.rule(), |at| at == goal);
        let without = plan.run_until(graph.rule(), |at| at == goal);
        assert!(graph.space().all(|at| with.distance(at) == without.distance(at)));

        // A cheap source that comes late reopens states too.
        let plan = Dijkstra::new(graph.space()).sources_with_costs([(0, 9)]);
        let (mut with, mut without) = (plan.clone().with_paths().start(), plan.start());
        for source in graph.starts() {
            (0..advances).for_each(|_| {
                assert_eq!(with.advance(graph.rule()), without.advance(graph.rule()))
            });
            with.add_sources_with_costs([source]);
            without.add_sources_with_costs([source]);
        }
        let (with, without) = (with.finish(), without.finish());
        assert!(graph.space().all(|at| with.distance(at) == without.distance(at)));
    });
}

#[test]
fn a_state_keeps_its_arrival_if_the_filter_refuses_the_earlier_one() {
    let edges = [vec![(3, 1)], vec![(3, 5)], vec![], vec![(2, 1)]];
    let search = Dijkstra::new(0..4).sources([0, 1]).estimate(|at| if at == 0 { 9 } else { 0 });
    let search = search.admit(|at, cost| at != 2 || cost > 4).with_paths();
    let search = search.run(|at| edges[at].clone());
    assert_eq!((search.distance(2), search.nearest_source(2)), (Some(6), Some(0)));
}

#[test]
fn a_dearer_goal_is_no_tie_though_its_estimate_makes_it_look_like_one() {
    for sources in [[(0, 0), (1, 1)], [(1, 1), (0, 0)]] {
        let search = Dijkstra::new(0..2).sources_with_costs(sources).estimate(|at| 1 - at);
        let search = search.with_all_paths().run_until(|_| None, |_| true);
        assert_eq!(search.goal(), Some(Visit { state: 0, distance: 0 }));
        assert!(search.goals().eq([0]));
    }
}
