//! What an offset does to the numbers of the points in a box.

use std::array;
use std::ops::Range;

use super::shape::{Lines, Move, Shape};
use super::{Neighbourhood, Point};
use crate::space::Bits;

/// A block of points for which an offset stays in the box, and adds `length` to their numbers.
#[derive(Clone)]
pub(crate) struct Stride<const N: usize> {
    pub length: isize,
    pub block: Block<N>,
}

/// The points of a box whose depths are in these ranges.
#[derive(Clone)]
pub(crate) struct Block<const N: usize> {
    pub depths: [Range<usize>; N],
    /// An axis along which it has only every other depth.
    pub striped: Option<usize>,
}

/// The strides of `neighbourhood`, in its order.
#[track_caller]
pub(crate) fn strides<const N: usize>(
    shape: Shape<N>,
    neighbourhood: &Neighbourhood<N>,
) -> Vec<Stride<N>> {
    let shape = shape.joined_by(neighbourhood);
    neighbourhood.offsets().iter().flat_map(|&offset| strides_of(offset, shape)).collect()
}

/// An offset has a stride for each of its moves and each set of edges that the move can wrap round. No
/// point is in two of their blocks.
pub(crate) fn strides_of<const N: usize>(
    offset: Point<N>,
    shape: Shape<N>,
) -> impl Iterator<Item = Stride<N>> {
    let moves = shape.moves(offset).filter(move |_| !shape.sides.contains(&0));
    moves.flat_map(move |Move { by, lines }| {
        let striped = lines.map(|lines| lines.axis);
        let block = Block { depths: array::from_fn(|_| 0..0), striped };
        let mut strides = vec![Stride { length: 0, block }];
        for axis in 0..N {
            let (side, by) = (shape.sides[axis] as i64, by[axis]);
            let shifts = match shape.wraps[axis] {
                true => [by.rem_euclid(side), by.rem_euclid(side) - side],
                false => [by.clamp(-side, side), side],
            };
            let extend = |stride: Stride<N>| {
                shifts.into_iter().filter_map(move |shift| {
                    let mut depths = (-shift).max(0) as usize..(side - shift.max(0)) as usize;
                    if let Some(lines) = lines.filter(|lines| lines.axis == axis) {
                        depths.start += (depths.start ^ lines.first) & 1;
                    }
                    let mut block = stride.block.clone();
                    block.depths[axis] = Some(depths).filter(|depths| !depths.is_empty())?;
                    Some(Stride { length: stride.length * side as isize + shift as isize, block })
                })
            };
            strides = strides.into_iter().flat_map(extend).collect();
        }
        strides
    })
}

impl<const N: usize> Block<N> {
    /// The members of `set` that are in the block. Unlike its runs, they cost the same in any shape of box.
    pub fn of(&self, mut set: Bits, sides: [usize; N]) -> Bits {
        for (axis, depths) in self.depths.iter().enumerate() {
            let unit: usize = sides[axis + 1..].iter().product();
            let period = unit * sides[axis];
            set.remove_stripes(period, 0..depths.start * unit);
            set.remove_stripes(period, depths.end * unit..period);
        }
        let lines = self.striped.map(|axis| Lines { axis, first: self.depths[axis].start % 2 });
        keep_lines(&mut set, sides, lines);
        set
    }

    /// Shows `visit` the numbers of the block, in order, in runs that are as long as they can be. Needs the
    /// block to have a point.
    #[inline]
    pub fn for_each_run(&self, sides: [usize; N], mut visit: impl FnMut(Range<usize>)) {
        let Self { depths, striped } = self;
        let gap = |axis| if Some(axis) == *striped { 2 } else { 1 };
        // The axes after this one are whole, so they belong to the runs.
        let is_cut = |&axis: &usize| depths[axis].len() < sides[axis] || gap(axis) > 1;
        let last = (0..N).rfind(is_cut).unwrap_or(0);
        let unit: usize = sides[last + 1..].iter().product();
        let first = depths.clone().map(|range| range.start);
        let mut at = first;
        loop {
            let start = (0..=last).fold(0, |number, axis| number * sides[axis] + at[axis]) * unit;
            let run = start..start + depths[last].len() * unit;
            match gap(last) {
                1 => visit(run),
                gap => run.step_by(gap * unit).for_each(|start| visit(start..start + unit)),
            }
            let has_more = |&axis: &usize| at[axis] + gap(axis) < depths[axis].end;
            let Some(axis) = (0..last).rfind(has_more) else { return };
            at[axis] += gap(axis);
            at[axis + 1..].copy_from_slice(&first[axis + 1..]);
        }
    }
}

/// Drops the members of a box with these `sides` that are not on `lines`.
pub(crate) fn keep_lines<const N: usize>(bits: &mut Bits, sides: [usize; N], lines: Option<Lines>) {
    let Some(Lines { axis, first }) = lines.filter(|_| bits.size() > 0) else { return };
    let size = bits.size();
    let every_other = |len: usize, first: usize| {
        let mut mask = Bits::full(size);
        mask.remove_stripes(2 * len, (1 - first) * len..(2 - first) * len);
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
