//! Graphs so large that their walkers leap and take turns, and so deep that nothing may recurse.

use std::thread;

use fastrand::Rng;
use gridorbit::prelude::*;
use itertools::Itertools;

const SIZE: usize = 100_000;

/// Steps that leap and steps that stay near, with merges, long cycles and exits in several mixes.
fn functions() -> impl Iterator<Item = Vec<Option<usize>>> {
    [
        (0, 0, 0),
        (0, 0, 9),
        (30, 0, 3),
        (SIZE, 0, 0),
        (9 * SIZE, 0, 99),
        (0, SIZE, 0),
        (0, 20 * SIZE, 999),
        (SIZE, 3 * SIZE, 9),
    ]
    .into_iter()
    .zip(0..)
    .map(|((merges, near, exits), seed)| {
        let mut rng = Rng::with_seed(seed);
        let mut next = (0..SIZE).map(Some).collect_vec();
        rng.shuffle(&mut next);
        (0..merges).for_each(|_| next[rng.usize(..SIZE)] = Some(rng.usize(..SIZE)));
        for _ in 0..near {
            let from = rng.usize(..SIZE);
            next[from] = Some((from + SIZE - 3 + rng.usize(..7)) % SIZE);
        }
        (0..exits).for_each(|_| next[rng.usize(..SIZE)] = None);
        next
    })
}

/// Each state's fate and component, and each cycle's first state, by one walk at a time.
fn one_by_one(next: &[Option<usize>]) -> (Vec<(Fate, usize)>, Vec<usize>) {
    let (mut found, mut entries) = (vec![None; next.len()], Vec::new());
    let (mut place_in_path, mut components) = (vec![None; next.len()], 0..);
    for start in 0..next.len() {
        let (mut path, mut at) = (Vec::new(), start);
        while found[at].is_none() {
            if let Some(place) = place_in_path[at] {
                let fate = Fate::Loops { tail: 0, period: (path.len() - place) as u64 };
                let cycle = components.next().map(|component| (fate, component));
                path.drain(place..).for_each(|state| found[state] = cycle);
                entries.push(at);
            } else if let Some(to) = next[at] {
                place_in_path[at] = Some(path.len());
                path.push(at);
                at = to;
            } else {
                found[at] =
                    components.next().map(|component| (Fate::Exits { steps: 0 }, component));
            }
        }
        let (mut fate, component) = found[at].unwrap();
        for state in path.into_iter().rev() {
            let (Fate::Exits { steps: depth } | Fate::Loops { tail: depth, .. }) = &mut fate;
            *depth += 1;
            found[state] = Some((fate, component));
        }
    }
    (found.into_iter().flatten().collect(), entries)
}

#[test]
fn walkers_that_take_turns_find_what_one_walker_does() {
    for next in functions() {
        let graph = FunctionalGraph::new(0..SIZE, |state| next[state]);
        let found = (0..SIZE).map(|state| (graph.fate(state), graph.component(state))).collect();
        let entries = graph.cycles().filter_map(|mut cycle| cycle.next()).collect();
        assert!((found, entries) == one_by_one(&next));
    }
}

#[test]
fn walks_that_take_turns_count_what_one_walk_does() {
    let label = |state: usize| Some(state / 3).filter(|label| label % 5 > 0);
    for next in functions() {
        let count = |&start: &usize| {
            let mut is_met = vec![false; SIZE];
            let walk = std::iter::successors(Some(start), |&state| next[state]);
            let states = walk.take_while(|&state| !std::mem::replace(&mut is_met[state], true));
            states.filter_map(label).sorted_unstable().dedup().count()
        };
        let starts = (0..SIZE).step_by(2503).collect_vec();
        let walks = Walks::new(0..SIZE, starts.clone(), |state| next[state]);
        assert_eq!(
            walks.distinct_state_labels(0..SIZE, label),
            starts.iter().map(count).collect_vec()
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_chain_of_four_million_states_fits_a_small_stack() {
    const LAST: u32 = 4_000_000;
    let test = || {
        let (up, add) = (|n| (n < LAST).then_some(n + 1), |a: u64, b| a + b);
        let sum_to = |last: u32| u64::from(last) * u64::from(last + 1) / 2;

        let graph = FunctionalGraph::new(0..=LAST, up);
        let sums = graph.fold_states(u64::from, add);
        for last in (0..=LAST).step_by(1000) {
            assert_eq!(sums.over(0, last.into()), Ok(sum_to(last)));
            assert_eq!(graph.meeting_state(0, last), Some(last));
        }
        let exit = graph.fold_steps(|_, to| u64::from(to), add).over(0, u64::MAX).unwrap_err();
        assert_eq!((exit.steps, exit.value), (LAST.into(), Some(sum_to(LAST))));
        assert_eq!((graph.cycle_entry(0), graph.steps_to_collide(0, 1)), (None, None));
        assert!(graph.tail_order().eq(0..LAST));

        let orbit = Orbit::new(0, up);
        assert!(!orbit.loops() && orbit.walk().eq(0..=LAST));
        assert_eq!(orbit.fold_states(LAST.into(), |&n| n.into(), add), Ok(sum_to(LAST)));
        assert_eq!(orbit.record().fate(), Fate::Exits { steps: LAST.into() });
    };
    thread::Builder::new().stack_size(256 * 1024).spawn(test).unwrap().join().unwrap();
}

#[test]
fn a_large_result_prints_as_a_summary() {
    let graph = FunctionalGraph::new(0..SIZE, |state| Some(state / 2));
    let summary = "FunctionalGraph { space: 0..100000, components: 1, .. }";
    assert_eq!(format!("{graph:?}"), summary);
    let (on_steps, on_states) =
        (graph.fold_steps(usize::min, usize::max), graph.fold_states(|n| n, usize::max));
    assert_eq!(format!("{on_steps:?}"), format!("StepFolds {{ graph: {summary}, .. }}"));
    assert_eq!(format!("{on_states:?}"), format!("StateFolds {{ graph: {summary}, .. }}"));
    let counts = graph.distinct_state_labels(0..SIZE, Some);
    assert_eq!(format!("{counts:?}"), "LabelCounts { space: 0..100000, .. }");
    let recording = Orbit::new(SIZE, |state| state.checked_sub(1)).record();
    assert_eq!(format!("{recording:?}"), "Recording { fate: Exits { steps: 100000 }, .. }");
}
