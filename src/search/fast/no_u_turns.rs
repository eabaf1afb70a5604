//! A fast path for mazes, by the four moves of the plane: the same search, which never tries the step
//! straight back. In a corridor that leaves one move, and it always leads somewhere new, so the processor
//! guesses every branch.

use std::array;

use crate::search::loops::BfsStepper;
use crate::search::result::{Record, Visits};
use crate::space::{Plane, SearchSpace};

const MOVES: u8 = 0b1111;
const SEEN: u8 = 1 << 4;

/// Advances until the frontier is empty or at the limit, or
/// `is_done(its width, the states reached)`. Needs a search that has been asked nothing, and so has
/// only its queue to keep.
#[inline(never)]
pub(super) fn advance_without_u_turns<S: SearchSpace, R: Record, A: Fn(S::State, u64) -> bool>(
    search: &mut BfsStepper<S, R, A>,
    Plane { cols, bits, .. }: Plane<'_>,
    exits: &[u8],
    is_done: impl Fn(usize, usize) -> bool,
) {
    // Up, right, down and left, so a side is two places from its opposite.
    let strides = [-(cols as isize), 1, cols as isize, -1].map(|by| by as u32);
    // For each set of moves, what the first adds to a cell's number, and the bit of the move back.
    let first_of: [(u32, u8); 16] = array::from_fn(|moves| {
        let is_first = |bit: &u8| bit.trailing_zeros() == moves.trailing_zeros();
        let side = bits.iter().position(is_first).unwrap_or(0);
        (strides[side], bits[(side + 2) % 4])
    });
    let BfsStepper { reached, seen, frontier, distance, limit, .. } = search;
    let Visits { states, level_starts, .. } = &mut *reached.visits;
    // For each cell, a bit for each of its moves, and whether it has been seen.
    let cells = &mut exits.to_vec()[..];
    seen.to_bits(cells.len()).iter().for_each(|cell| cells[cell as usize] |= SEEN);
    // The queue goes on from the frontier. Beside each cell are the moves that it has to try.
    let (queue, moves) = (&mut vec![0; cells.len()][..], &mut vec![0; cells.len()][..]);
    let (first, mut start, mut end) = (frontier.start as usize, 0, frontier.len());
    for (place, cell) in states.drain(first..).enumerate() {
        (queue[place], moves[place]) = (cell, exits[cell as usize]);
    }
    while start < end && distance < limit && !is_done(end - start, first + end) {
        level_starts.push((first + end) as u32);
        let level = start..end;
        start = end;
        for place in level {
            let (from, mut untried) = (queue[place], moves[place] & MOVES);
            while untried != 0 {
                let (stride, back) = first_of[usize::from(untried)];
                let to = from.wrapping_add(stride);
                if cells[to as usize] & SEEN == 0 {
                    (queue[end], moves[end]) = (to, cells[to as usize] & !back);
                    cells[to as usize] = SEEN;
                    end += 1;
                }
                untried &= untried - 1;
            }
        }
        *distance += 1;
    }
    states.extend_from_slice(&queue[..end]);
    // Only a search that goes on needs to know what has been seen.
    if start < end {
        queue[..end].iter().for_each(|&cell| seen.insert(cell));
    }
    search.make_frontier_from((first + start) as u32);
}
