//! A fast path for large hashed spaces. There each look-up waits for memory, so the rule is run on
//! several states, and then all their successors are looked up together.

use super::levels::{Levels, mark_of};
use crate::space::{NumberBatch, SearchSpace};

/// Successors to look up at once: more than a processor can wait for, and few enough for its cache.
const BATCH: usize = 512;

#[inline]
pub(super) fn batches_would_pay(levels: &Levels) -> bool {
    levels.frontier().len() >= BATCH / 16
}

/// Advances by one level, which it leaves in the same order as the loop would. With no filter, a
/// state is marked as soon as it is numbered, so the new numbers are the unseen states.
#[inline(always)]
pub(super) fn advance_in_batches<S: SearchSpace, I: IntoIterator<Item = S::State>>(
    space: &mut S,
    number_batch: NumberBatch<S, S::State>,
    rule: &mut impl FnMut(S::State) -> I,
    levels: &mut Levels,
) {
    let mut states = Vec::with_capacity(2 * BATCH);
    let (end, mark) = (levels.marks.log.len(), mark_of(levels.depth + 1));
    for at in levels.head..end {
        rule(space.state(levels.marks.log[at])).into_iter().for_each(|to| states.push(to));
        if states.len() >= BATCH || at + 1 == end {
            number_batch(space, &mut states).for_each(|to| levels.marks.insert::<S>(to, mark));
        }
    }
    levels.descend(end);
}
