//! Searches inherit their tables from earlier ones, and must never see what those left behind.

use std::cell::RefCell;
use std::thread;

use gridorbit::prelude::*;
use gridorbit::search::Distances;
use proptest::collection::vec;

use crate::support::graphs::{Graph, Weighted, goals, weighted_graphs};
use crate::support::harness::{assert_panics, for_all};
use crate::support::naive;

/// Leaves a search of each kind in each state in which one can be dropped.
fn drop_searches(size: usize, graph: &Weighted, is_wall: &[bool]) {
    let walls = || graph.space().filter(|&it| is_wall[it]);
    let steps = Bfs::new(0..size).sources(graph.starts.iter().map(|it| it.0)).avoid(walls());
    let costs = Dijkstra::new(0..size).sources_with_costs(graph.starts()).avoid(walls());
    let (steps, costs) = (steps.limit(3).with_all_paths(), costs.limit(5).with_all_paths());
    let ends = |from| graph.rule()(from).into_iter().map(|it| it.0);
    drop((steps.clone().run_until(ends, |it| it == 2), steps.clone().visits(ends).nth(4), steps));
    let visit = costs.clone().visits(graph.rule()).nth(4);
    drop((costs.clone().run_until(graph.rule(), |it| it == 2), visit, costs));
}

#[test]
fn no_search_sees_the_one_before() {
    // In the larger space, few searches are large enough to have their whole tables wiped.
    for size in [80, 3000] {
        for_all((vec(weighted_graphs(3), 2), goals()), |(graphs, is_wall)| {
            let graph = &graphs[1];
            let ends = |steps: &Vec<(usize, u64)>| steps.iter().map(|it| it.0).collect();
            let bare = Graph {
                edges: graph.edges.iter().map(ends).collect(),
                starts: ends(&graph.starts),
            };
            drop_searches(size, &graphs[0], &is_wall);
            let paths = naive::paths(&bare, |_, _| true);
            // Held together, they take every set of tables that the pool has.
            let steps = [(); 3].map(|()| {
                Bfs::new(0..size).sources(bare.starts()).with_all_paths().run(bare.rule())
            });
            for search in &steps {
                assert_eq!(search.iter().count(), paths.len());
                assert!(paths.iter().all(|it| search.path_to(naive::end(it)).as_ref() == Some(it)));
            }
            let costs = [(); 3].map(|()| {
                Dijkstra::new(0..size).sources_with_costs(graph.starts()).run(graph.rule())
            });
            for search in &costs {
                assert!(graph.space().map(|it| search.distance(it)).eq(naive::costs(graph)));
                assert_eq!(search.outcome(), Outcome::Exhausted);
            }
        });
    }
}

#[test]
fn a_panic_in_a_rule_leaves_nothing_behind() {
    for stray in [10, 1000, 5000] {
        let count_up = |n| if n == stray { 9999 } else { n + 1 };
        assert_panics("outside", || bfs(0..6000, [0], |n| [count_up(n)]));
        assert_eq!(bfs(0..6000, [5999], |n| (n > 0).then(|| n - 1)).count(), 6000);
        assert_panics("outside", || dijkstra(0..6000, [0], |n| [(count_up(n), 1)]));
        assert_eq!(dijkstra(0..6000, [5999], |n| (n > 0).then(|| (n - 1, 1))).count(), 6000);
    }
}

#[test]
fn a_space_that_numbers_beyond_its_size_leaves_nothing_behind() {
    struct Faulty;
    impl Space for Faulty {
        type State = usize;

        fn size(&self) -> usize {
            1000
        }

        fn index_of(&self, state: usize) -> Option<usize> {
            Some(state)
        }

        fn state_at(&self, index: usize) -> usize {
            index
        }
    }
    assert_panics("", || Bfs::new(Faulty).sources([1000]));
    assert_panics("", || Bfs::new(Faulty).avoid([1000]));
    assert_eq!(bfs(0..1000, [0], |_| None).count(), 1);
}

#[test]
fn searches_can_nest_move_between_threads_and_outlive_the_pool() {
    thread_local! {
        static KEPT: RefCell<Vec<Distances<std::ops::Range<u32>>>> = RefCell::default();
    }
    let down = |n: u32| n.checked_sub(1);
    let nested = bfs(0..50, [49], |n| (bfs(0..50, [n], down).count() as u32).checked_sub(2));
    assert_eq!(nested.distance(0), Some(49));
    // This is set up before the thread's pool, and so torn down after it.
    let keep = move || KEPT.with_borrow_mut(|kept| kept.extend([nested, bfs(0..50, [9], down)]));
    thread::spawn(keep).join().unwrap();
}
