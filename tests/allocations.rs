//! Promises about time, tested by adding up all the bytes that the work allocates.

use std::array;

use gridorbit::lattice::PointSet;
use gridorbit::prelude::*;

fn bytes_allocated(work: impl FnOnce()) -> usize {
    allocation_counter::measure(work).bytes_total as usize
}

#[test]
fn questions_about_best_paths_cost_what_the_search_visited() {
    let rule = |n: u32| [n + 1, n + 2];
    let used = Bfs::new(0..3_000_000).with_all_paths().sources([0]).limit(3).run(rule);
    let search = used.reuse().sources([500, 501]).limit(3).run(rule);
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
