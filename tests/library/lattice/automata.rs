//! Both kinds of automaton, against counting cell by cell.

use std::array;
use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use gridorbit::lattice::{Automaton, Bounds, Field, HEX, HexLayout, KNIGHT, Point, PointSet};
use gridorbit::prelude::*;
use itertools::{Itertools, iproduct};

use crate::support::harness::assert_panics;

const GLIDER: [[i64; 2]; 5] = [[0, 1], [1, 2], [2, 0], [2, 1], [2, 2]];

fn conway(alive: bool, count: usize) -> bool {
    count == 3 || alive && count == 2
}

fn random_point<const N: usize>(rng: &mut Rng, reach: i64) -> Point<N> {
    Point(array::from_fn(|_| rng.i64(-reach..=reach)))
}

/// Lopsided, and now and then repeated, zero or long.
fn random_neighbourhood<const N: usize>(rng: &mut Rng) -> Neighbourhood<N> {
    let reach = rng.choice([1, 1, 2, 5, 1 << 40]).unwrap();
    Neighbourhood::new((0..rng.usize(..20)).map(|_| random_point(rng, reach)))
}

/// The rule scrambles its arguments, so that any wrong sum shows. One automaton meets all shapes.
fn assert_steps<const N: usize>(
    neighbourhood: &Neighbourhood<N>,
    shapes: &[[i64; N]],
    rng: &mut Rng,
) {
    let rule = |&cell: &u32, sum: u32| (cell * 31 + sum) % 1009;
    for neighbourhood in [neighbourhood.clone(), neighbourhood.clone().wrapping()] {
        let automaton = Automaton::new(&neighbourhood, |&cell| cell + 1, rule);
        for &sides in shapes {
            let bounds = Bounds::new([-3; N], sides.map(|side| side - 4));
            let mut field = Field::from_fn(bounds, |_| rng.u32(..1009));
            for _ in 0..2 {
                let sum = |at| bounds.around(at, &neighbourhood).map(|next| field[next] + 1).sum();
                let expected = Field::from_fn(bounds, |at| rule(&field[at], sum(at)));
                field = automaton.step(field);
                assert!(field == expected, "{neighbourhood:?} on {sides:?}");
            }
        }
    }
}

#[test]
fn a_step_agrees_with_counting_in_the_plane() {
    let rng = &mut Rng::with_seed(1);
    let sides = [0, 1, 2, 3, 4, 8, 17, 65];
    let shapes = iproduct!(sides, sides).map(<[i64; 2]>::from).collect_vec();
    for neighbourhood in [FOUR, EIGHT, HEX, KNIGHT, Neighbourhood::within(2)] {
        assert_steps(&neighbourhood, &shapes, rng);
    }
    for _ in 0..40 {
        assert_steps(&random_neighbourhood(rng), &[[1, 9], [2, 3], [7, 1], [12, 33]], rng);
    }
    assert_steps(&Neighbourhood::new([[i64::MIN, 1], [0, i64::MAX]]), &[[3, 5]], rng);
}

#[test]
#[ignore = "slow"]
fn a_step_agrees_with_counting_on_boards_of_several_bands() {
    let rng = &mut Rng::with_seed(2);
    for neighbourhood in [EIGHT, Neighbourhood::within(2), Neighbourhood::new([[40, -1], [-35, 0]])]
    {
        assert_steps(
            &neighbourhood,
            &[[330, 130], [128, 130], [254, 130], [9, 6000], [17_000, 2]],
            rng,
        );
    }
    assert_steps(&Neighbourhood::shell(), &[[40, 29, 31]], rng);
    assert_steps(&Neighbourhood::within(2), &[[40_000]], rng);
}

#[test]
fn a_step_agrees_with_counting_in_three_dimensions() {
    let rng = &mut Rng::with_seed(3);
    let shapes = iproduct!(0..=3, 1..=3, [1, 2, 5]).map(<[i64; 3]>::from).collect_vec();
    assert_steps(&Neighbourhood::faces(), &shapes, rng);
    assert_steps(&Neighbourhood::shell(), &shapes, rng);
    (0..20).for_each(|_| assert_steps(&random_neighbourhood(rng), &shapes, rng));
}

