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
    let criterion = &mut common::criterion(Duration::from_millis(300));
    let (all_life, all_mirrors) = (life::Family::ALL, mirrors::Family::ALL);
    // The largest size would take too long on every family, so it gets one with short walks or
    // waves, and one with long ones.
    let two_life = &[life::Family::Random, life::Family::Corner][..];
    let two_mirrors = &[mirrors::Family::Random, mirrors::Family::TreeRetrace][..];
    for (size, side, queries, life, mirrors) in [
        ("1e4", 100, 1000, all_life, all_mirrors),
        ("1e6", 1000, 100_000, all_life, all_mirrors),
        ("1e7", 3162, 1_000_000, two_life, two_mirrors),
        ("few", 1000, 10, two_life, two_mirrors),
    ] {
        let recipe = Recipe::new(side, side, queries);
        race::<Life>(criterion, &format!("life/{size}"), life, recipe, side * side);
        race::<Mirrors>(criterion, &format!("mirrors/{size}"), mirrors, recipe, 4 * side * side);
    }
}

fn race<P: Puzzle>(
    criterion: &mut Criterion,
    name: &str,
    families: &[P::Family],
    recipe: Recipe,
    states: usize,
) {
    for &family in families {
        let puzzle = P::generate(family, recipe).expect("a legal size");
        let expected = LazyCell::new(|| puzzle.solve(P::Formulation::default()));
        let mut race = Race::new(criterion, format!("{name}/{family}"), states);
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
