//! A breadth-first search that is stepped, iterated, pushed to, or run from both ends.

use std::collections::BTreeMap;
use std::mem;

use gridorbit::prelude::*;
use gridorbit::search::{Visit, bidirectional_bfs};
use gridorbit::space::SearchSpace;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::graphs::{Graph, goals, graphs};
use crate::support::harness::{assert_panics, for_all};
use crate::support::naive;

fn visits(graph: &Graph) -> Vec<Visit<usize>> {
    let visit = |path: Vec<_>| Visit { state: naive::end(&path), distance: naive::length(&path) };
    naive::paths(graph, |_, _| true).into_iter().map(visit).collect()
}

fn assert_steps(space: impl SearchSpace<State = usize>, graph: &Graph) {
    let (visits, mut expanded) = (visits(graph), Vec::new());
    let mut search = Bfs::new(space).sources(graph.starts()).start();
    for depth in 0.. {
        let level = visits.iter().filter(|it| it.distance == depth).map(|it| it.state);
        let so_far = visits.iter().copied().filter(|it| it.distance <= depth).collect_vec();
        assert!(search.frontier().eq(level.clone()));
        assert_eq!(search.depth(), so_far.last().map_or(0, |it| it.distance));
        assert_eq!(search.distances().iter().counts(), so_far.iter().copied().counts());
        assert_eq!(search.distances().count(), so_far.len());
        for state in graph.space() {
            let known = so_far.iter().find(|it| it.state == state);
            assert_eq!(search.distance(state), known.map(|it| it.distance));
        }
        if level.count() == 0 {
            break;
        }
        assert_eq!(search.distances().outcome(), Outcome::Unfinished);
        let has_grown = search.advance(|state| {
            expanded.push(state);
            graph.rule()(state)
        });
        assert_eq!(has_grown, so_far.len() < visits.len());
    }
    assert!(visits.iter().map(|it| it.state).eq(expanded));
    assert_eq!(search.finish().outcome(), Outcome::Exhausted);
}

#[test]
fn each_advance_gives_the_next_level() {
    for_all(graphs(), |graph| {
        assert_steps(graph.space(), &graph);
        assert_steps(Hashed::new(), &graph);
    });
}

#[test]
fn the_rule_may_change_and_sources_may_come_late() {
    for_all(vec(graphs(), 1..6), |rounds| {
        let mut search = Bfs::new(0..80).with_paths().start();
        let (mut paths, mut level) = (BTreeMap::new(), Vec::new());
        for (depth, graph) in (0..).zip(rounds.iter().cycle().take(12)) {
            let rule = |state: usize| graph.edges.get(state).cloned().unwrap_or_default();
            search.add_sources(graph.starts());
            search.advance(rule);

            let mut enter = |state, depth, mut path: Vec<_>, level: &mut Vec<_>| {
                path.push(state);
                paths.entry(state).or_insert_with(|| {
                    level.push(path.clone());
                    (depth, path)
                });
            };
            graph.starts.iter().for_each(|&start| enter(start, depth, Vec::new(), &mut level));
            for path in mem::take(&mut level) {
                for to in rule(naive::end(&path)) {
                    enter(to, depth + 1, path.clone(), &mut level);
                }
            }
        }
        let found = search.finish();
        for state in 0..80 {
            assert_eq!(found.distance(state).zip(found.path_to(state)), paths.remove(&state));
        }
    });
}

#[test]
fn both_steppers_end_at_the_greatest_distance() {
    for_all(graphs(), |graph| {
        let mut steps = Bfs::new(graph.space()).sources(graph.starts()).start();
        let mut costs = Dijkstra::new(graph.space()).sources(graph.starts()).start();
        for _ in 0..graph.edges.len() + 2 {
            steps.advance(graph.rule());
            costs.advance(|from| graph.rule()(from).into_iter().map(|to| (to, 1)));
        }
        let greatest = visits(&graph).last().map_or(0, |it| it.distance);
        assert_eq!((steps.depth(), costs.depth()), (greatest, greatest));
    });
}

#[test]
fn a_stepper_answers_about_paths_between_its_advances() {
    for_all(graphs(), |graph| {
        let mut paths = naive::paths(&graph, |_, _| true).into_iter();
        let mut search = Bfs::new(graph.space()).sources(graph.starts()).with_paths().start();
        while search.frontier().len() > 0 {
            for (state, path) in search.frontier().zip(&mut paths) {
                assert_eq!(search.distances().nearest_source(state), Some(path[0]));
                assert_eq!(search.distances().path_to(state), Some(path));
            }
            search.advance(graph.rule());
        }
        assert_eq!(paths.next(), None);
    });
}

