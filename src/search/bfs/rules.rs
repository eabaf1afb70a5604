//! The three forms of a rule for a breadth-first search. Each hands its successors to `visit`.

use std::ops::ControlFlow;

use super::next::BfsNext;
use super::stepper::BfsStepper;
use crate::search::expand::{Expand, PushRule};
use crate::search::{Admit, Record};
use crate::space::{MoveTable, Moves, Rule, SearchSpace, Table};

impl<S: SearchSpace, R: Record, A: Admit<S::State, u64>> BfsStepper<S, R, A> {
    /// Calls `rule` on the frontier, and makes the new states that it leads to the frontier. Says
    /// whether there are any.
    ///
    /// At the [`limit`](super::Bfs::limit) it calls no rule and says `false`, and the frontier stays as it is.
    #[inline(never)]
    #[track_caller]
    pub fn advance<I: IntoIterator<Item = S::State>>(
        &mut self,
        rule: impl FnMut(S::State) -> I,
    ) -> bool {
        self.advance_by(&mut Rule(rule))
    }

    /// Like [`advance`](Self::advance), on `moves` as in [`Bfs::run_on`](super::Bfs::run_on).
    #[inline]
    #[track_caller]
    pub fn advance_on(&mut self, moves: impl Moves<S>) -> bool {
        moves.assert_table_fits(&self.found.space);
        self.advance_by(&mut Table(moves))
    }

    /// Like [`advance`](Self::advance), with a rule that pushes, as in
    /// [`Bfs::run_with`](super::Bfs::run_with).
    #[inline(never)]
    #[track_caller]
    pub fn advance_with(&mut self, rule: impl FnMut(S::State, &mut BfsNext<'_, S, R, A>)) -> bool {
        self.advance_by(&mut PushRule(rule))
    }
}

impl<S, R, A, I, F> Expand<BfsStepper<S, R, A>> for Rule<F>
where
    S: SearchSpace,
    R: Record,
    A: Admit<S::State, u64>,
    I: IntoIterator<Item = S::State>,
    F: FnMut(S::State) -> I,
{
    #[inline(always)]
    fn expand(&mut self, search: &mut BfsStepper<S, R, A>, from: u32) -> ControlFlow<()> {
        for to in self.0(search.found.space.state(from)) {
            let to = search.found.space.number_successor(from, to);
            search.visit(from, to);
        }
        ControlFlow::Continue(())
    }
}

impl<S, R, A, T> Expand<BfsStepper<S, R, A>> for Table<T>
where
    S: SearchSpace,
    R: Record,
    A: Admit<S::State, u64>,
    T: MoveTable<S>,
{
    #[inline(always)]
    fn expand(&mut self, search: &mut BfsStepper<S, R, A>, from: u32) -> ControlFlow<()> {
        for (to, _) in self.0.moves_in_table(from) {
            search.visit(from, to);
        }
        ControlFlow::Continue(())
    }
}

impl<S, R, A, F> Expand<BfsStepper<S, R, A>> for PushRule<F>
where
    S: SearchSpace,
    F: FnMut(S::State, &mut BfsNext<'_, S, R, A>),
{
    #[inline(always)]
    fn expand(&mut self, search: &mut BfsStepper<S, R, A>, from: u32) -> ControlFlow<()> {
        self.0(search.found.space.state(from), &mut BfsNext { search, from });
        ControlFlow::Continue(())
    }
}
