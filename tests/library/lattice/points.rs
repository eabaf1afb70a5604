//! Points and hexagons, against plain arithmetic and breadth-first rings.

use std::collections::BTreeSet;

use gridorbit::lattice::{HEX, HexDir, Point};
use gridorbit::prelude::*;
use itertools::{Itertools, iproduct};

use crate::support::harness::assert_panics;

#[test]
fn arithmetic_goes_axis_by_axis() {
    let (a, b) = (Point([1, -2, 30]), Point([4, 5, -6]));
    assert_eq!(
        [a + b, a - b, a * -2, -a],
        [[5, 3, 24], [-3, -7, 36], [-2, 4, -60], [-1, 2, -30]].map(Point)
    );
    assert_eq!(
        [a.min_each(b), a.max_each(b), a.signum()],
        [[1, -2, -6], [4, 5, 30], [1, -1, 1]].map(Point)
    );
    assert_eq!((a.l1_distance(b), a.linf_distance(b)), (46, 36));
    assert_eq!((a.resized(), a.resized()), (Point([1, -2]), Point([1, -2, 30, 0])));

    let mut moved = a;
    moved += [1, 1, 1];
    moved -= b;
    assert_eq!(moved, Point([-2, -6, 37]));
    assert_eq!("^^>".chars().filter_map(Dir::from_char).sum::<Point<2>>(), Point([-2, 1]));
}

#[test]
fn arithmetic_never_wraps() {
    let (least, most) = (Point([i64::MIN; 2]), Point([i64::MAX; 2]));
    assert_panics("overflows", || most + Dir::Down);
    assert_panics("overflows", || least - [0, 1]);
    assert_panics("overflows", || most * 2);
    assert_panics("overflows", || -least);
    assert_panics("overflows", || least.turn_right());
    assert_panics("overflows", || least.l1_distance(most));
    assert_panics("overflows", || least.hex_distance(most));
    assert_panics("overflows", || FOUR.around(most).count());
    assert_eq!(least.linf_distance(most), u64::MAX);
}

#[test]
fn points_turn_as_directions_do() {
    for dir in Dir::ALL {
        assert_eq!(Point::from(dir).turn_right(), dir.turn_right().into());
        assert_eq!(Point::from(dir).turn_left(), dir.turn_left().into());
    }
    assert_eq!(Point([1, 2, 3]).turn(0, 2), Point([-3, 2, 1]));
    assert_panics("two different axes below 3", || Point([1, 2, 3]).turn(1, 1));
    assert_panics("two different axes below 3", || Point([1, 2, 3]).turn(0, 3));
}

#[test]
fn many_turns_at_once_go_round_the_list_of_directions() {
    fn check<D: Copy + PartialEq + std::fmt::Debug>(all: &[D], turn_by: fn(D, i64) -> D) {
        for turns in (-20..20).chain([i64::MIN, i64::MAX]) {
            let mut expected = all.to_vec();
            let places = (turns.unsigned_abs() % all.len() as u64) as usize;
            if turns < 0 {
                expected.rotate_right(places)
            } else {
                expected.rotate_left(places)
            }
            assert_eq!(Vec::from_iter(all.iter().map(|&dir| turn_by(dir, turns))), expected);
        }
    }
    check(&Dir::ALL, Dir::turn_by);
    check(&Dir8::ALL, Dir8::turn_by);
    check(&HexDir::ALL, HexDir::turn_by);
}

#[test]
fn quarter_turns_give_the_24_rotations_of_a_cube() {
    let turns = |point: Point<3>| [point.turn(0, 1), point.turn(1, 2)];
    assert_eq!(bfs(Hashed::new(), [Point([1, 2, 3])], turns).count(), 24);
}

#[test]
fn hex_distance_counts_rings() {
    let centre = Point([3, -8]);
    let mut disc = BTreeSet::from([centre]);
    for radius in 1..=6 {
        let ring = &iproduct!(&disc, HexDir::ALL).map(|(&at, dir)| at + dir).collect() - &disc;
        assert_eq!(ring.len() as u64, 6 * radius);
        assert!(
            ring.iter()
                .all(|&at| at.hex_distance(centre) == radius && centre.hex_distance(at) == radius)
        );
        disc.extend(ring);
    }
}

#[test]
fn hex_directions_go_round_clockwise() {
    assert_eq!(HexDir::ALL.map(HexDir::name), ["ne", "e", "se", "sw", "w", "nw"]);
    assert_eq!(HexDir::ALL.map(Point::from), HEX.offsets());
    for (before, dir, after) in HexDir::ALL.into_iter().circular_tuple_windows() {
        assert_eq!((dir.turn_left(), dir.turn_right()), (before, after));
        assert_eq!(Point::from(before) + after, dir.into());
        assert_eq!(Point::from(dir) + dir.opposite(), Point::ORIGIN);
        assert_eq!(HexDir::from_name(&dir.name().to_uppercase()), Some(dir));
    }
    let flat = ["ne", "se", "s", "sw", "nw", "n"].map(HexDir::from_flat_name);
    assert_eq!(flat, HexDir::ALL.map(Some));
    assert_eq!((HexDir::from_name("n"), HexDir::from_flat_name("e")), (None, None));
}
