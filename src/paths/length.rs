//! How long a step is.

use crate::space::Integer;

/// The cost of a step, as a length: an integer, or `()` for a step of length 1.
pub trait Length {
    /// The length of a path: the same integer, or `u64`.
    type Total: Integer;

    /// The length of a step that has this cost.
    fn length_of_step(self) -> Self::Total;
}

impl Length for () {
    type Total = u64;

    fn length_of_step(self) -> u64 {
        1
    }
}

impl<C: Integer> Length for C {
    type Total = C;

    fn length_of_step(self) -> C {
        self
    }
}
