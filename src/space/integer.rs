//! The little arithmetic that ranges and costs need from an integer type.

use std::fmt::Debug;

/// A primitive integer of any width, signed or not: the state of a range, or a cost. Sealed.
pub trait Integer: Copy + Ord + Debug + Default + Arithmetic {}

pub trait Arithmetic: Sized {
    const ZERO: Self;
    const MAX: Self;
    const BITS: usize;

    fn plus(self, other: Self) -> Option<Self>;

    /// `self - start`, if it fits. Needs `start <= self`.
    fn count_from(self, start: Self) -> Option<usize>;

    /// `self + count`. Needs the sum to fit, though `count` alone may not.
    fn advance(self, count: usize) -> Self;

    /// How many low bits must be dropped to make the two equal.
    fn differing_bits(self, other: Self) -> usize;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {}

        impl Arithmetic for $integer {
            const ZERO: Self = 0;
            const MAX: Self = <$integer>::MAX;
            const BITS: usize = <$integer>::BITS as usize;

            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                self.checked_add(other)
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