#[test]
#[ignore = "slow"]
fn a_step_agrees_with_counting_in_many_dimensions() {
    let rng = &mut Rng::with_seed(6);
    let shapes = [[2; 6], [3, 2, 2, 2, 2, 2], [5, 1, 4, 1, 1, 9], [2; 6]];
    assert_steps(&Neighbourhood::shell(), &shapes[..2], rng);
    (0..10).for_each(|_| assert_steps(&random_neighbourhood(rng), &shapes, rng));
    // With a margin round it, this box would have 4¹⁵ cells.
    assert_steps(&Neighbourhood::faces(), &[[2; 15]], rng);
}

/// Rule 90 draws Pascal's triangle modulo 2, whose row n has 2^(ones of n) odd entries.
#[test]
fn rule_90_draws_pascals_triangle() {
    let rule_90 = Automaton::new(Neighbourhood::faces(), |&cell| cell, |_, count| count == 1);
    let mut line = Field::from_fn(Bounds::new([-40], [40]), |at| at == Point::ORIGIN);
    for row in 1..=40_u32 {
        line = rule_90.step(line);
        assert_eq!(line.find_all(true).count(), 1 << row.count_ones());
    }
}

#[test]
fn an_array_of_weights_counts_several_things_on_a_grid() {
    let tally = Automaton::new(
        FOUR,
        |cell: &String| [cell == "a", cell == "b"],
        |_, [a, b]| format!("{a}{b}"),
    );
    let letters: Grid<char> = "aab\nbba".parse().unwrap();
    assert_eq!(tally.step(letters.map(char::to_string)).to_string(), "11 12 20\n11 21 02");
}

#[test]
fn a_sum_is_exact_or_refused() {
    // These are added up in one pass, in several, and with no margin.
    let hoods = [FOUR, EIGHT, Neighbourhood::within(2), HEX.in_layout(HexLayout::OddRows)];
    for hood_with_edges in hoods {
        let hood = hood_with_edges.clone().wrapping();
        let count = hood.offsets().len() as u8;
        let mean = Automaton::new(&hood, |&cell: &u8| cell, |_, sum| sum / count);
        let fits = Grid::filled(4, 40, u8::MAX / count);
        assert_eq!(mean.step(fits.clone()), fits);
        for too_large in [u8::MAX / count + 1, 100] {
            assert_panics("overflows", || mean.step(Grid::filled(4, 40, too_large)));
        }
        // A large weight does no harm by itself, and one sum too many does, in any band of a large grid.
        let total = Automaton::new(hood_with_edges, |&cell: &u8| cell, |_, sum| sum);
        let mut sparse = Grid::filled(200, 200, 0);
        sparse[Pos::new(190, 7)] = 255;
        assert_eq!(total.step(sparse.clone()).find_all(255).count(), usize::from(count));
        sparse[Pos::new(190, 9)] = 1;
        assert_panics("overflows", || total.step(sparse));

        let signed = Automaton::new(&hood, |&cell: &i8| [0, cell], |_, [_, sum]| sum);
        assert_panics("overflows", || signed.step(Grid::filled(4, 40, -100)));
    }
}

#[test]
fn more_neighbours_than_a_byte_can_count_need_wider_weights() {
    let hood = Neighbourhood::within(11).wrapping();
    let narrow = Automaton::new(&hood, |&cell: &u16| cell > 0, |_, count| count.into());
    assert_panics("a wider type", || narrow.step(Grid::filled(30, 30, 1)));
    let lone = Grid::from_fn(30, 30, |pos| u16::from(pos == Pos::new(0, 0)));
    assert_eq!(narrow.step(lone).find_all(1).count(), 264);

    let count = Automaton::new(&hood, |_: &u16| 1_u16, |_, count| count);
    assert_eq!(count.step(Grid::filled(30, 30, 0)), Grid::filled(30, 30, 264));
}

