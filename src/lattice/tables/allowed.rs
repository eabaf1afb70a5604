//! Which moves each point of a box may take. An offset adds the same *stride* to the number of every
//! point, so one bit for each point and stride says all that a rule would: whether the move stays inside,
//! and whether it is allowed.

use std::iter;

use crate::lattice::geometry::{Neighbourhood, Shape, Stride, strides};
use crate::space::Bits;

/// Eight strides at a time, the first eight apart because they are usually all.
#[derive(Clone)]
pub(super) struct Allowed {
    first: Octet,
    rest: Vec<Octet>,
    stride_count: usize,
}

#[derive(Clone)]
struct Octet {
    strides: [u32; 8],
    /// For each point, a bit for each stride that it may take.
    bits: Vec<u8>,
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
            let mut octet = Octet { strides: [0; 8], bits: vec![0; shape.sides.iter().product()] };
            for (place, stride) in eight.iter().enumerate() {
                octet.strides[place] = stride.length as u32;
                mark(stride, 1 << place, &mut octet.bits);
            }
            octet
        };
        let strides = strides(shape, neighbourhood);
        let (first, rest) = strides.split_at(strides.len().min(8));
        Self {
            first: octet(first),
            rest: rest.chunks(8).map(octet).collect(),
            stride_count: strides.len(),
        }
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
            let stride = octet.strides[bits.trailing_zeros() as usize];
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
        match self.most_moves() {
            4 => self.first.for_each_padded::<4, Tag>(points, visit),
            8 => self.first.for_each_padded::<8, Tag>(points, visit),
            _ => points.for_each(|(from, tag)| self.targets(from).for_each(|to| visit(tag, to))),
        }
    }

    #[inline]
    pub fn most_moves(&self) -> usize {
        self.stride_count.next_multiple_of(4)
    }
}

impl Octet {
    #[inline(always)]
    fn for_each_padded<const MOVES: usize, Tag: Copy>(
        &self,
        points: impl Iterator<Item = (u32, Tag)>,
        mut visit: impl FnMut(Tag, u32),
    ) {
        let (bits, strides) = (&self.bits[..], self.strides);
        for (from, tag) in points {
            let bits = u32::from(bits[from as usize]);
            for (place, stride) in strides[..MOVES].iter().enumerate() {
                visit(tag, from.wrapping_add(stride * (bits >> place & 1)));
            }
        }
    }
}
