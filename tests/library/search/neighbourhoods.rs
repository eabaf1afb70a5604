//! Searches by a table of moves, against the same search by a closure.

use std::fmt::Debug;

use fastrand::Rng;
use gridorbit::grid::Cells;
use gridorbit::lattice::{Bounds, Field, HEX, HexLayout, KNIGHT, LatticeMoves, Neighbourhood};
use gridorbit::prelude::*;
use gridorbit::search::Distances;
use itertools::{Itertools, iproduct};

use crate::support::harness::assert_panics;

/// Runs every kind of search on `moves` and on `rule`. Regions start from `seeds`.
fn assert_alike<S: Space<State: Ord> + Copy + PartialEq + Debug>(
    space: S,
    moves: &LatticeMoves<S>,
    rule: &dyn Fn(S::State) -> Vec<S::State>,
    seeds: Vec<S::State>,
    rng: &mut Rng,
) {
    let mut some = |most: usize| {
        let count = rng.usize(most.min(1)..=most).min(space.size());
        (0..count).map(|_| space.state_at(rng.usize(..space.size()))).collect_vec()
    };
    let (few, many, walls, goals) = (some(2), some(space.size()), some(9), some(5));
    let found = |search: &Distances<S>| {
        (
            search.outcome(),
            search.count(),
            space.states().map(|at| search.distance(at)).collect_vec(),
        )
    };
    for (sources, limit) in [(&few, u64::MAX), (&few, rng.u64(..40)), (&many, rng.u64(..4))] {
        let plan = || Bfs::new(space).sources(sources.clone()).avoid(walls.clone()).limit(limit);
        let search = plan().run_on(moves);
        assert!(found(&search) == found(&plan().run(rule)), "{space:?} {sources:?}");
    }

    let (from_few, is_goal) = (|| Bfs::new(space).sources(few.clone()), |at| goals.contains(&at));
    assert!(
        found(&from_few().run_on_until(moves, is_goal))
            == found(&from_few().run_until(rule, is_goal))
    );
    let (ours, plain) = (from_few().with_paths().run_on(moves), from_few().with_paths().run(rule));
    assert!(ours.order().eq(plain.order()));
    assert!(space.states().all(|at| ours.parent(at) == plain.parent(at)));

    let is_two_way = |&from| rule(from).into_iter().all(|to| rule(to).contains(&from));
    if !seeds.iter().all(is_two_way) {
        assert_panics("no way back", || regions_on(moves));
        return assert_panics("no way back", || regions(space, seeds, rule));
    }
    let (ours, plain) = (regions_on(moves), regions(space, seeds, rule));
    assert_eq!(ours.count(), plain.count());
    for (ours, plain) in ours.iter().zip(plain.iter()) {
        assert_eq!(ours.members().next(), plain.members().next());
        assert!(ours.members().sorted().eq(plain.members().sorted()));
    }
    assert!(
        space
            .states()
            .all(|at| ours.region_of(at).map(|r| r.id()) == plain.region_of(at).map(|r| r.id()))
    );
}

fn check_walls(open: &Grid<bool>, hood: &Neighbourhood<2>, rng: &mut Rng) {
    let rule = |pos| open.around(pos, hood).filter(|&next| open[next]).collect();
    let moves = open.moves(hood, |&is_open| is_open);
    assert_alike(open.cells(), &moves, &rule, open.find_all(true).collect(), rng);
}

fn neighbourhoods() -> Vec<Neighbourhood<2>> {
    let odd = Neighbourhood::new([[0, 0], [0, 1], [0, 1], [-3, 2], [i64::MIN, i64::MAX]]);
    let plain = [
        FOUR,
        EIGHT,
        HEX.in_layout(HexLayout::Axial),
        KNIGHT,
        Neighbourhood::within(2),
        odd,
        Neighbourhood::within(0),
    ];
    plain.into_iter().flat_map(|hood| [hood.clone().wrapping(), hood]).collect()
}

#[test]
fn every_tiny_grid() {
    let (rng, hoods) = (&mut Rng::with_seed(1), neighbourhoods());
    for (rows, cols) in iproduct!(0..=4, 0..=4).filter(|(rows, cols)| rows * cols <= 9) {
        for (bits, hood) in iproduct!(0..1_u32 << (rows * cols), &hoods) {
            let open = Grid::from_fn(rows, cols, |pos| bits >> (pos.row * cols + pos.col) & 1 == 1);
            check_walls(&open, hood, rng);
        }
    }
}

#[test]
fn sides_round_the_edges_of_tiles_and_words() {
    let (rng, hoods) = (&mut Rng::with_seed(2), neighbourhoods());
    let sides = [1, 2, 7, 8, 9, 16, 17, 63, 64, 65, 129];
    for (rows, cols) in iproduct!(sides, sides) {
        for walls in [0, 20, 42] {
            let open = Grid::from_fn(rows, cols, |_| rng.u8(..100) >= walls);
            check_walls(&open, &FOUR, rng);
            if walls == 20 {
                check_walls(&open, &hoods[rng.usize(..hoods.len())], rng);
            }
        }
    }
}

#[test]
fn moves_that_depend_on_both_cells() {
    let rng = &mut Rng::with_seed(3);
    let tests: [fn(&u8, &u8) -> bool; 2] = [|a, b| a == b, |from, to| *to <= from + 1];
    for (side, hood, allows) in iproduct!([1, 5, 24, 70], [FOUR, EIGHT, FOUR.wrapping()], tests) {
        let map = Grid::from_fn(side + 3, side, |_| rng.u8(..3));
        let rule = |pos| map.around(pos, &hood).filter(|&to| allows(&map[pos], &map[to])).collect();
        let moves = map.moves_between(&hood, allows);
        assert_alike(map.cells(), &moves, &rule, map.positions().collect(), rng);
    }
}

#[test]
fn boxes_in_three_dimensions() {
    let rng = &mut Rng::with_seed(4);
    let (faces, shell) = (Neighbourhood::faces(), Neighbourhood::shell());
    let hoods = [faces.clone().wrapping(), shell.clone().wrapping(), faces, shell];
    for (x, y, z, hood) in iproduct!([-3, -2, 4], [-2, -1, 3], [-2, 0, 6], &hoods) {
        let bounds = Bounds::new([-2; 3], [x, y, z]);
        let open = Field::from_fn(bounds, |_| rng.u8(..3) > 0);
        let rule = |at| bounds.around(at, hood).filter(|&next| open[next]).collect();
        let moves = open.moves(hood, |&is_open| is_open);
        assert_alike(bounds, &moves, &rule, open.find_all(true).collect(), rng);
    }
}

#[test]
fn moves_for_another_space_are_refused() {
    let moves = Cells::new(2, 3).moves(FOUR);
    assert_panics("the moves are for", || Bfs::new(Cells::new(3, 2)).run_on(moves));
}
