//! The three forms of a rule for Dijkstra's algorithm. Each hands its successors to `relax`.

use std::ops::ControlFlow;

use super::heuristic::Estimate;
use super::next::DijkstraNext;
use super::queue::Offer;
use super::stepper::DijkstraStepper;
use crate::search::expand::{Expand, PushRule};
use crate::search::{Admit, Record, Visit};
use crate::space::{CostedRule, Integer, MoveTable, Moves, SearchSpace, Table};

impl<S, C, R, A, E> DijkstraStepper<S, C, R, A, E>
where
    S: SearchSpace,
    C: Integer,
    R: Record,
    A: Admit<S::State, C>,
    E: Estimate<S::State, C>,
{
    /// Calls `rule` on the state that the last advance gave, if any. Then settles the cheapest state
    /// on offer, and gives that, or `None` if there is none within the limit.
    ///
    /// So you see each state before it is expanded, and the first advance gives a source.
    #[inline]
    #[track_caller]
    pub fn advance<I: IntoIterator<Item = (S::State, C)>>(
        &mut self,
        rule: impl FnMut(S::State) -> I,
    ) -> Option<Visit<S::State, C>> {
        self.advance_by(&mut CostedRule(rule))
    }

    /// Like [`advance`](Self::advance), on `moves` as in [`Dijkstra::run_on`](super::Dijkstra::run_on).
    #[inline]
    #[track_caller]
    pub fn advance_on(&mut self, moves: impl Moves<S, C>) -> Option<Visit<S::State, C>> {
        moves.assert_table_fits(&self.found.space);
        self.advance_by(&mut Table(moves))
    }

    /// Like [`advance`](Self::advance), with a rule that pushes, as in
    /// [`Dijkstra::run_with`](super::Dijkstra::run_with).
    #[inline]
    #[track_caller]
    pub fn advance_with(
        &mut self,
        rule: impl FnMut(S::State, &mut DijkstraNext<'_, S, C, R, A, E>),
    ) -> Option<Visit<S::State, C>> {
        self.advance_by(&mut PushRule(rule))
    }
}

impl<S, C, R, A, E, I, F> Expand<DijkstraStepper<S, C, R, A, E>, Offer<C>> for CostedRule<F>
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
    fn expand(
        &mut self,
        search: &mut DijkstraStepper<S, C, R, A, E>,
        from: Offer<C>,
    ) -> ControlFlow<()> {
        for (to, step) in self.0(search.found.space.state(from.state)) {
            let to = search.found.space.number_successor(from.state, to);
            search.relax(from, to, step);
        }
        ControlFlow::Continue(())
    }
}

impl<S, C, R, A, E, T> Expand<DijkstraStepper<S, C, R, A, E>, Offer<C>> for Table<T>
where
    S: SearchSpace,
    C: Integer,
    R: Record,
    A: Admit<S::State, C>,
    E: Estimate<S::State, C>,
    T: MoveTable<S, StepCost = C>,
{
    #[inline(always)]
    fn expand(
        &mut self,
        search: &mut DijkstraStepper<S, C, R, A, E>,
        from: Offer<C>,
    ) -> ControlFlow<()> {
        for (to, step) in self.0.moves_in_table(from.state) {
            search.relax(from, to, step);
        }
        ControlFlow::Continue(())
    }
}

impl<S, C, R, A, E, F> Expand<DijkstraStepper<S, C, R, A, E>, Offer<C>> for PushRule<F>
where
    S: SearchSpace,
    F: FnMut(S::State, &mut DijkstraNext<'_, S, C, R, A, E>),
{
    #[inline(always)]
    fn expand(
        &mut self,
        search: &mut DijkstraStepper<S, C, R, A, E>,
        from: Offer<C>,
    ) -> ControlFlow<()> {
        self.0(search.found.space.state(from.state), &mut DijkstraNext { search, from });
        ControlFlow::Continue(())
    }
}
