//! The set and the map that grow, against a `BTreeSet` and a `BTreeMap`.

use std::array;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use fastrand::Rng;
use gridorbit::lattice::HexLayout;
use gridorbit::prelude::*;
use itertools::Itertools;

use crate::support::harness::assert_panics;

/// Where tiles meet, on both sides of zero, and where the lattice ends.
const SEAMS: [i64; 11] =
    [0, 8, -8, 16, 64, -64, 1024, -1024, 10_i64.pow(18), i64::MAX - 7, i64::MIN + 8];

/// Gives points round a few centres, whose coordinates are among the first `seams`.
fn points_at_seams<const N: usize>(seed: u64, seams: usize) -> impl FnMut() -> Point<N> {
    let mut rng = Rng::with_seed(seed);
    let centres: [[i64; N]; 3] = array::from_fn(|_| array::from_fn(|_| SEAMS[rng.usize(..seams)]));
    let spread = rng.i64(1..=8).min(16 / N as i64 + 1);
    move || Point(centres[rng.usize(..3)].map(|at| at + rng.i64(-spread..spread)))
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn checked_sum<const N: usize>(point: Point<N>, by: Point<N>) -> Option<Point<N>> {
    let fits = (0..N).all(|axis| point[axis].checked_add(by[axis]).is_some());
    fits.then(|| Point(array::from_fn(|axis| point[axis] + by[axis])))
}

#[track_caller]
fn assert_holds<const N: usize>(ours: &PointSet<N>, theirs: &BTreeSet<Point<N>>) {
    assert_eq!(ours.iter().collect_vec(), theirs.iter().copied().collect_vec());
    assert_eq!((ours.len(), ours.is_empty()), (theirs.len(), theirs.is_empty()));
    // However a set came about, it is the same value as one that was made afresh.
    let afresh = PointSet::from_iter(theirs.iter().rev());
    assert!(*ours == afresh && hash(ours) == hash(&afresh));
}

macro_rules! in_each_dimension {
    ($check:ident, $seeds:expr) => {
        for seed in $seeds {
            for check in [$check::<1>, $check::<2>, $check::<3>, $check::<4>, $check::<9>] {
                check(seed);
            }
        }
    };
}

#[test]
fn a_set_changes_as_the_standard_one_does() {
    fn check<const N: usize>(seed: u64) {
        let (mut rng, mut point) = (Rng::with_seed(seed), points_at_seams::<N>(seed, SEAMS.len()));
        let (mut ours, mut theirs) = (PointSet::new(), BTreeSet::new());
        for point in (0..200).map(|_| point()) {
            assert_eq!(ours.contains(point), theirs.contains(&point));
            match rng.u8(..3) {
                0 => assert_eq!(ours.insert(point), theirs.insert(point)),
                1 => assert_eq!(ours.remove(point), theirs.remove(&point)),
                _ => {
                    ours.toggle(point);
                    _ = theirs.remove(&point) || theirs.insert(point);
                }
            }
        }
        assert_holds(&ours, &theirs);
        assert!(theirs.iter().all(|point| ours.remove(point)));
        assert_holds(&ours, &BTreeSet::new());
    }
    in_each_dimension!(check, 0..30);
    assert_eq!(format!("{:?}", PointSet::from_iter([2, 1, 2])), "{[1], [2]}");
}

#[test]
fn operators_do_what_the_standard_ones_do() {
    fn check<const N: usize>(seed: u64) {
        let mut point = points_at_seams::<N>(seed, SEAMS.len());
        let [a, b] = [seed % 7, seed].map(|len| BTreeSet::from_iter((0..len).map(|_| point())));
        for (a, b) in [(&a, &b), (&b, &a), (&a, &a), (&a, &(&a | &b))] {
            let [x, y] = [a, b].map(PointSet::from_iter);
            assert_holds(&(&x & &y), &(a & b));
            assert_holds(&(x.clone() | &y), &(a | b));
            assert_holds(&(&x ^ y.clone()), &(a ^ b));
            assert_holds(&(x.clone() - y.clone()), &(a - b));
            assert_eq!((x.is_subset(&y), x.is_disjoint(&y)), (a.is_subset(b), a.is_disjoint(b)));
            assert_eq!((x == y, hash(&x) == hash(&y)), (a == b, a == b));
            assert_eq!(x.bounds(), Bounds::enclosing(a));
        }
    }
    in_each_dimension!(check, 0..40);
}

#[test]
fn a_shift_moves_each_member_or_panics_if_one_overflows() {
    fn check<const N: usize>(seed: u64) {
        let (mut rng, seams) = (Rng::with_seed(seed), SEAMS.len() - 2 * (seed as usize % 2));
        let mut point = points_at_seams::<N>(seed, seams);
        let members = BTreeSet::from_iter((0..60).map(|_| point()));
        let set = PointSet::from_iter(&members);
        for reach in [0, 1, 2, 70, 2000, 1 << 62, i64::MAX] {
            let by = Point(array::from_fn(|_| rng.i64(-reach..=reach)));
            let Some(moved) = members.iter().map(|&at| checked_sum(at, by)).collect() else {
                assert_panics("overflows", || set.shift(by));
                continue;
            };
            assert_holds(&set.shift(by), &moved);
            assert_holds(&set.spread(Neighbourhood::new([by])), &(&members | &moved));
            let mut changed = set.clone();
            changed.shift_in_place(by);
            changed.spread_in_place(Neighbourhood::new([-by]));
            assert_holds(&changed, &(&members | &moved));
        }
    }
    in_each_dimension!(check, 0..30);
}

#[test]
fn hexagons_in_a_layout_move_as_those_in_a_box_do() {
    let room = Bounds::new([-40, -40], [40, 90]);
    let rule = |alive, count| count == 2 || alive && count == 1;
    for (seed, layout) in (0..).zip([HexLayout::OddRows, HexLayout::EvenCols, HexLayout::Axial]) {
        let mut rng = Rng::with_seed(seed);
        let set = PointSet::from_iter(room.with_margin(-9).points().filter(|_| rng.bool()));
        let (boxed, hexes) = (StateSet::from_states(room, &set), HEX.in_layout(layout));
        let by = HexDir::SouthWest.in_layout(layout) * 3;
        assert!(set.shift(by).iter().eq(&boxed.shift(by)));
        assert!(set.spread(&hexes).iter().eq(&boxed.spread(&hexes)));
        let lopsided = Neighbourhood::new([HexDir::East, HexDir::SouthEast, HexDir::NorthWest]);
        for neighbourhood in [hexes, lopsided.in_layout(layout)] {
            let expected = boxed.step(&neighbourhood, rule);
            assert!(set.step(&neighbourhood, rule).iter().eq(&expected));
            let automaton = Automaton::new(neighbourhood, |&it| it, |&it, n| rule(it, n.into()));
            let map = automaton.step_unbounded(boxed.to_field().with_background(false));
            assert!(map.find_all(true).eq(&expected));
        }
    }
}

/// Some clumps are dense enough for a box, and lie at every distance from each other and from lone points.
#[test]
fn clumps_are_stepped_apart_only_where_they_share_no_neighbour() {
    let rule = |_, count| count % 2 == 1;
    let leaps = Neighbourhood::new([[0, 3], [2, -1], [-1, 0], [0, -2], [1, 1]]);
    for (gap, axis) in (0..80).cartesian_product(0..2) {
        let (mut rng, mut apart) = (Rng::with_seed(gap as u64), Point::ORIGIN);
        apart[axis] = 12 + gap;
        let corners = [Point([-5, 51]), Point([-5, 51]) + apart, Point([1 << 40, 0])];
        let clumps = corners.into_iter().flat_map(|at| Bounds::new(at, at + [11, 11]).points());
        let lone = [Point([-7, 49]) - apart, Point([0, -1 << 40])];
        let live = BTreeSet::from_iter(clumps.filter(|_| rng.bool()).chain(lone));
        for neighbourhood in [&EIGHT, &leaps] {
            let seen = live.iter().cartesian_product(neighbourhood.offsets());
            let counts = seen.map(|(&at, &by)| at - by).counts();
            let expected = counts.into_iter().filter(|it| rule(true, it.1)).map(|it| it.0);
            let next = PointSet::from_iter(&live).step(neighbourhood, rule);
            assert_holds(&next, &expected.collect());
        }
    }
}

#[track_caller]
fn assert_maps<const N: usize>(
    ours: &PointMap<u8, N>,
    background: u8,
    theirs: &BTreeMap<Point<N>, u8>,
) {
    let differing = theirs.iter().filter(|it| *it.1 != background).map(|(&at, value)| (at, value));
    assert_eq!(ours.iter().collect_vec(), differing.clone().collect_vec());
    let mut afresh = PointMap::with_background(background);
    afresh.extend(differing.rev().map(|(at, &value)| (at, value)));
    assert!(*ours == afresh && hash(ours) == hash(&afresh));
}

#[test]
fn a_map_changes_as_the_standard_one_does() {
    fn check<const N: usize>(seed: u64) {
        let (mut rng, mut point) = (Rng::with_seed(seed), points_at_seams::<N>(seed, SEAMS.len()));
        let (mut ours, mut theirs) = (PointMap::with_background(1), BTreeMap::new());
        for (read, written) in (0..600).map(|_| point()).tuples() {
            assert_eq!(ours[read], *theirs.get(&read).unwrap_or(&1));
            // Most values are background, so that tiles fall blank and are used again.
            let value = [1, 1, 1, 0, 2][rng.usize(..5)];
            ours[written] = value;
            theirs.insert(written, value);
        }
        assert_maps(&ours, 1, &theirs);
        let holding = |value| theirs.iter().filter(move |it| *it.1 == value).map(|it| *it.0);
        assert!(ours.find_all(2).eq(holding(2)));
        assert_holds(&ours.set_of(|&value| value != 1), &holding(0).chain(holding(2)).collect());
        let mut more = ours.map(|value| value + 5);
        assert_maps(&more, 6, &theirs.iter().map(|(&at, value)| (at, value + 5)).collect());

        let before = more.clone();
        more[point()] = 9;
        assert_eq!([more == before, before == more, hash(&more) == hash(&before)], [false; 3]);
    }
    in_each_dimension!(check, 0..30);
    assert_ne!(PointMap::<_, 2>::with_background(0), PointMap::with_background(1));
}

#[test]
fn automata_step_the_background_too() {
    fn check<const N: usize>(seed: u64) {
        let (mut rng, mut point) = (Rng::with_seed(seed), points_at_seams::<N>(seed, 9));
        let offsets: [_; 3] = array::from_fn(|_| Point(array::from_fn(|_| rng.i64(-2..=1))));
        let table = (0..81).map(|_| rng.u8(..3)).collect_vec();
        let by_order = |&own: &u8, seen: [u8; 3]| {
            table[usize::from(seen.iter().fold(own, |n, it| 3 * n + it))]
        };
        let by_sum = |&own: &u8, sum: u8| table[usize::from(7 * own + sum)];
        let ordered = OrderedAutomaton::new(Neighbourhood::new(offsets), 99, by_order);
        let summing = Automaton::new(Neighbourhood::new(offsets).wrapping(), |&it| it, by_sum);

        let mut theirs =
            BTreeMap::from_iter((0..[5, 300][seed as usize % 2]).map(|_| (point(), rng.u8(..3))));
        let (mut ours, mut background) = (PointMap::with_background(0), 0);
        ours.extend(theirs.clone());
        for is_ordered in [true, false, true] {
            let rule = |own, seen: [u8; 3]| match is_ordered {
                true => by_order(&own, seen),
                false => by_sum(&own, seen.iter().sum()),
            };
            let at = |point| *theirs.get(&point).unwrap_or(&background);
            let near =
                theirs.keys().flat_map(|&to| offsets.map(|by| to - by).into_iter().chain([to]));
            theirs = near.map(|it| (it, rule(at(it), offsets.map(|by| at(it + by))))).collect();
            background = rule(background, [background; 3]);
            ours = if is_ordered {
                ordered.step_unbounded(ours)
            } else {
                summing.step_unbounded(&ours)
            };
            assert_maps(&ours, background, &theirs);
        }
    }
    in_each_dimension!(check, 0..12);
}

#[test]
fn a_map_is_the_state_of_an_orbit() {
    // A blinker, whose whole plane also changes colour in every round.
    let negative = OrderedAutomaton::new(EIGHT, false, |&own, seen: [bool; 8]| {
        let lit = seen.iter().filter(|&&it| it).count();
        let (is_dark, count) = (lit + usize::from(own) < 5, lit.min(8 - lit));
        is_dark != (count == 3 || count == 2 && own == is_dark)
    });
    let start = Grid::filled(1, 3, true).with_background(false);
    let orbit = Orbit::new(start, |map| Some(negative.step_unbounded(map)));
    assert_eq!(
        (orbit.fate(), orbit.record().period()),
        (Fate::Loops { tail: 0, period: 2 }, Some(2))
    );
    assert!(orbit.nth(1).unwrap().find_all(false).eq([-1, 0, 1].map(|row| Point([row, 1]))));
}

#[test]
fn a_map_shows_what_differs_from_the_background() {
    let mut map = PointMap::with_background('.');
    assert_eq!(map.to_string(), "");
    map.extend([([-1, 64], 'a'), ([0, 62], 'b'), ([9, 9], '.')]);
    assert_eq!(
        (map.to_string().as_str(), map.bounds()),
        ("..a\nb..", Bounds::new([-1, 62], [0, 64]))
    );
    assert_eq!(format!("{map:?}"), "{[-1, 64]: 'a', [0, 62]: 'b'} amid '.'");
    assert_eq!(map.to_field().with_background('.'), map);
}

#[test]
fn what_cannot_be_held_is_a_panic() {
    let mut map = PointMap::with_background(200_u8);
    assert_panics("endless", || map.find_all(200));
    assert_panics("a wider type", || {
        Automaton::new(FOUR, |&it: &u8| it, |_, sum| sum).step_unbounded(&map)
    });
    map.extend([([0, 0], 1), ([1 << 40, 1 << 40], 1)]);
    assert_panics("too large", || map.to_field());
    map[[i64::MAX, 0]] = 0;
    assert_panics("overflows", || {
        OrderedAutomaton::new(FOUR, 0, |_, [up, _, _, _]| up).step_unbounded(&map)
    });
}