#[test]
fn a_stepper_rests_at_its_limit() {
    let count_up = |n| (n < 9).then_some(n + 1);
    let mut search = Bfs::new(0..10).sources([0]).avoid([7]).limit(1).start();
    assert!(search.advance(count_up) && !search.advance(count_up));
    assert!(search.frontier().eq([1]) && search.depth() == 1);
    assert_eq!(search.distances().outcome(), Outcome::Limited);

    search.add_sources([7, 0]);
    assert!(search.frontier().eq([1, 7]));
    assert!(!search.advance_with(|n, _| panic!("the rule is called on {n}")));
    assert_eq!((search.distance(7), search.finish().outcome()), (Some(1), Outcome::Limited));

    let mut nowhere = Bfs::new(0..10).limit(0).start();
    assert!(!nowhere.advance(count_up));
    assert_eq!(nowhere.finish().outcome(), Outcome::Exhausted);
}

#[test]
fn tables_of_moves_can_take_turns() {
    let cells = gridorbit::grid::Cells::new(40, 40);
    let (centre, tables) = (Pos::new(20, 20), [cells.moves(FOUR), cells.moves(EIGHT)]);
    let mut search = Bfs::new(cells).sources([centre]).start();
    tables.iter().cycle().take(10).for_each(|moves| assert!(search.advance_on(moves)));
    for pos in cells.positions() {
        let in_octagon = pos.linf_distance(centre) <= 10 && pos.l1_distance(centre) <= 15;
        assert_eq!(search.distance(pos).is_some(), in_octagon);
    }
}

#[test]
fn visits_come_in_order_and_no_sooner_than_needed() {
    for_all((graphs(), 0..20_usize, 0..6_u64), |(graph, wanted, limit)| {
        let within = visits(&graph).into_iter().filter(|it| it.distance <= limit).collect_vec();
        let plan = || Bfs::new(Hashed::new()).sources(graph.starts());
        let mut all = plan().limit(limit).visits(graph.rule());
        assert_eq!(all.by_ref().collect_vec(), within);
        assert_eq!(all.next(), None);

        let mut calls = 0;
        let rule = |state| {
            calls += 1;
            graph.rule()(state)
        };
        let last = plan().visits(rule).nth(wanted);
        if let Some(last) = last {
            assert_eq!(
                calls,
                visits(&graph).iter().filter(|it| it.distance < last.distance).count()
            );
        }
    });
}

#[test]
fn a_rule_that_pushes_sees_the_search() {
    for_all(graphs(), |graph| {
        let paths = naive::paths(&graph, |_, _| true);
        let (mut turns, mut known) = (paths.iter(), BTreeMap::new());
        known.extend(graph.starts.iter().map(|&start| (start, 0)));
        let search = Bfs::new(graph.space()).sources(graph.starts()).with_paths();
        _ = search.run_with(|from, next| {
            let path = turns.next().unwrap();
            assert_eq!((from, next.depth()), (naive::end(path), naive::length(path)));
            assert_eq!(next.parent(), path.iter().rev().nth(1).copied());
            for &to in &graph.edges[from] {
                assert_eq!(next.distance(to), known.get(&to).copied());
                next.push(to);
                assert_eq!(next.distance(to), Some(*known.entry(to).or_insert(next.depth() + 1)));
            }
            assert_eq!(next.distance(1000), None);
        });
        assert_eq!(turns.next(), None);
    });
}

#[test]
fn both_forms_of_rule_are_called_alike_and_find_the_same() {
    for_all((graphs(), goals(), goals(), 0..6_u64), |(graph, is_goal, is_wall, limit)| {
        let plan = Bfs::new(graph.space()).sources(graph.starts()).limit(limit).with_all_paths();
        let plan = plan.avoid(graph.space().filter(|&it| is_wall[it]));
        let plan = plan.admit(|state, depth| !(state as u64 + depth).is_multiple_of(7));
        let (mut calls, mut pushing_calls) = (Vec::new(), Vec::new());
        let rule = |from| {
            calls.push(from);
            graph.rule()(from)
        };
        let returned = plan.clone().run_until(rule, |it| is_goal[it]);
        let pushed = plan.run_with_until(
            |from, next| {
                pushing_calls.push(from);
                graph.edges[from].iter().for_each(|&to| next.push(to));
            },
            |it| is_goal[it],
        );
        assert_eq!((pushed.outcome(), pushing_calls), (returned.outcome(), calls));
        assert!(pushed.order().eq(returned.order()));
        assert!(graph.space().all(|it| pushed.parents(it).eq(returned.parents(it))));
    });
}

