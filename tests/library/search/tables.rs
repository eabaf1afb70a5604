//! Searches on tables that are large enough for the fast paths, against the plain loops on a closure.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use gridorbit::lattice::{HEX, HexLayout, KNIGHT};
use gridorbit::prelude::*;
use gridorbit::search::{Distances, OnePath, Record};
use gridorbit::space::{Integer, Moves};
use itertools::{Itertools, iproduct};

use crate::support::harness::assert_panics;

/// Costs that suit a ring of buckets, that need it sorted, that crowd into one bucket, and that are free.
const COSTS: [fn(&mut Rng) -> u64; 7] = [
    |rng| rng.u64(1..10),
    |rng| rng.u64(1..=127),
    |rng| rng.u64(1..1_000_000_000),
    |rng| rng.u64(1..9) * 1000,
    |rng| if rng.u8(..) == 0 { 1 << 40 } else { rng.u64(1..50) },
    |rng| rng.u64(..2),
    |rng| rng.u64(..3) * rng.u64(..900),
];

fn some<S: Space>(space: &S, count: usize, rng: &mut Rng) -> Vec<S::State> {
    (0..count).map(|_| space.state_at(rng.usize(..space.size()))).collect()
}

/// Whether it knows all the states within this `distance`.
fn is_complete<S: Space + Clone, C: Integer, R>(search: &Distances<S, C, R>, distance: C) -> bool {
    catch_unwind(AssertUnwindSafe(|| search.reached_within(distance))).is_ok()
}

#[track_caller]
fn assert_same<S: Space<State: PartialEq>, C: Integer, R: Record>(
    space: &S,
    ours: &Distances<S, C, R>,
    plain: &Distances<S, C, R>,
) {
    assert_eq!((ours.outcome(), ours.count()), (plain.outcome(), plain.count()));
    assert_eq!(ours.iter().count(), ours.count());
    assert!(space.states().all(|at| ours.distance(at) == plain.distance(at)));
}

#[track_caller]
fn assert_same_paths<S: Space<State: PartialEq>, C: Integer>(
    space: &S,
    ours: &Distances<S, C, OnePath>,
    plain: &Distances<S, C, OnePath>,
) {
    assert_same(space, ours, plain);
    assert!(ours.order().eq(plain.order()));
    assert!(space.states().all(|at| ours.parent(at) == plain.parent(at)));
}

fn check_dijkstra<S: Space<State: PartialEq> + Clone + Debug>(
    space: S,
    moves: impl Moves<S, u64>,
    rule: impl Fn(S::State) -> Vec<(S::State, u64)>,
    rng: &mut Rng,
) {
    let has_free_moves = space.states().flat_map(&rule).any(|(_, cost)| cost == 0);
    let (starts, walls) = (some(&space, 4, rng), some(&space, 30, rng));
    let all = dijkstra(space.clone(), starts.clone(), &rule);
    let farthest = all.iter().map(|visit| visit.distance).max().unwrap();
    // The last round has a late source that is also avoided.
    for round in 0..4 {
        let late = starts.iter().map(|&it| (it, rng.u64(..=farthest) * (round % 2))).collect_vec();
        let walls = walls.iter().chain(&starts[..if round == 3 { 4 } else { 0 }]);
        let limit = if round == 2 { farthest * 2 / 3 } else { u64::MAX };
        let plan = || {
            let plan = Dijkstra::new(space.clone()).sources_with_costs(late.clone());
            plan.avoid(walls.clone().copied()).limit(limit)
        };
        let plain = plan().with_paths().run(&rule);
        assert_same(&space, &plan().with_paths().run_on(&moves), &plain);
        assert_same(&space, &plan().run_on(&moves), &plan().run(&rule));

        let goals = some(&space, 2, rng);
        let is_goal = |at| goals.contains(&at);
        let ours = plan().with_paths().run_on_until(&moves, is_goal);
        let theirs = plan().with_paths().run_until(&rule, is_goal);
        assert_eq!(ours.goal().map(|it| it.distance), theirs.goal().map(|it| it.distance));
        if let Some(cost) = ours.goal().map(|it| it.distance).filter(|&cost| cost > 0) {
            assert!(ours.reached_within(cost - 1).iter().eq(&plain.reached_within(cost - 1)));
            assert!(round > 0 || !is_complete(&ours, cost));
        }
        for visit in ours.order() {
            assert_eq!(Some(visit.distance), plain.distance(visit.state));
            let Some(parent) = ours.parent(visit.state) else { continue };
            let step = visit.distance - ours.distance(parent).unwrap();
            assert!(rule(parent).contains(&(visit.state, step)));
        }
        if !has_free_moves {
            assert_same_paths(&space, &ours, &theirs);
            assert_same_paths(&space, &plan().with_paths().run_on(&moves), &plain);
        }
    }
}

