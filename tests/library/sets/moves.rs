//! Shifts, spreads and steps, against the same done to one member at a time.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use gridorbit::grid::Cells;
use gridorbit::lattice::{Automaton, Bounds, Field, HEX, HexLayout, KNIGHT, Point, PointSet};
use gridorbit::prelude::*;
use itertools::{Itertools, iproduct};

use super::shapes::{Case, assert_holds, cases};

/// Where `at` + `by` lies on an axis of this `side`.
fn along(at: usize, by: i128, side: usize, wraps: bool) -> Option<usize> {
    let to = at as i128 + by;
    usize::try_from(if wraps { to.rem_euclid(side as i128) } else { to })
        .ok()
        .filter(|&to| to < side)
}

fn moved(cells: Cells, pos: Pos, Point([rows, cols]): Point<2>, wraps: bool) -> Option<Pos> {
    let row = along(pos.row, rows.into(), cells.rows(), wraps)?;
    Some(Pos::new(row, along(pos.col, cols.into(), cells.cols(), wraps)?))
}

fn neighbourhoods() -> Vec<Neighbourhood<2>> {
    let odd = Neighbourhood::new([[0, 0], [0, 1], [0, 1], [-3, 2], [i64::MIN, i64::MAX]]);
    let plain = [
        FOUR,
        EIGHT,
        Neighbourhood::shell(),
        HEX.in_layout(HexLayout::Axial),
        KNIGHT,
        odd,
        Neighbourhood::within(0),
    ];
    plain.into_iter().flat_map(|hood| [hood.clone().wrapping(), hood]).collect()
}

#[test]
fn shifts_by_any_offset() {
    let rng = &mut Rng::with_seed(1);
    for Case { cells, set, members } in cases(4) {
        let mut length = |side: usize| {
            let side = side as i64;
            let any = rng.i64(-2 * side..=2 * side);
            [any, any, 0, 1, -1, 64, -64, side, 1 - side, i64::MIN, i64::MAX][rng.usize(..11)]
        };
        let random = (0..12).map(|_| Point([length(cells.rows()), length(cells.cols())]));
        for by in random.chain(Dir::ALL.map(Point::from)) {
            let each = |wraps| members.iter().filter_map(move |&pos| moved(cells, pos, by, wraps));
            assert_holds(&set.shift(by), each(false));
            assert_holds(&set.wrapping_shift(by), each(true));

            let (mut lost, mut wrapped) = (set.clone(), set.clone());
            lost.shift_in_place(by);
            wrapped.wrapping_shift_in_place(by);
            assert!(lost == set.shift(by) && wrapped == set.wrapping_shift(by));
        }
    }
}

fn check_spread_and_step(case: &Case, hood: &Neighbourhood<2>, rule_bits: u64) {
    let Case { cells, set, members } = case;
    let around =
        |pos| hood.offsets().iter().filter_map(move |&by| moved(*cells, pos, by, hood.wraps()));
    assert_holds(&set.spread(hood), members.iter().flat_map(|&pos| around(pos).chain([pos])));
    let mut spread = set.clone();
    spread.spread_in_place(hood);
    assert!(spread == set.spread(hood));

    let rule = |alive, count: usize| {
        assert!(count <= hood.offsets().len(), "the rule is asked about a count that cannot be");
        rule_bits >> (2 * count + usize::from(alive)) & 1 == 1
    };
    let count = |pos| around(pos).filter(|next| members.contains(next)).count();
    let lives = cells.positions().filter(|&pos| rule(members.contains(&pos), count(pos)));
    assert_holds(&set.step(hood, rule), lives);
}

#[test]
fn spreads_and_steps_by_any_rule() {
    let (rng, hoods) = (&mut Rng::with_seed(2), neighbourhoods());
    for case in cases(5) {
        check_spread_and_step(&case, &EIGHT, rng.u64(..));
        for hood in
            hoods.iter().filter(|_| case.cells.size() < 600 || rng.u8(..6) == 0).collect_vec()
        {
            check_spread_and_step(&case, hood, rng.u64(..));
        }
    }
}

