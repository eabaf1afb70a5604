//! A fast path for the breadth-first search on any table of moves. Whether a move leads somewhere new is
//! hard for the processor to guess. So every one is written to the queue, which grows only if the state is
//! new.

use std::mem;

use super::on_table::STATES_AT_ONCE;
use crate::search::loops::BfsStepper;
use crate::search::result::{Distances, Outcome, Record, Visit, Visits};
use crate::space::{Moves, SearchSpace};

/// Searches on to a goal, the limit or the end, in the order of the plain loop. Needs a search with no
/// filter, that keeps no ties, and that has been asked nothing, so that it has only its queue to keep.
pub(super) fn finish_on_table<S: SearchSpace, R: Record, A: Fn(S::State, u64) -> bool>(
    mut search: BfsStepper<S, R, A>,
    moves: &impl Moves<S>,
    mut is_goal: impl FnMut(&S, u32) -> bool,
) -> Distances<S, u64, R> {
    let BfsStepper { reached, seen, frontier, distance, limit, .. } = &mut search;
    let mut is_new = seen.to_bits(reached.space.table_len()).complement().to_bools();
    let Visits { states, parents, level_starts, .. } = &mut *reached.visits;
    let mut level = frontier.start as usize..frontier.end as usize;
    let outcome = loop {
        if let Some(&state) = states[level.clone()].iter().find(|&&it| is_goal(&reached.space, it))
        {
            break Outcome::Found(Visit { state, distance: *distance });
        } else if level.is_empty() {
            break Outcome::Exhausted;
        } else if distance == limit {
            break Outcome::Limited;
        }
        level_starts.push(level.end as u32);
        let (mut first, mut end) = (level.start, level.end);
        while first < level.end {
            let batch = first..level.end.min(first + STATES_AT_ONCE);
            let room = end + moves.most_moves_in_table(states[batch.clone()].iter().copied());
            if states.len() < room {
                // Some to spare, so that narrow levels seldom come here.
                states.resize(room + 1024, 0);
                parents.resize(if R::PARENTS { states.len() } else { 0 }, 0);
            }
            let (old, new) = states.split_at_mut(end);
            let parents = if R::PARENTS { &mut parents[end..] } else { &mut [] };
            end += enqueue::<S, R>(moves, &old[batch.clone()], first, &mut is_new, new, parents);
            first = batch.end;
        }
        (level, *distance) = (level.end..end, *distance + 1);
    };
    states.truncate(level.end);
    parents.truncate(level.end);
    search.make_frontier_from(level.start as u32);
    search.reached.outcome = outcome;
    search.finish()
}

/// Lists the new successors of a `batch` that begins at the place `first`, and counts them. As a function
/// of its own, it lets the compiler know that the slices do not overlap.
#[inline(never)]
fn enqueue<S: SearchSpace, R: Record>(
    moves: &impl Moves<S>,
    batch: &[u32],
    first: usize,
    is_new: &mut [bool],
    states: &mut [u32],
    parents: &mut [u32],
) -> usize {
    let mut len = 0;
    moves.for_each_move_in_table(batch.iter().copied().zip(first as u32..), |from, to, ()| {
        states[len] = to;
        if R::PARENTS {
            parents[len] = from;
        }
        len += usize::from(mem::take(&mut is_new[to as usize]));
    });
    len
}