fn check_bfs<S: Space<State: PartialEq> + Clone>(
    space: S,
    moves: impl Moves<S>,
    rule: impl Fn(S::State) -> Vec<S::State>,
    rng: &mut Rng,
) {
    for (sources, limit) in iproduct!([1, 400], [3, 20, u64::MAX]) {
        let [starts, walls, goals] = [sources, 30, 2].map(|count| some(&space, count, rng));
        let plan =
            || Bfs::new(space.clone()).sources(starts.clone()).avoid(walls.clone()).limit(limit);
        let (paths, is_goal) = (|| plan().with_paths(), |at| goals.contains(&at));
        assert_same(&space, &plan().run_on(&moves), &plan().run(&rule));
        assert_same(
            &space,
            &plan().run_on_until(&moves, is_goal),
            &plan().run_until(&rule, is_goal),
        );
        assert_same_paths(&space, &paths().run_on(&moves), &paths().run(&rule));
        let (ours, plain) =
            (paths().run_on_until(&moves, is_goal), paths().run_until(&rule, is_goal));
        assert_same_paths(&space, &ours, &plain);
    }
}

#[test]
fn graphs_that_are_wide_thin_or_have_a_hub() {
    const STATES: usize = 1500;
    type Ends = fn(usize, &mut Rng) -> (usize, usize);
    let shapes: [Ends; 3] = [
        |_, rng| (rng.usize(..STATES), rng.usize(..STATES)),
        |id, rng| (id % STATES, (id + rng.usize(..3)) % STATES),
        |id, rng| (if id % 3 == 0 { 700 } else { rng.usize(..STATES) }, rng.usize(..STATES)),
    ];
    let rng = &mut Rng::with_seed(1);
    for shape in shapes {
        let ends = (0..4 * STATES).map(|id| shape(id, rng)).collect_vec();
        let graph = Graph::directed(0..STATES, &ends);
        check_bfs(0..STATES, &graph, |at| graph.successors(at).collect(), rng);
        for cost in COSTS {
            let graph = Graph::directed(0..STATES, ends.iter().map(|&(a, b)| (a, b, cost(rng))));
            check_dijkstra(0..STATES, &graph, |at| graph.edges(at).collect(), rng);
        }
    }
}

/// With a look at all of its edges for each other state, this would take many minutes.
#[test]
fn a_hub_that_waits_in_the_queue_is_not_looked_at_again_and_again() {
    const HUB: u32 = 200_000;
    let road = (1..HUB).map(|at| (at - 1, at, 1));
    let flights = (1..HUB).map(|at| (HUB, at, 1_000_000_000)).chain([(0, HUB, 1_000_000)]);
    let graph = Graph::directed(0..=HUB, road.chain(flights));
    let search = Dijkstra::new(0..=HUB).sources([0]).run_on(&graph);
    assert_eq!([HUB - 1, HUB].map(|at| search.distance(at)), [Some(HUB - 1), Some(1_000_000)]);
    assert!(
        (1..HUB).all(|at| graph.edge_ids_along(&[HUB, at]) == Some(vec![(HUB - 2 + at) as usize]))
    );
}

