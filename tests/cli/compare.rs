//! `gridorbit compare`. Its times vary, so only their form is checked. Standard error is no
//! terminal here, and `printed` insists that it stays empty: that rules out progress messages.

use crate::program::{assert_contains, run, run_on_file};
use crate::samples::{BOTH, LIFE, MIRRORS};

/// The rest of the table's line for `name`.
#[track_caller]
fn entry<'a>(report: &'a str, name: &str) -> &'a str {
    let rest = report.lines().find_map(|line| line.strip_prefix(name));
    rest.unwrap_or_else(|| panic!("no line for {name} in:\n{report}")).trim()
}

#[test]
fn says_that_all_formulations_agree() {
    for (sample, size, verdict) in [
        (LIFE, "grid: 3 × 4, queries: 4", "The 5 formulations that ran agree"),
        (MIRRORS, "grid: 2 × 3, queries: 4", "The 4 formulations that ran agree"),
    ] {
        let report = run_on_file(&format!("compare {}", sample.puzzle), sample.text).printed();
        assert_contains(&report, size);
        assert_contains(&report, verdict);
    }
}

#[test]
fn gives_a_time_for_parsing_and_a_time_and_a_ratio_for_each_formulation() {
    for sample in BOTH {
        let report = run(&format!("compare {}", sample.puzzle), sample.text).printed();
        let numbers = |name| -> Vec<f64> {
            let fields = entry(&report, name).trim_end_matches('×').split_whitespace();
            fields.map(|field| field.parse().unwrap()).collect()
        };
        assert_eq!(numbers("parsing").len(), 1, "{report}");
        for name in sample.formulations {
            assert_eq!(numbers(name).len(), 2, "{report}");
        }
    }
}

#[test]
fn skips_a_formulation_that_would_go_over_the_budget() {
    // Thousands of rays on one very long path: only `simulate` walks it anew for each.
    let recipe = "generate mirrors --family tree-retrace --rows 100 --cols 100 --queries 30000";
    let report = run("compare mirrors --budget 1", run(recipe, "").printed()).printed();
    assert_contains(entry(&report, "simulate"), "skipped: would take about");
    assert_contains(entry(&report, "simulate"), "over --budget");
    assert_contains(&report, "The 3 formulations that ran agree");
}

#[test]
fn skips_a_formulation_that_would_go_over_the_memory_budget() {
    for (puzzle, verdict) in [("life", "The 4 formulations"), ("mirrors", "The 3 formulations")] {
        let recipe = format!("generate {puzzle} --family random --rows 150 --cols 150 --queries 9");
        let report = run(&format!("compare {puzzle} --memory 4"), run(&recipe, "").printed());
        let report = report.printed();
        assert_contains(entry(&report, "petgraph"), "skipped: would need about");
        assert_contains(entry(&report, "petgraph"), "MiB, over --memory");
        assert_contains(&report, verdict);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn large_mazes_fit_in_two_gibibytes() {
    for (family, side, skipped) in [("tree-retrace", 2000, "petgraph"), ("random", 6000, "table")] {
        let recipe =
            format!("generate mirrors --family {family} --rows {side} --cols {side} --queries 100");
        let folder = crate::program::Folder::new().with("maze", run(&recipe, "").printed());
        // The time budget leaves out `simulate` on the tree, and none that needs much memory.
        let report = folder.run_after("ulimit -v 2097152", "compare mirrors maze --budget 2");
        let report = report.printed();
        assert_contains(entry(&report, skipped), "over --memory");
        assert_contains(&report, "agree on every query");
    }
}

#[test]
fn claims_no_agreement_if_only_the_default_ran() {
    for sample in BOTH {
        let report = run(&format!("compare {} --budget 0", sample.puzzle), sample.text).printed();
        assert_contains(&report, "nothing was compared");
        assert!(!report.contains("agree"), "{report}");
    }
}

#[test]
fn refuses_bad_input_as_solving_does() {
    for sample in BOTH {
        let input = sample.with_line(6, "0 0").text;
        let message = run_on_file(&format!("compare {}", sample.puzzle), &input).refusal();
        assert_eq!(message, run_on_file(sample.puzzle, &input).refusal());
    }
}