fn assert_generations<const N: usize>(rng: &mut Rng, neighbourhood: Neighbourhood<N>) {
    let lives =
        (0..=neighbourhood.offsets().len()).map(|count| [count > 0 && rng.bool(), rng.bool()]);
    let lives = lives.collect_vec();
    let rule = |alive: bool, count: usize| lives[count][usize::from(alive)];

    // Clumps, which may overlap, touch or lie far apart.
    let (spread, size) = (rng.choice([0, 6, 40, 1 << 50]).unwrap(), rng.i64(0..8));
    let centres = (0..rng.usize(..6)).map(|_| random_point::<N>(rng, spread)).collect_vec();
    let live: BTreeSet<_> = iproduct!(centres, 0..rng.usize(1..25))
        .map(|(at, _)| at + random_point(rng, size))
        .collect();

    let mut counts: BTreeMap<_, _> = live.iter().map(|&point| (point, 0)).collect();
    for (&point, &offset) in iproduct!(&live, neighbourhood.offsets()) {
        *counts.entry(point - offset).or_default() += 1;
    }
    counts.retain(|point, count| rule(live.contains(point), *count));
    let next = live.iter().copied().collect::<PointSet<N>>().step(&neighbourhood, rule);
    assert!(next.iter().eq(counts.into_keys()), "{neighbourhood:?} on {live:?}");
}

#[test]
fn a_generation_agrees_with_counting_in_a_map() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..150 {
        for neighbourhood in [EIGHT, HEX, random_neighbourhood(rng)] {
            assert_generations(rng, neighbourhood);
        }
        for neighbourhood in [Neighbourhood::<4>::faces(), random_neighbourhood(rng)] {
            assert_generations(rng, neighbourhood);
        }
    }
    (0..20).for_each(|_| assert_generations(rng, Neighbourhood::<4>::shell()));
    (0..20).for_each(|_| assert_generations(rng, Neighbourhood::<20>::faces()));
}

/// Conway's R-pentomino is known to settle in generation 1103, with 116 cells.
#[test]
fn the_r_pentomino_settles_as_published() {
    let start: PointSet<2> = [[0, 1], [0, 2], [1, 0], [1, 1], [2, 1]].into_iter().collect();
    let orbit = Orbit::new(start, |live| Some(live.step(EIGHT, conway)));
    assert_eq!(orbit.nth(1103).unwrap().len(), 116);
}

/// No memory could hold the box round them.
#[test]
fn gliders_fly_apart_at_any_distance() {
    let pair =
        |gap: i64| GLIDER.into_iter().map(move |at| Point(at) + [gap; 2]).flat_map(|at| [at, -at]);
    let later =
        (0..400).fold(pair(1 << 60).collect(), |live: PointSet<2>, _| live.step(EIGHT, conway));
    assert_eq!(later, pair((1 << 60) + 100).collect());
}

#[test]
fn a_generation_that_cannot_be_held_is_a_panic() {
    assert_panics("fills the lattice", || PointSet::new().step(EIGHT, |_, count| count < 2));
    assert_panics("overflows", || PointSet::from_iter([[0, i64::MAX]]).step(EIGHT, conway));
}

#[test]
fn a_generation_may_touch_the_ends_of_the_lattice() {
    const FAR: i64 = i64::MAX - 1;
    for live in [[[FAR, 0], [0, 1]], [[FAR, FAR], [-FAR - 1, -FAR - 1]], [[0, -FAR - 1], [5, 0]]] {
        let next = PointSet::from_iter(live).step(EIGHT, |_, count| count > 0);
        assert_eq!(next, live.into_iter().flat_map(|at| EIGHT.around(Point(at))).collect());
        assert_eq!(next.len(), 16);
    }
    let leaps = Neighbourhood::new([[i64::MAX], [i64::MIN]]);
    let next = PointSet::from_iter([[-1]]).step(leaps, |_, count| count > 0);
    assert!(next.iter().eq([Point([i64::MIN]), Point([i64::MAX])]));
}
