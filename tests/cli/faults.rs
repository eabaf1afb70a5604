//! Bad input gets exit code 1, no answers, and one line with the file, the place and the cause.

use crate::program::{Folder, assert_contains, run, run_on_file};
use crate::samples::{BOTH, BadInput, LIFE, MIRRORS};

/// Each case is an input, the line and column of its fault, and a part of the cause.
#[track_caller]
fn check(cases: &[(BadInput, (usize, usize), &str)]) {
    for (input, place, cause) in cases {
        let fault = input.fault();
        assert_contains(&fault.cause, cause);
        assert_eq!(fault.place, *place, "{input:?}");
    }
}

#[test]
fn an_empty_file() {
    let cause = "expected the number of rows, found the end of the input";
    for sample in BOTH {
        check(&[
            (sample.given(""), (1, 1), cause),
            (sample.given("\u{feff}"), (1, 1), cause),
            (sample.given("\n \n"), (3, 1), cause),
            (sample.given("Input\n"), (2, 1), cause),
        ]);
    }
}

#[test]
fn a_bad_header() {
    check(&[
        (LIFE.with_line(1, "3 4"), (1, 4), "the number of queries, found the end of the line"),
        (LIFE.with_line(1, "3 4 4 4"), (1, 7), "expected the end of the line, found `4`"),
        (LIFE.with_line(1, "3x4 4"), (1, 1), "expected the number of rows, found `3x4`"),
        (LIFE.with_line(1, "0 4 4"), (1, 1), "a grid of 0 × 4 is too small"),
        (MIRRORS.with_line(1, "2"), (1, 2), "the number of columns, found the end of the line"),
        (MIRRORS.with_line(1, "2 3 4"), (1, 5), "expected the end of the line, found `4`"),
        (MIRRORS.with_line(1, "2 0"), (1, 1), "a grid of 2 × 0 is too small"),
    ]);
}

#[test]
fn a_short_or_long_row() {
    check(&[
        (LIFE.with_line(3, "101"), (3, 4), "expected 4 cells in row 2, found 3"),
        (LIFE.with_line(3, "101010"), (3, 5), "expected 4 cells in row 2, found 6"),
        (LIFE.with_line(3, "1 0 1 0 1"), (3, 9), "expected 4 cells in row 2, found 5"),
        (MIRRORS.with_line(3, "//"), (3, 3), "expected 3 cells in row 2, found 2"),
        (MIRRORS.with_line(3, "/////"), (3, 4), "expected 3 cells in row 2, found 5"),
        (MIRRORS.with_line(3, "/ / / /"), (3, 7), "expected 3 cells in row 2, found 4"),
    ]);
}

#[test]
fn a_missing_or_extra_row() {
    check(&[
        (LIFE.given("3 4 0\n1101\n"), (3, 1), "expected row 2 of 3, found the end of the input"),
        (LIFE.without_line(4), (4, 6), "expected 4 cells in row 3, found 3"),
        (LIFE.with_line(4, "0101\n1010"), (5, 5), "expected a column, found the end of the line"),
        (MIRRORS.given("2 3\n///\n"), (3, 1), "expected row 2 of 2, found the end of the input"),
        (MIRRORS.without_line(3), (3, 1), "found `4`"),
        (MIRRORS.with_line(3, "///\n---"), (4, 1), "expected the number of queries, found `---`"),
    ]);
}

#[test]
fn an_unknown_symbol() {
    check(&[
        (LIFE.with_line(3, "1020"), (3, 3), "expected `0` or `1`, found `2`"),
        (LIFE.with_line(3, "1 O 1 0"), (3, 3), "expected `0` or `1`, found `O`"),
        (LIFE.with_line(3, "1010;"), (3, 5), "expected `0` or `1`, found `;`"),
        (MIRRORS.with_line(2, "/.-"), (2, 2), r"expected `/`, `\`, `-` or `|`, found `.`"),
        (MIRRORS.with_line(2, "//—"), (2, 3), "found `—`"),
    ]);
}