#[test]
fn a_search_from_both_ends_finds_a_shortest_path() {
    for_all((graphs(), vec(any::<usize>(), 0..3)), |(graph, picks)| {
        let targets = picks.iter().map(|pick| pick % graph.edges.len()).collect_vec();
        let nearest = visits(&graph).into_iter().find(|it| targets.contains(&it.state));
        let graph = &graph;
        let back = |to| graph.space().filter(move |&from| graph.edges[from].contains(&to));
        for path in [
            bidirectional_bfs(graph.space(), graph.starts(), targets.clone(), graph.rule(), back),
            bidirectional_bfs(Hashed::new(), graph.starts(), targets.clone(), graph.rule(), back),
        ] {
            assert_eq!(path.as_deref().map(naive::length), nearest.map(|it| it.distance));
            let Some(path) = path else { continue };
            assert!(graph.starts.contains(&path[0]) && targets.contains(&naive::end(&path)));
            assert!(path.windows(2).all(|step| graph.edges[step[0]].contains(&step[1])));
        }
    });
}

#[test]
fn a_search_from_both_ends_heeds_a_limit_and_states_to_avoid() {
    fn check<S: SearchSpace<State = usize> + Clone>(
        space: S,
        graph: &Graph,
        marks: [&[bool]; 2],
        limit: u64,
    ) {
        let [is_wall, is_target] = marks;
        let paths = naive::paths(graph, |state, depth| !is_wall[state] && depth <= limit);
        let shortest = paths.iter().find(|path| is_target[naive::end(path)]);
        let back = |to| graph.space().filter(move |&from| graph.edges[from].contains(&to));
        let search =
            Bfs::new(space).sources(graph.starts()).avoid(graph.space().filter(|&it| is_wall[it]));
        let targets = graph.space().filter(|&it| is_target[it]);
        let path = search.limit(limit).run_bidirectional(targets, graph.rule(), back);
        assert_eq!(path.as_ref().map(Vec::len), shortest.map(Vec::len));
        assert!(path.iter().flat_map(|path| &path[1..]).all(|&state| !is_wall[state]));
    }
    for_all((graphs(), goals(), goals(), 0..7_u64), |(graph, is_wall, is_target, limit)| {
        check(graph.space(), &graph, [&is_wall, &is_target], limit);
        check(Hashed::new(), &graph, [&is_wall, &is_target], limit);
    });
}

#[test]
fn under_a_limit_each_end_searches_half_as_far() {
    // Two endless trees, in which each state has three children.
    let calls = std::cell::Cell::new(0);
    let rule = |n: i64| {
        calls.update(|calls| calls + 1);
        let children = (0..3).map(move |digit| 3 * n + digit * n.signum());
        children.chain((n.abs() > 2).then_some(n / 3))
    };
    let search = Bfs::new(Hashed::new()).sources([1]).limit(12);
    assert_eq!(search.run_bidirectional([-1], rule, rule), None);
    assert!(calls.get() < 3 * 3_i32.pow(6), "{calls:?}");
}

#[test]
fn a_search_from_both_ends_gives_up_when_either_is_shut_in() {
    // An endless corridor from 0 on, and a room that is wider.
    let rule = |n: i64| if n >= 0 { vec![n + 1, (n - 1).max(0)] } else { Vec::from_iter(-9..0) };
    assert_eq!(bidirectional_bfs(Hashed::new(), [0], [-1], rule, rule), None);
    assert_eq!(bidirectional_bfs(Hashed::new(), [-1], [0], rule, rule), None);
}

#[test]
fn a_search_from_both_ends_refuses_rules_that_do_not_undo_each_other() {
    let into_1 = |n| (n != 1).then_some(1);
    assert_panics("`backward` does not lead from 1 to 0", || {
        bidirectional_bfs(0..3, [0], [2], into_1, into_1)
    });
    let onwards = |n| (n < 9).then_some(n + 1);
    for sources in [vec![0], vec![0, 3, 5]] {
        assert_panics("`backward` does not lead from 1 to 0", || {
            bidirectional_bfs(Hashed::new(), sources, [9], onwards, onwards)
        });
    }

    let map: Grid<char> = "S.#".parse().unwrap();
    let open = |pos| map.neighbours(pos).filter(|&next| map[next] != '#');
    assert_panics(
        "`forward` does not lead from Pos { row: 0, col: 1 } to Pos { row: 0, col: 2 }",
        || bidirectional_bfs(map.cells(), map.find('S'), map.find('#'), open, open),
    );
}

#[test]
fn with_one_rule_for_both_ends_any_path_can_be_walked_and_none_is_missed() {
    for_all((graphs(), any::<usize>()), |(graph, pick)| {
        let (target, rule) = (pick % graph.edges.len(), graph.rule());
        let search = || bidirectional_bfs(graph.space(), graph.starts(), [target], rule, rule);
        let Ok(path) = std::panic::catch_unwind(search) else { return };
        assert_eq!(path.is_some(), visits(&graph).iter().any(|it| it.state == target));
        let path = path.unwrap_or_default();
        assert!(path.windows(2).all(|step| graph.edges[step[0]].contains(&step[1])));
    });
}
