//! Numbers, words, lines and sections, and what the errors say.

use std::{env, fs, process};

use fastrand::Rng;
use gridorbit::scan::{self, Place, Scanner, decode};

#[track_caller]
pub fn refusal<'a, T>(text: &'a str, read: fn(&mut Scanner<'a>) -> scan::Result<T>) -> String {
    read(&mut Scanner::new(text)).err().expect("an error").to_string()
}

#[test]
fn numbers_words_tuples_and_lists_on_any_lines() {
    let text = "\u{feff}2 3\n\n-7,+8;x 1.5\nup down\n1 2 3\n4\n5 6";
    for end in ["\n", "\r\n", "\r", " \t\n"] {
        let text = text.replace('\n', end);
        let mut input = Scanner::new(&text);
        assert_eq!(input.read(), Ok((2, 3, [-7, 8], 'x', 1.5)));
        assert_eq!(input.read(), Ok(("up", "down".to_owned())));
        assert_eq!(input.read(), Ok(vec![1, 2, 3]));
        assert_eq!(input.list(3), Ok(vec![4, 5, 6]));
        assert_eq!(input.end(), Ok(()));
    }
}

#[test]
fn all_the_integers_of_a_line() {
    let mut input = Scanner::new("x=-3, y=14\n\n-2-4,6--8 é9..10-\nnone");
    assert_eq!(input.integers(), Ok(vec![-3, 14]));
    assert_eq!(input.integers(), Ok(vec![-2, 4, 6, -8, 9, 10]));
    assert_eq!(input.integers::<i32>(), Ok(vec![]));
    assert!(input.integers::<i32>().is_err());
}

#[test]
fn a_typeset_minus_is_a_sign() {
    for minus in ['-', '\u{2212}', '\u{2013}', '\u{2011}', '\u{ff0d}'] {
        let text = |pattern: &str| pattern.replace('-', &minus.to_string());
        assert_eq!(Scanner::new(&text("x=-3, y=2-4")).integers(), Ok(vec![-3, 2, 4]));
        assert_eq!(Scanner::new(&text("-3 -2.5")).read(), Ok((-3, -2.5)));
        assert_eq!(Scanner::new(&text("-3,4")).number_grid::<i8>().unwrap().row(0), [-3, 4]);
        assert!(refusal("\u{2212}3", Scanner::integers::<u8>).ends_with("which is negative"));
    }
}

#[test]
fn what_is_no_plain_integer_is_not_taken_for_several() {
    for number in ["2.5", "-0.25", ".5", "-.5", "1e9", "1.5E+09", "2e-3", "2e−3", "2³", "３"] {
        let error = Scanner::new(&format!("7 x={number}m")).integers::<i32>().unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("line 1, column 5: expected an integer, found `{number}`")
        );
    }
    let plain = Scanner::new("No.5 is e2e4, 1..3 or 2x3. It ends—8.").integers();
    assert_eq!(plain, Ok(vec![5, 2, 4, 1, 3, 2, 3, 8]));
}

#[test]
fn an_empty_line_is_an_empty_list() {
    for end in ["\n", "\r\n", "\r", " \n"] {
        let text = "0\n\n5 6\n\n\n7".replace('\n', end);
        let mut input = Scanner::new(&text);
        assert_eq!(input.read::<(usize, Vec<u32>)>(), Ok((0, vec![])));
        assert_eq!(input.list(4), Ok(vec![vec![5, 6], vec![], vec![], vec![7]]));
    }
    assert_eq!(Scanner::new("\n1").read::<[Vec<u8>; 2]>(), Ok([vec![], vec![1]]));
    assert_eq!(Scanner::new("2 5 6\n7").read(), Ok((2, vec![5, 6])));
    assert_eq!(
        refusal("2\n\n5 6", |input| input.read::<(u8, Vec<u8>)>().and(input.end())),
        "line 3, column 1: expected the end of the input, found `5` \
         (hint: reading stopped at line 2, which is empty)"
    );
}

/// If each turn looked through the blank lines ahead, this would read 10¹⁰ bytes.
#[test]
fn a_long_run_of_empty_lists_is_read_in_linear_time() {
    let text = "\n".repeat(150_000) + "1";
    let (mut input, mut lists) = (Scanner::new(&text), Vec::<Vec<u8>>::new());
    while !input.is_done() {
        lists.push(input.read().unwrap());
    }
    assert_eq!((lists.len(), lists.concat()), (150_001, vec![1]));
}

#[test]
fn the_blank_lines_that_end_a_section_are_no_list() {
    let readers: [fn(&mut Scanner) -> bool; 5] = [
        |input| input.lines(Scanner::read::<u8>).is_ok(),
        |input| input.bare_grid(Some).is_ok(),
        |input| input.grid(2, 1, Some).is_ok(),
        |input| input.sized_number_grid::<u8>(2, 1).is_ok(),
        |input| input.number_grid::<u8>().is_ok(),
    ];
    for read_section in readers {
        let mut input = Scanner::new("1\n2\n\n\n5 6");
        assert!(read_section(&mut input));
        assert_eq!(input.read(), Ok(vec![5, 6]));
    }
}

