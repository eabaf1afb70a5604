//! Costs of any width are exact up to the top of their type, and never wrap beyond it.

use gridorbit::prelude::*;
use gridorbit::space::Integer;
use itertools::Itertools;

use crate::support::graphs::{Weighted, weighted_graphs};
use crate::support::harness::{assert_panics, for_all};
use crate::support::naive;

/// Searches `graph` with costs of the type `C`, whose greatest value is `max`.
fn assert_exact_or_loud<C: Integer + TryFrom<u64>>(graph: &Weighted, max: C) {
    let narrow = |cost: u64| C::try_from(cost).ok();
    let convert = |(to, cost)| (to, narrow(cost).unwrap());
    let start =
        || Dijkstra::new(graph.space()).sources_with_costs(graph.starts().into_iter().map(convert));
    let rule = |from| graph.rule()(from).into_iter().map(convert);

    let costs = naive::costs(graph);
    let limited = start().limit(max).run(rule);
    let found = graph.space().map(|state| limited.distance(state)).collect_vec();
    assert_eq!(found, costs.iter().map(|cost| cost.and_then(narrow)).collect_vec());

    if costs.iter().flatten().all(|&cost| narrow(cost).is_some()) {
        assert_eq!(limited.outcome(), Outcome::Exhausted);
        assert!(start().run(rule).iter().eq(limited.iter()));
    } else {
        assert_eq!(limited.outcome(), Outcome::Limited);
        assert_panics("cost overflow", || start().run(rule));
    }
}

#[test]
fn an_overflow_panics_exactly_when_a_least_cost_does_not_fit_and_there_is_no_limit() {
    for_all(weighted_graphs(100), |graph| {
        assert_exact_or_loud(&graph, i8::MAX);
        assert_exact_or_loud(&graph, u8::MAX);
        assert_exact_or_loud(&graph, i128::MAX);
    });
}

#[test]
fn the_greatest_value_of_the_type_is_a_cost_like_any_other() {
    fn total<C: Integer>(steps: [C; 2]) -> Option<C> {
        dijkstra(0..3, [0], |n: usize| Some((n + 1, *steps.get(n)?))).distance(2)
    }
    assert_eq!(total([200_u8, 55]), Some(u8::MAX));
    assert_eq!(total([100_i8, 27]), Some(i8::MAX));
    assert_eq!(total([1 << 127, u128::MAX >> 1]), Some(u128::MAX));
    assert_panics("a state costs more than 255; use a wider type", || total([200_u8, 56]));
    assert_panics("a state costs more than 127; use a wider type", || total([100_i8, 28]));
    assert_panics("cost overflow", || total([u128::MAX, 1]));
}

#[test]
fn an_overflow_beyond_the_goal_or_at_a_refused_state_is_harmless() {
    let start = || Dijkstra::new(0..3).sources([0]);
    let rule = |n| (n < 2).then_some((n + 1, 200_u8));
    assert_eq!(start().with_all_paths().run_until(rule, |n| n == 1).distance(1), Some(200));
    assert_eq!(start().admit(|n, _| n != 2).run(rule).outcome(), Outcome::Exhausted);
}

#[test]
fn negative_costs_and_estimates_panic() {
    let start = || Dijkstra::new(0..2).sources([0]);
    assert_panics("negative: -1", || start().run(|_| [(1, -1)]));
    assert_panics("negative: -2", || start().sources_with_costs([(1, -2)]).run(|_| [(1, 1)]));
    assert_panics("negative: -3", || start().estimate(|_| -3).run(|_| [(1, 1)]));
}
