//! Questions about every best path, against a list of all the simple ones.

use std::collections::BTreeSet;

use gridorbit::paths::CountError;
use gridorbit::prelude::*;
use gridorbit::search::{AllPaths, Distances};
use gridorbit::space::SearchSpace;
use itertools::Itertools;
use proptest::collection::vec;

use crate::support::graphs::Weighted;
use crate::support::harness::for_all;
use crate::support::listing::{Path, simple_paths, small_graphs, with_unit_costs, without_costs};
use crate::support::naive;

fn check<S: SearchSpace<State = usize>>(
    search: &Distances<S, u64, AllPaths>,
    graph: &Weighted,
    targets: &[usize],
) {
    let least = naive::costs(graph);
    let start_cost = |at| graph.starts.iter().filter(|it| it.0 == at).map(|it| it.1).min().unwrap();
    let is_best =
        |path: &Path| Some(start_cost(path.states[0]) + path.length) == least[path.last()];
    let best = simple_paths(graph).into_iter().filter(is_best).collect_vec();

    let sources_of = |at| -> BTreeSet<_> {
        best.iter().filter(|path| path.last() == at).map(|path| path.states[0]).collect()
    };
    for at in graph.space() {
        assert!(search.nearest_sources(at).into_iter().sorted().eq(sources_of(at)));
        let is_tight = |from: usize, step: &(usize, u64)| {
            step.0 == at && least[from].is_some_and(|cost| Some(cost + step.1) == least[at])
        };
        let steps =
            graph.space().flat_map(|from| graph.edges[from].iter().map(move |it| (from, it)));
        let parents = steps.filter(|&(from, step)| is_tight(from, step)).map(|(from, _)| from);
        assert!(search.parents(at).sorted().eq(parents));
    }
    let shared = graph.space().filter(|&at| sources_of(at).len() > 1);
    assert!(search.equidistant().into_iter().sorted().eq(shared));

    let ends = || targets.iter().copied();
    let wanted = best.iter().filter(|path| targets.contains(&path.last())).collect_vec();
    let listed = search.best_paths(ends()).sorted().collect_vec();
    assert_eq!(listed, wanted.iter().map(|path| path.states.clone()).sorted().collect_vec());

    let is_free = |from: usize, to| graph.edges[from].contains(&(to, 0));
    let is_on_free_cycle = |&at: &usize| {
        let back = naive::costs_from(graph, at);
        graph.space().any(|last| back[last] == Some(0) && is_free(last, at))
    };
    let is_endless = naive::on_best_paths(graph, targets).iter().any(is_on_free_cycle);
    let folded = search.fold_best_paths(
        ends(),
        |source| vec![(vec![source], 0)],
        |paths, step| {
            let longer = |(path, length): &(Vec<usize>, u64)| {
                assert_eq!(path.last(), Some(&step.from));
                ([&path[..], &[step.to]].concat(), length + step.cost)
            };
            paths.iter().map(longer).collect()
        },
        |a, b| [a, b].concat(),
    );
    assert_eq!(folded.is_err(), is_endless);
    match folded {
        Ok(folded) => {
            let expected = wanted.iter().map(|path| (path.states.clone(), path.length));
            assert!(folded.into_iter().flatten().sorted().eq(expected.sorted()));
            assert_eq!(search.count_best_paths(ends()), Ok(wanted.len() as u64));
            assert_eq!(search.count_best_paths_modulo(ends(), 3), Ok(wanted.len() as u64 % 3));
        }
        Err(cycle) => {
            let mut steps = cycle.states().iter().zip(cycle.states().iter().cycle().skip(1));
            assert!(steps.all(|(&from, &to)| is_free(from, to)));
            assert_eq!(search.count_best_paths(ends()), Err(CountError::Cycle(cycle)));
        }
    }
}

#[test]
fn after_dijkstra_with_ties_free_steps_and_starting_costs() {
    for_all((small_graphs(2), vec(0..9_usize, 0..4)), |(graph, picks)| {
        let targets = picks.iter().map(|pick| pick % graph.edges.len()).collect_vec();
        let search = Dijkstra::new(graph.space()).sources_with_costs(graph.starts());
        check(&search.with_all_paths().run(graph.rule()), &graph, &targets);
    });
}

#[test]
fn after_bfs_on_a_hashed_space() {
    for_all((small_graphs(0), vec(0..9_usize, 0..4)), |(graph, picks)| {
        let targets = picks.iter().map(|pick| pick % graph.edges.len()).collect_vec();
        let graph = without_costs(&graph);
        let search = Bfs::new(Hashed::new()).sources(graph.starts()).with_all_paths();
        check(&search.run(graph.rule()), &with_unit_costs(&graph), &targets);
    });
}

#[test]
fn the_routes_across_a_square_are_a_central_binomial_coefficient() {
    let room = Grid::filled(100, 100, ());
    let search = Bfs::new(room.cells()).sources([Pos::new(0, 0)]).with_all_paths();
    let search = search.run(|pos| room.neighbours(pos));
    let choose = |n: u128| (1..=n).fold(1, |ways, k| ways * (n + k) / k);
    assert_eq!(search.count_best_paths([Pos::new(33, 33)]).map(u128::from), Ok(choose(33)));
    assert_eq!(search.count_best_paths([Pos::new(34, 34)]), Err(CountError::Overflow));
    let remainder = search.count_best_paths_modulo([Pos::new(50, 50)], 1_000_000_007);
    assert_eq!(remainder.map(u128::from), Ok(choose(50) % 1_000_000_007));
    assert_eq!(search.best_paths([Pos::new(99, 99)]).take(50).unique().count(), 50);
}

#[test]
fn a_search_that_stops_at_its_goal_keeps_every_tie() {
    for_all((small_graphs(2), 0..9_usize), |(graph, goal)| {
        let search = || Dijkstra::new(graph.space()).sources_with_costs(graph.starts());
        let whole = search().with_all_paths().run(graph.rule());
        let part = search().with_all_paths().run_until(graph.rule(), |at| at == goal);
        assert!(part.best_paths([goal]).sorted().eq(whole.best_paths([goal]).sorted()));
    });
}

#[test]
fn after_a_search_in_the_memory_of_another() {
    for_all(
        (small_graphs(2), small_graphs(2), vec(0..9_usize, 0..4)),
        |(earlier, graph, picks)| {
            let targets = picks.iter().map(|pick| pick % graph.edges.len()).collect_vec();
            let used = Dijkstra::new(0..9).with_all_paths().sources_with_costs(earlier.starts());
            drop(used.run(earlier.rule()));
            let search = Dijkstra::new(0..9).with_all_paths().sources_with_costs(graph.starts());
            check(&search.run(graph.rule()), &graph, &targets);

            let [earlier, graph] = [&earlier, &graph].map(without_costs);
            let used =
                Bfs::new(0..9).with_all_paths().sources(earlier.starts()).run(earlier.rule());
            drop(used);
            let search = Bfs::new(0..9).with_all_paths().sources(graph.starts()).run(graph.rule());
            check(&search, &with_unit_costs(&graph), &targets);
        },
    );
}
