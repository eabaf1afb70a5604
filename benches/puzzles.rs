//! Formulation × family × size for both puzzles, and few queries against many. Solving only.

mod common;

use std::cell::LazyCell;
use std::time::Duration;

use common::Race;
use criterion::Criterion;
use gridorbit::puzzles::life::{self, Life};
use gridorbit::puzzles::mirrors::{self, Mirrors};
use gridorbit::puzzles::{Choice, Puzzle, Recipe};

/// A formulation that is likely to take longer than this is left out.
const FEASIBLE: Duration = Duration::from_millis(1700);

fn main() {
    let mut criterion = common::criterion();
    for (cells, side, queries) in
        [("1e4", 100, 1000), ("1e6", 1000, 100_000), ("1e7", 3162, 1_000_000)]
    {
        race::<Life>(&mut criterion, &format!("life/{cells}"), life::Family::ALL, side, queries, 1);
        race::<Mirrors>(
            &mut criterion,
            &format!("mirrors/{cells}"),
            mirrors::Family::ALL,
            side,
            queries,
            4,
        );
    }
    let families = [mirrors::Family::Random, mirrors::Family::TreeCycle];
    race::<Life>(&mut criterion, "life/few", &[life::Family::Specks], 1000, 10, 1);
    race::<Mirrors>(&mut criterion, "mirrors/few", &families, 1000, 10, 4);
}

fn race<P: Puzzle>(
    criterion: &mut Criterion,
    name: &str,
    families: &[P::Family],
    side: usize,
    queries: usize,
    states_per_cell: usize,
) {
    for &family in families {
        let puzzle = P::generate(family, Recipe::new(side, side, queries)).expect("a legal size");
        let expected = LazyCell::new(|| puzzle.solve(P::Formulation::default()));
        let mut race =
            Race::new(criterion, format!("{name}/{family}"), side * side * states_per_cell);
        for &formulation in P::Formulation::ALL {
            if puzzle.rough_time(formulation) <= FEASIBLE {
                race.time(
                    formulation.name(),
                    || puzzle.solve(formulation),
                    |answers| answers == *expected,
                );
            }
        }
    }
}
