//! To *expand* a state is to show a search each of its successors. That is all that the loops ask of
//! a rule, so each is written once for the three forms that a rule can take.
//!
//! Whatever runs for each step is `inline(always)`, and the driver that owns the rule is
//! `inline(never)`. The compiler then sees the rule and the loop as one function, and knows that what
//! the rule has borrowed stays the same throughout. If the work for one successor is short, it also
//! unrolls the loop over them, as it would one written by hand.

use std::ops::ControlFlow;

/// A closure that returns successors, a closure that pushes them, or a table of moves.
pub(super) trait Expand<Search, From = u32> {
    /// Breaks if the search does.
    ///
    /// # Panics
    /// If a successor is outside the space.
    #[track_caller]
    fn expand(&mut self, search: &mut Search, from: From) -> ControlFlow<()>;
}

/// A closure that pushes successors through a handle.
pub(super) struct PushRule<F>(pub F);

/// `Vec::push`, for a loop over successors that it would make too long to unroll.
#[inline(never)]
pub(super) fn push_out_of_line<T>(list: &mut Vec<T>, item: T) {
    list.push(item);
}
