//! Moving all the members of a set at once. A move along one axis adds the same amount to every
//! number, so it shifts the whole row of words. What crosses an edge then lands in the next row of the
//! box, in stripes that a mask takes out.

use std::borrow::Cow;
use std::ops::Range;

use super::Point;
use crate::space::{Bits, low_bits, straddle};

/// The members of a box with these `sides`, each moved `by`.
pub(super) fn shift<const N: usize>(
    bits: &Bits,
    sides: [usize; N],
    by: Point<N>,
    wraps: [bool; N],
) -> Bits {
    let mut moved = Cow::Borrowed(bits);
    for axis in (0..N).filter(|&axis| by[axis] != 0 && bits.size() > 0) {
        let (side, unit) = (sides[axis] as i64, sides[axis + 1..].iter().product::<usize>());
        let wraps = wraps[axis];
        let steps = if wraps { by[axis] % side } else { by[axis].clamp(-side, side) };
        let period = unit * sides[axis];
        moved = Cow::Owned(shift_in_blocks(&moved, period, steps as isize * unit as isize, wraps));
    }
    moved.into_owned()
}

/// Adds `by` to each member, within its own block of `period` numbers.
fn shift_in_blocks(bits: &Bits, period: usize, by: isize, wraps: bool) -> Bits {
    let mut moved = add_to_each(bits, by);
    if period < bits.size() {
        let from_the_same_block = by.max(0) as usize..period.wrapping_add_signed(by.min(0));
        moved.combine(&stripes(bits.size(), period, [from_the_same_block]), |a, b| a & b);
    }
    if wraps {
        let the_other_way = by - by.signum() * period as isize;
        moved.combine(&shift_in_blocks(bits, period, the_other_way, false), |a, b| a | b);
    }
    moved
}

/// Needs `by` to be no longer than the set. What leaves its range is lost.
fn add_to_each(bits: &Bits, by: isize) -> Bits {
    let (words, len) = (bits.words(), bits.words().len());
    // Word `at` of the result begins at bit `offset` of word `at + ahead`.
    let (ahead, offset) = ((-by).div_euclid(64), (-by).rem_euclid(64) as usize);
    let mut moved = Vec::with_capacity(len + 1);
    if ahead < 0 {
        moved.resize(ahead.unsigned_abs() - 1, 0);
        moved.push(straddle(0, words[0], offset));
    }
    let rest = &words[ahead.max(0) as usize..];
    let pairs = rest.windows(2).take(len - moved.len());
    moved.extend(pairs.map(|pair| straddle(pair[0], pair[1], offset)));
    moved.extend(rest.last().map(|&last| last >> offset));
    moved.resize(len, 0);
    Bits::from_words(bits.size(), moved)
}

/// The numbers below `size` whose remainder by `period`, which divides it, is in one of the `stripes`.
pub(super) fn stripes(
    size: usize,
    period: usize,
    stripes: impl IntoIterator<Item = Range<usize>>,
) -> Bits {
    // After at most 64 periods the words repeat, so narrow ones cost no more than wide ones.
    let mut lap = Bits::new(size.min(period << 6_u32.saturating_sub(period.trailing_zeros())));
    for stripe in stripes {
        for block in (0..lap.size()).step_by(period) {
            for start in stripe.clone().step_by(64) {
                lap.insert_word(block + start, low_bits(stripe.end - start));
            }
        }
    }
    let mut words = lap.words().repeat(size.div_ceil(lap.size()));
    words.truncate(size.div_ceil(64));
    Bits::from_words(size, words)
}
