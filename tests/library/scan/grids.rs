//! Grids as people really have them.

use fastrand::Rng;
use gridorbit::prelude::*;
use gridorbit::scan::{Scanner, one_of};

use super::fields::refusal;

#[test]
fn padding_keeps_leading_spaces_and_empty_inner_rows() {
    for (text, padded) in [
        ("OO\nO", "OO\nO "),
        ("\n \r\n  O\r\n\r\nO\r\n\r\n", "  O\n   \nO  "),
        ("O O\rO", "O O\nO  "),
    ] {
        assert_eq!(Scanner::new(text).padded_grid(' ', Some).unwrap().to_string(), padded);
        let dotted = Scanner::new(text).padded_grid('.', one_of("O")).unwrap();
        assert_eq!(dotted.to_string(), padded.replace(' ', "."));
    }
}

#[test]
fn a_small_text_cannot_be_padded_to_gigabytes() {
    let corner = |side| format!("{}{}O", "O".repeat(side), "\n".repeat(side));
    assert_eq!(
        refusal(&corner(16_000), |input| input.padded_grid(' ', Some)),
        "line 1, column 1: padding to 16001 × 16000 would add more than 16777216 cells"
    );
    let padded = Scanner::new(&corner(1000)).padded_grid(' ', Some).unwrap();
    assert_eq!((padded.rows(), padded.cols()), (1001, 1000));
}

#[test]
fn the_plain_parser_points_to_padding() {
    let error = "OO\nO".parse::<Grid<char>>().unwrap_err();
    assert!(format!("{error:?}").contains("`Scanner::padded_grid`"), "{error:?}");
}

#[test]
fn a_grid_ends_at_a_blank_line() {
    let mut input = Scanner::new("#@.#\n\n<>");
    let grid = input.bare_grid(Some).unwrap();
    assert_eq!((grid.rows(), grid.cols()), (1, 4));
    assert_eq!(input.only(&grid, '@'), Ok(Pos::new(0, 1)));
    assert_eq!(input.symbols(Some), Ok(vec!['<', '>']));
}

#[test]
fn numbers_between_commas_spaces_tabs_or_semicolons() {
    for gap in [",", " ", "\t", ";", ", ", "  ", " ; "] {
        for text in ["7,12\n3,4", " 7,12,\r\n 3,4,\r\n \r\n5"] {
            let (text, expected) =
                (text.replace(',', gap), Grid::from_vec(2, 2, vec![7, 12, 3, 4]));
            assert_eq!(Scanner::new(&text).number_grid().ok(), expected, "{text:?}");
            assert_eq!(Scanner::new(&text).sized_number_grid(2, 2).ok(), expected, "{text:?}");
        }
    }
}

#[test]
fn a_number_grid_of_known_size_leaves_the_queries() {
    for text in ["2 2\n1 20\n30 4\n1 2\n2 1", "2,2,\n\n1,20,\n,,\n30,4,\n1,2,\n2,1,\n"] {
        let mut input = Scanner::new(text);
        let (rows, cols) = input.read().unwrap();
        let grid = input.sized_number_grid::<u8>(rows, cols).unwrap();
        assert_eq!(input.repeat(2, |input| Ok(grid[input.pos(&grid)?])), Ok(vec![20, 30]));
        assert_eq!(input.end(), Ok(()));
    }
}

#[test]
fn a_row_of_nothing_but_separators_does_not_end_a_grid() {
    let digit = |symbol: char| symbol.to_digit(10);
    for (text, line) in [("1,2\n,\n3,4", 2), ("1,2\n3,4\n , ,", 3), (",\n1,2", 1)] {
        let expected = format!(
            "line {line}, column 1: expected the cells of row {line}, found nothing but separators"
        );
        assert_eq!(Scanner::new(text).number_grid::<u32>().unwrap_err().to_string(), expected);
        assert_eq!(Scanner::new(text).bare_grid(digit).unwrap_err().to_string(), expected);
    }
}

#[test]
fn numbers_are_not_cut_into_their_digits() {
    let digits = |input: &mut Scanner| input.bare_grid(|symbol| symbol.to_digit(10));
    assert_eq!(
        refusal("1 2 3\n10 5", digits),
        "line 2, column 1: expected one symbol a cell, found `10 5` \
         (hint: read numbers with `number_grid`)"
    );
    assert!(refusal("10,20\n30,40", digits).contains("`number_grid`"));
    assert_eq!(digits(&mut Scanner::new("  10 \n  25,")).unwrap().values(), [1, 0, 2, 5]);
    assert_eq!(Scanner::new("10 5").bare_grid(Some).unwrap().cols(), 4);
}

#[test]
fn spaces_that_are_no_cells_are_skipped() {
    for text in ["...\nS#E\n... \n", "\n    ...\n    S#E\n    ...\n  ", ". . .\nS\t#\tE\n.,.,."] {
        let bare = Scanner::new(text).bare_grid(one_of(".#SE"));
        assert_eq!(bare.clone().unwrap().to_string(), "...\nS#E\n...");
        assert_eq!(Scanner::new(text).grid(3, 3, one_of(".#SE")), bare);
    }
}

