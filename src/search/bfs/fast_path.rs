//! The one entry point to the fast paths, and the one place where they are chosen.

use super::levels::Levels;
use super::{batches, no_u_turns, tiles};
use crate::search::Outcome;
use crate::search::expand::PushRule;
use crate::space::{MoveTable, Rule, SearchSpace, Table};

/// A fast path does what the loop would do with no filter and no paths.
pub(super) trait FastPath<S> {
    /// Advances by one level, if there is a faster way. Says if it did.
    #[inline(always)]
    fn advance_fast(&mut self, _space: &mut S, _levels: &mut Levels) -> bool {
        false
    }

    /// Advances by any number of levels, or none. If it gives an outcome, the search is over and only its
    /// distances can be read. That is also the only way in which it takes sets that have not been listed.
    #[inline(always)]
    fn fast_forward(&mut self, _levels: &mut Levels) -> Option<Outcome<u32>> {
        None
    }
}

impl<S: SearchSpace, I: IntoIterator<Item = S::State>, F: FnMut(S::State) -> I> FastPath<S>
    for Rule<F>
{
    #[inline(always)]
    fn advance_fast(&mut self, space: &mut S, levels: &mut Levels) -> bool {
        let numbering = space.batch_numbering().filter(|_| batches::would_pay(levels));
        let Some(numbering) = numbering else { return false };
        batches::advance(space, numbering, &mut self.0, levels);
        true
    }
}

impl<S, T: MoveTable<S>> FastPath<S> for Table<T> {
    #[inline(always)]
    fn fast_forward(&mut self, levels: &mut Levels) -> Option<Outcome<u32>> {
        let plane = self.0.plane_of_table()?;
        let suits_tiles = |levels: &Levels| tiles::would_pay(plane, levels);
        if no_u_turns::would_pay(levels) && !suits_tiles(levels) {
            no_u_turns::advance(plane.cols, self.0.exits_of_plane(), levels, suits_tiles);
        }
        suits_tiles(levels).then(|| tiles::finish(plane, levels))
    }
}

impl<S, F> FastPath<S> for PushRule<F> {}
