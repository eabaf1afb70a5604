//! No text makes a parser panic, and whatever a puzzle accepts survives being written and reread.

use fastrand::Rng;
use gridorbit::grid::Grid;
use gridorbit::puzzles::Puzzle;
use gridorbit::puzzles::life::Life;
use gridorbit::puzzles::mirrors::Mirrors;

use crate::samples::{LIFE, MIRRORS};

const CASES: u64 = 30_000;

/// What the parsers treat specially, with characters of every width in bytes.
const SYMBOLS: &str = "00112349/\\-|  \t,\n\n\r#+.xU\0\u{85}\u{a0}é样\u{2028}\u{3000}\u{feff}🙂";
const WORDS: [&str; 6] = ["up", "LEFT", "\r\n", "10000", "4294967296", "18446744073709551615"];

fn piece(rng: &mut Rng) -> Vec<char> {
    match rng.u8(..5) {
        0 => rng.choice(WORDS).unwrap().chars().collect(),
        _ => vec![SYMBOLS.chars().nth(rng.usize(..SYMBOLS.chars().count())).unwrap()],
    }
}

/// Seeded texts: one in ten is noise, and the others are `clean` with up to three edits.
fn texts(clean: &str) -> impl Iterator<Item = String> {
    (0..CASES).map(move |seed| {
        let rng = &mut Rng::with_seed(seed);
        if seed % 10 == 0 {
            return (0..rng.u8(..30)).flat_map(|_| piece(rng)).collect();
        }
        let mut text: Vec<char> = clean.chars().collect();
        for _ in 0..rng.u8(1..=3) {
            let start = rng.usize(..=text.len());
            let end = text.len().min(start + rng.usize(..3));
            match rng.u8(..10) {
                0 => text.truncate(start),
                1..4 => drop(text.drain(start..end)),
                _ => drop(text.splice(start..end, piece(rng))),
            }
        }
        text.into_iter().collect()
    })
}

fn check<P: Puzzle + PartialEq>(clean: &str) {
    let mut accepted = 0;
    for text in texts(clean) {
        match text.parse::<P>() {
            Ok(puzzle) => {
                assert_eq!(puzzle.to_string().parse(), Ok(puzzle), "{text:?}");
                accepted += 1;
            }
            Err(error) => {
                let lines = text.replace("\r\n", "\n").split(['\n', '\r']).count();
                assert!((1..=lines).contains(&error.line()), "{error} in {text:?}");
                assert!(!error.to_string().contains(char::is_control), "{error} in {text:?}");
            }
        }
    }
    assert!(accepted > CASES / 100, "only {accepted} texts were puzzles");
}

#[test]
fn life() {
    check::<Life>(LIFE.text);
}

#[test]
fn mirrors() {
    check::<Mirrors>(MIRRORS.text);
}

#[test]
fn a_grid_keeps_every_visible_character_in_order() {
    let is_visible = |symbol: &char| !symbol.is_whitespace() && *symbol != '\u{feff}';
    let mut accepted = 0;
    for text in texts("#.é\n. #\n样.#\n") {
        let Ok(grid) = text.parse::<Grid<char>>() else { continue };
        let cells = grid.positions().map(|pos| grid[pos]);
        assert!(cells.filter(is_visible).eq(text.chars().filter(is_visible)), "{text:?}");
        accepted += 1;
    }
    assert!(accepted > CASES / 100, "only {accepted} texts were grids");
}
