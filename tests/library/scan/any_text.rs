//! Any readers in any order, on any text.

use fastrand::Rng;
use gridorbit::grid::Grid;
use gridorbit::scan::{Result, Scanner, one_of};

use crate::support::harness::assert_panics;

const PIECES: [&str; 20] = [
    "\n",
    "\n",
    "\n",
    "\n\n",
    " ",
    " ",
    ",",
    ";",
    "\t",
    "1",
    "2",
    "12",
    "-",
    "a",
    "ab",
    "#",
    ":",
    "é",
    "\u{a0}",
    "99999999999999999999",
];

/// Lets one reader take its part, and describes what it took.
fn read(input: &mut Scanner, rng: &mut Rng) -> Result<String> {
    let cell = one_of(["12ab#", "12ab#é ,"][rng.usize(..2)]);
    let (rows, cols) = (rng.usize(..3), rng.usize(..3));
    let some = |input: &mut Scanner, rng: &mut Rng| {
        Ok(input.repeat(rows + 1, |input| read(input, rng))?.join("|"))
    };
    Ok(match rng.u8(..22) {
        0 => input.read::<i8>()?.to_string(),
        1 => input.read()?,
        2 => input.read::<Vec<&str>>()?.join("|"),
        3 => input.choice("a word", &[("a", "a"), ("ab", "ab")])?.to_owned(),
        4 => format!("{:?}", input.pos(&Grid::filled(2, 2, 0))?),
        5 => format!("{:?}", input.integers::<i64>()?),
        6 => input.until([":", ",", " -", ""][rng.usize(..4)])?.to_owned(),
        7 => input.skip_line()?.to_owned(),
        8 => input.grid(rows, cols, cell)?.to_string(),
        9 => input.bare_grid(cell)?.to_string(),
        10 => input.padded_grid('.', cell)?.to_string(),
        11 => format!("{:?}", input.number_grid::<i8>()?),
        12 => String::from_iter(input.symbols(cell)?),
        13 | 14 => input.line(|line| some(line, rng))?,
        15 => input.lines(|line| read(line, rng))?.join("|"),
        16 => input.section(|section| some(section, rng))?,
        17 => input.section_while(|line| !line.contains(':'), |section| some(section, rng))?,
        18 => some(input.split_words_at_commas(), rng)?,
        19 => format!("{:?}", input.sized_number_grid::<i8>(rows, cols)?),
        20 => format!("{:?}", input.one_based_pos()?),
        _ => input.error("here").to_string(),
    })
}

fn transcript(text: &str, seed: u64) -> Vec<String> {
    let (mut input, mut rng) = (Scanner::new(text), Rng::with_seed(seed));
    let mut taken = Vec::new();
    for _ in 0..6 {
        // A scanner is of no use after an error, but a bookmark is.
        let mut ahead = input.clone();
        match read(&mut ahead, &mut rng) {
            Ok(value) => {
                input = ahead;
                taken.push(value);
            }
            Err(error) => taken.push(error.to_string()),
        }
    }
    taken
}

#[test]
fn nothing_panics_and_neither_line_ends_nor_a_mark_change_a_value_or_an_error() {
    let mut rng = Rng::with_seed(0);
    for seed in 0..1000 {
        let text = String::from_iter((0..rng.usize(..40)).map(|_| PIECES[rng.usize(..20)]));
        let expected = transcript(&text, seed);
        for other in
            [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff}{text}")]
        {
            assert_eq!(transcript(&other, seed), expected, "{other:?}");
        }
    }
}

/// It would match LF and not CRLF, and lead out of a line.
#[test]
fn a_line_end_is_no_delimiter() {
    assert_panics("cannot hold a line end", || Scanner::new("a\nb").until("\n"));
}
