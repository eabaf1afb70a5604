//! Orders, folds and counts over an acyclic rule, against a list of every path.

use std::collections::{BTreeSet, HashMap};

use gridorbit::paths::{CountError, Step};
use gridorbit::prelude::*;
use itertools::Itertools;

use crate::support::graphs::{Weighted, goals, graphs};
use crate::support::harness::{assert_panics, for_all};
use crate::support::listing::{simple_paths, small_graphs, without_costs};
use crate::support::naive::reachable;

/// Keeps the steps that go up in a scrambled order of the states.
fn without_cycles(mut graph: Weighted) -> Weighted {
    for (from, edges) in graph.edges.iter_mut().enumerate() {
        edges.retain(|&(to, _)| to * 4 % 11 > from * 4 % 11);
    }
    graph
}

#[test]
fn there_is_an_order_or_else_a_cycle() {
    for_all(graphs(), |graph| {
        let reached: BTreeSet<_> =
            graph.starts.iter().flat_map(|&start| reachable(&graph, start)).collect();
        let order = Acyclic::new(graph.space(), graph.starts(), graph.rule()).order();
        assert_eq!(Acyclic::new(Hashed::new(), graph.starts(), graph.rule()).order(), order);
        match order {
            Ok(order) => {
                assert!(order.iter().sorted().eq(&reached));
                for (place, &from) in order.iter().enumerate() {
                    assert!(graph.edges[from].iter().all(|to| order[place + 1..].contains(to)));
                }
            }
            Err(cycle) => {
                let states = cycle.states();
                assert!(states.iter().all_unique() && reached.contains(&states[0]));
                let mut steps = states.iter().zip(states.iter().cycle().skip(1));
                assert!(steps.all(|(&from, to)| graph.edges[from].contains(to)));
            }
        }
    });
}

#[test]
fn the_least_order_is_the_first_permutation_that_is_one() {
    let jobs = Acyclic::new(1..=3, 1..=3, |job| (job == 3).then_some(1));
    assert_eq!(jobs.order_by_key(|job| job), Ok(vec![2, 3, 1]));

    for_all((small_graphs(0), 1..11_usize), |(graph, factor)| {
        let (graph, key) = (without_costs(&without_cycles(graph)), |state| state * factor % 11);
        let reached = graph.starts.iter().flat_map(|&start| reachable(&graph, start)).unique();
        let reached = reached.sorted_by_key(|&state| key(state)).collect_vec();
        let is_order = |order: &Vec<usize>| {
            order
                .iter()
                .array_combinations()
                .all(|[early, &late]| !graph.edges[late].contains(early))
        };
        let found = Acyclic::new(Hashed::new(), graph.starts(), graph.rule()).order_by_key(key);
        if reached.len() < 7 {
            assert_eq!(
                found.ok(),
                reached.iter().copied().permutations(reached.len()).find(is_order)
            );
        } else {
            assert!(is_order(&found.unwrap()));
        }
    });
}

#[test]
fn the_least_order_takes_the_least_that_is_ready_or_else_shows_a_cycle() {
    for_all(graphs(), |graph| {
        let jobs = Acyclic::new(graph.space(), graph.starts(), graph.rule());
        let (least, any) = (jobs.clone().order_by_key(|state| state / 3), jobs.order());
        let Ok(least) = least else { return assert_eq!(least, any) };
        assert!(least.iter().sorted().eq(any.unwrap().iter().sorted()));
        for (place, state) in least.iter().enumerate() {
            let rest = &least[place..];
            let is_ready = |to: &&usize| rest.iter().all(|&from| !graph.edges[from].contains(to));
            assert!(is_ready(&state) && rest.iter().filter(is_ready).all(|to| to / 3 >= state / 3));
        }
    });
}

#[test]
fn one_fold_extends_a_path_at_its_start_and_the_other_at_its_end() {
    let rule = |n: u8| (n < 3).then_some(n + 1);
    let note = |seen: &String, step: Step<u8, _>| format!("{seen}{}", step.to);
    let ends = |n| (n == 3).then(String::new);
    assert_eq!(
        Acyclic::new(0..4, [0], rule).fold_paths(ends, note, Ord::min),
        Ok(Some("321".into()))
    );

    let search = Bfs::new(0..4).sources([0]).with_all_paths().run(rule);
    let note = |seen: &String, step: Step<u8, _>| format!("{seen}{}", step.to);
    assert_eq!(
        search.fold_best_paths([3], |_| String::new(), note, Ord::min),
        Ok(Some("123".into()))
    );
}

