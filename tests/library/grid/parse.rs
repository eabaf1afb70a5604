//! Reading grids from text as people save it.

use gridorbit::grid::{Grid, ParseGridError};
use proptest::collection::vec;
use proptest::sample::select;

use crate::support::harness::for_all;

fn rows(text: &str) -> Vec<String> {
    let grid: Grid<char> = text.parse().unwrap();
    (0..grid.rows()).map(|row| grid.row(row).iter().collect()).collect()
}

fn digits(text: &str) -> Result<Grid<u32>, ParseGridError> {
    Grid::parse(text, |symbol| symbol.to_digit(10))
}

#[test]
fn line_ends_a_byte_order_mark_and_blank_lines_round_the_grid_make_no_difference() {
    for text in [
        "ab\ncd\nef",
        "ab\ncd\nef\n",
        "ab\r\ncd\r\nef\r\n",
        "ab\rcd\ref\r",
        "ab\r\ncd\ref\n",
        "\u{feff}ab\ncd\nef",
        "\u{feff}\r\n\r\nab\r\ncd\r\nef\r\n\r\n",
        "\r\rab\rcd\ref\r\r",
        " \n\t\nab\ncd\nef\n     \n",
    ] {
        assert_eq!(rows(text), ["ab", "cd", "ef"], "{text:?}");
    }
}

#[test]
fn spaces_are_cells() {
    assert_eq!(rows(" a \nb  "), [" a ", "b  "]);
    assert_eq!(rows("\n  \nab\n  \n"), ["  ", "ab", "  "]);
    assert_eq!(rows("  \n  "), ["  ", "  "]);
}

#[test]
fn a_line_of_spaces_is_blank_if_a_space_is_no_cell() {
    assert_eq!(digits("  \n12\n  ").ok(), Grid::from_vec(1, 2, vec![1, 2]));
}

#[test]
fn a_cell_is_a_character_not_a_byte() {
    assert_eq!(rows("é█\nab"), ["é█", "ab"]);
    let error = Grid::parse("██x", |symbol| (symbol == '█').then_some(())).unwrap_err();
    assert_eq!(error, ParseGridError::UnknownSymbol { line: 1, column: 3, symbol: 'x' });
}

#[test]
fn errors_give_the_line_as_an_editor_counts_it() {
    for (text, message) in [
        ("", "expected a grid, found no rows"),
        ("\u{feff}\r\n \n", "expected a grid, found no rows"),
        ("12\n3", "line 2: expected 2 cells as in the first row, found 1"),
        ("\r\n\r\n12\r\n345", "line 4: expected 2 cells as in the first row, found 3"),
        ("12\n\n34", "line 2: expected 2 cells as in the first row, found 0"),
        ("\r12\r3x", "line 3, column 2: unknown symbol 'x'"),
        ("\u{feff}x", "line 1, column 1: unknown symbol 'x'"),
        ("1\u{1b}", r"line 1, column 2: unknown symbol '\u{1b}'"),
    ] {
        assert_eq!(digits(text).unwrap_err().to_string(), message, "{text:?}");
    }
}

#[test]
fn any_text_is_refused_or_read_without_losing_a_symbol() {
    let symbols = select(&['a', 'é', ' ', '\t', '\n', '\r']);
    for_all(vec(symbols, 0..8), |symbols| {
        let text = String::from_iter(symbols);
        if let Ok(grid) = text.parse::<Grid<char>>() {
            let visible = |text: &str| text.replace(char::is_whitespace, "");
            assert_eq!(visible(&grid.to_string()), visible(&text));
            assert_eq!(grid.to_string().parse(), Ok(grid));
        }
    });
}
