//! A header that promises too much is refused, and by itself never costs much memory. Nor does an
//! input that never ends.

use crate::program::{assert_contains, run, run_on_file};

const CELLS: &str = "the limit is 100000000 cells";
const QUERIES: &str = "queries are too many: the limit is 10000000";

/// The puzzle, the input, and a part of the refusal.
const BOLD_HEADERS: &[(&str, &str, &str)] = &[
    ("life", "1000000000 1000000000 1\n", CELLS),
    ("mirrors", "1000000000 1000000000\n", CELLS),
    ("life", "1 1 1000000000000000000\n0\n", QUERIES),
    ("mirrors", "1 1\n/\n1000000000000000000\n", QUERIES),
    // The product overflows 64 bits, and would wrap round to 0.
    ("life", "4294967296 4294967296 1\n", CELLS),
    ("mirrors", "4294967296 4294967296\n", CELLS),
    // Just over the limits.
    ("life", "1 100000001 1\n", CELLS),
    ("mirrors", "100000001 1\n", CELLS),
    ("life", "1 1 10000001\n0\n", QUERIES),
    ("mirrors", "1 1\n/\n10000001\n", QUERIES),
    // Just within them, so the only fault is that the promise is not kept.
    ("life", "10000 10000 1\n", "expected row 1 of 10000,"),
    ("mirrors", "10000 10000\n", "expected row 1 of 10000,"),
    ("life", "100000000 1 1\n0\n", "expected row 2 of 100000000,"),
    ("mirrors", "1 100000000\n/\n", "expected 100000000 cells in row 1,"),
    ("life", "1 1 10000000\n0\n", "expected query 1 of 10000000,"),
    ("mirrors", "1 1\n/\n10000000\n", "expected query 1 of 10000000,"),
];

#[test]
fn a_bold_header_is_refused() {
    for (puzzle, input, reason) in BOLD_HEADERS {
        assert_contains(&run_on_file(puzzle, input).refusal(), reason);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_bold_header_is_refused_within_256_mib() {
    for (puzzle, input, reason) in BOLD_HEADERS {
        let folder = crate::program::Folder::new().with("input.txt", input);
        let outcome = folder.run_after("ulimit -v 262144", &format!("{puzzle} input.txt"));
        assert_contains(&outcome.refusal(), reason);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn an_endless_input_is_refused_within_256_mib() {
    for (stream, args, reason) in [
        ("yes", "life", "found `y` (hint: title lines must end within 1 MiB)"),
        (
            r"yes | tr -d '\n'",
            "mirrors",
            "line 1, column 1: expected the number of rows, found `yy",
        ),
        (":", "mirrors /dev/zero", r"line 1, column 1: expected the number of rows, found `\0\0"),
        ("echo 999999 999999 1; yes 0101", "life", CELLS),
        ("echo 999999 999999 1; yes 0101", "compare life", CELLS),
        ("echo 2 4 1; yes 0101", "draw life", "line 4, column 5: expected a column"),
        (r"echo 2 4 1; yes 0 | tr -d '\n'", "life", "reading stopped in that line, after 8 MiB"),
        ("echo 1 1 2000000; echo 0; yes 1 1 1", "life", "line 2000003, column 1: expected the end"),
        ("yes ''", "life", "cannot read standard input: out of memory"),
    ] {
        let script = format!(r#"ulimit -v 262144; ({stream}) 2>/dev/null | "$0" "$@""#);
        assert_contains(&crate::program::Folder::new().shell(&script, args).refusal(), reason);
    }
}

#[test]
#[cfg(unix)]
fn a_file_over_the_limit_is_not_read_to_its_end() {
    let folder = crate::program::Folder::new().with("input.txt", vec![b' '; 9 << 20]);
    // The rest is a hole, which takes no room on the disk.
    let file = std::fs::File::options().write(true).open(folder.path("input.txt")).unwrap();
    file.set_len((2 << 30) + 1).unwrap();
    assert_contains(&folder.run("life input.txt").refusal(), "too long: the limit is 2 GiB");
}

/// The first 8 MiB are checked before the rest is read.
#[test]
#[ignore = "slow"]
fn a_good_input_may_be_cut_anywhere() {
    let (header, rest) = ("2 2\n", "-\\\r\n\\/\n01\n1\u{a0}01 right\n");
    for cut in 0..=rest.len() {
        let input = format!("{header}{}{rest}", " ".repeat((8 << 20) - header.len() - cut));
        let outcome =
            if cut % 2 == 0 { run("mirrors", input) } else { run_on_file("mirrors", input) };
        assert_eq!(outcome.printed(), "4\n", "cut at {cut}");
    }
}

/// The distances here are too long for 16 bits.
#[test]
fn a_wave_crosses_a_million_cells_in_one_row_or_column() {
    // Only the first two cells match, so the last, a 0, starts to blink at time 999,998.
    let cells = format!("00{}", "10".repeat(499_999));
    let stacked = cells.replace('0', "0\n").replace('1', "1\n");
    let row = format!("1 1000000 2\n{cells}\n1 1000000 999998\n1 1000000 999999\n");
    let column = format!("1000000 1 2\n{stacked}1000000 1 999998\n1000000 1 999999\n");
    for args in ["life", "life --formulation sweep"] {
        assert_eq!(run(args, &row).printed(), "0\n1\n");
        assert_eq!(run(args, &column).printed(), "0\n1\n");
    }
}

#[test]
fn a_ray_bounces_along_a_million_cells_in_one_row_or_column() {
    let row = format!("1 1000000\n|{}|\n1\n1 2 right\n", "-".repeat(999_998));
    let column = format!("1000000 1\n-\n{}-\n1\n2 1 below\n", "|\n".repeat(999_998));
    assert_eq!(run("mirrors", row).printed(), "2\n");
    assert_eq!(run("mirrors", column).printed(), "2\n");
}
