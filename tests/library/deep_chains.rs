//! Nothing recurses over its input: millions of states in a row fit on a small stack.

use gridorbit::functional::{Times, first_common_time};
use gridorbit::prelude::*;
use gridorbit::puzzles::mirrors::{Family, Formulation, Mirrors, Query, advance};
use gridorbit::puzzles::{Choice, Puzzle, Recipe};
use gridorbit::search::UnionFind;

use crate::puzzles::mirrors::trace;
use crate::support::harness::on_a_small_stack;

const LAST: u32 = 1_000_000;

fn up(n: u32) -> Option<u32> {
    (n < LAST).then(|| n + 1)
}

fn down(n: u32) -> Option<u32> {
    n.checked_sub(1)
}

#[test]
#[ignore = "slow"]
fn every_formulation_solves_the_longest_mirror_chain() {
    on_a_small_stack(|| {
        let generated = Mirrors::generate(Family::TreeRetrace, Recipe::new(1000, 1000, 2)).unwrap();
        let maze = generated.grid();
        let rays = FunctionalGraph::new(maze.poses(), |ray| advance(maze, ray));
        let ray =
            maze.poses().states().max_by_key(|&ray| rays.fate(ray).distinct_states()).unwrap();
        assert!(
            matches!(rays.fate(ray), Fate::Exits { steps: 3_990_000.. }),
            "{:?}",
            rays.fate(ray)
        );

        let queries = [&[Query { ray }], generated.queries()].concat();
        let expected: Vec<_> = queries.iter().map(|query| trace(maze, query.ray).mirrors).collect();
        let puzzle = Mirrors::new(maze.clone(), queries).unwrap();
        for &formulation in Formulation::ALL {
            assert_eq!(puzzle.solve(formulation), expected, "{formulation}");
        }
    });
}

#[test]
fn searches_follow_a_long_chain() {
    on_a_small_stack(|| {
        let steps = Bfs::new(0..=LAST).sources([0]).with_paths().run(up);
        assert_eq!(steps.distance(LAST), Some(1_000_000));
        assert!(steps.path_to(LAST).unwrap().into_iter().eq(0..=LAST));

        let costs =
            Dijkstra::new(0..=LAST).sources([0]).with_all_paths().run(|n| Some((up(n)?, 3)));
        assert_eq!(costs.distance(LAST), Some(3_000_000));
        assert_eq!(costs.on_best_paths([LAST]).len(), 1_000_001);

        let line = regions(0..=LAST, [7], |n| up(n).into_iter().chain(down(n)));
        assert!(line.iter().map(|region| region.size()).eq([1_000_001]));
    });
}

#[test]
fn reach_condenses_a_long_chain_and_a_long_cycle() {
    on_a_small_stack(|| {
        let chain = Reach::new(0..=LAST, [0, LAST - 1], up);
        assert_eq!(chain.distinct_state_labels(0..=LAST, Some), [1_000_001, 2]);
        let cycle = Reach::new(0..=LAST, [0, LAST - 1], |n| up(n).or(Some(0)));
        assert_eq!(cycle.distinct_state_labels(0..=LAST, Some), [1_000_001; 2]);
    });
}

#[test]
fn functional_graphs_jump_and_count_along_a_long_tail() {
    on_a_small_stack(|| {
        // 0 → 1 → … → 999,998 → 999,999 → 1,000,000
        //                ↑────────────────────┘
        let rule = |n| up(n).or(Some(LAST - 2));
        let graph = FunctionalGraph::new(0..=LAST, rule);
        assert_eq!(graph.fate(0), Fate::Loops { tail: 999_998, period: 3 });
        // If a jump walked its whole way, this loop would take hours.
        for start in 0..500_000 {
            assert_eq!(graph.nth(start, 499_999), Some(start + 499_999));
            assert_eq!(graph.steps_between(start, LAST), Some((LAST - start).into()));
        }
        assert_eq!(graph.distinct_state_labels(0..=LAST, Some).count(0), 1_000_001);
        assert_eq!(
            Walks::new(0..=LAST, [0], rule).distinct_state_labels(0..=LAST, Some),
            [1_000_001]
        );
        assert_eq!(Orbit::new(0, rule).fate(), graph.fate(0));
    });
}

const LONG: u32 = 4_000_000;

fn long_chain(n: u32) -> Option<u32> {
    (n < LONG).then(|| n + 1)
}

#[test]
fn a_long_chain_is_edited() {
    on_a_small_stack(|| {
        let mut graph = DynamicFunctionalGraph::new(0..=LONG, long_chain);
        assert_eq!(graph.fate(0), Fate::Exits { steps: LONG.into() });
        // If an edit or a question walked its whole way, this loop would take hours.
        for entry in (0..LONG).step_by(97) {
            graph.set_successor(LONG, Some(entry));
            assert_eq!(
                graph.fate(0),
                Fate::Loops { tail: entry.into(), period: (LONG + 1 - entry).into() }
            );
            assert_eq!(graph.nth(0, (LONG + 2).into()), Some(entry + 1));
            graph.set_successor(entry, None);
            assert_eq!(graph.exit_state(LONG), Some(entry));
            graph.set_successor(entry, long_chain(entry));
        }
    });
}

#[test]
#[ignore = "slow"]
fn a_long_chain_has_powers_and_times_and_a_long_cycle_a_period() {
    on_a_small_stack(|| {
        let graph = FunctionalGraph::new(0..=LONG, long_chain);
        let half = graph.power((LONG / 2).into());
        assert!(
            (0..=LONG).all(|n| half.successor(n) == Some(n + LONG / 2).filter(|&to| to <= LONG))
        );
        assert_eq!([graph.exit_state(0), Orbit::new(0, long_chain).exit_state()], [Some(LONG); 2]);

        let cycle = Orbit::new(0, |n| long_chain(n).or(Some(0)));
        assert_eq!(cycle.period(), Some((LONG + 1).into()));
        let times =
            [graph.times(0, |n| n % 2 == 0), cycle.times(|&n| n > LONG - 9), Times::periodic(0, 5)];
        assert_eq!(first_common_time(times), Ok(Some(LONG.into())));
    });
}

#[test]
fn a_long_chain_is_joined_from_either_end() {
    on_a_small_stack(|| {
        let mut forwards = UnionFind::new(0..=LONG);
        let mut backwards = UnionFind::with_values(0..=LONG, |n| n, u32::max);
        assert!(
            (0..LONG).all(|n| forwards.join(n + 1, n) && backwards.join(LONG - n - 1, LONG - n))
        );
        assert!((0..=LONG).all(|n| forwards.joined(0, n) && *backwards.value(n) == LONG));
        assert_eq!((forwards.count(), backwards.size(0)), (1, 4_000_001));
    });
}

#[test]
#[cfg(feature = "petgraph")]
fn cross_checks_follow_a_long_chain() {
    use gridorbit::view::{check_fates, check_state_labels};

    on_a_small_stack(|| {
        assert_eq!(check_fates(0..=200_000, down, |n| Fate::Exits { steps: n.into() }), Ok(()));
        assert_eq!(check_state_labels(0..=200_000, down, Some, [(200_000, 200_001)]), Ok(()));
    });
}
