//! A fast path for wide levels on a table of moves. Whether a step leads somewhere new is hard for the
//! processor to guess. So every successor is written to a list, which grows only if the state is new.

use std::mem;

use crate::search::loops::BfsStepper;
use crate::search::result::{Record, Visits};
use crate::space::{Moves, SearchSpace};

/// A narrower frontier would not pay for setting up.
const WIDE: usize = 32;

/// How many new states that list holds before they go to the queue.
const ROOM: usize = 256;

/// [`BfsStepper::advance_on_checked`], without those branches if that pays. It leaves the level in
/// the same order.
pub(in crate::search) fn advance_without_branches<S: SearchSpace, R: Record>(
    search: &mut BfsStepper<S, R, impl Fn(S::State, u64) -> bool>,
    moves: &impl Moves<S>,
) -> bool {
    let words = search.reached.space.table_len().div_ceil(64);
    let would_pay = search.frontier.len() >= WIDE && search.frontier.end as usize > words;
    if !would_pay || R::TIES || search.admit.is_some() || search.distance == search.limit {
        return search.advance_on_checked(moves);
    }
    let (seen, visits) = (search.seen.first_words_mut(words), &mut *search.reached.visits);
    visits.begin_level();
    let (mut found, mut len) = ([(0, 0); ROOM], 0);
    for from in search.frontier.clone() {
        for (to, ()) in moves.moves_in_table(visits.states[from as usize]) {
            let (word, bit) = (&mut seen[to as usize / 64], 1 << (to % 64));
            found[len] = (to, from);
            len += usize::from(*word & bit == 0);
            *word |= bit;
            if len == ROOM {
                enqueue::<R>(visits, &found[..mem::take(&mut len)]);
            }
        }
    }
    enqueue::<R>(visits, &found[..len]);
    search.distance += 1;
    search.make_frontier_from(search.frontier.end)
}

fn enqueue<R: Record>(visits: &mut Visits, found: &[(u32, u32)]) {
    found.iter().for_each(|&(to, from)| visits.push(to, R::PARENTS.then_some(from)));
}
