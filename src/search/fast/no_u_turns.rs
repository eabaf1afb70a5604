//! A fast path for mazes, by the four moves of the plane: the same search, which never tries the step
//! straight back. In a corridor that leaves one move, and it always leads somewhere new, so the processor
//! guesses every branch.

use std::array;

use crate::search::loops::BfsStepper;
use crate::search::result::Record;
use crate::space::SearchSpace;

const MOVES: u8 = 0b1111;
const SEEN: u8 = 1 << 4;

/// Advances until the frontier is empty or at the limit, or
/// `is_done(its width, the states reached)`. Needs a search that has been asked nothing, and so has
/// only its queue to keep.
#[inline(never)]
pub(super) fn advance_without_u_turns<S: SearchSpace, R: Record, A: Fn(S::State, u64) -> bool>(
    search: &mut BfsStepper<S, R, A>,
    cols: usize,
    exits: &[u8],
    is_done: impl Fn(usize, usize) -> bool,
) {
    let strides = [cols.wrapping_neg(), 1, cols, usize::MAX].map(|by| by as u32);
    // For each set of moves, what the first adds to a cell's number, and the bit of the move back.
    let first_of: [(u32, u8); 16] = array::from_fn(|moves| {
        let side = moves.trailing_zeros() as usize % 4;
        (strides[side], 1 << (side ^ 2))
    });
    let (visits, mut distance) = (&mut *search.reached.visits, search.distance);
    // For each cell, a bit for each move that it has to try, and whether it has been seen.
    let mut cells = exits.to_vec();
    search.seen.to_bits(cells.len()).iter().for_each(|cell| cells[cell as usize] |= SEEN);
    let (mut start, mut end) = (search.frontier.start as usize, visits.states.len());
    while start < end && distance < search.limit && !is_done(end - start, end) {
        visits.begin_level();
        for place in start..end {
            let from = visits.states[place];
            let mut untried = cells[from as usize] & MOVES;
            while untried != 0 {
                let (stride, back) = first_of[usize::from(untried)];
                let to = from.wrapping_add(stride);
                if cells[to as usize] & SEEN == 0 {
                    cells[to as usize] = cells[to as usize] & !back | SEEN;
                    visits.states.push(to);
                }
                untried &= untried - 1;
            }
        }
        (start, end, distance) = (end, visits.states.len(), distance + 1);
    }
    if start < end {
        visits.states[search.frontier.end as usize..]
            .iter()
            .for_each(|&cell| search.seen.insert(cell));
    }
    search.distance = distance;
    search.make_frontier_from(start as u32);
}
