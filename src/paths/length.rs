//! How long a step is.

use crate::space::Integer;

/// The cost of a step, as a length: an integer, or `()` for a step of length 1. Sealed.
pub trait Length: Measure<<Self as Length>::Total> {
    /// The length of a path: the same integer, or `u64`.
    type Total: Integer;
}

pub(crate) trait Measure<Total> {
    fn length_of_step(self) -> Total;
}

impl Length for () {
    type Total = u64;
}

impl Measure<u64> for () {
    fn length_of_step(self) -> u64 {
        1
    }
}

impl<C: Integer> Length for C {
    type Total = C;
}

impl<C: Integer> Measure<C> for C {
    fn length_of_step(self) -> C {
        self
    }
}
