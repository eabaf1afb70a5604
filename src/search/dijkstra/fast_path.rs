//! The one entry point to the fast path, and the one place where it is chosen.

use super::bare;
use super::heuristic::Estimate;
use super::stepper::DijkstraStepper;
use crate::search::expand::PushRule;
use crate::search::{Admit, Record};
use crate::space::{CostedRule, Integer, SearchSpace, Table};

pub(super) trait FastPath<S, Search> {
    /// Does what a run would do from here, if there is a faster way. Gives the goal, if it finds one.
    #[inline(always)]
    #[track_caller]
    fn fast_forward(&mut self, _: &mut Search, _: impl FnMut(&S, u32) -> bool) -> Option<u32> {
        None
    }
}

impl<S, C, R, A, E, I, F> FastPath<S, DijkstraStepper<S, C, R, A, E>> for CostedRule<F>
where
    S: SearchSpace,
    C: Integer,
    R: Record,
    A: Admit<S::State, C>,
    E: Estimate<S::State, C>,
    I: IntoIterator<Item = (S::State, C)>,
    F: FnMut(S::State) -> I,
{
    #[inline(always)]
    fn fast_forward(
        &mut self,
        DijkstraStepper { found, queue, limit, .. }: &mut DijkstraStepper<S, C, R, A, E>,
        is_goal: impl FnMut(&S, u32) -> bool,
    ) -> Option<u32> {
        let is_plain = E::IS_ZERO && A::ADMITS_ALL && !R::WATCHES_STEPS;
        if !is_plain || !bare::applies(&found.metric.offers) {
            return None;
        }
        let limit = limit.unwrap_or(C::MAX);
        bare::advance_to_the_end(found, &mut queue.rising, limit, &mut self.0, is_goal)
    }
}

impl<S, Search, T> FastPath<S, Search> for Table<T> {}

impl<S, Search, F> FastPath<S, Search> for PushRule<F> {}
