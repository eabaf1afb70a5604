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
/// The narrower the type, the more cells are summed at once. A sum never wraps: an automaton panics if
/// one overflows, or with weights of both signs if a part of one does. To count among more than 255
/// neighbours, weigh them as `u16`.
pub trait Weight: Copy + Summing<Self::Sum> {
    /// The total over a neighbourhood.
    type Sum: Copy;
}

pub(crate) trait Summing<S> {
    const EMPTY_SUM: S;
    /// How many weights may be added up.
    const MOST_TERMS: usize = usize::MAX;

    fn into_sum(self) -> S;

    /// It notes an overflow and goes on, since a branch would keep a loop from being vectorised.
    fn add_sums(a: S, b: S, overflows: &mut bool) -> S;
}

impl Weight for bool {
    type Sum = u8;
}

impl Summing<u8> for bool {
    const EMPTY_SUM: u8 = 0;
    const MOST_TERMS: usize = u8::MAX as usize;

    #[inline]
    fn into_sum(self) -> u8 {
        self.into()
    }

    #[inline]
    fn add_sums(a: u8, b: u8, _: &mut bool) -> u8 {
        a + b
    }
}

impl<W: Weight, const K: usize> Weight for [W; K] {
    type Sum = [W::Sum; K];
}

impl<W: Weight, const K: usize> Summing<[W::Sum; K]> for [W; K] {
    const EMPTY_SUM: [W::Sum; K] = [W::EMPTY_SUM; K];
    const MOST_TERMS: usize = W::MOST_TERMS;

    #[inline]
    fn into_sum(self) -> [W::Sum; K] {
        self.map(W::into_sum)
    }

    #[inline]
    fn add_sums(a: [W::Sum; K], b: [W::Sum; K], overflows: &mut bool) -> [W::Sum; K] {
        array::from_fn(|kind| W::add_sums(a[kind], b[kind], overflows))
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
            fn add_sums(a: Self, b: Self, overflows: &mut bool) -> Self {
                let sum = a.saturating_add(b);
                *overflows |= sum != a.wrapping_add(b);
                sum
            }
        }
    )*};
}

weights!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
