//! Which moves each point of a box may take. An offset adds the same *stride* to the number of every
//! point, so one bit for each point and stride says all that a rule would: whether the move stays inside,
//! and whether it is allowed.

use std::iter;

use super::Neighbourhood;
use super::shape::Shape;
use super::strides::{Stride, strides};
use crate::space::Bits;

/// Eight strides at a time, the first eight apart because they are usually all.
#[derive(Clone)]
pub(super) struct Allowed {
    first: Octet,
    rest: Vec<Octet>,
    /// No point has more moves than there are offsets.
    offsets: usize,
}

#[derive(Clone)]
struct Octet {
    /// For each point, a bit for each stride that it may take.
    bits: Vec<u8>,
    /// For each value of those bits, the strides that it stands for, and then zeros.
    strides: Vec<[u32; 8]>,
    all: [u32; 8],
}

impl Allowed {
    /// The moves from one of `values` to another that `allows`.
    #[track_caller]
    pub fn between<T, const N: usize>(
        shape: Shape<N>,
        neighbourhood: &Neighbourhood<N>,
        values: &[T],
        allows: impl Fn(&T, &T) -> bool,
    ) -> Self {
        Self::new(shape, neighbourhood, |stride, bit, bits| {
            stride.block.for_each_run(shape.sides, |run| {
                let targets = &values[run.start.wrapping_add_signed(stride.length)..];
                let pairs = values[run.clone()].iter().zip(targets);
                for (bits, (from, to)) in bits[run].iter_mut().zip(pairs) {
                    *bits |= if allows(from, to) { bit } else { 0 };
                }
            });
        })
    }

    /// The moves that lead into the `open` points.
    #[track_caller]
    pub fn leading_into<const N: usize>(
        shape: Shape<N>,
        neighbourhood: &Neighbourhood<N>,
        open: &Bits,
    ) -> Self {
        Self::new(shape, neighbourhood, |stride, bit, bits| {
            let mut starts = open.clone();
            starts.add_to_each(-stride.length);
            for (bits, may) in bits.iter_mut().zip(stride.block.of(starts, shape.sides).to_bools())
            {
                *bits |= if may { bit } else { 0 };
            }
        })
    }

    /// `mark(stride, bit, bits)` adds the `bit` of a stride to the `bits` of the points that may take it.
    #[track_caller]
    fn new<const N: usize>(
        shape: Shape<N>,
        neighbourhood: &Neighbourhood<N>,
        mut mark: impl FnMut(&Stride<N>, u8, &mut [u8]),
    ) -> Self {
        let mut octet = |eight: &[Stride<N>]| {
            let (mut bits, mut strides) = (vec![0; shape.sides.iter().product()], vec![[0; 8]]);
            for (place, stride) in eight.iter().enumerate() {
                mark(stride, 1 << place, &mut bits);
                strides.extend_from_within(..);
                for (lower, list) in strides[1 << place..].iter_mut().enumerate() {
                    list[lower.count_ones() as usize] = stride.length as u32;
                }
            }
            Octet { bits, all: strides[strides.len() - 1], strides }
        };
        let strides = strides(shape, neighbourhood);
        let (first, rest) = strides.split_at(strides.len().min(8));
        let (first, rest) = (octet(first), rest.chunks(8).map(octet).collect());
        Self { first, rest, offsets: neighbourhood.offsets().len() }
    }

    /// For each point, a bit for each of the first eight strides.
    #[inline]
    pub fn first_bits(&self) -> &[u8] {
        &self.first.bits
    }

    /// Where the moves of a point lead, in the order of the offsets.
    #[inline(always)]
    pub fn targets(&self, from: u32) -> impl Iterator<Item = u32> + '_ {
        let (mut octet, mut rest) = (&self.first, self.rest.iter());
        let mut bits = octet.bits[from as usize];
        iter::from_fn(move || {
            while bits == 0 {
                octet = rest.next()?;
                bits = octet.bits[from as usize];
            }
            let stride = octet.all[bits.trailing_zeros() as usize];
            bits &= bits - 1;
            Some(from.wrapping_add(stride))
        })
    }

    /// Shows `visit` the targets of each of `points`, with its tag. If there are few strides, each point
    /// gets [`most_moves`](Self::most_moves) of them, and those that it lacks are the point itself.
    #[inline(always)]
    pub fn for_each_move<Tag: Copy>(
        &self,
        points: impl Iterator<Item = (u32, Tag)>,
        mut visit: impl FnMut(Tag, u32),
    ) {
        match (&self.rest[..], self.most_moves()) {
            ([], 4) => self.first.for_each_padded::<4, Tag>(points, visit),
            ([], 8) => self.first.for_each_padded::<8, Tag>(points, visit),
            _ => points.for_each(|(from, tag)| self.targets(from).for_each(|to| visit(tag, to))),
        }
    }

    #[inline]
    pub fn most_moves(&self) -> usize {
        self.offsets.next_multiple_of(4)
    }
}

impl Octet {
    #[inline(always)]
    fn for_each_padded<const MOVES: usize, Tag: Copy>(
        &self,
        points: impl Iterator<Item = (u32, Tag)>,
        mut visit: impl FnMut(Tag, u32),
    ) {
        let (bits, strides) = (&self.bits[..], &self.strides[..]);
        for (from, tag) in points {
            let strides = strides[usize::from(bits[from as usize])];
            for &stride in &strides[..MOVES] {
                visit(tag, from.wrapping_add(stride));
            }
        }
    }
}
