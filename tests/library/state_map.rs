//! A value for each state of any space, and the results that turn into that.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;
use gridorbit::prelude::*;
use itertools::{Itertools, iproduct};

use crate::support::harness::assert_panics;

#[test]
fn a_map_on_a_product_changes_as_the_standard_one_does() {
    let (mut rng, space) = (Rng::with_seed(1), (-3..40, 'x'..='z'));
    let mut theirs =
        BTreeMap::from_iter(iproduct!(-3..40, 'x'..='z').map(|state| (state, state.0 % 4)));
    let mut ours = StateMap::from_fn(space.clone(), |(number, _)| number % 4);
    for _ in 0..300 {
        let [a, b] = [(); 2].map(|()| (rng.i32(-5..42), rng.char('w'..='z')));
        assert_eq!((ours.get(a), ours.contains(a)), (theirs.get(&a), theirs.contains_key(&a)));
        assert_eq!(ours.get_mut(b), theirs.get_mut(&b));
        if let (Some(&first), Some(&second)) = (theirs.get(&a), theirs.get(&b)) {
            ours.swap(a, b);
            ours[b] += 1;
            theirs.extend([(a, second), (b, first + 1)]);
        }
    }
    ours.iter_mut().for_each(|((_, letter), value)| *value *= i32::from(letter != 'y'));
    theirs.iter_mut().for_each(|((_, letter), value)| *value *= i32::from(*letter != 'y'));
    assert!(ours.iter().eq(theirs.iter().map(|(&state, value)| (state, value))));
    for value in -4..9 {
        let holders = theirs.iter().filter(|it| *it.1 == value).map(|it| *it.0).collect_vec();
        assert_eq!(ours.find_all(value).collect_vec(), holders);
        assert_eq!(ours.find(value), holders.first().copied());
        assert_eq!(ours.set_of(|&it| it == value).iter().collect_vec(), holders);
    }
    let afresh = StateMap::from_vec(space, theirs.into_values().collect()).unwrap();
    assert_eq!(HashSet::from([ours.map(|value| value + 1), ours, afresh]).len(), 2);
}

#[test]
fn a_map_says_what_it_holds_and_what_is_outside() {
    let mut map = StateMap::filled(Listed::new(["up", "down"]), 0);
    map["down"] += 7;
    assert_eq!(format!("{map:?}"), r#"{"up": 0, "down": 7}"#);
    assert_panics("7 is outside 1..=3", || StateMap::filled(1..=3, 0)[7]);
    assert_panics("too large to number", || StateMap::filled(0..1_u64 << 32, ()));
    assert_eq!(StateMap::from_vec(0..3, vec![1, 2]), None);
    let vast = Bounds::new([0; 3], [1 << 40; 3]);
    assert_panics("too large to number", || Field::filled(vast, ()));
}

#[test]
fn results_turn_into_maps() {
    let mut rng = Rng::with_seed(2);
    for (side, walls) in iproduct!([1, 9, 70], [0, 3]) {
        let is_open = Grid::from_fn(side, side, |_| rng.u8(..10) >= walls);
        let (cells, moves) = (is_open.cells(), is_open.moves(FOUR, |&it| it));
        let sources = StateSet::from_states(cells, cells.positions().filter(|_| rng.u8(..9) == 0));
        let search = || Bfs::new(cells).source_set(&sources);
        let costed =
            Dijkstra::new(cells).source_set(&sources).run_on(moves.clone().with_costs(|_| 3));
        for found in
            [search().run_on(&moves), search().limit(1).run(|pos| cells.neighbours(pos)), costed]
        {
            assert_eq!(
                Grid::from(found.to_map()),
                Grid::from_fn(side, side, |pos| found.distance(pos))
            );
        }
        let rooms = regions_on(&moves);
        assert_eq!(
            rooms.to_map(),
            StateMap::from_fn(cells, |pos| Some(rooms.region_of(pos)?.id()))
        );
        let drift = FunctionalGraph::new(cells, |pos| cells.step(pos, Dir::Left));
        let seen = drift.distinct_state_labels(cells, Some).to_map();
        assert_eq!(seen.to_grid(), Grid::from_fn(side, side, |pos| pos.col + 1));
    }
}

#[test]
fn the_arguments_of_a_change_may_look_at_the_grid() {
    let mut grid: Grid<char> = "ab".parse().unwrap();
    grid.swap(grid.find('a').unwrap(), grid.find('b').unwrap());
    *grid.get_mut(grid.find('a').unwrap()).unwrap() = 'c';
    assert_eq!(grid.to_string(), "bc");
}

#[test]
fn a_map_of_distances_has_rows_and_columns() {
    let cells = Cells::new(2, 3);
    let map = bfs(cells, [Pos::new(0, 0)], |pos| cells.neighbours(pos)).to_map();
    assert_eq!((map.rows(), map.cols()), (2, 3));
    assert_eq!(map.row(1), [1, 2, 3].map(Some));
}

#[test]
fn the_states_of_a_box_may_be_taken_from_both_ends_in_any_mix() {
    fn check(space: impl Space<State: PartialEq>) {
        for choices in 0..1 << space.size() {
            let (mut states, mut numbers) = (space.states(), 0..space.size());
            for turn in 0..=space.size() {
                let (state, number) = match choices >> turn & 1 {
                    0 => (states.next(), numbers.next()),
                    _ => (states.next_back(), numbers.next_back()),
                };
                assert_eq!(state, number.map(|number| space.state_at(number)));
            }
        }
        assert_eq!(space.states().nth(4), Some(space.state_at(4)));
    }
    check(Cells::new(2, 3));
    check(Bounds::new([-1, 0, 4], [0, 1, 5]));
}
