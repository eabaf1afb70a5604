//! Cylinders and rectangles of hexagons. The oracle for hexagons measures between their centres.

use std::collections::BTreeSet;

use fastrand::Rng;
use gridorbit::grid::Cells;
use gridorbit::lattice::{
    Automaton, Bounds, Field, HEX, HexDir, HexLayout, KNIGHT, OrderedAutomaton, Point, PointSet,
};
use gridorbit::prelude::*;
use itertools::{Itertools, iproduct};

use crate::support::graphs::Graph;
use crate::support::harness::assert_panics;
use crate::support::naive;

const LAYOUTS: [HexLayout; 4] =
    [HexLayout::OddRows, HexLayout::EvenRows, HexLayout::OddCols, HexLayout::EvenCols];

/// Down and right, where neighbours are 1 apart.
fn centre(layout: HexLayout, Point([row, col]): Point<2>) -> [f64; 2] {
    let shift = |line: i64, parity| if line.rem_euclid(2) == parity { 0.5 } else { 0.0 };
    let (y, x, pitch) = (row as f64, col as f64, 0.75_f64.sqrt());
    match layout {
        HexLayout::OddRows => [y * pitch, x + shift(row, 1)],
        HexLayout::EvenRows => [y * pitch, x + shift(row, 0)],
        HexLayout::OddCols => [y + shift(col, 1), x * pitch],
        HexLayout::EvenCols => [y + shift(col, 0), x * pitch],
    }
}

/// The cell whose centre is where the axial move `by` leads. Its axes point south-east and east, or
/// among columns south and south-east.
fn hex_step(layout: HexLayout, from: Point<2>, by: Point<2>) -> Point<2> {
    let (rows, cols, pitch) = (by.row() as f64, by.col() as f64, 0.75_f64.sqrt());
    let [down, right] = match layout {
        HexLayout::OddRows | HexLayout::EvenRows => [rows * pitch, cols + rows / 2.0],
        HexLayout::OddCols | HexLayout::EvenCols => [rows + cols / 2.0, cols * pitch],
    };
    let [y, x] = centre(layout, from);
    let is_there = |&to: &Point<2>| {
        let [to_y, to_x] = centre(layout, to);
        (to_y - y - down).hypot(to_x - x - right) < 0.01
    };
    Bounds::new(from + by - [2, 2], from + by + [2, 2]).points().find(is_there).unwrap()
}

