//! Promises about cost, tested by counting calls and clones.

use std::cell::Cell;

use gridorbit::prelude::*;
use gridorbit::search::{contract, contract_corridors};

thread_local! {
    static CLONES: Cell<usize> = const { Cell::new(0) };
}

/// A state that counts its clones.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Heavy(u32);

impl Clone for Heavy {
    fn clone(&self) -> Self {
        CLONES.set(CLONES.get() + 1);
        Self(self.0)
    }
}

/// Leads from any state to all of 50, so that nearly every step is a look-up of a known state.
fn everywhere(_: Heavy) -> impl Iterator<Item = Heavy> {
    (0..50).map(Heavy)
}

#[test]
fn a_hashed_search_clones_a_state_only_to_hand_it_to_the_rule() {
    let steps = bfs(Hashed::new(), [Heavy(0)], everywhere);
    assert_eq!(CLONES.take(), 50);
    let costs = dijkstra(Hashed::new(), [Heavy(0)], |from| everywhere(from).map(|to| (to, 2)));
    assert!(CLONES.take() <= 50 + 1, "once for each state, and once more for the source");
    let found = regions(Hashed::new(), [Heavy(0)], everywhere);
    assert_eq!(CLONES.take(), 50);

    let state = &Heavy(7);
    assert_eq!(steps.distance(state), Some(1));
    assert_eq!(costs.distance(state), Some(2));
    assert_eq!(found.region_of(state).map(|region| region.size()), Some(50));
    assert_eq!(CLONES.take(), 0);
}

/// A million numbers that count how often they are converted.
#[derive(Default)]
struct Watched {
    calls: Cell<usize>,
}

impl Space for Watched {
    type State = usize;

    fn size(&self) -> usize {
        1_000_000
    }

    fn index_of(&self, state: usize) -> Option<usize> {
        self.calls.update(|calls| calls + 1);
        (state < self.size()).then_some(state)
    }

    fn state_at(&self, index: usize) -> usize {
        self.calls.update(|calls| calls + 1);
        index
    }
}

#[test]
fn a_small_search_touches_only_what_it_visits() {
    let space = Watched::default();
    for start in (100..900_000).step_by(9000) {
        // A log of the visits lists them falling. A pass over a million flags would list them rising.
        let visits = || (start - 9..=start).rev();
        let near = Bfs::new(&space).with_paths().sources([start]).limit(9).run(|n| [n - 1]);
        assert!(near.iter().map(|visit| visit.state).eq(visits()));
        assert!(space.calls.take() < 50);

        let cheap = Dijkstra::new(&space).sources([start]).limit(9).run(|n| [(n - 1, 1)]);
        assert!(cheap.iter().map(|visit| visit.state).eq(visits()));
        assert!(space.calls.take() < 50);
    }
}

#[test]
fn reach_shares_one_exploration_between_all_its_starts() {
    let mut calls = 0;
    let rule = |n| {
        calls += 1;
        [n / 2, n / 3]
    };
    let counts = Reach::new(0..1_000_000, 0..200, rule).distinct_state_labels(0..1, |_| Some(0));
    assert_eq!((counts, calls), (vec![1; 200], 200));
}

#[test]
fn a_limit_calls_no_rule_on_its_last_level() {
    let mut asked = Vec::new();
    let search = Bfs::new(0..99).sources([1]).limit(2).run(|n| {
        asked.push(n);
        [2 * n, 2 * n + 1]
    });
    assert_eq!((search.outcome(), search.count()), (Outcome::Limited, 7));
    assert_eq!(asked, [1, 2, 3]);
}

/// How many successors each way of contracting draws from the rule, for each step of the graph.
fn draws_a_step(edges: &[Vec<usize>], stops: &[usize]) -> [usize; 2] {
    let (drawn, steps) = (Cell::new(0_usize), edges.iter().flatten().count());
    let rule = |at: usize| edges[at].iter().copied().inspect(|_| drawn.update(|it| it + 1));
    [contract, contract_corridors].map(|shrink| {
        _ = shrink(0..edges.len(), stops.to_vec(), rule);
        drawn.take().div_ceil(steps)
    })
}

#[test]
fn contracting_a_wheel_draws_the_spokes_of_its_hub_a_few_times() {
    const HUB: usize = 20_000;
    let mut edges =
        Vec::from_iter((0..HUB).map(|at| vec![(at + 1) % HUB, (at + HUB - 1) % HUB, HUB]));
    edges.push((0..HUB).collect());
    assert_eq!(draws_a_step(&edges, &Vec::from_iter(0..=HUB)), [1, 3]);
}

#[test]
fn contracting_follows_a_repeated_step_out_of_a_stop_once() {
    let mut edges = Vec::from_iter((0..5000).map(|at| vec![at + 1]));
    edges[0] = vec![1; 5000];
    edges.push(Vec::new());
    assert_eq!(draws_a_step(&edges, &[0, 5000]), [2, 4]);
}
