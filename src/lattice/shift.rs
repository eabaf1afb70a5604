//! Moving all the members of a set at once. A move along one axis adds the same amount to every
//! number, so it shifts the whole row of words. What crosses an edge then lands in the next row of the
//! box, in stripes that a mask takes out.

use std::ops::Range;

use super::Point;
use super::shape::Lines;
use crate::space::Bits;

/// Stripes that are at least this far apart are quicker to clear one by one than by a mask.
const SPARSE: usize = 512;

/// Moves each member of a box with these `sides`.
pub(super) fn shift<const N: usize>(
    bits: &mut Bits,
    sides: [usize; N],
    by: Point<N>,
    wraps: [bool; N],
) {
    for axis in (0..N).filter(|&axis| by[axis] != 0 && !sides.contains(&0)) {
        let (side, unit) = (sides[axis] as i64, sides[axis + 1..].iter().product::<usize>());
        let steps = if wraps[axis] { by[axis] % side } else { by[axis].clamp(-side, side) };
        let (period, by) = (unit * sides[axis], steps as isize * unit as isize);
        let round_the_edge = wraps[axis].then(|| bits.clone());
        shift_in_blocks(bits, period, by);
        if let Some(mut others) = round_the_edge {
            shift_in_blocks(&mut others, period, by - by.signum() * period as isize);
            bits.combine(&others, |a, b| a | b);
        }
    }
}

/// Adds `by` to each member, and drops it if that leaves its own block of `period` numbers.
fn shift_in_blocks(bits: &mut Bits, period: usize, by: isize) {
    bits.add_to_each(by);
    if period < bits.size() {
        let strays = by.unsigned_abs();
        clear_stripes(bits, period, if by < 0 { period - strays..period } else { 0..strays });
    }
}

/// Drops the members of a box with these `sides` that are not on `lines`.
pub(super) fn keep_lines<const N: usize>(bits: &mut Bits, sides: [usize; N], lines: Option<Lines>) {
    let Some(Lines { axis, first }) = lines.filter(|_| bits.size() > 0) else { return };
    let size = bits.size();
    let every_other = |len: usize, first: usize| {
        let mut mask = Bits::full(size);
        clear_stripes(&mut mask, 2 * len, (1 - first) * len..(2 - first) * len);
        mask
    };
    let unit: usize = sides[axis + 1..].iter().product();
    let mut mask = every_other(unit, first);
    // After an odd number of lines, the next block begins on the other kind.
    let block = unit * sides[axis];
    if sides[axis] % 2 == 1 && block < size {
        mask.combine(&every_other(block, 1), |a, b| a ^ b);
    }
    bits.combine(&mask, |a, b| a & b);
}

/// Drops the members whose remainder by `period` is in `stripe`.
pub(super) fn clear_stripes(bits: &mut Bits, period: usize, stripe: Range<usize>) {
    let clear_each = |bits: &mut Bits| {
        for block in (0..bits.size()).step_by(period) {
            bits.remove_range(block + stripe.start..bits.size().min(block + stripe.end));
        }
    };
    if stripe.is_empty() {
        return;
    }
    // The words repeat after the least common multiple of the period and 64. So a narrow period costs
    // no more than a wide one.
    let lap = period << 6_u32.saturating_sub(period.trailing_zeros());
    if period >= SPARSE || lap >= bits.size() {
        return clear_each(bits);
    }
    let mut mask = Bits::full(lap);
    clear_each(&mut mask);
    bits.keep_in_laps(&mask);
}