/// A move that always leaves the grid changes no count, and keeps the step off its fast path.
#[test]
fn the_fast_step_agrees_with_the_plain_one_across_its_bands() {
    let rng = &mut Rng::with_seed(3);
    let plain = Neighbourhood::new(EIGHT.offsets().iter().copied().chain([Point([i64::MAX, 0])]));
    for (rows, cols) in [(300, 333), (512, 128), (70_001, 1), (20_000, 5), (3, 40_001), (99, 1000)]
    {
        let set = Grid::from_fn(rows, cols, |_| rng.bool()).set_of(|&alive| alive);
        for rule_bits in [0b1110_0000, rng.u64(..), rng.u64(..)] {
            let rule = |alive, count: usize| rule_bits >> (2 * count + usize::from(alive)) & 1 == 1;
            assert!(set.step(EIGHT, rule) == set.step(&plain, rule), "{rows} × {cols}");
        }
    }
}

#[test]
fn hexagons_on_long_thin_grids() {
    let rng = &mut Rng::with_seed(5);
    let shapes = [(900, 1), (700, 3), (500, 4), (3, 701), (4, 600), (70, 67), (1, 900)];
    let layouts =
        [HexLayout::OddRows, HexLayout::EvenRows, HexLayout::OddCols, HexLayout::EvenCols];
    for ((rows, cols), layout) in iproduct!(shapes, layouts) {
        let (cells, hexes) = (Cells::new(rows, cols), HEX.in_layout(layout));
        let Case { set, members, .. } = Case::new(cells, |_| rng.u8(..9) == 0);
        let around = |pos| cells.around(pos, &hexes);
        assert_holds(&set.spread(&hexes), members.iter().flat_map(|&pos| around(pos).chain([pos])));
        let count = |pos| around(pos).filter(|next| members.contains(next)).count();
        let lonely = cells.positions().filter(|&pos| count(pos) == 1);
        assert_holds(&set.step(&hexes, |_, count| count == 1), lonely.clone());

        let sums = Automaton::new(&hexes, |&alive| u8::from(alive), |_, sum| sum == 1);
        assert_holds(&sums.step(set.to_grid()).set_of(|&alive| alive), lonely);
    }
}

#[test]
fn boxes_of_any_dimension_and_corner() {
    let rng = &mut Rng::with_seed(4);
    for (a, b, c) in iproduct!([1, 2, 5], [1, 3, 8], [0, 1, 9, 64]) {
        let (min, sides) = (Point([-7, 0, 100]), [a, b, c]);
        let bounds = Bounds::new(min, min + sides.map(|side| side as i64 - 1));
        let field = Field::from_fn(bounds, |_| rng.bool());
        let (set, members) = (field.set_of(|&it| it), BTreeSet::from_iter(field.find_all(true)));
        assert_eq!(set.to_field(), field);
        let moved = |mut point: Point<3>, by: Point<3>, wraps| {
            for axis in 0..3 {
                let at = (point[axis] - min[axis]) as usize;
                point[axis] = min[axis] + along(at, by[axis].into(), sides[axis], wraps)? as i64;
            }
            Some(point)
        };
        for wraps in [false, true] {
            let by = Point([(); 3].map(|()| rng.i64(-4..=4)));
            let shifted = if wraps { set.wrapping_shift(by) } else { set.shift(by) };
            assert!(
                shifted.iter().eq(members.iter().filter_map(|&at| moved(at, by, wraps)).sorted())
            );

            let shell = Neighbourhood::<3>::shell();
            let mut counts = BTreeMap::new();
            for (&at, &by) in iproduct!(&members, shell.offsets()) {
                moved(at, by, wraps).into_iter().for_each(|to| *counts.entry(to).or_insert(0) += 1);
            }
            let shell = if wraps { shell.wrapping() } else { shell };
            let odd = counts.iter().filter(|(_, count)| *count % 2 == 1).map(|(&at, _)| at);
            assert!(set.step(&shell, |_, count| count % 2 == 1).iter().eq(odd));
            let touched = &members | &counts.into_keys().collect();
            assert!(set.spread(&shell).iter().eq(touched));
        }
    }
}

#[test]
fn a_step_means_what_it_does_for_a_point_set() {
    let (lopsided, rule) = (Neighbourhood::new([[0, 1], [2, -1]]), |alive, n| alive != (n == 1));
    let points: PointSet<2> = [[0, 0], [1, 2], [2, -1]].into_iter().collect();
    let set = StateSet::from_states(points.bounds().with_margin(2), points.iter());
    assert!(set.step(&lopsided, rule).iter().eq(points.step(&lopsided, rule).iter()));
}
