//! A fast path for large hashed spaces. There each look-up waits for memory, so the rule is run on
//! several states, and then all their successors are looked up together.

use crate::search::loops::{BfsNext, BfsStepper};
use crate::search::result::Record;
use crate::space::SearchSpace;

/// Successors to look up at once: more than a processor can wait for, and few enough for its cache.
const BATCH: usize = 512;

/// Only once the space has outgrown the cache, and for a search with no filter and no paths.
#[inline]
pub(in crate::search) fn batches_would_pay<S: SearchSpace, R: Record, A>(
    search: &BfsStepper<S, R, A>,
) -> bool {
    let is_watched = R::PARENTS || search.admit.is_some();
    search.reached.space.outgrows_cache() && !is_watched && search.frontier.len() >= BATCH / 16
}

/// Does what [`BfsStepper::advance`] does, and leaves the level in the same order.
#[inline]
pub(in crate::search) fn advance_in_batches<S: SearchSpace, I: IntoIterator<Item = S::State>>(
    search: &mut BfsStepper<S, impl Record, impl Fn(S::State, u64) -> bool>,
    mut rule: impl FnMut(S::State) -> I,
) -> bool {
    let (last, mut batch) = (search.frontier.end - 1, Vec::with_capacity(2 * BATCH));
    search.advance_by(|BfsNext { search, from }| {
        batch.extend(rule(search.reached.state_at(*from)));
        if batch.len() >= BATCH || *from == last {
            // With no filter, every state that had a number has been seen.
            search.reached.space.number_new(&mut batch).for_each(|to| search.visit(*from, to));
        }
        None
    })
}
