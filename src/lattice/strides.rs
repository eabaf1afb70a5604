//! What an offset does to the numbers of the points in a box.

use std::array;
use std::ops::Range;

use super::{Neighbourhood, Point};

/// A block of points for which an offset stays in the box, and adds `length` to their numbers.
#[derive(Clone)]
pub(super) struct Stride<const N: usize> {
    pub length: isize,
    block: [Range<usize>; N],
}

/// The strides of `neighbourhood`, in its order.
pub(super) fn strides<const N: usize>(
    sides: [usize; N],
    neighbourhood: &Neighbourhood<N>,
) -> Vec<Stride<N>> {
    let offsets = neighbourhood.offsets().iter();
    offsets.flat_map(|&offset| strides_of(offset, sides, neighbourhood.wraps())).collect()
}

/// An offset that wraps has a stride for each set of edges that it can cross, and no point is in two of
/// their blocks.
pub(super) fn strides_of<const N: usize>(
    offset: Point<N>,
    sides: [usize; N],
    wraps: bool,
) -> Vec<Stride<N>> {
    if sides.contains(&0) {
        return Vec::new();
    }
    let mut strides = vec![Stride { length: 0, block: array::from_fn(|_| 0..0) }];
    for (axis, side) in sides.into_iter().enumerate() {
        let (side, by) = (side as i64, offset[axis]);
        let shifts = match wraps {
            true => [by.rem_euclid(side), by.rem_euclid(side) - side],
            false => [by, side],
        };
        let shifts = shifts.into_iter().filter(|shift| shift.unsigned_abs() < side as u64);
        let extend = |stride: Stride<N>| {
            shifts.clone().map(move |shift| {
                let mut block = stride.block.clone();
                block[axis] = (-shift).max(0) as usize..(side - shift.max(0)) as usize;
                Stride { length: stride.length * side as isize + shift as isize, block }
            })
        };
        strides = strides.into_iter().flat_map(extend).collect();
    }
    strides
}

impl<const N: usize> Stride<N> {
    /// Shows `visit` the numbers of the block, in runs that are as long as they can be.
    #[inline]
    pub fn for_each_run(&self, sides: [usize; N], mut visit: impl FnMut(Range<usize>)) {
        // The axes after this one are whole, so they belong to the runs.
        let last = (0..N).rfind(|&axis| self.block[axis].len() < sides[axis]).unwrap_or(0);
        let unit: usize = sides[last + 1..].iter().product();
        let first = self.block.clone().map(|range| range.start);
        let mut at = first;
        loop {
            let start = (0..=last).fold(0, |number, axis| number * sides[axis] + at[axis]) * unit;
            visit(start..start + self.block[last].len() * unit);
            let Some(axis) = (0..last).rfind(|&axis| at[axis] + 1 < self.block[axis].end) else {
                return;
            };
            at[axis] += 1;
            at[axis + 1..].copy_from_slice(&first[axis + 1..]);
        }
    }
}
