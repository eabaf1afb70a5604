//! Searches that take and give sets, against a wave of `BTreeSet`s.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use gridorbit::grid::Cells;
use gridorbit::prelude::*;
use gridorbit::search::{Distances, Record};
use itertools::{Itertools, iproduct};

use super::shapes::{Case, assert_holds, cases};
use crate::support::graphs::{goals, per_state, weighted_graphs};
use crate::support::harness::{assert_panics, for_all};
use crate::support::naive;

type Depths = BTreeMap<Pos, u64>;

fn wave(mut level: BTreeSet<Pos>, rule: impl Fn(Pos) -> Vec<Pos>) -> Depths {
    let (mut depths, mut depth) = (Depths::new(), 0);
    while !level.is_empty() {
        depths.extend(level.iter().map(|&pos| (pos, depth)));
        level = level.into_iter().flat_map(&rule).filter(|to| !depths.contains_key(to)).collect();
        depth += 1;
    }
    depths
}

/// A BFS does not look beyond its limit, so any state there makes it `Limited`.
#[track_caller]
fn assert_found<R: Record>(found: &Distances<Cells, u64, R>, depths: &Depths, limit: u64) {
    assert_result(found, depths, limit, depths.values().any(|&depth| depth == limit));
}

#[track_caller]
fn assert_result<R: Record>(
    found: &Distances<Cells, u64, R>,
    depths: &Depths,
    limit: u64,
    is_limited: bool,
) {
    let within = |most| depths.iter().filter(move |it| *it.1 <= limit.min(most)).map(|it| *it.0);
    let deepest = depths.values().copied().max().unwrap_or(0);
    assert_eq!(found.outcome(), if is_limited { Outcome::Limited } else { Outcome::Exhausted });
    assert_eq!(found.count(), within(limit).count());
    assert_holds(&found.reached(), within(limit));
    for most in [0, 1, deepest / 3, deepest / 2, deepest.saturating_sub(1), 1 << 32] {
        if most > limit && is_limited {
            assert_panics("stopped too soon", || found.reached_within(most));
        } else {
            assert_holds(&found.reached_within(most), within(most));
        }
    }
    let expected = |pos| depths.get(&pos).copied().filter(|&depth| depth <= limit);
    assert!(found.reached().space().positions().all(|pos| found.distance(pos) == expected(pos)));
    let visits = found.iter().map(|visit| (visit.state, visit.distance)).sorted();
    assert!(visits.eq(within(limit).map(|pos| (pos, depths[&pos]))));
}

#[test]
fn sources_walls_and_open_cells() {
    let rng = &mut Rng::with_seed(1);
    for Case { cells, set: sources, members } in cases(7) {
        let open = Case::new(cells, |_| rng.u8(..10) > 1);
        let walls = Case::new(cells, |_| rng.u8(..10) == 0);
        let [extra, shut] = [(); 2].map(|()| cells.positions().nth(rng.usize(..=cells.size())));
        let is_free = |to: &Pos| open.members.contains(to) && !walls.members.contains(to);
        let steps = |pos| cells.neighbours(pos).filter(is_free).filter(|&to| Some(to) != shut);
        let depths = wave(members.into_iter().chain(extra).collect(), |pos| steps(pos).collect());

        let limit = if rng.bool() { u64::MAX } else { rng.u64(..6) };
        let search = || {
            let search = Bfs::new(cells).avoid(shut).source_set(&sources).avoid_set(&walls.set);
            search.sources(extra).limit(limit)
        };
        let rule = |pos| cells.neighbours(pos).filter(|to| open.members.contains(to));
        let one_by_one = open.set.to_grid().moves_between(FOUR, |_, &to| to);
        assert_found(&search().run_on(open.set.moves(FOUR)), &depths, limit);
        assert_found(&search().run_on(one_by_one), &depths, limit);
        assert_found(&search().run(rule), &depths, limit);
        assert_found(&search().with_paths().run_on(open.set.moves(FOUR)), &depths, limit);
        assert_found(&search().run_on_until(open.set.moves(FOUR), |_| false), &depths, limit);

        let search = Dijkstra::new(cells).source_set(&sources).avoid_set(&walls.set).avoid(shut);
        let costs = search.sources(extra).limit(limit).run(|pos| rule(pos).map(|to| (to, 1)));
        assert_result(&costs, &depths, limit, depths.values().any(|&depth| depth > limit));
    }
}