#[test]
fn each_line_can_be_passed_only_once() {
    for text in ["a:\n\nb:", "a:\n\nb:\n"] {
        let mut input = Scanner::new(text);
        assert_eq!(input.repeat(2, Scanner::skip_line), Ok(vec!["a:", ""]));
        assert_eq!((input.until(":"), input.skip_line()), (Ok("b"), Ok("")));
        let error = input.skip_line().unwrap_err().to_string();
        assert!(error.ends_with("expected a line, found the end of the input"), "{error}");
    }
    assert!(Scanner::new("").skip_line().is_err());

    let mut input = Scanner::new("x y\n3 4");
    assert!(input.read::<Vec<u8>>().is_err() && input.skip_line().is_ok());
    assert_eq!(input.read(), Ok(vec![3, 4]));
}

#[test]
fn a_huge_count_of_things_that_take_no_text_is_refused() {
    let lines = |input: &mut Scanner<'static>| {
        let count = input.read()?;
        input.repeat(count, Scanner::skip_line)
    };
    let lists = |input: &mut Scanner| {
        let count = input.read()?;
        input.list::<Vec<i32>>(count)
    };
    let input = Scanner::new("1000000000 7\n8\n");
    for (error, place, found) in [
        (lines(&mut input.clone()).err(), (3, 1), "input"),
        (input.clone().line(lines).err(), (1, 13), "line"),
        (input.clone().section(lines).err(), (3, 1), "section"),
        (input.clone().line(lists).err(), (1, 13), "line"),
    ] {
        let (line, column) = place;
        let expected = format!("expected a line, found the end of the {found}");
        assert_eq!(error.unwrap().to_string(), format!("line {line}, column {column}: {expected}"));
    }
    let empty_rows = |rows| Scanner::new("").repeat(rows, |input| input.list::<u8>(0));
    assert_eq!(empty_rows(1000), Ok(vec![vec![]; 1000]));
    assert!(empty_rows(1_000_000_000).unwrap_err().to_string().contains("1000000000 values"));
}

#[test]
fn sections_of_named_lines() {
    let mut input = Scanner::new("\n a b: c d\r\ne:\r\n \r\n\r\nf: g\nh:");
    let mut section = || input.lines(|line| Ok((line.until(":")?, line.read::<Vec<&str>>()?)));
    assert_eq!(section(), Ok(vec![("a b", vec!["c", "d"]), ("e", vec![])]));
    assert_eq!(section(), Ok(vec![("f", vec!["g"]), ("h", vec![])]));
    assert!(section().is_err());
}

#[test]
fn errors_say_where_what_was_expected_and_what_was_found() {
    for (message, place, cause) in [
        (refusal("1\r\n é2", |s| s.read::<[u8; 2]>()), (2, 2), "an integer, found `é2`"),
        (refusal("1 ", |s| s.read::<[u8; 2]>()), (1, 3), "an integer, found the end of the input"),
        (refusal("-1", |s| s.read::<u8>()), (1, 1), "an integer, found `-1`, which is negative"),
        (
            refusal("x=256", |s| s.integers::<u8>()),
            (1, 3),
            "an integer, found `256`, which is too large: no number may exceed 255",
        ),
        (
            refusal("-129", |s| s.read::<i8>()),
            (1, 1),
            "an integer, found `-129`, which is too small: no number may be below -128",
        ),
        (refusal("nan", |s| s.read::<f64>()), (1, 1), "a number, found `nan`"),
        (refusal("0", |s| s.number("n", 1..)), (1, 1), "n (at least 1), found `0`"),
        (refusal("5", |s| s.number("n", 0..5)), (1, 1), "n (at least 0 and below 5), found `5`"),
        (refusal("maps", |s| s.keyword("map")), (1, 1), "`map`, found `maps`"),
        (refusal("a\nb:", |s| s.until(":")), (1, 1), "text and then `:`, found `a`"),
        (refusal("1 2", |s| s.line(|s| s.read::<u8>())), (1, 3), "the end of the line, found `2`"),
        (
            refusal("1\n\n2", |s| s.section(|s| s.read::<[u8; 2]>())),
            (2, 1),
            "an integer, found the end of the section",
        ),
        (
            refusal("1", |s| s.list::<Vec<u8>>(usize::MAX)),
            (1, 2),
            "a line, found the end of the input",
        ),
    ] {
        assert_eq!(message, format!("line {}, column {}: expected {cause}", place.0, place.1));
    }
}

#[test]
fn an_error_reads_the_same_when_main_returns_it() {
    let mut input = Scanner::new("\u{feff}é 7").named("in.txt");
    input.read::<(char, u8)>().unwrap();
    let error = input.error("7 is odd");
    assert_eq!(format!("{error:?}"), "in.txt: line 1, column 3: 7 is odd");
    assert_eq!(error.place(), Some(Place { line: 1, column: 3, offset: 6 }));
}

#[test]
fn a_wrong_encoding_is_named() {
    for bytes in [&b"Une entr\xe9e\n1"[..], b"\xd1\xf9\xc0\xfd\n1", b"1\0\n\0", b"\x001\0\n"] {
        let message = refusal(&decode(bytes), |input| input.read::<u8>());
        assert!(
            message.ends_with("the encoding is the cause: save the file as UTF-8)"),
            "{message}"
        );
    }
}

