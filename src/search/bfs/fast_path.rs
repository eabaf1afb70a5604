//! The one entry point to the fast paths, and the one place where they are chosen.

use super::levels::Levels;
use super::{batches, tiles};
use crate::search::expand::PushRule;
use crate::space::{MoveTable, Rule, SearchSpace, Table};

/// How far the caller lets a search go before it looks again.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum HowFar {
    OneLevel,
    ToTheEnd,
}

pub(super) trait FastPath<S> {
    /// Does what the loop would do with no filter and no paths, by a level or more, if there is a
    /// faster way. Says if it did.
    #[inline(always)]
    fn fast_forward(&mut self, _space: &mut S, _levels: &mut Levels, _how_far: HowFar) -> bool {
        false
    }
}

impl<S: SearchSpace, I: IntoIterator<Item = S::State>, F: FnMut(S::State) -> I> FastPath<S>
    for Rule<F>
{
    #[inline(always)]
    fn fast_forward(&mut self, space: &mut S, levels: &mut Levels, _: HowFar) -> bool {
        let numbering = space.batch_numbering().filter(|_| batches::would_pay(levels));
        let Some(numbering) = numbering else { return false };
        batches::advance(space, numbering, &mut self.0, levels);
        true
    }
}

impl<S, T: MoveTable<S>> FastPath<S> for Table<T> {
    #[inline(always)]
    fn fast_forward(&mut self, _: &mut S, levels: &mut Levels, how_far: HowFar) -> bool {
        let may_tile = how_far == HowFar::ToTheEnd && tiles::would_pay(levels);
        let Some(plane) = self.0.plane_of_table().filter(|_| may_tile) else { return false };
        tiles::advance_to_the_end(plane, levels);
        true
    }
}

impl<S, F> FastPath<S> for PushRule<F> {}
