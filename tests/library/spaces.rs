//! Spaces number their states without gaps, and refuse what they cannot number.

use gridorbit::prelude::*;
use gridorbit::space::MAX_STATES;
use itertools::iproduct;

use crate::support::harness::assert_panics;

/// Asserts that `space` holds exactly `states`, numbered in that order.
#[track_caller]
fn assert_numbers<S: Space<State: PartialEq>>(space: S, states: impl Iterator<Item = S::State>) {
    let states: Vec<_> = states.collect();
    assert_eq!(space.size(), states.len());
    assert_eq!(space.states().collect::<Vec<_>>(), states);
    for (index, &state) in states.iter().enumerate() {
        assert_eq!(space.index_of(state), Some(index));
        assert_eq!(space.state_at(index), state);
    }
    assert_panics("not below the size", || space.state_at(states.len()));
}

#[test]
fn ranges_of_every_width_work_at_both_extremes() {
    macro_rules! check {
        ($($integer:ident)*) => {$(
            for (low, high) in [($integer::MIN, $integer::MIN + 5), ($integer::MAX - 5, $integer::MAX)] {
                assert_numbers(low..high, low..high);
                assert_numbers(low..=high, low..=high);
                assert_eq!((low..high).index_of(high), None);
                assert_eq!((low + 1..=high).index_of(low), None);
            }
        )*};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn a_range_may_hold_more_states_than_its_type_can_count() {
    assert_numbers(u8::MIN..=u8::MAX, u8::MIN..=u8::MAX);
    assert_numbers(i8::MIN..=i8::MAX, i8::MIN..=i8::MAX);
    assert_numbers(-30_000_i16..30_000, -30_000..30_000);
}

#[test]
fn empty_and_backward_ranges_have_no_states() {
    let (low, high) = (-2, 3);
    assert_numbers(low..low, [].into_iter());
    assert_numbers(high..low, [].into_iter());
    assert_numbers(high..=low, [].into_iter());
    assert_numbers((0..3, low..low), [].into_iter());
    assert_eq!(bfs(low..low, [], |n| [n]).count(), 0);
}

#[test]
fn the_last_factor_of_a_product_varies_fastest() {
    assert_numbers((-1..2, 5_u8..=8), iproduct!(-1..2, 5..=8));
    assert_numbers((0..2, -3..0, 7..11), iproduct!(0..2, -3..0, 7..11));
    assert_numbers(((0..2, 0..3), &(0..4)), iproduct!(iproduct!(0..2, 0..3), 0..4));
}

#[test]
fn cells_and_poses_are_numbered_in_reading_order() {
    for (rows, cols) in iproduct!(0..5, 0..8) {
        let grid = Grid::filled(rows, cols, ());
        let cells = iproduct!(0..rows, 0..cols).map(|(row, col)| Pos { row, col });
        assert_numbers(grid.cells(), cells.clone());
        assert_numbers(
            grid.poses(),
            iproduct!(cells, Dir::ALL).map(|(pos, dir)| Pose { pos, dir }),
        );
    }
}

#[test]
fn a_coordinate_out_of_range_never_spills_into_the_next() {
    let grid = Grid::filled(3, 3, ());
    assert_eq!(grid.cells().index_of(Pos::new(0, 3)), None);
    assert_eq!(grid.poses().index_of(Pose::new(Pos::new(0, 3), Dir::Up)), None);
    assert_eq!((0..3, 0..3).index_of((0, 3)), None);
    assert_eq!((0..3, 0..3, 0..3).index_of((0, 3, 0)), None);
}

/// Cells divide by multiplying, which would go wrong first at the ends of the last rows.
#[test]
fn the_largest_grids_number_their_cells_exactly() {
    for cols in [1, 2, 3, 7, 1000, 65_535, 65_536, 65_537, MAX_STATES / 2, MAX_STATES] {
        let cells = Grid::filled(MAX_STATES / cols, cols, ()).cells();
        let last_row = cells.size() - cols;
        for index in [0, cols - 1, last_row.saturating_sub(1), last_row, cells.size() - 1] {
            assert_eq!(cells.state_at(index), Pos::new(index / cols, index % cols));
        }
    }
}

#[test]
fn a_size_beyond_usize_panics_rather_than_wraps() {
    let message = "too large to number: its size does not fit in usize";
    assert_panics(message, || (0..=usize::MAX).size());
    assert_panics(message, || (i128::MIN..i128::MAX).size());
    assert_panics(message, || (0..usize::MAX, 0..2).size());
    assert_panics(message, || (0..usize::MAX, 0..3).index_of((usize::MAX - 1, 0)));
}

#[test]
fn every_algorithm_refuses_too_large_a_space_and_gives_the_limit() {
    let message = "it has 4294967295 states, and the limit is 4294967294";
    let huge = || 0..=MAX_STATES;
    assert_panics(message, || bfs(huge(), [0], Some));
    assert_panics(message, || dijkstra(huge(), [0], |n| [(n, 1)]));
    assert_panics(message, || regions(huge(), [0], Some));
    assert_panics(message, || Reach::new(huge(), [0], Some));
    assert_panics(message, || FunctionalGraph::new(huge(), Some));
    assert_panics(message, || Walks::new(huge(), [0], Some));
    #[cfg(feature = "petgraph")]
    assert_panics(message, || gridorbit::view::View::new(huge(), Some));

    // The same goes for a space of labels.
    assert_panics(message, || Reach::new(0..1, [0], Some).distinct_state_labels(huge(), Some));
    assert_panics(message, || Walks::new(0..1, [0], Some).distinct_state_labels(huge(), Some));
    assert_panics(message, || FunctionalGraph::new(0..1, Some).distinct_state_labels(huge(), Some));
}

#[test]
fn a_rule_that_leaves_its_space_panics_and_names_the_state() {
    let message = "10 is outside its space";
    let up = |n: i32| Some(n + 1);
    assert_panics(message, || bfs(0..10, [0], up));
    assert_panics(message, || dijkstra(0..10, [0], |n| [(n + 1, 1)]));
    assert_panics(message, || regions(0..10, [0], up));
    assert_panics(message, || Reach::new(0..10, [0], up).distinct_state_labels(0..99, Some));
    assert_panics(message, || FunctionalGraph::new(0..10, up));

    let walks = || Walks::new(0..10, [0], up);
    assert_panics(message, || walks().distinct_state_labels(0..99, Some));
}

#[test]
fn so_does_a_start_or_a_label_outside_its_space() {
    let message = "-1 is outside its space";
    assert_panics(message, || bfs(0..10, [-1], Some));
    assert_panics(message, || dijkstra(0..10, [-1], |n| [(n, 1)]));
    assert_panics(message, || regions(0..10, [-1], Some));
    assert_panics(message, || Reach::new(0..10, [-1], Some));
    assert_panics(message, || Walks::new(0..10, [-1], Some));
    assert_panics(message, || FunctionalGraph::new(0..10, Some).fate(-1));

    let label = |_| Some(-1);
    assert_panics(message, || Reach::new(0..1, [0], Some).distinct_state_labels(0..1, label));
    assert_panics(message, || Walks::new(0..1, [0], Some).distinct_state_labels(0..1, label));
    assert_panics(message, || FunctionalGraph::new(0..1, Some).distinct_state_labels(0..1, label));
}

#[test]
fn booleans_lists_and_four_tuples_number_their_states_in_order() {
    let names = Listed::new(["b", "a", "b", "c"]);
    let space = (false..=true, &names, -1..1, true..=true);
    let expected = itertools::iproduct!([false, true], ["b", "a", "c"], [-1, 0], [true]);
    assert!(space.states().eq(expected.clone()));
    assert!(expected.map(|state| space.index_of(state)).eq((0..12).map(Some)));
    assert_eq!(space.index_of((true, "d", 0, true)), None);
    assert_eq!(space.index_of((true, "a", 0, false)), None);
}

#[test]
fn the_ends_of_a_range_take_their_type_from_the_rule() {
    let (least, most) = ("3".parse().unwrap(), "9".parse().unwrap());
    let graph = FunctionalGraph::new(least..=most, |n: u32| (n < 9).then_some(n + 1));
    assert_eq!(graph.nth(3, 2), Some(5));
}