#[test]
fn a_coordinate_outside_the_grid() {
    check(&[
        (LIFE.with_line(6, "0 1 1"), (6, 1), "expected a row from 1 to 3, found `0`"),
        (LIFE.with_line(6, "4 1 1"), (6, 1), "expected a row from 1 to 3, found `4`"),
        (LIFE.with_line(6, "1 0 1"), (6, 3), "expected a column from 1 to 4, found `0`"),
        (LIFE.with_line(6, "1 5 1"), (6, 3), "expected a column from 1 to 4, found `5`"),
        (MIRRORS.with_line(6, "0 1 up"), (6, 1), "expected a row from 1 to 2, found `0`"),
        (MIRRORS.with_line(6, "3 1 up"), (6, 1), "expected a row from 1 to 2, found `3`"),
        (MIRRORS.with_line(6, "1 0 up"), (6, 3), "expected a column from 1 to 3, found `0`"),
        (MIRRORS.with_line(6, "1 4 up"), (6, 3), "expected a column from 1 to 3, found `4`"),
        // 2³² + 1 must not wrap round to 1.
        (LIFE.with_line(6, "4294967297 1 1"), (6, 1), "expected a row from 1 to 3"),
        (MIRRORS.with_line(6, "1 4294967297 up"), (6, 3), "expected a column from 1 to 3"),
    ]);
}

#[test]
fn a_negative_number() {
    check(&[
        (LIFE.with_line(1, "-3 4 4"), (1, 1), "rows, found `-3`, which is negative"),
        (LIFE.with_line(6, "1 -1 1"), (6, 3), "a column, found `-1`, which is negative"),
        (LIFE.with_line(6, "1 1 -1"), (6, 5), "a time, found `-1`, which is negative"),
        (MIRRORS.with_line(1, "2 -3"), (1, 3), "columns, found `-3`, which is negative"),
        (MIRRORS.with_line(4, "-4"), (4, 1), "queries, found `-4`, which is negative"),
        (MIRRORS.with_line(6, "-1 1 up"), (6, 1), "a row, found `-1`, which is negative"),
    ]);
}

#[test]
fn an_overflowing_number() {
    // 2⁶⁴ + 1 would wrap round to 1, which is fine anywhere.
    for huge in ["18446744073709551617", &"9".repeat(50)] {
        check(&[
            (LIFE.with_line(1, &format!("{huge} 4 4")), (1, 1), "too large"),
            (LIFE.with_line(6, &format!("1 1 {huge}")), (6, 5), "exceed 18446744073709551615"),
            (MIRRORS.with_line(4, huge), (4, 1), "too large"),
            (MIRRORS.with_line(6, &format!("1 {huge} up")), (6, 3), "too large"),
        ]);
    }
}

/// Reading only the digits at the front would give a wrong answer, and no message.
#[test]
fn a_number_in_another_notation() {
    check(&[
        (LIFE.with_line(6, "1 1 1e18"), (6, 5), "expected a time, found `1e18`"),
        (LIFE.with_line(6, "1 1 10^18"), (6, 5), "expected a time, found `10^18`"),
        (LIFE.with_line(6, "1 1 1.5"), (6, 5), "expected a time, found `1.5`"),
        (LIFE.with_line(6, "1 1 1,000"), (6, 7), "expected the end of the line, found `000`"),
        (MIRRORS.with_line(6, "1.0 1 up"), (6, 1), "expected a row, found `1.0`"),
        (MIRRORS.with_line(6, "1 1up"), (6, 3), "expected a column, found `1up`"),
    ]);
}

#[test]
fn an_unknown_direction() {
    for word in ["north", "u", "lef", "leftwards", "upright", "2"] {
        let cause = format!("a direction (above, below, left, right, up or down), found `{word}`");
        check(&[(MIRRORS.with_line(8, &format!("1 1 {word}")), (8, 5), &cause)]);
    }
}

