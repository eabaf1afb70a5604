//! Text in which punctuation is data, levels with titles, cells before their grids, and rows to print.

use fastrand::Rng;
use gridorbit::lattice::Point;
use gridorbit::prelude::*;
use gridorbit::scan::{self, Scanner, one_of, spaced};
use itertools::Itertools;

use super::fields::refusal;

#[test]
fn a_word_is_what_stands_between_white_space() {
    assert_eq!(Scanner::new("a,b c").read(), Ok(("a,b", "c")));
    assert_eq!(Scanner::new("4\n,;.,").read(), Ok((4, ",;.,")));
    assert_eq!(Scanner::new("4 ,;.,").read(), Ok((4, ",;.,")));
    assert_eq!(Scanner::new("a\n;\nb").lines(Scanner::read), Ok(vec!['a', ';', 'b']));
    assert_eq!(Scanner::new("a,b").keyword("a,b"), Ok(()));
    assert_eq!(Scanner::new(", a: b").until(":"), Ok(", a"));
    assert!(refusal("a ;", |input| input.line(Scanner::read::<char>)).ends_with("found `;`"));

    // The commas that follow a header belong to the grid.
    let mut input = Scanner::new("3 ,#,");
    assert_eq!((input.read(), input.symbols(Some)), (Ok(3), Ok(vec![',', '#', ','])));
}

#[test]
fn commas_separate_numbers_and_what_follows_them() {
    for text in ["3,4,nails", "3, 4, nails", "3 ; 4;nails", ",3,,4,,nails"] {
        assert_eq!(Scanner::new(text).line(Scanner::read), Ok((3, 4.0, "nails")), "{text}");
    }
    let rows = Scanner::new("1 2 ;\n3 , 4 ,\n,,").lines(Scanner::read);
    assert_eq!(rows, Ok(vec![vec![1, 2], vec![3, 4], vec![]]));
    assert_eq!(Scanner::new("a1 ,").read(), Ok(vec!["a1", ","]));
    let mut input = Scanner::new("1,2,,\n3 , 4 ,\n,,\n");
    assert_eq!((input.read(), input.line(Scanner::read)), (Ok(vec![1, 2]), Ok((3, 4))));
    assert_eq!(input.end(), Ok(()));
}

#[test]
fn commas_separate_words_once_a_program_has_said_so() {
    let mut input = Scanner::new("a,b; c\n\nd\n;\ne,\n,,");
    assert_eq!(input.section(|it| it.split_words_at_commas().read()), Ok(['a', 'b', 'c']));
    assert_eq!(input.lines(Scanner::read), Ok(vec!['d', 'e']));
    assert!(input.is_done());
}

#[test]
fn fields_are_those_that_std_splits_a_text_into() {
    let (pieces, mut rng) =
        (["1", "20", "on", ",", ";", " ", " ", "\n", "\r\n", "\t", "é"], Rng::with_seed(4));
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;".contains(symbol);
    for _ in 0..500 {
        // It is long enough for the fast paths.
        let text = String::from_iter((0..60).map(|_| pieces[rng.usize(..pieces.len())]));
        let mut input = Scanner::new(&text);
        for word in text.split_whitespace() {
            assert_eq!(input.clone().choice("on", &[("on", ())]).is_ok(), word == "on");
            assert_eq!(input.read(), Ok(word));
        }
        assert!(input.is_done());

        let mut input = Scanner::new(&text);
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            assert_eq!(input.clone().read::<u64>().ok(), word.parse().ok(), "{word}");
            let mut split = input.clone();
            split.split_words_at_commas();
            assert_eq!(split.clone().choice("on", &[("on", ())]).is_ok(), word == "on");
            assert_eq!(split.read(), Ok(word));
            input = Scanner::new(split.rest());
        }
    }
}

#[test]
fn a_level_may_have_its_title_straight_after_it() {
    let collection =
        "\n  ###\n###.#\n\n#@$ #\nTitle: One; of two\nAuthor: A.\n\n\n####\n#*@\n\nTitle: Two";
    for end in ["\n", "\r\n", "\r"] {
        let text = collection.replace('\n', end);
        let (mut input, mut levels) = (Scanner::new(&text), Vec::new());
        while !input.is_done() {
            let rows = |rows: &mut Scanner| rows.padded_grid('-', one_of("#.@$*"));
            let level = input.section_while(|line| !line.starts_with("Title:"), rows).unwrap();
            let notes = input.lines(Scanner::skip_line).unwrap();
            levels.push(format!("{level}\n{}", notes[0]));
        }
        assert_eq!(
            levels,
            ["--###\n###.#\n-----\n#@$-#\nTitle: One; of two", "####\n#*@-\nTitle: Two"]
        );
    }
}