#[test]
fn spaces_that_are_cells_are_kept_but_not_those_of_the_header() {
    let mut input = Scanner::new("3 2 \r\n é\r\n  \r\n, \r\n1 2");
    let (rows, cols) = input.read().unwrap();
    let grid = input.grid(rows, cols, Some).unwrap();
    assert_eq!(grid.to_string(), " é\n  \n, ");
    assert_eq!(input.pos(&grid), Ok(Pos::new(0, 1)));
}

#[test]
fn errors_say_where_what_was_expected_and_what_was_found() {
    for (message, place, cause) in [
        (refusal(" \n", |s| s.bare_grid(Some)), (2, 1), "a grid, found the end of the input"),
        (refusal("ab\nabcd", |s| s.bare_grid(Some)), (2, 3), "2 cells in row 2, found 4"),
        (refusal("a\n", |s| s.grid(2, 1, Some)), (2, 1), "row 2 of 2, found the end of the input"),
        (refusal("a", |s| s.grid(usize::MAX, 9, Some)), (1, 2), "9 cells in row 1, found 1"),
        (refusal("O\n\tO", |s| s.padded_grid(' ', one_of("O"))), (2, 1), r"`O`, found `\t`"),
        (refusal("<\n>v", |s| s.symbols(one_of("<>"))), (2, 2), "`<` or `>`, found `v`"),
        (refusal(" ,\n", |s| s.symbols(one_of("<>"))), (1, 2), "`<` or `>`, found `,`"),
        (refusal("1 2\n3", |s| s.number_grid::<u8>()), (2, 2), "2 cells in row 2, found 1"),
        (
            refusal("1 2\n", |s| s.sized_number_grid::<u8>(usize::MAX, 2)),
            (2, 1),
            &*format!("row 2 of {}, found the end of the input", usize::MAX),
        ),
        (refusal("1 2", |s| s.sized_number_grid::<u8>(1, 3)), (1, 4), "3 cells in row 1, found 2"),
        (refusal("1,,2", |s| s.number_grid::<u8>()), (1, 3), "an integer, found an empty field"),
        (refusal("1; 2,5", |s| s.number_grid::<u8>()), (1, 4), "an integer, found `2,5`"),
    ] {
        assert_eq!(message, format!("line {}, column {}: expected {cause}", place.0, place.1));
    }
}

/// An indent keeps a row off the fast path.
#[test]
fn unbroken_rows_read_as_indented_ones_and_as_the_plain_parser_reads_them() {
    let rng = &mut Rng::with_seed(0);
    let cell = |symbol: char| symbol.to_digit(2);
    for _ in 0..3000 {
        let cols = rng.usize(1..70);
        let mut rows = [(); 3].map(|()| String::from_iter((0..cols).map(|_| rng.digit(2))));
        match (&mut rows[rng.usize(..3)], rng.u8(..4)) {
            (row, 0) => row.insert(rng.usize(..=cols), rng.choice(['0', '2', 'é']).unwrap()),
            (row, 1) if cols > 1 => _ = row.pop(),
            _ => {}
        }
        let expected = Grid::parse(&rows.join("\n"), cell).ok();
        for text in [rows.join("\n"), rows.join("\r\n"), format!(" {}", rows.join("\n "))] {
            assert_eq!(Scanner::new(&text).grid(3, cols, cell).ok(), expected, "{text:?}");
            assert_eq!(Scanner::new(&text).bare_grid(cell).ok(), expected, "{text:?}");
        }
    }
}

#[test]
fn an_empty_line_that_cuts_a_reader_short_is_named() {
    const HINT: &str = " (hint: reading stopped at line 3, which is empty)";
    let only = |s: &mut Scanner| s.bare_grid(one_of(".#^")).and_then(|map| s.only(&map, '^'));
    for message in [
        refusal(".#..\n...#\n\n.^..\n", only),
        refusal(".#..\r\n...#\r\n \r\n.^..\r\n", only),
        refusal("^\n.\n\n\n.", |s| s.bare_grid(Some).and_then(|_| s.end())),
        refusal("1 2\n3 4\n\n5 6", |s| s.number_grid::<u8>().and_then(|_| s.end())),
        refusal("1\n2\n\n3", |s| s.lines(Scanner::read::<u8>).and_then(|_| s.end())),
    ] {
        assert!(message.ends_with(HINT), "{message}");
    }
    for message in [
        refusal(".#..\n...#\n\n\n", only),
        refusal("^\n.\n\n1 2", |s| s.bare_grid(Some).and(s.read::<u8>()).and(s.end())),
        refusal("^.\n1", |s| s.line(|line| line.bare_grid(Some)).and(s.end())),
    ] {
        assert!(!message.contains("hint"), "{message}");
    }
}
