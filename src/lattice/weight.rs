//! [`Weight`]: what an automaton adds up round each cell.

use std::array;

/// What a cell counts for among the neighbours of another. Sealed.
///
/// | Weight | The rule is given |
/// |---|---|
/// | `bool` | how many are true, as a `u8` |
/// | an integer | their sum |
/// | an array of weights | an array of sums, to count several things at once |
///
/// A sum stops at the limits of its type, and never wraps. So to count more than 255 neighbours,
/// weigh them as `u16`. With weights of both signs, every partial sum must fit, or the total is
/// unspecified. The narrower the type, the more cells are summed at once.
pub trait Weight: Copy + Summing<Self::Sum> {
    /// The total over a neighbourhood.
    type Sum: Copy;
}

pub(crate) trait Summing<S> {
    const EMPTY_SUM: S;

    fn into_sum(self) -> S;

    fn add_sums(a: S, b: S) -> S;
}

impl Weight for bool {
    type Sum = u8;
}

impl Summing<u8> for bool {
    const EMPTY_SUM: u8 = 0;

    #[inline]
    fn into_sum(self) -> u8 {
        self.into()
    }

    #[inline]
    fn add_sums(a: u8, b: u8) -> u8 {
        a.saturating_add(b)
    }
}

impl<W: Weight, const K: usize> Weight for [W; K] {
    type Sum = [W::Sum; K];
}

impl<W: Weight, const K: usize> Summing<[W::Sum; K]> for [W; K] {
    const EMPTY_SUM: [W::Sum; K] = [W::EMPTY_SUM; K];

    #[inline]
    fn into_sum(self) -> [W::Sum; K] {
        self.map(W::into_sum)
    }

    #[inline]
    fn add_sums(a: [W::Sum; K], b: [W::Sum; K]) -> [W::Sum; K] {
        array::from_fn(|kind| W::add_sums(a[kind], b[kind]))
    }
}

macro_rules! weights {
    ($($integer:ty)*) => {$(
        impl Weight for $integer {
            type Sum = Self;
        }

        impl Summing<Self> for $integer {
            const EMPTY_SUM: Self = 0;

            #[inline]
            fn into_sum(self) -> Self {
                self
            }

            #[inline]
            fn add_sums(a: Self, b: Self) -> Self {
                a.saturating_add(b)
            }
        }
    )*};
}

weights!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
