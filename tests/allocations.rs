//! Promises about time, tested by adding up all the bytes that the work allocates.

use std::{array, thread};

use allocation_counter::AllocationInfo;
use gridorbit::grid::{Cells, Slides};
use gridorbit::lattice::PointSet;
use gridorbit::prelude::*;
use gridorbit::search::release_tables;

fn bytes_allocated(work: impl FnOnce()) -> usize {
    allocation_counter::measure(work).bytes_total as usize
}

#[test]
fn questions_about_best_paths_cost_what_the_search_visited() {
    let rule = |n: u32| [n + 1, n + 2];
    let search =
        |sources| Bfs::new(0..3_000_000).with_all_paths().sources(sources).limit(3).run(rule);
    assert_eq!(search([0, 1]).count_best_paths([6]), Ok(4));
    let search = search([500, 501]);
    let bytes = bytes_allocated(|| {
        assert_eq!(search.best_paths([506]).count(), 4);
        assert_eq!(search.count_best_paths([506]), Ok(4));
        assert_eq!(search.count_best_paths_modulo([506], 3), Ok(1));
        assert_eq!(search.fold_best_paths([506], |_| 0, |n, _| n + 1, u32::max), Ok(Some(3)));
        assert_eq!((search.equidistant().len(), search.nearest_sources(506).len()), (3, 2));
    });
    assert!(bytes < 30_000, "{bytes}");
}

#[test]
fn equidistant_states_take_a_few_words_each_to_find() {
    let room = Grid::filled(256, 256, ());
    let search = Bfs::new(room.cells()).sources([Pos::new(0, 0), Pos::new(254, 254)]);
    let search = search.with_all_paths().run(|pos| room.neighbours(pos));
    let expected = room
        .positions()
        .filter(|pos| pos.l1_distance(Pos::new(0, 0)) == pos.l1_distance(Pos::new(254, 254)));
    let bytes = bytes_allocated(|| assert_eq!(search.equidistant().len(), expected.count()));
    assert!(bytes / search.count() <= 48, "{bytes}");
}

#[test]
fn a_generation_in_many_dimensions_copies_each_neighbour_a_few_times() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let live: PointSet<20> = (0..300).map(|_| array::from_fn(|_| rng.i64(0..=3))).collect();
    let bytes = bytes_allocated(|| _ = live.step(Neighbourhood::faces(), |_, count| count == 2));
    let neighbours = 300 * 40 * size_of::<[i64; 20]>();
    assert!(bytes <= 4 * neighbours, "{bytes}");
}

#[test]
fn points_that_are_far_apart_cost_what_neighbours_do() {
    let bytes = |gap: i64| {
        bytes_allocated(|| {
            let (points, mut map) = ([[0, -1], [0, gap - 1]], PointMap::with_background(false));
            let set = PointSet::from_iter(points).spread(FOUR).step(EIGHT, |_, count| count > 0);
            map.extend(points.map(|point| (point, true)));
            let grown = Automaton::new(FOUR, |&it| it, |_, count| count > 0).step_unbounded(map);
            assert!(grown.set_of(|&it| it).is_subset(&set));
        })
    };
    assert!(bytes(10_i64.pow(18)) <= 3 * bytes(1), "{} and {}", bytes(10_i64.pow(18)), bytes(1));
}

#[test]
fn the_memory_of_a_plane_follows_its_points_and_not_where_they_have_been() {
    let (mut set, mut map) = (PointSet::new(), PointMap::with_background(0_u64));
    let AllocationInfo { bytes_max, .. } = allocation_counter::measure(|| {
        for at in 0..100_000 {
            set.extend([[at + 1, at + 1]]);
            set.remove([at, at]);
            (map[[at + 1, at + 1]], map[[at, at]]) = (1, 0);
        }
    });
    assert!(bytes_max < 8000 && set.len() == 1 && map.iter().len() == 1, "{bytes_max}");

    set.extend((0..1000).map(|at| [at << 40, -at << 20]));
    let AllocationInfo { bytes_max, .. } = allocation_counter::measure(|| _ = set.clone());
    assert!(bytes_max < 1000 * 400, "{bytes_max}");
    set &= PointSet::from_iter([[0, 0]]);
    assert!(bytes_allocated(|| _ = set.clone()) < 4000);
}

