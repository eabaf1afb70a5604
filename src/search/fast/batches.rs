//! A fast path for large hashed spaces. There each look-up waits for memory, so the rule is run on
//! several states, and then all their successors are looked up together.

use crate::search::loops::{BfsNext, BfsStepper};
use crate::search::result::Record;
use crate::space::SearchSpace;

/// Successors to look up at once: more than a processor can wait for, and few enough for its cache.
const BATCH: usize = 512;

/// [`BfsStepper::advance`], in batches if that pays. It leaves the level in the same order.
#[inline]
#[track_caller]
pub(in crate::search) fn advance_in_batches<S, R, A, I>(
    search: &mut BfsStepper<S, R, A>,
    mut rule: impl FnMut(S::State) -> I,
) -> bool
where
    S: SearchSpace,
    R: Record,
    A: Fn(S::State, u64) -> bool,
    I: IntoIterator<Item = S::State>,
{
    // With no filter, every state that has a number has been seen, so only the new numbers matter.
    let would_pay =
        || !R::PARENTS && search.admit.is_none() && search.frontier().len() >= BATCH / 16;
    let Some(number_new) = search.reached.space.batch_numbering().filter(|_| would_pay()) else {
        return search.advance(rule);
    };
    let (last, mut batch) = (search.frontier.end - 1, Vec::with_capacity(2 * BATCH));
    search.advance_by(|BfsNext { search, from }| {
        batch.extend(rule(search.reached.state_at(*from)));
        if batch.len() >= BATCH || *from == last {
            number_new(&mut search.reached.space, &mut batch)
                .for_each(|to| search.visit(*from, to));
        }
        None
    })
}
