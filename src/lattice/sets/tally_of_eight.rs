//! A fast path for a step by the eight neighbours of the plane. A 3 × 3 block is three columns of
//! three, and each column serves three blocks, so it is added up once. The counts stay in registers.

use std::array;

use crate::space::{Bits, full_adder, straddle};

/// The columns of this many words are added up at a time, so that they stay in the nearest cache.
const BAND_WORDS: usize = 512;

/// Needs at least one cell.
pub(super) fn tally_of_eight(
    alive: &Bits,
    cols: usize,
    rule: impl Fn(bool, usize) -> bool,
) -> Bits {
    // By whether the centre is alive, then by the total of its block. For a rule that the compiler
    // can see these are constants, and most of `look_up` falls away.
    let mut table = [[0; 10]; 2];
    for count in 0..9 {
        table[0][count] = u64::from(rule(false, count)).wrapping_neg();
        table[1][count + 1] = u64::from(rule(true, count)).wrapping_neg();
    }
    (table[0][9], table[1][0]) = (table[0][8], table[1][1]);

    // The result overwrites this copy from its start, so it keeps a margin behind the reading.
    let (words, margin) = (alive.words(), vec![0; cols / 64 + 2]);
    let mut padded = [&margin, words, &margin].concat();
    // The edges fall alike every `cols` words, so a short stretch of each mask serves every band.
    let stretch = alive.size().min(64 * cols * (BAND_WORDS / cols + 2));
    let [has_left, has_right] = [0, cols - 1].map(|edge| {
        let mut inner = Bits::full(stretch);
        inner.remove_stripes(cols, edge..edge + 1);
        inner
    });
    let (mut ones, mut twos) = ([0; BAND_WORDS + 2], [0; BAND_WORDS + 2]);
    for (first, band) in (0..).step_by(BAND_WORDS).zip(words.chunks(BAND_WORDS)) {
        // The columns reach one word beyond the band at either end.
        let (len, centre) = (band.len(), 64 * (margin.len() + first - 1));
        let row = |start: usize| {
            let [low, high] = [start / 64, start.div_ceil(64)].map(|at| &padded[at..][..len + 2]);
            move |at: usize| low[at] >> (start % 64) | high[at] << (start.wrapping_neg() % 64)
        };
        let (above, below) = (row(centre - cols), row(centre + cols));
        for (at, &here) in padded[centre / 64..][..len + 2].iter().enumerate() {
            [ones[at], twos[at]] = full_adder([above(at), here, below(at)]);
        }

        let has_left = &has_left.words()[first % cols..][..len];
        let has_right = &has_right.words()[first % cols..][..len];
        let next = &mut padded[first..][..len];
        for at in 0..len {
            let across = |digit: &[u64; BAND_WORDS + 2]| {
                let left = straddle(digit[at], digit[at + 1], 63) & has_left[at];
                let right = straddle(digit[at + 1], digit[at + 2], 1) & has_right[at];
                full_adder([left, digit[at + 1], right])
            };
            let ([one, carry], [two, four]) = (across(&ones), across(&twos));
            let total = [one, two ^ carry, four ^ two & carry, four & two & carry];
            next[at] = look_up(&table, band[at], total);
        }
    }
    padded.truncate(words.len());
    Bits::from_words(alive.size(), padded)
}

/// Each digit of the total halves the entries that are left to choose from.
#[inline(always)]
fn look_up(table: &[[u64; 10]; 2], alive: u64, [one, two, four, eight]: [u64; 4]) -> u64 {
    let choose = |bit: u64, zero: u64, one: u64| zero & !bit | one & bit;
    let entry = |total: usize| choose(alive, table[0][total], table[1][total]);
    let pairs: [u64; 5] = array::from_fn(|at| choose(one, entry(2 * at), entry(2 * at + 1)));
    // A total is at most 9, so with an eight there is no two and no four.
    let low = choose(two, choose(eight, pairs[0], pairs[4]), pairs[1]);
    choose(four, low, choose(two, pairs[2], pairs[3]))
}
