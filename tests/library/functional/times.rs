//! When walks pass a test, and when several do so together, against stepping through time.

use fastrand::Rng;
use gridorbit::functional::{Times, common_period, first_common_time};
use gridorbit::prelude::*;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::graphs::{functions, goals};
use crate::support::harness::{assert_panics, for_all};
use crate::support::naive::Walk;

const PRIMES: [u64; 25] = [
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97,
];

/// The times at which a clock of this `period` passes `test`.
fn clock(period: u64, mut test: impl FnMut(u64) -> bool) -> Times {
    Orbit::new(0, |time| Some((time + 1) % period)).times(|&time| test(time))
}

#[test]
fn all_kinds_of_walk_give_the_times_of_the_walk_written_down() {
    for_all((functions(), goals(), 0..100_u64), |(function, is_goal, earliest)| {
        let graph = FunctionalGraph::new(function.space(), function.rule());
        let mut edited = DynamicFunctionalGraph::new(function.space(), function.rule());
        for start in function.starts().into_iter().take(3) {
            let (walk, orbit) = (Walk::new(&function, start), Orbit::new(start, function.rule()));
            let is_hit = |&time: &u64| walk.nth(time).is_some_and(|state| is_goal[state]);
            for times in [
                orbit.times(|&state| is_goal[state]),
                orbit.record().times(|&state| is_goal[state]),
                graph.times(start, |state| is_goal[state]),
                edited.times(start, |state| is_goal[state]),
            ] {
                assert_eq!(times.period(), walk.fate().period());
                assert!(times.iter().take_while(|&time| time < 250).eq((0..250).filter(is_hit)));
                assert!(
                    (0..99)
                        .chain(u64::MAX - 9..=u64::MAX)
                        .all(|time| times.contains(time) == is_hit(&time))
                );
                let later = times.since(earliest);
                assert!(
                    later.iter().take_while(|&time| time < 250).eq((earliest..250).filter(is_hit))
                );
            }
        }
    });
}

/// A chain of verdicts, whose last state exits or leads back.
#[derive(Clone, Debug)]
struct Lasso {
    hits: Vec<bool>,
    tail: Option<usize>,
}

impl Lasso {
    fn step(&self, state: usize) -> Option<usize> {
        Some(state + 1).filter(|&next| next < self.hits.len()).or(self.tail)
    }
}

/// Every period divides 2520.
fn lassos() -> impl Strategy<Value = Lasso> {
    let periods = proptest::sample::select(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 18][..]);
    (0..6_usize, periods, 0.15..0.7, proptest::bool::weighted(0.95)).prop_flat_map(
        |(tail, period, share, loops)| {
            let hits = vec(proptest::bool::weighted(share), tail + period);
            hits.prop_map(move |hits| Lasso { hits, tail: loops.then_some(tail) })
        },
    )
}

#[test]
fn the_first_common_time_is_the_first_at_which_all_the_walkers_are_home() {
    for_all((vec(lassos(), 1..7), prop_oneof![Just(0), 0..50_u64]), |(walks, earliest)| {
        let mut walkers = vec![Some(0); walks.len()];
        let expected = (0..2600).find(|&time| {
            let mut all_home = time >= earliest;
            for (walker, walk) in walkers.iter_mut().zip(&walks) {
                all_home &= walker.is_some_and(|state| walk.hits[state]);
                *walker = walker.and_then(|state| walk.step(state));
            }
            all_home
        });
        let home =
            |walk: &Lasso| Orbit::new(0, |state| walk.step(state)).times(|&state| walk.hits[state]);
        let mut times = walks.iter().map(home).collect_vec();
        times[0] = times[0].clone().since(earliest);
        assert_eq!(first_common_time(times), Ok(expected));
    });
}

#[test]
fn three_remainders_have_the_first_time_that_counting_finds() {
    let all = (1..=6, 0..6).states().filter(|(period, remainder)| remainder < period).collect_vec();
    for system in [&all; 3].into_iter().multi_cartesian_product() {
        let expected = (0..60)
            .find(|time| system.iter().all(|&&(period, remainder)| time % period == remainder));
        let times = system.iter().map(|&&(period, remainder)| Times::periodic(remainder, period));
        assert_eq!(first_common_time(times), Ok(expected));
    }
}

#[test]
fn sunzis_problem_has_his_answer() {
    let counts = [(2, 3), (3, 5), (2, 7)].map(|(left, by)| Times::periodic(left, by));
    assert_eq!(first_common_time(counts), Ok(Some(23)));
}

#[test]
fn a_time_that_fits_is_found_although_the_common_period_does_not() {
    assert!(common_period(PRIMES).is_err());
    for_all((any::<u64>(), vec(1..=u64::MAX, 0..3)), |(time, more)| {
        let times =
            PRIMES.iter().chain(&more).map(|&period| Times::periodic(time % period, period));
        assert_eq!(first_common_time(times), Ok(Some(time)));
    });
}

