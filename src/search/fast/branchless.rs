//! A fast path for wide levels on a table of moves. Whether a step leads somewhere new is hard for the
//! processor to guess. So every successor is written to the queue, and the queue grows only if it is new.

use crate::search::loops::BfsStepper;
use crate::search::result::Record;
use crate::space::{Moves, SearchSpace};

/// A narrower frontier would not pay for setting up.
const WIDE: usize = 32;

/// [`BfsStepper::advance_on`], without those branches if that pays. It leaves the level in the same order.
#[track_caller]
pub(in crate::search) fn advance_without_branches<
    S: SearchSpace,
    R: Record,
    A: Fn(S::State, u64) -> bool,
>(
    search: &mut BfsStepper<S, R, A>,
    moves: &impl Moves<S>,
) -> bool {
    let words = search.reached.space.table_len().div_ceil(64);
    let would_pay = search.frontier.len() >= WIDE && search.frontier.end as usize > words;
    if !would_pay || R::TIES || search.admit.is_some() || search.distance == search.limit {
        return search.advance_on(moves);
    }
    let (seen, visits) = (search.seen.first_words_mut(words), &mut *search.reached.visits);
    visits.begin_level();
    let (mut found, mut len) = ([(0, 0); 256], 0_u8);
    for from in search.frontier.clone() {
        for (to, ()) in moves.moves_in_table(visits.states[from as usize]) {
            let (word, bit) = (&mut seen[to as usize / 64], 1 << (to % 64));
            found[usize::from(len)] = (to, from);
            len += u8::from(*word & bit == 0);
            *word |= bit;
            if len == u8::MAX {
                found[..usize::from(std::mem::take(&mut len))]
                    .iter()
                    .for_each(|&(to, from)| visits.push(to, R::PARENTS.then_some(from)));
            }
        }
    }
    found[..usize::from(len)]
        .iter()
        .for_each(|&(to, from)| visits.push(to, R::PARENTS.then_some(from)));
    search.distance += 1;
    search.make_frontier_from(search.frontier.end)
}
