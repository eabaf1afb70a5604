//! The generators: reproducible, and as hard as their names say.

use gridorbit::prelude::*;
use gridorbit::puzzles::life::{self, Life, blinking};
use gridorbit::puzzles::mirrors::{self, Mirrors};
use gridorbit::puzzles::{Choice, Puzzle, PuzzleError, Recipe};
use itertools::{Itertools, iproduct};

use super::mirrors::trace;

const RECIPE: Recipe = Recipe::new(9, 14, 30);

#[test]
fn a_recipe_gives_its_size_and_the_same_puzzle_until_its_seed_changes() {
    fn check<P: Puzzle + PartialEq>() {
        for &family in P::Family::ALL {
            let generate = |recipe| P::generate(family, recipe).unwrap();
            let puzzle = generate(RECIPE);
            assert_eq!(
                (puzzle.grid().rows(), puzzle.grid().cols(), puzzle.queries().len()),
                (9, 14, 30)
            );
            assert_eq!(puzzle, generate(RECIPE.seed(0)));
            assert_ne!(puzzle.queries(), generate(RECIPE.seed(1)).queries());
        }
    }
    check::<Life>();
    check::<Mirrors>();
}

/// Users keep a seed in place of a large input, so no change of code or dependency may alter these.
#[test]
fn a_recipe_keeps_its_puzzle_from_release_to_release() {
    fn checksum<P: Puzzle>(families: usize) -> u64 {
        let text = |&family| P::generate(family, RECIPE.seed(7)).unwrap().to_string();
        let texts = P::Family::ALL[..families].iter().map(text).join("");
        texts.bytes().fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    }
    assert_eq!(checksum::<Life>(4), 8713040199655797773);
    assert_eq!(checksum::<Mirrors>(9), 12756652983795965679);
}

#[test]
fn the_seed_shapes_the_grid_in_the_random_families() {
    fn seeded<P: Puzzle>() -> Vec<&'static str> {
        let grid = |family, seed| P::generate(family, RECIPE.seed(seed)).unwrap().grid().clone();
        let varied = P::Family::ALL.iter().filter(|&&family| grid(family, 1) != grid(family, 2));
        varied.map(|family| family.name()).collect()
    }
    assert_eq!(seeded::<Life>(), ["random", "specks"]);
    assert_eq!(seeded::<Mirrors>(), ["random", "diagonals", "tree-cycle", "tree-retrace"]);
}

#[test]
fn a_generated_puzzle_survives_being_written_and_read() {
    fn check<P: Puzzle + PartialEq>() {
        for &family in P::Family::ALL {
            let puzzle = P::generate(family, RECIPE).unwrap();
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
    check::<Life>();
    check::<Mirrors>();
}

#[test]
fn each_family_works_down_to_its_minimum_and_names_it_below() {
    fn check<P: Puzzle>(families: &[P::Family], least: usize) {
        for (&family, rows, cols) in iproduct!(families, 0..7, 0..7) {
            let error = P::generate(family, Recipe::new(rows, cols, 3)).err();
            let too_small = PuzzleError::TooSmall { rows, cols, least };
            assert_eq!(error, (rows.min(cols) < least).then_some(too_small), "{family}");
        }
    }
    check::<Life>(life::Family::ALL, 1);
    let (any_size, built) = mirrors::Family::ALL.split_at(4);
    check::<Mirrors>(any_size, 1);
    check::<Mirrors>(built, 4);
}

#[test]
fn a_recipe_over_the_limits_is_refused_with_the_limit() {
    fn check<P: Puzzle>() {
        for &family in P::Family::ALL {
            let refusal = |recipe| P::generate(family, recipe).unwrap_err().to_string();
            assert_eq!(
                refusal(Recipe::new(10_001, 10_000, 1)),
                "a grid of 10001 × 10000 is too large: the limit is 100000000 cells"
            );
            assert!(refusal(Recipe::new(usize::MAX, usize::MAX, 1)).contains("too large"));
            assert_eq!(
                refusal(Recipe::new(4, 4, 10_000_001)),
                "10000001 queries are too many: the limit is 10000000"
            );
        }
    }
    check::<Life>();
    check::<Mirrors>();
}

#[test]
fn the_life_families_start_with_as_many_blinking_cells_as_they_say() {
    use life::Family::{Corner, Frozen, Random, Specks};

    for (family, expected) in
        [(Frozen, 0..=0), (Corner, 3..=3), (Specks, 50..=100), (Random, 2200..=2500)]
    {
        let puzzle = Life::generate(family, Recipe::new(50, 50, 0)).unwrap();
        let sources = blinking(puzzle.grid()).find_all(true).count();
        assert!(expected.contains(&sources), "{family} has {sources}");
    }
}

#[test]
fn the_long_mirror_families_have_a_long_walk_of_the_kind_they_say() {
    use mirrors::Family::{CombChain, CombRetraceCycle, Serpentine, TreeCycle, TreeRetrace};

    // Each with whether that walk exits, and about how many times it passes through a cell.
    let families = [
        (Serpentine, true, 1),
        (TreeCycle, false, 2),
        (CombChain, true, 2),
        (TreeRetrace, true, 4),
        (CombRetraceCycle, false, 4),
    ];
    for ((family, exits, passes), (rows, cols)) in
        iproduct!(families, [(30, 30), (30, 31), (31, 30), (31, 31)])
    {
        let puzzle = Mirrors::generate(family, Recipe::new(rows, cols, 0)).unwrap();
        let maze = puzzle.grid();
        // A long chain begins on the border, and a long cycle comes there too.
        let starts = iproduct!(maze.positions().filter(|&pos| maze.on_border(pos)), Dir::ALL);
        let traces = starts.map(|(pos, dir)| trace(maze, Pose { pos, dir }));
        let longest = traces.max_by_key(|trace| trace.poses).unwrap();
        assert_eq!(longest.exits, exits, "{family}, {rows} × {cols}");
        assert!(
            longest.poses >= passes * (rows - 2) * (cols - 2),
            "{family}, {rows} × {cols}: {}",
            longest.poses
        );
    }
}

#[test]
fn every_family_and_formulation_is_found_by_its_name() {
    fn check<C: Choice>() {
        for &choice in C::ALL {
            assert_eq!(C::from_name(&choice.to_string()), Some(choice));
        }
        assert!(C::ALL.iter().map(|choice| choice.summary()).all_unique());
        assert_eq!(C::from_name("no such thing"), None);
    }
    check::<life::Family>();
    check::<life::Formulation>();
    check::<mirrors::Family>();
    check::<mirrors::Formulation>();
}
