//! A fast path for mazes, by the four moves of the plane: the same search, which never tries the step
//! straight back. In a corridor that leaves one move, and it always leads somewhere new, so the processor
//! guesses every branch.

use std::mem;

use crate::search::loops::BfsStepper;
use crate::search::result::Record;
use crate::space::{SearchSpace, set_bits};

/// Advances until `is_done`, and then says `true`, or else until the search is over.
pub(super) fn advance_without_u_turns<S: SearchSpace, R: Record, A: Fn(S::State, u64) -> bool>(
    search: &mut BfsStepper<S, R, A>,
    cols: usize,
    exits: &[u8],
    is_done: impl Fn(&BfsStepper<S, R, A>) -> bool,
) -> bool {
    let strides = [cols.wrapping_neg(), 1, cols, usize::MAX].map(|by| by as u32);
    let afresh = |&cell: &u32| (cell, exits[cell as usize]);
    // Each cell of the frontier, with a bit for each move that it has to try.
    let mut level = Vec::from_iter(
        search.reached.visits.states[search.frontier.start as usize..].iter().map(afresh),
    );
    let mut next_level = Vec::new();
    while !is_done(search) {
        if search.distance == search.limit {
            return search.stop_at_limit();
        }
        let (seen, visits) = (&mut *search.seen, &mut *search.reached.visits);
        visits.begin_level();
        for &(from, untried) in &level {
            for side in set_bits(untried.into()) {
                let cell = from.wrapping_add(strides[side as usize]);
                if !seen.contains(cell) {
                    seen.insert(cell);
                    visits.push(cell, None);
                    next_level.push((cell, exits[cell as usize] & !(1 << (side ^ 2))));
                }
            }
        }
        search.distance += 1;
        if !search.make_frontier_from(search.frontier.end) {
            return false;
        }
        mem::swap(&mut level, &mut next_level);
        next_level.clear();
    }
    true
}
