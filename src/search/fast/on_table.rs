//! What the fast paths for tables of moves share.

/// How many states have their moves taken at once: few enough for their lists to stay in the cache.
pub(super) const STATES_AT_ONCE: usize = 256;

/// A fast path begins with a quick pass over a table of this `len`. So it waits until the plain loop has
/// reached this many states, and a search still costs what it visits.
#[inline]
pub(super) fn states_before_a_pass(len: usize) -> usize {
    (len / 64).max(64)
}
