//! A fast path for a large search with no estimate, filter or paths. No offer is then below the
//! last one taken, no state is settled twice and nothing is noted, so the loop needs only bare tables.

use super::costs::{AVOIDED, Costs, IN_QUEUE, Offers, SETTLED, UNSEEN, not_negative};
use super::radix_heap::RadixHeap;
use crate::search::Distances;
use crate::search::expand::push_out_of_line;
use crate::space::{Integer, SearchSpace};

/// The tables must be of a fixed length, and their log must be full.
#[inline(always)]
pub(super) fn applies<C: Integer>(offers: &Offers<C>) -> bool {
    offers.status.first_len > 0 && offers.status.is_crowd()
}

/// Settles and expands states, until one `is_goal`, which it gives, or none is left within the `limit`.
#[inline(always)]
#[track_caller]
pub(super) fn advance_to_the_end<S, C, R, I>(
    found: &mut Distances<S, Costs<C>, R>,
    heap: &mut RadixHeap<C>,
    limit: C,
    mut rule: impl FnMut(S::State) -> I,
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Option<u32>
where
    S: SearchSpace,
    C: Integer,
    I: IntoIterator<Item = (S::State, C)>,
{
    let Distances { space, count, metric, .. } = found;
    let Offers { status, best, too_dear, .. } = &mut *metric.offers;
    let (best, status) = (&mut best[..status.table.len()], &mut status.table[..]);
    while let Some(so_far) = heap.least_key().filter(|&cost| cost <= limit) {
        while let Some(from) = heap.pop_least() {
            if status[from as usize] & IN_QUEUE == 0 {
                continue;
            }
            status[from as usize] = SETTLED;
            *count += 1;
            if is_goal(space, from) {
                return Some(from);
            }
            for (to, step) in rule(space.state(from)) {
                let to = space.number_successor(from, to);
                let (status, best) = (&mut status[to as usize], &mut best[to as usize]);
                match so_far.plus(not_negative(step)) {
                    Some(cost) if *status == UNSEEN || cost < *best && *status & AVOIDED == 0 => {
                        (*status, *best) = (IN_QUEUE, cost);
                        push(heap, cost, to);
                    }
                    Some(_) => {}
                    None => push_out_of_line(too_dear, to),
                }
            }
        }
    }
    None
}

/// Inlined, it would keep the compiler from unrolling the loop over the successors.
#[inline(never)]
fn push<C: Integer>(heap: &mut RadixHeap<C>, cost: C, state: u32) {
    heap.push(cost, state);
}
