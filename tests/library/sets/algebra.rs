//! A set as a value, against a `BTreeSet`.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use fastrand::Rng;
use gridorbit::grid::Cells;
use gridorbit::lattice::Bounds;
use gridorbit::prelude::*;
use gridorbit::search::contract;

use super::shapes::{Case, assert_holds, cases};
use crate::support::harness::assert_panics;

#[test]
fn members_counts_and_grids() {
    for Case { cells, set, members } in cases(1) {
        assert_holds(&set, members.clone());
        assert_eq!((set.len(), set.is_empty()), (members.len(), members.is_empty()));
        let (mut ours, mut theirs) = (set.iter(), members.iter().copied());
        for _ in 0..=members.len() / 2 {
            assert_eq!((ours.next_back(), ours.next()), (theirs.next_back(), theirs.next()));
        }
        let wider = Cells::new(cells.rows() + 1, cells.cols() + 1);
        assert!(wider.positions().all(|pos| set.contains(pos) == members.contains(&pos)));
        let grid = Grid::from_fn(cells.rows(), cells.cols(), |pos| members.contains(&pos));
        assert_eq!(set.to_grid(), grid);
        assert_holds(&StateSet::new(cells), []);
        assert_holds(&StateSet::full(cells), cells.positions());
    }
}

#[test]
fn operators_in_every_form() {
    let (rng, hasher) = (&mut Rng::with_seed(2), RandomState::new());
    for Case { cells, set: a, members: x } in cases(2) {
        let Case { set: b, members: y, .. } = Case::random(cells, rng);
        macro_rules! check {
            ($($op:tt $assign:tt),*) => {$(
                let (mut by_value, mut by_reference) = (a.clone(), a.clone());
                by_value $assign b.clone();
                by_reference $assign &b;
                assert_holds(&by_value, &x $op &y);
                let forms = [&a $op &b, a.clone() $op &b, &a $op b.clone(), a.clone() $op b.clone()];
                assert!(forms.iter().chain([&by_reference]).all(|set| *set == by_value));
            )*};
        }
        check!(& &=, | |=, ^ ^=, - -=);
        assert_holds(&!&a, cells.positions().filter(|pos| !x.contains(pos)));
        assert_eq!(hasher.hash_one(!!a.clone()), hasher.hash_one(&a));
        assert_eq!(a == b, x == y);
        assert_eq!((a.is_subset(&b), a.is_disjoint(&b)), (x.is_subset(&y), x.is_disjoint(&y)));
        assert!((&a & &b).is_subset(&a) && (&a - &b).is_disjoint(&b));
    }
}

#[test]
fn single_changes() {
    let rng = &mut Rng::with_seed(3);
    for Case { cells, mut set, mut members } in cases(3).filter(|case| case.cells.size() > 0) {
        for _ in 0..30 {
            let pos = cells.state_at(rng.usize(..cells.size()));
            match rng.u8(..3) {
                0 => assert_eq!(set.insert(pos), members.insert(pos)),
                1 => assert_eq!(set.remove(pos), members.remove(&pos)),
                _ => {
                    set.toggle(pos);
                    members = &members ^ &BTreeSet::from([pos]);
                }
            }
        }
        assert!(!set.remove(Pos::new(0, cells.cols())));
        assert_holds(&set, members);
    }
}

#[test]
fn any_space_will_do() {
    let pairs = StateSet::from_states((-2..2, false..=true), [(1, false), (-2, true), (1, false)]);
    assert_eq!(format!("{pairs:?}"), "{(-2, true), (1, false)}");
    assert_eq!((!pairs).len(), 6);

    let (names, same) = (Listed::new(["b", "a", "c"]), Listed::new(["b", "a", "c"]));
    let rest = StateSet::full(&names) - StateSet::from_states(&same, ["a"]);
    assert!(rest.iter().eq(["b", "c"]));

    let line = contract(0..9, [7, 2], |n| (n < 8).then_some(n + 1));
    let stops = StateSet::full(line.stops()) ^ StateSet::from_states(line.stops(), [7]);
    assert!(stops.iter().eq([2]));
}

#[test]
fn misuse_is_a_panic_that_says_so() {
    let (wide, tall) = (StateSet::full(Cells::new(2, 3)), StateSet::full(Cells::new(3, 2)));
    let mixed = "sets over different spaces do not mix: Cells(2 × 3) and Cells(3 × 2)";
    assert_panics(mixed, || &wide | &tall);
    assert_panics(mixed, || &tall - wide.clone());
    assert_panics(mixed, || wide.is_subset(&tall));
    assert_panics(mixed, || wide.is_disjoint(&tall));
    assert_panics(mixed, || Bfs::new(*wide.space()).source_set(&tall));
    assert_panics(mixed, || Bfs::new(*wide.space()).avoid_set(&tall));
    assert_panics(mixed, || Dijkstra::<_, u8>::new(*wide.space()).source_set(&tall));
    assert_panics(mixed, || Dijkstra::<_, u8>::new(*wide.space()).avoid_set(&tall));
    assert_ne!(wide, tall);

    let [here, there] = [0, 1].map(|at| StateSet::new(Bounds::new([at], [at + 5])));
    assert_panics("do not mix", || here & there);
    let (names, others) = (Listed::new(["a", "b"]), Listed::new(["b", "a"]));
    assert_panics("do not mix", || StateSet::new(&names) & StateSet::new(&others));
    assert_panics("7 is outside its space", || StateSet::from_states(0..7, [7]));
    assert_panics("too large to number", || StateSet::new(0..u64::from(u32::MAX)));
}