#[test]
fn folds_and_counts_agree_with_the_list_of_paths() {
    for_all((small_graphs(9), goals(), 1..5_u64), |(graph, others, modulus)| {
        let graph = without_cycles(graph);
        let (starts, is_goal) =
            (without_costs(&graph).starts, |at: usize| at.is_multiple_of(3) || others[at]);
        let paths = simple_paths(&graph).into_iter().filter(|it| is_goal(it.last())).collect_vec();
        let acyclic = Acyclic::with_costs(graph.space(), starts, graph.rule());

        let count = paths.len() as u64;
        assert_eq!(acyclic.clone().count_paths(is_goal), Ok(count));
        assert_eq!(acyclic.clone().count_paths_modulo(is_goal, modulus), Ok(count % modulus));

        // Joining lists is not commutative, so this also checks the order of the paths.
        let listed = acyclic.fold_paths(
            |at| is_goal(at).then(|| vec![(vec![at], 0)]),
            |rests, step| {
                let longer = |(rest, length): &(Vec<usize>, u64)| {
                    assert_eq!(rest[0], step.to);
                    ([&[step.from], &rest[..]].concat(), length + step.cost)
                };
                rests.iter().map(longer).collect()
            },
            |a, b| [a, b].concat(),
        );
        let expected = paths.into_iter().map(|path| (path.states, path.length)).collect_vec();
        assert_eq!(listed, Ok((count > 0).then_some(expected)));
    });
}

#[test]
fn each_value_is_what_plain_recursion_gives() {
    fn spell(edges: &[Vec<usize>], at: usize) -> String {
        format!("{at}({})", edges[at].iter().map(|&to| spell(edges, to)).join(""))
    }
    for_all(small_graphs(0), |graph| {
        let graph = without_costs(&without_cycles(graph));
        let mut calls = 0;
        let values = Acyclic::new(graph.space(), graph.starts(), graph.rule())
            .fold_successors(|at, mut onwards| {
                calls += 1;
                format!("{at}({})", onwards.join(""))
            })
            .unwrap();
        let reached: BTreeSet<_> =
            graph.starts.iter().flat_map(|&start| reachable(&graph, start)).collect();
        assert_eq!((calls, values.count()), (reached.len(), reached.len()));
        assert!(values.iter().map(|(at, _)| at).eq(reached.iter().copied()));
        for at in 0..20 {
            assert_eq!(
                values.get(at).cloned(),
                reached.contains(&at).then(|| spell(&graph.edges, at))
            );
        }
    });
}

#[test]
fn counts_are_exact_up_to_the_last_that_fits() {
    // With goals on every state, there are 2⁰ + … + 2ⁿ paths.
    let doubling = |last: u32| {
        Acyclic::new(0..=last, [0], move |n| [n + 1; 2].into_iter().filter(move |_| n < last))
    };
    assert_eq!(doubling(63).count_paths(|_| true), Ok(u64::MAX));
    assert_eq!(doubling(64).count_paths(|n| n == 64), Err(CountError::Overflow));
    assert_eq!(doubling(500).count_paths(|n| n == 3), Ok(8));
    // 2⁶⁴ is 1 modulo 2⁶⁴ − 1.
    assert_eq!(doubling(64 + 63).count_paths_modulo(|n| n == 127, u64::MAX), Ok(1 << 63));
    assert_panics("the modulus is 0", || doubling(1).count_paths_modulo(|_| true, 0));
}

#[test]
fn a_long_cycle_is_shown_in_part() {
    let error = Acyclic::new(0..100, [0], |n| [n % 99 + 1]).count_paths(|_| true).unwrap_err();
    let shown = (1..=12).join(" → ");
    assert_eq!(error.to_string(), format!("there is a cycle: {shown} → (87 more) → 1"));
}

#[test]
fn a_recipe_of_listed_names_is_costed() {
    let parts = HashMap::from([
        ("bicycle", vec![("wheel", 2), ("frame", 1)]),
        ("wheel", vec![("spoke", 32), ("rim", 1)]),
    ]);
    let names = Listed::new(["bicycle", "wheel", "frame", "spoke", "rim", "bell"]);
    let needs = |name| parts.get(name).into_iter().flatten().copied();
    let pieces = Acyclic::with_costs(&names, ["bicycle"], needs)
        .fold_successors(|_, parts| {
            parts.with_steps().map(|(step, each)| step.cost * each).sum::<u64>().max(1)
        })
        .unwrap();
    assert_eq!(pieces["bicycle"], 2 * 33 + 1);
    assert_panics("no start reaches it", || pieces["bell"]);
}
