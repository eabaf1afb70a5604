//! `gridorbit generate`.

use itertools::Itertools;

use crate::program::{Outcome, assert_contains, run};

/// The puzzle, the family, and its least number of rows and of columns.
const FAMILIES: [(&str, &str, usize); 13] = [
    ("life", "random", 1),
    ("life", "frozen", 1),
    ("life", "corner", 1),
    ("life", "specks", 1),
    ("mirrors", "random", 1),
    ("mirrors", "diagonals", 1),
    ("mirrors", "dashes", 1),
    ("mirrors", "pass-and-reflect", 1),
    ("mirrors", "serpentine", 4),
    ("mirrors", "tree-cycle", 4),
    ("mirrors", "comb-chain", 4),
    ("mirrors", "tree-retrace", 4),
    ("mirrors", "comb-retrace-cycle", 4),
];

fn generate(puzzle: &str, family: &str, [rows, cols, queries]: [usize; 3], more: &str) -> Outcome {
    let size = format!("--rows {rows} --cols {cols} --queries {queries}");
    run(&format!("generate {puzzle} --family {family} {size} {more}"), "")
}

#[test]
fn every_family_gives_a_solvable_input_of_the_size_asked_for() {
    for (puzzle, family, least) in FAMILIES {
        for size @ [rows, cols, queries] in [[least, least, 0], [least, 9, 3], [11, 6, 20]] {
            let input = generate(puzzle, family, size, "").printed();
            let header = input.split_whitespace().take(2).join(" ");
            assert_eq!(header, format!("{rows} {cols}"), "{family}");
            assert_eq!(run(puzzle, &input).printed().lines().count(), queries, "{input}");
        }
    }
}

#[test]
fn prints_the_judges_format() {
    assert_eq!(generate("life", "frozen", [2, 3, 0], "").printed(), "2 3 0\n010\n101\n");
    assert_eq!(generate("mirrors", "dashes", [2, 3, 0], "").printed(), "2 3\n---\n---\n0\n");
}

#[test]
fn the_seed_decides_the_input_and_is_0_by_default() {
    for (puzzle, family, _) in FAMILIES {
        let input = |seed| generate(puzzle, family, [8, 9, 10], seed).printed();
        assert_eq!(input("--seed 7"), input("--seed 7"), "{family}");
        assert_ne!(input("--seed 7"), input("--seed 8"), "{family}");
        assert_eq!(input(""), input("--seed 0"), "{family}");
    }
}

#[test]
fn a_size_below_the_familys_minimum_is_bad_usage() {
    for (puzzle, family, least) in FAMILIES {
        for size in [[least - 1, 9, 1], [9, least - 1, 1]] {
            let message = generate(puzzle, family, size, "").usage_error();
            assert_contains(&message, &format!("the minimum is {least} × {least}"));
        }
    }
}

#[test]
fn a_size_over_the_limits_is_bad_usage() {
    for (size, limit) in [
        ([10_001, 10_000, 1], "the limit is 100000000 cells\n"),
        ([usize::MAX, usize::MAX, 1], "the limit is 100000000 cells\n"),
        ([2, 2, 10_000_001], "the limit is 10000000\n"),
    ] {
        for puzzle in ["life", "mirrors"] {
            assert_contains(&generate(puzzle, "random", size, "").usage_error(), limit);
        }
    }
}
