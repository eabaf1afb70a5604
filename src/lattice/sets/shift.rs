//! Moving all the members of a set at once. A move along one axis adds the same amount to every
//! number, so it shifts the whole row of words. What crosses an edge then lands in the next row of the
//! box, in stripes that a mask takes out.

use crate::lattice::geometry::Point;
use crate::space::Bits;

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
        bits.remove_stripes(period, if by < 0 { period - strays..period } else { 0..strays });
    }
}