/// The wave comes back to a tile long after it first entered, and after an open hall or before one.
#[test]
fn winding_corridors_and_halls() {
    let rng = &mut Rng::with_seed(2);
    for (rows, cols, hall) in iproduct!([8, 41, 90], [8, 37, 64], [0, 30]) {
        let cells = Cells::new(rows, cols);
        let door = |row| if row % 4 == 1 { cols - 1 } else { 0 };
        let open =
            Case::new(cells, |Pos { row, col }| row < hall || row % 2 == 0 || col == door(row));
        let rule = |pos| cells.neighbours(pos).filter(|to| open.members.contains(to)).collect();
        let moves = open.set.moves(FOUR);
        for start in [Pos::new(rows / 6, cols / 2), Pos::new(rows - 1, 0)] {
            let (depths, set) = (wave([start].into(), rule), StateSet::from_states(cells, [start]));
            for limit in [u64::MAX, rng.u64(..cells.size() as u64 / 2)] {
                let by_set = Bfs::new(cells).source_set(&set).limit(limit).run_on(&moves);
                assert_found(&by_set, &depths, limit);
                drop(by_set);
                let by_list = Bfs::new(cells).sources([start]).limit(limit).run_on(&moves);
                assert_found(&by_list, &depths, limit);
            }
        }
    }
}

#[test]
fn sets_add_up_and_follow_the_other_sources() {
    let of = |states: &[u8]| StateSet::from_states(0..9, states.iter().copied());
    let search = Bfs::new(0..9).source_set(&of(&[5])).sources([7]).source_set(&of(&[2, 7]));
    let mut search = search.avoid_set(&of(&[3])).avoid_set(&of(&[5, 8])).with_paths().start();
    assert!(search.frontier().eq([7, 2, 5]));
    search.advance(|n| [n + 1]);
    assert_eq!(search.distances().reached(), of(&[2, 5, 6, 7]));
}

#[test]
fn a_search_that_never_ran_leaves_no_sets_behind() {
    drop(Bfs::new(0..77).source_set(&StateSet::full(0..77)));
    assert_eq!(bfs(0..77, [3], |_| None).count(), 1);
}

#[test]
fn a_search_that_stopped_at_2_does_not_say_what_is_within_4() {
    let (cells, centre) = (Cells::new(9, 9), Pos::new(4, 4));
    let (steps, is_goal) = (|pos| cells.neighbours(pos), |pos: Pos| pos.l1_distance(centre) == 2);
    let search = || Bfs::new(cells).sources([centre]);
    let mut stepper = search().start();
    assert!(stepper.advance(steps) && stepper.advance(steps));
    for cut in [search().limit(2).run(steps), search().run_until(steps, is_goal), stepper.finish()]
    {
        assert_eq!(cut.reached_within(2).len(), 13);
        assert_panics("within 4: it may have missed some from 3 on", || cut.reached_within(4));
    }
    assert_eq!(search().run(steps).reached_within(4).len(), 41);

    let (search, pay) =
        (|| Dijkstra::new(cells).sources([centre]), |pos| steps(pos).map(|to| (to, 1)));
    for cut in [search().limit(2).run(pay), search().run_until(pay, is_goal)] {
        assert_eq!(cut.reached_within(1).len(), 5);
        assert_panics("stopped too soon", || cut.reached_within(4));
    }
}

#[test]
fn however_a_search_by_costs_stops_what_is_within_is_whole_or_refused() {
    let cases = (weighted_graphs(3), goals(), per_state(0..4_u64), 0..9_u64);
    for_all(cases, |(graph, is_goal, guesses, limit)| {
        let (costs, rule, is_goal) = (naive::costs(&graph), graph.rule(), |at: usize| is_goal[at]);
        let check = |found: &dyn Fn(u64) -> StateSet<_>| {
            for most in 0..9 {
                let within = graph.space().filter(|&at| costs[at].is_some_and(|it| it <= most));
                let Ok(set) = catch_unwind(AssertUnwindSafe(|| found(most))) else { break };
                assert!(set.iter().eq(within));
            }
        };
        let search = || Dijkstra::new(graph.space()).sources_with_costs(graph.starts());
        let mut stepper = search().start();
        (0..limit).for_each(|_| _ = stepper.advance(rule));
        let steered = search().estimate(|at| guesses[at]).limit(limit).run_until(rule, is_goal);
        for found in [search().run_until(rule, is_goal), stepper.finish(), steered] {
            check(&|most| found.reached_within(most));
        }
        let with_ties = search().with_all_paths().run_until(rule, is_goal);
        check(&|most| with_ties.reached_within(most));
    });
}

#[test]
fn a_hashed_search_leaves_no_states_to_an_empty_space() {
    drop(Bfs::new(Hashed::new()).avoid([1]).run(|n| [n]));
    assert!((!Bfs::new(0..0).run(|n| [n]).reached()).is_empty());
    drop(Dijkstra::new(Hashed::new()).avoid([1]).run(|n| [(n, 1)]));
    assert!((!Dijkstra::new(0..0).run(|n| [(n, 1)]).reached()).is_empty());
}