/// Holds all that takes a neighbourhood to `step`, which says where an offset leads with no edge.
fn check<const N: usize, const K: usize>(
    bounds: Bounds<N>,
    hood: Neighbourhood<N>,
    wraps: [bool; N],
    step: impl Fn(Point<N>, Point<N>) -> Point<N>,
) {
    let hood = (0..N).filter(|&axis| wraps[axis]).fold(hood, Neighbourhood::wrapping_axis);
    assert_eq!(hood.wraps(), wraps.contains(&true));
    let target = |from, offset: usize| {
        let (mut to, min) = (step(from, hood.offsets()[offset]), bounds.min());
        for axis in (0..N).filter(|&axis| wraps[axis]) {
            to[axis] = min[axis] + (to[axis] - min[axis]).rem_euclid(bounds.sides()[axis] as i64);
        }
        Some(to).filter(|&to| bounds.contains(to))
    };
    let targets = Field::from_fn(bounds, |from| {
        std::array::from_fn::<_, K, _>(|offset| target(from, offset))
    });
    let around = |from| targets[from].into_iter().flatten();
    let context = format!("{bounds:?}, {hood:?}");
    assert!(bounds.points().all(|at| bounds.around(at, &hood).eq(around(at))), "{context}");

    let mut rng = Rng::with_seed(bounds.size() as u64);
    let live = Field::from_fn(bounds, |_| rng.u8(..3) == 0);
    let count = |at| around(at).filter(|&to| live[to]).count();
    let rule = |alive: bool, count: usize| {
        alive != [false, true, true, false, true, false, true, false, true][count]
    };
    let next = Field::from_fn(bounds, |at| rule(live[at], count(at)));
    let automaton =
        Automaton::new(&hood, |&alive| alive, |&alive, count: u8| rule(alive, count.into()));
    assert!(automaton.step(live.clone()) == next, "{context}");
    let set = live.set_of(|&alive| alive);
    assert!(set.step(&hood, rule).to_field() == next, "{context}");
    let spread: BTreeSet<_> = live.find_all(true).flat_map(|at| around(at).chain([at])).collect();
    assert!(set.spread(&hood).iter().eq(spread), "{context}");

    let digest = |seen: [u32; K]| seen.into_iter().fold(0_u32, |all, one| all.rotate_left(5) ^ one);
    let names = Field::from_fn(bounds, |_| rng.u32(..));
    let seen = targets.map(|targets| digest(targets.map(|to| to.map_or(7, |to| names[to]))));
    assert!(
        OrderedAutomaton::new(&hood, 7, |_, seen| digest(seen)).step(names) == seen,
        "{context}"
    );

    let number = |at| bounds.index_of(at).unwrap();
    let steps = |at| around(at).filter(|&to| !live[to]).map(|to| (number(to), 1)).collect();
    let starts = Vec::from_iter(bounds.points().take(1).map(|at| (number(at), 0)));
    let expected = naive::costs(&Graph { edges: bounds.points().map(steps).collect(), starts });
    for moves in [(!&set).moves(&hood), live.moves_between(&hood, |_, &to| !to)] {
        let wave = Bfs::new(bounds).sources(bounds.points().take(1)).run_on(moves);
        assert!(bounds.points().map(|at| wave.distance(at)).eq(expected.clone()), "{context}");
    }
}

fn plane(corner: [i64; 2], rows: i64, cols: i64) -> Bounds<2> {
    Bounds::new(corner, Point(corner) + [rows - 1, cols - 1])
}

#[test]
#[ignore = "slow"]
fn each_axis_wraps_by_choice() {
    // An automaton takes the largest a band at a time.
    let sides = iproduct!([0, 1, 2, 5], [1, 3, 65]).chain([(300, 70)]);
    for ((rows, cols), rows_wrap, cols_wrap) in iproduct!(sides, [false, true], [false, true]) {
        let (bounds, wraps) = (plane([-1, 4], rows, cols), [rows_wrap, cols_wrap]);
        check::<2, 4>(bounds, FOUR, wraps, |at, by| at + by);
        check::<2, 8>(bounds, EIGHT, wraps, |at, by| at + by);
        check::<2, 8>(bounds, KNIGHT, wraps, |at, by| at + by);
    }
    let slanted = Neighbourhood::new([[1, 1, 1], [-1, 2, 0], [0, -1, -1], [1, 0, -3]]);
    for (max, axes) in iproduct!([[0, 1, 2], [2, 3, 4], [30, 25, 27]], 0..8) {
        let wraps = [1, 2, 4].map(|bit| axes & bit > 0);
        check::<3, 4>(Bounds::new([0; 3], max), slanted.clone(), wraps, |at, by| at + by);
    }
    assert_eq!(FOUR.wrapping_axis(0).wrapping_axis(1), FOUR.wrapping());
    assert_panics("no such axis", || FOUR.wrapping_axis(2));
}

#[test]
fn a_cylinder_has_two_islands() {
    let map: Grid<char> = "#..#\n....\n#...".parse().unwrap();
    let hoods = [FOUR, FOUR.wrapping_axis(1), FOUR.wrapping()];
    let by_table =
        hoods.each_ref().map(|hood| regions_on(map.moves(hood, |&it| it == '#')).count());
    let by_rule = hoods.each_ref().map(|hood| {
        regions(map.cells(), map.find_all('#'), |pos| {
            map.around(pos, hood).filter(|&to| map[to] == '#')
        })
        .count()
    });
    assert_eq!([by_table, by_rule], [[3, 2, 1]; 2]);
}

