//! A field does what a grid does, wherever its corner is. Both are held to answers worked out by hand.

use std::collections::HashSet;

use fastrand::Rng;
use gridorbit::lattice::{Bounds, Field, Point, PointSet};
use gridorbit::prelude::*;
use itertools::{Itertools, iproduct};

use crate::support::harness::assert_panics;

const CORNER: Point<2> = Point([-3, 70]);

fn field_of<T: Clone>(grid: &Grid<T>, corner: Point<2>) -> Field<T, 2> {
    let bounds = Bounds::new(corner, corner + grid.bounds().max());
    Field::from_vec(bounds, grid.values().to_vec()).unwrap()
}

fn grids() -> impl Iterator<Item = Grid<u8>> {
    let mut rng = Rng::with_seed(21);
    iproduct!([0, 1, 2, 3, 9], [0, 1, 2, 5, 33])
        .map(move |(rows, cols)| Grid::from_fn(rows, cols, |_| rng.u8(..4)))
}

#[test]
fn a_field_moves_as_a_grid_does() {
    let moved = |pos: Pos| CORNER + pos;
    for grid in grids() {
        let field = field_of(&grid, CORNER);
        for pos in iproduct!(0..=grid.rows(), 0..=grid.cols()).map(|(row, col)| Pos::new(row, col))
        {
            assert_eq!(field.contains(moved(pos)), grid.contains(pos));
            assert_eq!(field.on_border(moved(pos)), grid.on_border(pos));
        }
        for (pos, at) in grid.positions().map(|pos| (pos, moved(pos))) {
            assert!(field.neighbours(at).eq(grid.neighbours(pos).map(moved)));
            assert!(field.neighbours(at).eq(field.around(at, FOUR)));
            for by in [Dir::Up * 1, Dir::Left * 2, Offset::new(4, -37)] {
                assert_eq!(field.step(at, by), grid.step(pos, by).map(moved));
                assert_eq!(field.wrapping_step(at, by), moved(grid.wrapping_step(pos, by)));
                assert_eq!(
                    field.bounds().wrap(at + by),
                    moved(grid.cells().wrap(Point::from(pos) + by))
                );
                assert_eq!(field.tiled(at + by), grid.tiled(Point::from(pos) + by));
                assert!(field.ray(at, by).eq(grid.ray(pos, by).map(moved)));
            }
        }
    }
}

#[test]
fn a_field_holds_and_shows_values_as_a_grid_does() {
    for mut grid in grids() {
        let mut field = field_of(&grid, CORNER);
        for value in 0..5 {
            let first = field.iter().find(|it| *it.1 == value).map(|it| it.0);
            assert_eq!(
                (field.find(value), grid.find(value).map(|pos| CORNER + pos)),
                (first, first)
            );
        }
        assert_eq!(format!("{field:3}"), format!("{grid:3}"));
        assert_eq!(field.render(|value| value + 5), grid.render(|value| value + 5));
        let marks = grid.render(|&value| if value == 0 { '#' } else { '.' });
        assert_eq!(grid.set_of(|&value| value == 0).to_string(), marks);
        assert_eq!(field.set_of(|&value| value == 0).to_string(), marks);
        for margin in 0..3 {
            let corner = CORNER - [margin as i64; 2];
            assert_eq!(field.padded(margin, 9), field_of(&grid.padded(margin, 9), corner));
        }

        field.iter_mut().for_each(|(at, value)| *value += (at - CORNER).col() as u8);
        grid.iter_mut().for_each(|(pos, value)| *value += pos.col as u8);
        if let Some((first, last)) = grid.positions().minmax().into_option() {
            field.swap(CORNER + first, CORNER + last);
            grid.swap(first, last);
        }
        assert_eq!(field, field_of(&grid, CORNER));
    }
}

#[test]
fn the_same_in_three_dimensions() {
    for max in iproduct!(0..3, 5..8, -2..1).map(<[i64; 3]>::from) {
        let field = Field::from_fn(Bounds::new([0, 5, -2], max), Some);
        let padded = field.padded(2, None);
        assert_eq!(padded.bounds(), field.bounds().with_margin(2));
        assert!(
            padded.iter().all(|(at, &value)| value == Some(at).filter(|&at| field.contains(at)))
        );
        for (at, value) in field.iter() {
            let touching = field.bounds().points().filter(|other| other.l1_distance(at) == 1);
            assert!(field.neighbours(at).sorted().eq(touching.clone()));
            assert_eq!(field.on_border(at), touching.count() < 6);
            assert_eq!(field.find(value), Some(at));
        }
    }
}

#[test]
fn misuse_of_a_field_says_what_was_wrong() {
    let field = Field::filled(Bounds::new([0, 0], [1, 1]), 0);
    assert_panics("[2, 0]) is outside", || field.clone().swap(Point::ORIGIN, Point([2, 0])));
    assert_panics("[2, 0]) is outside", || field.neighbours(Point([2, 0])).count());
    assert_panics("too large to number", || field.padded(1 << 20, 0));
    assert_panics("overflows", || field.padded(usize::MAX, 0));
}

#[test]
fn a_point_set_shows_the_box_round_it() {
    assert_eq!(PointSet::from_iter([[-1, 4], [1, 3], [1, 5]]).to_string(), ".#.\n...\n#.#");
    assert_eq!(PointSet::<2>::new().to_string(), "");
}

#[test]
fn the_eight_symmetries_come_in_one_order() {
    let grid: Grid<char> = "abc\ndef".parse().unwrap();
    let expected = [
        "abc def", "da eb fc", "fed cba", "cf be ad", "cba fed", "fc eb da", "def abc", "ad be cf",
    ];
    assert!(grid.symmetries().map(|it| it.to_string().replace('\n', " ")).eq(expected));

    for grid in grids() {
        let fields = grid.symmetries().map(Field::from);
        assert!(field_of(&grid, CORNER).symmetries().eq(fields));

        // With a member in each corner, a set has the grid's box.
        let pattern = grid.padded(1, 0);
        let members = PointSet::from_iter(pattern.find_all(0).map(|pos| CORNER + pos));
        let images = pattern.symmetries().map(|image| PointSet::from_iter(image.find_all(0)));
        assert!(members.symmetries().eq(images));
    }
    assert!(PointSet::<2>::new().symmetries().all(|image| image.is_empty()));
}

/// The counts are those of OEIS A001168 and A000105.
#[test]
fn symmetries_count_the_polyominoes() {
    let at_origin = |shape: PointSet<2>| shape.symmetries().next().unwrap();
    let (mut fixed, mut counts) = (HashSet::from([PointSet::from_iter([[0, 0]])]), Vec::new());
    for size in 2..=6 {
        let grown = |shape: &PointSet<2>| {
            let beside = shape.iter().flat_map(|at| FOUR.around(at).collect_vec());
            beside.map(|new| at_origin(shape.iter().chain([new]).collect())).collect_vec()
        };
        fixed = fixed.iter().flat_map(grown).filter(|shape| shape.len() == size).collect();
        let least = |shape: &PointSet<2>| shape.symmetries().map(|it| it.to_string()).min();
        counts.push((fixed.len(), fixed.iter().map(least).unique().count()));
    }
    assert_eq!(counts, [(2, 1), (6, 2), (19, 5), (63, 12), (216, 35)]);
}
