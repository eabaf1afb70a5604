//! Positions, offsets and directions: their operators, names and conversions.

use std::ops::Add;

use gridorbit::grid::{Cells, Dir8, Dirs};
use gridorbit::lattice::{Field, Point};
use gridorbit::prelude::*;
use itertools::{Itertools, iproduct};

use crate::support::harness::assert_panics;

#[test]
fn positions_and_offsets_add_and_subtract() {
    let (a, b, by) = (Pos::new(2, 7), Pos::new(5, 3), Offset::new(3, -4));
    assert_eq!((b - a, a + by, b - by), (by, b, a));
    assert_eq!([by + by, by * 2, by - -by], [Offset::new(6, -8); 3]);
    assert_eq!((by.turn_right(), by.turn_left()), (Offset::new(-4, -3), Offset::new(4, 3)));
    assert_eq!((a + Dir::Up, a + Dir8::DownLeft), (Pos::new(1, 7), Pos::new(3, 6)));
    assert_eq!(a.linf_distance(b), 4);

    let (mut pos, mut sum) = (a, by);
    sum += Offset::new(1, 1);
    sum -= Offset::new(2, 0);
    pos += sum;
    pos -= Offset::new(1, 1);
    pos += Dir::Right;
    pos += Dir8::UpRight;
    assert_eq!(pos, Pos::new(2, 5));
}

#[test]
fn operators_never_wrap() {
    assert_panics("leads to no position", || Pos::new(0, 3) + Dir::Up);
    assert_panics("leads to no position", || Pos::new(0, usize::MAX) + Dir::Right);
    assert_panics("overflows", || Pos::new(usize::MAX, 0) - Pos::new(0, 0));
    assert_panics("overflows", || Offset::new(isize::MAX, 0) * 2);
    assert_panics("overflows", || -Offset::new(0, isize::MIN));
}

/// A blanket impl in the library would collide with this one.
#[test]
fn users_can_add_moves_of_their_own() {
    struct Leap;

    impl From<Leap> for Offset {
        fn from(_: Leap) -> Self {
            Self::new(2, 1)
        }
    }

    impl Add<Leap> for Pos {
        type Output = Self;

        fn add(self, leap: Leap) -> Self {
            self + Offset::from(leap)
        }
    }

    assert_eq!(Pos::new(0, 0) + Leap, Pos::new(2, 1));
}

#[test]
fn directions_read_and_print_in_three_alphabets() {
    let alphabets = [Dir::arrow, Dir::letter, Dir::compass];
    for (symbol, text) in alphabets.into_iter().zip(["^>v<", "URDL", "NESW"]) {
        assert_eq!(String::from_iter(Dir::ALL.map(symbol)), text);
        assert!(text.chars().map(Dir::from_char).eq(Dir::ALL.map(Some)));
    }
    assert_eq!((char::MIN..='ÿ').filter_map(Dir::from_char).count(), 12);
}

#[test]
fn eight_directions_go_round_clockwise() {
    assert_eq!(Dir8::ALL.map(Dir8::name), ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]);
    for (before, dir, after) in Dir8::ALL.into_iter().circular_tuple_windows() {
        assert_eq!((dir.turn_left(), dir.turn_right()), (before, after));
        assert_eq!(Point::from(dir), dir.name().chars().filter_map(Dir::from_char).sum());
        assert_eq!(Offset::from(dir.opposite()), -Offset::from(dir));
        assert_eq!(dir.is_diagonal(), dir.name().len() == 2);
        assert_eq!(Dir8::from_name(&dir.name().to_lowercase()), Some(dir));
    }
    assert_eq!(Dir::ALL.map(|dir| Offset::from(Dir8::from(dir))), Dir::ALL.map(Offset::from));
}

#[test]
fn the_direction_to_a_cell_is_that_of_the_ray_which_meets_it() {
    let cells = Cells::new(4, 5);
    for (from, to) in iproduct!(cells.positions(), cells.positions()) {
        let meets = |by: Offset| cells.ray(from, by).contains(&to);
        assert_eq!(from.dir_to(to), Dir::ALL.into_iter().find(|&dir| meets(dir.into())));
        assert_eq!(from.dir8_to(to), Dir8::ALL.into_iter().find(|&dir| meets(dir.into())));
    }
}

#[test]
fn directions_are_a_space() {
    assert!(Dirs.states().eq(Dir::ALL));
    assert_eq!(Dir::ALL.map(|dir| Dirs.index_of(dir)), [0, 1, 2, 3].map(Some));
    assert_panics("not below the size", || Dirs.state_at(4));
}

#[test]
fn a_grid_is_a_box_of_points() {
    for (rows, cols) in iproduct!(0..3, 0..4) {
        let grid = Grid::from_fn(rows, cols, Point::from);
        let field = Field::from(grid.clone());
        assert_eq!(field, Field::from_fn(grid.cells().bounds(), |point| point));
        assert_eq!(field.to_grid(), grid);
        assert!(grid.iter().all(|(pos, &point)| Pos::try_from(point) == Ok(pos)));
    }
    assert!(Pos::try_from(Point([3, -1])).is_err());
    assert_panics("overflows", || Point::from(Pos::new(0, usize::MAX)));
}

#[test]
fn copies_of_a_grid_tile_the_plane() {
    let grid = Grid::from_fn(2, 3, |pos| pos);
    let copies = [-1 << 60, -1 << 30, -2, -1, 0, 1, (1 << 31) / 3, 1 << 30, 1 << 60];
    for (pos, down, right) in iproduct!(grid.positions(), copies, copies) {
        assert_eq!(*grid.tiled(Point([2 * down, 3 * right]) + pos), pos);
    }
    assert_panics("no cells", || *Grid::filled(0, 2, 0).tiled(Point::ORIGIN));
}