#[test]
fn every_layout_serves_wherever_a_neighbourhood_does() {
    let sides = iproduct!([0, 1, 2, 5, 6], [1, 2, 3, 6]).chain([(4, 65), (66, 4)]);
    let wrappings = [[false, false], [false, true], [true, false], [true, true]];
    for (layout, (rows, cols), corner, wraps) in
        iproduct!(LAYOUTS, sides, [[0, 0], [-3, 5]], wrappings)
    {
        let (bounds, step) = (plane(corner, rows, cols), |at, by| hex_step(layout, at, by));
        let axis = usize::from(matches!(layout, HexLayout::OddCols | HexLayout::EvenCols));
        if wraps[axis] && [rows, cols][axis] % 2 == 1 {
            assert_panics("side is even", || {
                bounds.moves(HEX.in_layout(layout).wrapping_axis(axis))
            });
            continue;
        }
        check::<2, 6>(bounds, HEX.in_layout(layout), wraps, step);
        // Neither fast path of the plane may mistake these for its own.
        check::<2, 4>(bounds, FOUR.in_layout(layout), wraps, step);
        check::<2, 8>(bounds, EIGHT.in_layout(layout), wraps, step);
        check::<2, 8>(bounds, KNIGHT.in_layout(layout), wraps, step);
    }
}

#[test]
fn layouts_convert_and_measure() {
    for layout in LAYOUTS {
        let hexes = HEX.in_layout(layout);
        assert_eq!(layout.to_axial(Point::ORIGIN), Point::ORIGIN);
        for from in plane([-3, -3], 6, 6).points() {
            let axial = layout.to_axial(from);
            let expected = HexDir::ALL.map(|dir| hex_step(layout, from, dir.into()));
            assert_eq!(HexDir::ALL.map(|dir| layout.to_offset(axial + dir)), expected);
            assert!(hexes.around(from).eq(expected));

            let wave = Bfs::new(Hashed::new()).sources([from]).limit(4).run(|at| hexes.around(at));
            assert!(wave.iter().all(|it| layout.distance(from, it.state) == it.distance));
        }
        assert_panics("overflows", || {
            layout.to_axial([i64::MIN, i64::MAX]) + layout.to_axial([i64::MAX, i64::MIN])
        });
    }
}

#[test]
fn a_set_with_no_edge_steps_in_a_layout() {
    let (mut rng, rule) = (Rng::with_seed(6), |alive, count| count == 2 || alive && count == 1);
    for layout in LAYOUTS {
        let live = PointSet::from_iter(plane([-4, -3], 8, 7).points().filter(|_| rng.bool()));
        let count = |at| {
            HEX.offsets().iter().filter(|&&by| live.contains(hex_step(layout, at, by))).count()
        };
        let expected =
            plane([-5, -4], 10, 9).points().filter(|&at| rule(live.contains(at), count(at)));
        assert_eq!(
            live.step(HEX.in_layout(layout), rule).iter().collect_vec(),
            expected.collect_vec()
        );
    }
}

#[test]
fn a_hex_map_with_its_odd_rows_shifted_has_one_island() {
    let (map, hexes) =
        ("..\n#.\n.#".parse::<Grid<char>>().unwrap(), HEX.in_layout(HexLayout::OddRows));
    assert_eq!(regions_on(map.moves(&hexes, |&cell| cell == '#')).count(), 1);

    let (cells, from, to) = (Cells::new(4, 6), Pos::new(1, 3), Pos::new(2, 4));
    assert_eq!(HexLayout::OddRows.distance(from, to), 1);
    assert_eq!(bfs(cells, [from], |pos| cells.around(pos, &hexes)).distance(to), Some(1));
    assert_eq!(Bfs::new(cells).sources([from]).run_on(cells.moves(&hexes)).distance(to), Some(1));
}