#[test]
fn neighbourhoods_of_few_strides_and_of_many() {
    let one_way = Neighbourhood::new([[0, 1], [1, 0], [1, -1]]);
    let hoods = [FOUR, one_way, FOUR.wrapping(), KNIGHT, HEX.in_layout(HexLayout::OddCols)];
    let rng = &mut Rng::with_seed(2);
    for hood in &hoods {
        let open = &Grid::from_fn(31, 45, |_| rng.u8(..8) > 0);
        let (moves, rule) =
            (open.moves(hood, |&it| it), |at| open.around(at, hood).filter(|&to| open[to]));
        check_bfs(open.cells(), &moves, |at| rule(at).collect(), rng);
        for cost in COSTS {
            let tolls = open.map(|_| cost(rng));
            let paid = |at| rule(at).map(|to| (to, tolls[to])).collect();
            check_dijkstra(open.cells(), moves.clone().with_costs(|at| tolls[at]), paid, rng);
        }
    }
}

#[test]
fn the_four_moves_of_the_plane_in_every_order() {
    let rng = &mut Rng::with_seed(3);
    for (order, walls) in Dir::ALL.into_iter().permutations(4).zip([0, 20, 38].into_iter().cycle())
    {
        let hood = &Neighbourhood::new(order);
        let map = &Grid::from_fn(40, 50, |_| if rng.u8(..100) < walls { 9 } else { rng.u8(..3) });
        let plan = || Bfs::new(map.cells()).sources([Pos::new(20, 20), Pos::new(9, 30)]);
        let into_open = |at| map.around(at, hood).filter(|&to| map[to] < 9);
        assert_same(
            &map.cells(),
            &plan().run_on(map.moves(hood, |&it| it < 9)),
            &plan().run(into_open),
        );
        let climb = |at| map.around(at, hood).filter(move |&to| map[to] <= map[at] + 1);
        let ours = plan().run_on(map.moves_between(hood, |&from, &to| to <= from + 1));
        assert_same(&map.cells(), &ours, &plan().run(climb));

        let level = |at| map.around(at, hood).filter(move |&to| map[to] == map[at]);
        let (ours, plain) = (
            regions_on(map.moves_between(hood, u8::eq)),
            regions(map.cells(), map.positions(), level),
        );
        assert!(ours.iter().map(|it| it.size()).eq(plain.iter().map(|it| it.size())));
    }
}

#[test]
fn costs_at_the_edge_of_their_type() {
    // Of 300 states side by side, each leads on at a cost of its own.
    let fan = |last: u8| {
        let edges = (1..=300).flat_map(|at| [(0, at, 100), (at, 300 + at, (at % 156) as u8)]);
        Graph::directed(0..700, edges.chain([(300, 699, last)]))
    };
    let plan = || Dijkstra::new(0..700).sources([0]);
    assert_eq!(plan().run_on(fan(155)).distance(699), Some(u8::MAX));
    assert_panics("cost overflow", || plan().run_on(fan(156)));
    assert_eq!(plan().limit(u8::MAX).run_on(fan(156)).outcome(), Outcome::Limited);

    let bare = Graph::directed(0..300, Vec::<(u32, u32, u64)>::new());
    let apart = Dijkstra::new(0..300).sources_with_costs((0..300).zip(7..)).run_on(bare);
    assert_eq!((apart.count(), apart.distance(299)), (300, Some(306)));

    let line = |step| Graph::directed(0..300, (1..300).map(move |at| (at - 1, at, step)));
    let wide = Dijkstra::new(0..300).sources([0]).run_on(line(1_u128 << 119));
    assert_eq!(wide.distance(299), Some(299 << 119));
}

#[test]
fn a_negative_cost_is_a_panic_only_if_the_search_comes_to_it() {
    let graph =
        Graph::directed(0..300, (1..300).map(|at| (at - 1, at, if at == 250 { -1 } else { 2 })));
    let plan = || Dijkstra::new(0..300).sources([0]);
    assert_eq!(plan().run_on_until(&graph, |at| at == 249).distance(249), Some(498));
    assert_panics("negative", || plan().run_on(&graph));
}