#[test]
fn overflow_begins_just_after_the_last_time_that_fits() {
    let only = |time: i128| PRIMES.map(|prime| Times::periodic(time % i128::from(prime), prime));
    assert_eq!(first_common_time(only(u64::MAX.into())), Ok(Some(u64::MAX)));
    let error = first_common_time(only(1 << 64)).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the common time or period is more than 18446744073709551615 steps"
    );

    // `u64::MAX` is odd.
    let from_last = |remainder| Times::periodic(remainder, 2).since(u64::MAX);
    assert_eq!(first_common_time([from_last(1)]), Ok(Some(u64::MAX)));
    assert_eq!(first_common_time([from_last(0)]), Err(error));
    assert_eq!((from_last(1).iter().count(), from_last(0).iter().count()), (1, 0));
}

#[test]
fn a_conflict_is_no_overflow_however_late_it_shows() {
    // Each period shares a factor with the next, and together they pass 2¹²⁸.
    let periods = PRIMES.iter().tuple_windows().map(|(a, b)| a * a * b * b);
    let mut times = periods.map(|period| Times::periodic(-1, period)).collect_vec();
    assert!(first_common_time(&times).is_err());
    times.push(Times::periodic(0, 97_u64.pow(5)));
    assert_eq!(first_common_time(&times), Ok(None));
}

/// If every choice of hits were tried, none of these would end.
#[test]
fn many_hits_in_many_walks_are_not_multiplied_out() {
    let rng = &mut Rng::with_seed(8);
    for periods in [PRIMES[15..].to_vec(), (60..100).collect()] {
        let share = if periods.len() == 10 { 0.4 } else { 0.85 };
        let hits = periods
            .iter()
            .map(|&period| (0..period).map(|_| rng.f64() < share).collect_vec())
            .collect_vec();
        let expected = (0..).find(|time| hits.iter().all(|hits| hits[time % hits.len()]));
        let mut times = hits
            .iter()
            .map(|hits| clock(hits.len() as u64, |time| hits[time as usize]))
            .collect_vec();
        assert_eq!(first_common_time(&times), Ok(expected.map(|time| time as u64)));

        times.extend([clock(202, |time| time % 2 == 0), clock(206, |time| time % 2 == 1)]);
        assert_eq!(first_common_time(&times), Ok(None));
    }
}

#[test]
fn an_answer_soon_after_a_late_start_is_found_as_quickly() {
    let (start, rng) = (10_u64.pow(18), &mut Rng::with_seed(1));
    let periods = PRIMES[13..].iter().array_combinations().map(|[a, b]| a * b);
    let hits = |period| {
        let others = (0..period).filter(|_| rng.u8(..3) == 0);
        Times::periodic_any(others.chain([start % period]), period).since(start)
    };
    assert_eq!(first_common_time(periods.map(hits)), Ok(Some(start)));
}

#[test]
fn a_first_time_is_not_taken_for_a_remainder() {
    assert_panics("for \"first at 7, then every 3\", use `Times::starting_at`", || {
        Times::periodic(7, 3)
    });
    assert_panics("3 is no remainder by 3", || Times::periodic_any(0..=3, 3));
    for (first, period) in (0..9, 1..5).states() {
        let expected = (0..20).map(|laps| first + laps * period);
        assert!(Times::starting_at(first, period).iter().take(20).eq(expected));
    }
    assert_panics("a period must be at least 1", || Times::starting_at(7, 0));
}

#[test]
fn negative_remainders_count_modulo_their_period() {
    for_all((vec(-40..12_i64, 0..5), 1..12_u8), |(mut remainders, period)| {
        remainders.retain(|&remainder| remainder < period.into());
        let is_hit =
            |&time: &u64| remainders.iter().any(|it| (time as i64 - it) % i64::from(period) == 0);
        let times = Times::periodic_any(remainders.iter().copied(), period.into());
        assert!(times.iter().take_while(|&time| time < 50).eq((0..50).filter(is_hit)));
    });
}

#[test]
fn two_long_runs_of_hits_drift_together() {
    // The second run comes one step later in each lap, so the gap of 50,001 takes as many laps to close.
    let first = clock(200_000, |time| (100_000..150_000).contains(&time));
    let second = clock(200_001, |time| time < 50_000);
    assert_eq!(first_common_time([first, second]), Ok(Some(50_001 * 200_000 + 100_000)));
}

#[test]
fn a_common_period_is_the_first_multiple_of_all() {
    for_all(vec(1..13_u64, 0..5), |periods| {
        let expected = (1..).find(|time| periods.iter().all(|period| time % period == 0));
        assert_eq!(common_period(periods).ok(), expected);
    });
    assert_eq!(common_period([u64::MAX, 3, 5]), Ok(u64::MAX));
    assert!(common_period([u64::MAX, 2]).is_err());
}

#[test]
fn no_walks_agree_at_once_and_no_period_is_0() {
    assert_eq!(first_common_time(Vec::<Times>::new()), Ok(Some(0)));
    assert_panics("a period must be at least 1", || Times::periodic(0, 0));
    assert_panics("a period must be at least 1", || common_period([2, 0]));
}
