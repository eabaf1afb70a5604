//! The little arithmetic that ranges and costs need from an integer type.

use std::fmt::Debug;

/// A primitive integer of any width, signed or not: the state of a range, a cost, or a number of steps. Sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an integer, which costs and numbers of steps must be",
    note = "scale a fractional cost to whole units, as in `(cost * 1e6).round() as u64`",
    note = "the moves of a neighbourhood cost `()`: give them to `Bfs`, or add `.with_costs(|cell| …)`",
    note = "so do a graph's edges `(from, to)`: give them to `Bfs`, or make each `(from, to, cost)`"
)]
pub trait Integer: Copy + Ord + Debug + Default + Arithmetic {}

pub(crate) trait Arithmetic: Sized + 'static {
    const ZERO: Self;
    const MAX: Self;

    fn plus(self, other: Self) -> Option<Self>;

    /// Needs the sum to fit.
    fn plus_in_range(self, other: Self) -> Self;

    /// Needs the difference to fit.
    fn less_in_range(self, other: Self) -> Self;

    /// `None`, which is less than any other, if it is negative.
    fn unsigned(self) -> Option<u128>;

    /// `self - start`, if it fits. Needs `start <= self`.
    fn count_from(self, start: Self) -> Option<usize>;

    /// `self + count`. Needs the sum to fit, though `count` alone may not.
    fn advance(self, count: usize) -> Self;

    /// How many low bits must be dropped to make the two equal.
    fn differing_bits(self, other: Self) -> usize;

    /// `self >> shift`, cut to fit.
    fn bits_from(self, shift: usize) -> usize;

    /// Whether the two are equal but for their lowest `bits`.
    fn agrees_above(self, other: Self, bits: usize) -> bool;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {}

        impl Arithmetic for $integer {
            const ZERO: Self = 0;
            const MAX: Self = <$integer>::MAX;

            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }

            #[inline]
            fn plus_in_range(self, other: Self) -> Self {
                self + other
            }

            #[inline]
            fn less_in_range(self, other: Self) -> Self {
                self - other
            }

            #[inline]
            fn bits_from(self, shift: usize) -> usize {
                (self >> shift) as usize
            }

            #[inline]
            fn agrees_above(self, other: Self, bits: usize) -> bool {
                (self ^ other) >> bits == 0
            }

            #[inline]
            fn unsigned(self) -> Option<u128> {
                self.try_into().ok()
            }

            #[inline]
            fn count_from(self, start: Self) -> Option<usize> {
                usize::try_from(self.abs_diff(start)).ok()
            }

            #[inline]
            fn advance(self, count: usize) -> Self {
                self.wrapping_add(count as Self)
            }

            #[inline]
            fn differing_bits(self, other: Self) -> usize {
                (<$integer>::BITS - (self ^ other).leading_zeros()) as usize
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
