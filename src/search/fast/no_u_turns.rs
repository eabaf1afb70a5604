//! A fast path for mazes, by the four moves of the plane: the same search, which never tries the step
//! straight back. In a corridor that leaves one move, and it always leads somewhere new, so the processor
//! guesses every branch.

use crate::search::loops::BfsStepper;
use crate::search::result::Record;
use crate::space::{SearchSpace, set_bits};

/// Advances until the frontier is empty or at the limit, or `is_done(its width, the states reached)`. Needs a
/// search that has been asked nothing, and so has only its queue to keep.
#[inline(never)]
pub(super) fn advance_without_u_turns<S: SearchSpace, R: Record, A: Fn(S::State, u64) -> bool>(
    search: &mut BfsStepper<S, R, A>,
    cols: usize,
    exits: &[u8],
    is_done: impl Fn(usize, usize) -> bool,
) {
    let strides = [cols.wrapping_neg(), 1, cols, usize::MAX].map(|by| by as u32);
    let (seen, visits) = (&mut *search.seen, &mut *search.reached.visits);
    // Beside the queue, a bit for each move that a cell has to try.
    let mut untried = Vec::with_capacity(exits.len());
    untried.extend(visits.states.iter().map(|&cell| exits[cell as usize]));
    let (mut start, mut end) = (search.frontier.start as usize, untried.len());
    while start < end && search.distance < search.limit && !is_done(end - start, end) {
        visits.begin_level();
        for place in start..end {
            let from = visits.states[place];
            for side in set_bits(untried[place].into()) {
                let cell = from.wrapping_add(strides[side as usize]);
                if !seen.contains(cell) {
                    seen.insert(cell);
                    visits.states.push(cell);
                    untried.push(exits[cell as usize] & !(1 << (side ^ 2)));
                }
            }
        }
        (start, end) = (end, untried.len());
        search.distance += 1;
    }
    search.make_frontier_from(start as u32);
}