/// Only a field with 32 bytes of text ahead can take the fast path.
#[test]
fn the_fast_paths_agree_with_the_general_ones_and_with_std() {
    const WORDS: [(&str, u8); 6] =
        [("a", 0), ("A", 1), ("ab", 2), ("abababa", 3), ("abababab", 4), ("a9", 5)];
    let rng = &mut Rng::with_seed(0);
    let limit = u128::from(u64::MAX);
    for _ in 0..30_000 {
        let mut field = match rng.u8(..3) {
            0 => format!("{:0zeros$}", rng.u64(..) >> rng.u8(..64), zeros = rng.usize(..28)),
            1 => rng.u128(limit - 2..limit + 3).to_string(),
            _ => rng.choice(WORDS).unwrap().0.to_owned(),
        };
        if rng.bool() {
            let symbol =
                rng.choice(['/', ':', '-', '+', 'b', 'B', '0', '\0', '¹', '\x7f']).unwrap();
            field.insert(rng.usize(..=field.len()), symbol);
        }
        let [before, after] = [(); 2].map(|()| rng.choice([" ", "\n", "\r\n", ",", ";"]).unwrap());
        let [short, long] = [1, 40].map(|len| format!("{before}{field}{after}{}", "?".repeat(len)));
        let number = |text| Scanner::new(text).read::<u64>();
        assert_eq!(number(&long), number(&short), "{long:?}");
        assert_eq!(number(&long).ok(), field.parse().ok(), "{long:?}");
        let word = |text| Scanner::new(text).split_words_at_commas().choice("a word", &WORDS);
        assert_eq!(word(&long), word(&short), "{long:?}");

        let left = |text: &str, is_number| {
            let mut input = Scanner::new(text);
            input.split_words_at_commas();
            _ = if is_number {
                input.read::<u64>().is_ok()
            } else {
                input.choice("", &WORDS).is_ok()
            };
            input.rest().trim_end_matches('?').to_owned()
        };
        for is_number in [false, true] {
            assert_eq!(left(&long, is_number), left(&short, is_number), "{long:?}");
        }
    }
}

/// Contest programs bring a `Scanner` of their own.
#[test]
fn the_prelude_leaves_the_name_free() {
    mod contest {
        pub struct Scanner(pub Vec<u8>);
    }
    use contest::*;
    use gridorbit::prelude::*;

    assert_eq!(bfs(0..9, Scanner(vec![4]).0, |n| [n / 2]).count(), 4);
}

/// Errors come in any order, and some lines are far longer than what one error reads.
#[test]
fn every_error_has_the_place_that_counting_from_the_start_gives() {
    let rng = &mut Rng::with_seed(1);
    let (mut text, mut places) = (String::from("\u{feff}"), Vec::new());
    for line in 1..=60 {
        for field in 0..rng.choice([0, 1, 5, 900]).unwrap() {
            places.push(Place { line, column: 1 + 3 * field, offset: text.len() });
            text += ["é€ ", "ab "][field % 2];
        }
        text += rng.choice(["\r\n", " \n", " \r"]).unwrap();
    }
    let mut input = Scanner::new(&text);
    let bookmark = |place| (input.clone(), input.read::<&str>().and(Ok(place)).unwrap());
    let mut bookmarks = Vec::from_iter(places.into_iter().map(bookmark));
    rng.shuffle(&mut bookmarks);
    for (mut bookmark, place) in bookmarks {
        assert_eq!(bookmark.keyword("turn").unwrap_err().place(), Some(place));
    }
}

/// If each failure read all that is before it or after it, this would read terabytes.
#[test]
#[ignore = "slow"]
fn trying_readers_on_a_long_text_ends() {
    const FIELDS: usize = 100_000;
    let tries =
        |line: &Scanner| line.clone().keyword("turn").is_ok() || line.clone().until(":").is_ok();
    let lines = format!("{:99}\n", "move").repeat(FIELDS);
    let found = Scanner::new(&lines).lines(|line| Ok((tries(line), line.skip_line()?).0));
    assert_eq!(found, Ok(vec![false; FIELDS]));

    let one_line = format!("{:99}:", "move").repeat(FIELDS);
    let found = Scanner::new(&one_line).repeat(FIELDS, |rest| {
        assert!(rest.clone().keyword("turn").is_err());
        rest.until(":")
    });
    assert_eq!(found, Ok(vec!["move"; FIELDS]));
}

#[test]
fn a_file_is_read_as_its_bytes_are_decoded_with_no_mark() {
    let path = env::temp_dir().join(format!("gridorbit-mark-{}.txt", process::id()));
    for bytes in ["é 1\n", "\u{feff}é 1\n"].map(str::as_bytes) {
        fs::write(&path, bytes).unwrap();
        assert_eq!((&*scan::read_file(&path).unwrap(), &*decode(bytes)), ("é 1\n", "é 1\n"));
    }
    fs::remove_file(path).unwrap();
}