#[test]
fn a_query_with_too_few_or_too_many_fields() {
    check(&[
        (LIFE.with_line(6, "1 1"), (6, 4), "expected a time, found the end of the line"),
        (LIFE.with_line(6, "1 1 1 1"), (6, 7), "expected the end of the line, found `1`"),
        (MIRRORS.with_line(6, "1 1"), (6, 4), "up or down), found the end of the line"),
        (MIRRORS.with_line(6, "1 1 up left"), (6, 8), "expected the end of the line, found `left`"),
    ]);
}

#[test]
fn fewer_or_more_queries_than_announced() {
    let fewer = "expected query 4 of 4, found the end of the input";
    let more = "expected the end of the input, as the number of queries is 3";
    check(&[
        (LIFE.without_line(8), (8, 1), fewer),
        (MIRRORS.without_line(8), (8, 1), fewer),
        (LIFE.with_line(1, "3 4 3"), (8, 1), more),
        (MIRRORS.with_line(4, "3"), (8, 1), more),
        (MIRRORS.without_line(4), (4, 3), "expected the end of the line, found `2`"),
    ]);
}

#[test]
fn the_place_is_the_one_that_an_editor_shows() {
    for sample in BOTH {
        let text = sample.with_line(6, "1 ?").text;
        let cause = "expected a column, found `?`";
        check(&[
            (sample.given(&text), (6, 3), cause),
            (sample.given(&text.replace('\n', "\r\n")), (6, 3), cause),
            (sample.given(&text.replace('\n', "\r")), (6, 3), cause),
            (sample.given(&text.replace('\n', "\n\r\n")), (11, 3), cause),
            (sample.given(&format!("样例输入\n\n# 1\n{text}")), (9, 3), cause),
            // Columns count characters, not bytes, and a byte-order mark is none.
            (sample.given(&text.replace(' ', "\u{3000}\t")), (6, 4), cause),
            (sample.given("\u{feff}1 ?"), (1, 3), "found `?`"),
        ]);
    }
}

#[test]
fn quoted_input_is_cut_short() {
    for (sample, symbol) in [(LIFE, "x"), (MIRRORS, "é")] {
        let quoted = format!("found `{}…`", symbol.repeat(24));
        check(&[(sample.with_line(6, &symbol.repeat(100_000)), (6, 1), &quoted)]);
    }
}

#[test]
fn control_characters_and_invisible_ones_are_escaped() {
    for sample in BOTH {
        check(&[
            (sample.with_line(6, "\x1b[2J\x07"), (6, 1), r"found `\u{1b}[2J\u{7}`"),
            (sample.with_line(6, "1\u{200b} 1"), (6, 1), r"found `1\u{200b}`"),
            (sample.with_line(6, "\u{202e}1"), (6, 1), r"found `\u{202e}1`"),
            (sample.with_line(2, "\0"), (2, 1), r"found `\0`"),
        ]);
    }
}

#[test]
fn a_file_that_is_no_text() {
    for sample in BOTH {
        let message = run_on_file(sample.puzzle, b"\x89PNG\r\n\x1a\n").refusal();
        assert_contains(&message, "input.txt: line 1, column 1: expected the number of rows");
    }
}

#[test]
fn standard_input_is_named_too() {
    for sample in BOTH {
        assert_contains(&run(sample.puzzle, "1 ?").refusal(), "standard input: line 1, column 3: ");
    }
}

#[test]
fn a_missing_file_or_a_directory() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("inputs")).unwrap();
    for name in ["missing.txt", "inputs"] {
        let reason = std::fs::read(folder.path(name)).unwrap_err();
        for command in ["life", "mirrors", "compare life", "draw mirrors"] {
            let message = folder.run(&format!("{command} {name}")).refusal();
            assert_eq!(message, format!("cannot read {name}: {reason}"));
        }
    }
}

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    assert_contains(&run("life \x1b[2J.txt", "").refusal(), "cannot read \u{fffd}[2J.txt: ");
}
