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

const LAYOUTS: [HexLayout; 5] = [
    HexLayout::OddRows,
    HexLayout::EvenRows,
    HexLayout::OddCols,
    HexLayout::EvenCols,
    HexLayout::Axial,
];

/// The axis that numbers the lines of a layout.
fn axis_of(layout: HexLayout) -> usize {
    usize::from(matches!(layout, HexLayout::OddCols | HexLayout::EvenCols))
}

/// Down and right, where neighbours are 1 apart.
fn centre(layout: HexLayout, Point([row, col]): Point<2>) -> [f64; 2] {
    let shift = |line: i64, parity| if line.rem_euclid(2) == parity { 0.5 } else { 0.0 };
    let (y, x, pitch) = (row as f64, col as f64, 0.75_f64.sqrt());
    match layout {
        HexLayout::OddRows => [y * pitch, x + shift(row, 1)],
        HexLayout::EvenRows => [y * pitch, x + shift(row, 0)],
        HexLayout::OddCols => [y + shift(col, 1), x * pitch],
        HexLayout::EvenCols => [y + shift(col, 0), x * pitch],
        HexLayout::Axial => [y * pitch, x + y / 2.0],
    }
}

/// The cell whose centre is where the axial move `by` leads. Its axes point south-east and east, or
/// among columns south and south-east.
fn hex_step(layout: HexLayout, from: Point<2>, by: Point<2>) -> Point<2> {
    let (rows, cols, pitch) = (by.row() as f64, by.col() as f64, 0.75_f64.sqrt());
    let [down, right] = match layout {
        HexLayout::OddRows | HexLayout::EvenRows | HexLayout::Axial => {
            [rows * pitch, cols + rows / 2.0]
        }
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
        let axis = axis_of(layout);
        if layout != HexLayout::Axial && wraps[axis] && [rows, cols][axis] % 2 == 1 {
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
            let distance = |to| axial.hex_distance(layout.to_axial(to));
            assert!(wave.iter().all(|it| distance(it.state) == it.distance));
        }
    }
    for layout in &LAYOUTS[..4] {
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
    assert_eq!(hexes.distance_to(cells, to)(from), 1);
    assert_eq!(bfs(cells, [from], |pos| cells.around(pos, &hexes)).distance(to), Some(1));
    assert_eq!(Bfs::new(cells).sources([from]).run_on(cells.moves(&hexes)).distance(to), Some(1));
}

#[test]
fn hexagons_on_a_grid_need_their_layout() {
    let map: Grid<char> = "..\n#.\n.#".parse().unwrap();
    let (land, corner) = (map.set_of(|&cell| cell == '#'), Pos::new(0, 0));
    let some = Neighbourhood::new(HexDir::ALL);
    for hood in [HEX, HEX.wrapping_axis(1), some, Neighbourhood::new([HexDir::SouthEast; 6])] {
        let why = "need a layout";
        assert_panics(why, || map.moves(&hood, |_| true));
        assert_panics(why, || map.moves_between(&hood, |_, _| true));
        assert_panics(why, || map.around(corner, &hood).count());
        assert_panics(why, || land.spread(&hood));
        assert_panics(why, || land.step(&hood, |_, count| count > 0));
        assert_panics(why, || hood.distance_to(map.cells(), corner));
        assert_panics(why, || Automaton::new(&hood, |_| true, |&it, _| it).step(map.clone()));
        assert_panics(why, || {
            OrderedAutomaton::new(&hood, '.', |&it, _: [char; 6]| it).step(map.clone())
        });
    }
    assert_panics("need a layout", || land.shift(HexDir::SouthEast));
    assert_panics("need a layout", || land.wrapping_shift(HexDir::East));
    assert_panics("differ in their layouts", || {
        Neighbourhood::new(LAYOUTS.map(|layout| HexDir::East.in_layout(layout)))
    });

    let islands = |layout| regions_on(land.moves(HEX.in_layout(layout))).count();
    assert_eq!([HexLayout::OddRows, HexLayout::Axial].map(islands), [1, 2]);
}

#[test]
fn a_set_shifts_in_a_layout() {
    let one = StateSet::from_states(Cells::new(3, 3), [Pos::new(1, 0)]);
    let moved = one.shift(HexDir::SouthEast.in_layout(HexLayout::OddRows));
    assert!(moved.iter().eq([Pos::new(2, 1)]));
    let corner = StateSet::from_states(Cells::new(3, 3), [Pos::new(0, 0)]);
    assert_eq!(corner.shift(HexDir::SouthEast.in_layout(HexLayout::OddRows) * 2), moved);

    let (mut rng, room) = (Rng::with_seed(7), plane([-3, 5], 6, 70));
    for (layout, dir) in iproduct!(LAYOUTS, HexDir::ALL) {
        let set = StateSet::from_states(room, room.points().filter(|_| rng.bool()));
        let targets = set.iter().map(|at| hex_step(layout, at, dir.into())).collect_vec();
        let inside = targets.iter().copied().filter(|&at| room.contains(at));
        assert_eq!(set.shift(dir.in_layout(layout)), StateSet::from_states(room, inside));
        let wrapped = targets.iter().map(|&at| room.wrap(at));
        assert_eq!(set.wrapping_shift(dir.in_layout(layout)), StateSet::from_states(room, wrapped));
    }
}

/// Holds the distance from every point to every other to a naive search of the box.
fn check_distances<const N: usize>(room: Bounds<N>, hood: &Neighbourhood<N>) {
    let steps = |at| room.around(at, hood).map(|to| (room.index_of(to).unwrap(), 1)).collect();
    let graph = Graph { edges: room.points().map(steps).collect(), starts: Vec::new() };
    for (number, goal) in room.points().enumerate() {
        let distances = room.points().map(hood.distance_to(room, goal)).map(Some);
        assert!(distances.eq(naive::costs_from(&graph, number)), "{room:?}, {hood:?}, {goal:?}");
    }
}

#[test]
fn a_neighbourhood_measures_as_it_moves() {
    let hoods = LAYOUTS.map(|layout| HEX.in_layout(layout)).into_iter().chain([FOUR, EIGHT, HEX]);
    let sides = [(2, 2), (2, 10), (10, 2), (4, 6), (1, 5), (5, 1), (3, 4), (4, 3)];
    for (hood, (rows, cols), corner, axes) in iproduct!(hoods, sides, [[0, 0], [-3, 5]], 0..4) {
        let wraps = |&axis: &usize| axes >> axis & 1 == 1;
        let alternating = LAYOUTS[..4].iter().find(|&&layout| hood == HEX.in_layout(layout));
        if alternating
            .map(|&it| axis_of(it))
            .is_some_and(|it| wraps(&it) && [rows, cols][it] % 2 == 1)
        {
            continue;
        }
        let hood = (0..2).filter(wraps).fold(hood, Neighbourhood::wrapping_axis);
        check_distances(plane(corner, rows, cols), &hood);
    }
    for hood in [Neighbourhood::faces(), Neighbourhood::shell()] {
        check_distances(Bounds::new([0; 3], [1, 2, 4]), &hood.wrapping_axis(2));
    }
    for hood in [KNIGHT, FOUR.in_layout(HexLayout::OddRows), Neighbourhood::new([Dir::Up; 4])] {
        assert_panics("search the empty box", || {
            hood.distance_to(Cells::new(4, 4), Pos::new(0, 0))
        });
    }
}

#[test]
fn an_estimate_on_a_cylinder_goes_round_it() {
    let (world, hexes) = (Cells::new(4, 10), HEX.in_layout(HexLayout::OddRows).wrapping_axis(1));
    let (start, goal) = (Pos::new(0, 1), Pos::new(0, 8));
    let search = Dijkstra::new(world).sources([start]).estimate(hexes.distance_to(world, goal));
    let sail = |pos| world.around(pos, &hexes).map(|to| (to, 1));
    assert_eq!(search.run_until(sail, |pos| pos == goal).distance(goal), Some(3));
}