#[test]
fn after_the_first_search_of_a_space_a_small_one_allocates_next_to_nothing() {
    let cells = Cells::new(1000, 1000);
    let search = |row| {
        let (start, goal) = (Pos::new(row, 500), Pos::new(row + 3, 502));
        let near = Bfs::new(cells).sources([start]).limit(6).with_paths();
        assert_eq!(near.run(|pos| cells.neighbours(pos)).count(), 85);
        let route = Dijkstra::new(cells).sources([start]).estimate(|pos| pos.l1_distance(goal));
        let rule = |pos| cells.neighbours(pos).map(|to| (to, 1));
        assert_eq!(route.run_until(rule, |pos| pos == goal).distance(goal), Some(5));
    };
    search(10);
    let bytes = bytes_allocated(|| search(700));
    assert!(bytes < 2500, "{bytes}");
}

#[test]
fn a_rule_that_pushes_allocates_nothing() {
    let plan = || Bfs::new(0..100_000).sources([0]).limit(1000);
    drop(plan().run(|n| [n + 1]));
    let (search, mut found) = (plan(), None);
    assert_eq!(bytes_allocated(|| found = Some(search.run_with(|n, next| next.push(n + 1)))), 0);
    assert_eq!(found.unwrap().count(), 1001);
}

#[test]
fn a_set_costs_as_little_on_a_thin_grid_as_on_a_square_one() {
    for (rows, cols) in [(1000, 1000), (1_000_000, 1), (500_000, 2), (1, 1_000_000)] {
        let (cells, one_set) = (Cells::new(rows, cols), rows * cols / 8);
        let set = StateSet::from_states(cells, [Pos::new(0, 0)]);
        assert_eq!(bytes_allocated(|| _ = StateSet::full(cells)), one_set);
        assert_eq!(bytes_allocated(|| _ = Slides::new(set.clone())), 2 * one_set);
        for dir in Dir::ALL {
            assert!(bytes_allocated(|| _ = set.wrapping_shift(dir)) < 6 * one_set);
        }
        assert!(bytes_allocated(|| _ = set.step(EIGHT, |_, count| count == 3)) < 9 * one_set);
    }
}

#[test]
fn a_crowd_of_sources_is_never_listed() {
    let (cells, moves) = (Cells::new(1000, 1000), Cells::new(1000, 1000).moves(FOUR));
    let crowd = !StateSet::from_states(cells, [Pos::new(500, 500)]);
    let search = Bfs::new(cells).source_set(&crowd);
    let bytes = bytes_allocated(|| assert_eq!(search.run_on(&moves).count(), cells.size()));
    assert!(bytes < 3 * cells.size(), "{bytes}");
}

/// What a new thread still holds after `work`, and all that it has allocated.
fn on_a_new_thread(work: impl FnOnce() + Send) -> AllocationInfo {
    thread::scope(|scope| scope.spawn(|| allocation_counter::measure(work)).join().unwrap())
}

#[test]
fn kept_tables_serve_any_space_that_fits_them_however_large_they_are() {
    let search = |size: u32| {
        let steps = Bfs::new(0..size).sources([9]).with_paths().run(|n| [n / 2]);
        assert_eq!((steps.distance(1), steps.parent(1)), (Some(3), Some(2)));
        assert_eq!(dijkstra(0..size, [9], |n| [(n / 2, 1_u64)]).distance(1), Some(3));
    };
    on_a_new_thread(|| {
        search(100_000_000);
        for size in [100_000_000, 10, 99_999_999, 5000] {
            assert!(bytes_allocated(|| search(size)) < 1000);
        }
    });
}

#[test]
fn a_thread_keeps_only_so_much_and_releases_it_on_request() {
    const MIB: i64 = 1 << 20;
    // Each has a queue of 16 MiB, and all are dropped at once.
    let search_all = |count| {
        let flood = |_| bfs(0..1 << 22, 0..1 << 22, |_| None);
        drop(Vec::from_iter((0..count).map(flood)));
    };
    assert!((16..18).contains(&(on_a_new_thread(|| search_all(1)).bytes_current / MIB)));
    assert!((100..=128).contains(&(on_a_new_thread(|| search_all(9)).bytes_current / MIB)));
    let released = on_a_new_thread(|| {
        search_all(1);
        release_tables();
    });
    assert_eq!(released.bytes_current, 0);
}

#[test]
fn the_path_to_a_goal_costs_a_parent_for_each_state_reached() {
    let (cells, goal) = (Cells::new(512, 512), Pos::new(511, 511));
    let plan = || Bfs::new(cells).sources([Pos::new(0, 0)]);
    let (rule, is_goal) = (|pos| cells.neighbours(pos), |pos| pos == goal);
    let bare = on_a_new_thread(|| _ = plan().run_until(rule, is_goal).distance(goal));
    let with_path =
        on_a_new_thread(|| _ = plan().with_paths().run_until(rule, is_goal).path_to(goal));
    // A list that doubles is counted with its old half.
    assert_eq!([bare, with_path].map(|it| it.bytes_max as usize / cells.size()), [6, 10]);
}