#[test]
fn errors_in_and_after_such_a_level_say_where() {
    fn level(input: &mut Scanner) -> scan::Result<()> {
        input.section_while(
            |line| !line.starts_with(';'),
            |rows| rows.padded_grid(' ', one_of("#")),
        )?;
        input.end()
    }
    assert_eq!(refusal("##\n#x\n; 1", level), "line 2, column 2: expected `#`, found `x`");
    assert_eq!(
        refusal("; 1\n##", level),
        "line 1, column 1: expected a line of the section, found `;`"
    );
    assert_eq!(
        refusal("\n;\n##", level),
        "line 2, column 1: expected a line of the section, found `;`"
    );
    assert_eq!(
        refusal("\n", level),
        "line 2, column 1: expected a line, found the end of the input"
    );
    // The level did not end at an empty line, so no hint says so.
    assert_eq!(
        refusal("##\n; 1", level),
        "line 2, column 1: expected the end of the input, found `;`"
    );
}

#[test]
fn a_picture_keeps_its_spaces_and_a_scanner_skips_those_that_are_no_cells() {
    let (text, digit) = ("1 0\n0 1", |symbol: char| symbol.to_digit(10));
    assert_eq!(Grid::parse(text, Some).unwrap().cols(), 3);
    assert_eq!(
        Grid::parse(text, digit).unwrap_err().to_string(),
        "line 1, column 2: unknown symbol ' '"
    );
    let identity = Ok(Grid::from_vec(2, 2, vec![1, 0, 0, 1]).unwrap());
    assert_eq!(Scanner::new(text).bare_grid(digit), identity);
    assert_eq!(Scanner::new(text).number_grid(), identity);
    assert_eq!(Scanner::new(text).bare_grid(Some).unwrap().cols(), 3);
}

#[test]
fn points_directions_and_tuples_of_six() {
    assert_eq!(Scanner::new("1,-2,3\n0 0 9").read(), Ok((Point([1, -2, 3]), Point([0, 0, 9]))));
    assert_eq!(Scanner::new("1 b 3 d 5 ^").read(), Ok((1, 'b', 3, "d", 5.0, Dir::Up)));
    for text in ["^ > v <", "U R D L", "u r d l", "N E S W", "n,e,s,w"] {
        assert_eq!(Scanner::new(text).read(), Ok(Dir::ALL));
    }
    let error = refusal("1 2\n3", |input| input.line(Scanner::read::<Point<3>>));
    assert_eq!(error, "line 1, column 4: expected an integer, found the end of the line");
}

#[test]
fn counting_from_1_is_asked_for_by_name() {
    let input = Scanner::new("5,4");
    assert_eq!(input.clone().read(), Ok(Point([5, 4])));
    assert_eq!(input.clone().one_based_pos(), Ok(Pos::new(4, 3)));
    assert_eq!(input.clone().pos(&Grid::filled(5, 5, 0)), Ok(Pos::new(4, 3)));
    let error = refusal("5,4,1", |input| input.pos(&Grid::filled(5, 2, 0)));
    assert_eq!(error, "line 1, column 3: expected a column from 1 to 2, found `4`");
}

#[test]
fn a_cell_may_come_before_its_grid() {
    fn start(input: &mut Scanner) -> scan::Result<Pos> {
        let (start, maze) = (input.one_based_pos()?, input.bare_grid(one_of("."))?);
        input.inside(&maze, start)
    }
    assert_eq!(start(&mut Scanner::new("2 3\n...\n...")), Ok(Pos::new(1, 2)));
    let errors = [
        (
            "1 0\n.",
            "line 1, column 3: expected a column, found `0` (hint: rows and columns count from 1, not from 0)",
        ),
        ("-1 1\n.", "line 1, column 1: expected a row, found `-1`, which is negative"),
        (
            "2 4\n...\n...",
            "line 2, column 1: expected a cell of this 2 × 3 grid, found row 2, column 4",
        ),
        ("3 2\n...\n...", "found row 3, column 2 (hint: the row comes first, then the column)"),
    ];
    for (text, error) in errors {
        assert!(refusal(text, start).ends_with(error), "{}", refusal(text, start));
    }
}

#[test]
fn a_row_has_a_space_between_each_two_values() {
    for row in [&[][..], &[""], &["a"], &["", "é", "b ", ""]] {
        assert_eq!(spaced(row), row.iter().join(" "));
    }
}
