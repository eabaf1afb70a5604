//! The one way in which an algorithm gets successors: from a closure, or from a table of moves.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::batches;
use super::flood::{Flood, Level};
use super::groups::Groups;
use super::numbering::{Numbered, SearchSpace};

/// Moves between the states of `S` that were worked out in advance, and stand in for a rule: a
/// neighbourhood on a lattice, or a contracted graph. Sealed.
///
/// `Cost` is what each move costs, or `()` if they have no cost.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a table of moves on `{S}`",
    note = "make one with `grid.moves(FOUR, test)` or `contract`, or give a closure to `run`"
)]
pub trait Moves<S: SearchSpace, Cost = ()>: MoveTable<S, StepCost = Cost> {}

impl<S: SearchSpace, T: MoveTable<S>> Moves<S, T::StepCost> for T {}

/// All that a table has to say. It deals in numbers, so no state is ever built.
pub(crate) trait MoveTable<S> {
    type StepCost;

    /// The space for which the table was made.
    fn space_of_table(&self) -> S;

    /// Panics unless `space` is that one.
    #[track_caller]
    fn assert_table_fits(&self, space: &S);

    /// The states that are not walls, in order.
    fn open_in_table(&self) -> impl Iterator<Item = u32>;

    fn moves_in_table(&self, from: u32) -> impl Iterator<Item = (u32, Self::StepCost)>;

    /// Expands `level` in a faster way than move by move, and says whether the table knows one.
    #[inline]
    fn expand_in_table(&self, _level: Level<'_>) -> bool {
        false
    }

    /// The regions of the open states, if the table knows a faster way than move by move.
    fn partition_of_table(&self) -> Option<Groups> {
        None
    }

    /// Advances `flood` in a faster way than move by move, if the table knows one. Returns
    /// how many states it stamped.
    #[inline(always)]
    fn rush_through_table(&self, _flood: Flood<'_>) -> usize {
        0
    }
}

impl<S, T: MoveTable<S>> MoveTable<S> for &T {
    type StepCost = T::StepCost;

    fn space_of_table(&self) -> S {
        T::space_of_table(self)
    }

    fn assert_table_fits(&self, space: &S) {
        T::assert_table_fits(self, space);
    }

    fn open_in_table(&self) -> impl Iterator<Item = u32> {
        T::open_in_table(self)
    }

    #[inline(always)]
    fn moves_in_table(&self, from: u32) -> impl Iterator<Item = (u32, T::StepCost)> {
        T::moves_in_table(self, from)
    }

    #[inline(always)]
    fn rush_through_table(&self, flood: Flood<'_>) -> usize {
        T::rush_through_table(self, flood)
    }

    #[inline]
    fn expand_in_table(&self, level: Level<'_>) -> bool {
        T::expand_in_table(self, level)
    }

    fn partition_of_table(&self) -> Option<Groups> {
        T::partition_of_table(self)
    }
}

/// What the loop of an algorithm is written against.
pub(crate) trait Stepping<S: SearchSpace> {
    const IS_TABLE: bool = false;

    type Cost;

    /// What a queue keeps beside a state's number.
    type Kept: Copy;

    fn keep(space: &S, number: u32) -> Numbered<Self::Kept>;

    fn state(space: &S, at: Numbered<Self::Kept>) -> S::State;

    /// Shows `visit` each successor of `from` and the cost of the step, until it breaks.
    ///
    /// # Panics
    /// If a successor is outside `space`.
    #[track_caller]
    fn steps<B>(
        &mut self,
        space: &mut S,
        from: Numbered<Self::Kept>,
        visit: impl FnMut(&S, Numbered<Self::Kept>, Self::Cost) -> ControlFlow<B>,
    ) -> ControlFlow<B>;

    /// Like `steps`, to the end.
    #[inline(always)]
    #[track_caller]
    fn each_step(
        &mut self,
        space: &mut S,
        from: Numbered<Self::Kept>,
        mut visit: impl FnMut(&S, Numbered<Self::Kept>, Self::Cost),
    ) {
        let ControlFlow::<Infallible>::Continue(()) = self.steps(space, from, |space, to, cost| {
            visit(space, to, cost);
            ControlFlow::Continue(())
        });
    }

    /// Expands `level` in a faster way than step by step, and says whether there is one.
    #[inline(always)]
    fn expand(&mut self, _space: &mut S, _level: Level<'_, Self::Kept>) -> bool {
        false
    }

    /// Advances `flood` in a faster way than step by step, if there is one. Returns how many
    /// states it stamped.
    #[inline(always)]
    fn rush(&self, _flood: Flood<'_, Self::Kept>) -> usize {
        0
    }
}

/// A closure that gives the successors of a state.
#[derive(Clone, Debug)]
#[expect(unnameable_types, reason = "users get it by inference")]
pub struct Rule<F>(pub F);

/// A closure that gives each successor with the cost of the step.
#[derive(Clone, Debug)]
#[expect(unnameable_types, reason = "users get it by inference")]
pub struct CostedRule<F>(pub F);

/// Any [`Moves`].
#[derive(Clone, Debug)]
#[expect(unnameable_types, reason = "users get it by inference")]
pub struct Table<T>(pub T);

impl<S, I, F> Stepping<S> for Rule<F>
where
    S: SearchSpace,
    I: IntoIterator<Item = S::State>,
    F: FnMut(S::State) -> I,
{
    type Cost = ();
    type Kept = S::KeptInQueue;

    #[inline(always)]
    fn keep(space: &S, number: u32) -> Numbered<Self::Kept> {
        space.number_to_queue(number)
    }

    #[inline(always)]
    fn state(space: &S, at: Numbered<Self::Kept>) -> S::State {
        space.queued_state(at)
    }

    #[inline(always)]
    fn steps<B>(
        &mut self,
        space: &mut S,
        from: Numbered<Self::Kept>,
        mut visit: impl FnMut(&S, Numbered<Self::Kept>, ()) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for to in self.0(space.queued_state(from)) {
            let to = queue_successor(space, from, to);
            visit(space, to, ())?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn expand(&mut self, space: &mut S, level: Level<'_, Self::Kept>) -> bool {
        batches::expand(space, &mut self.0, level)
    }
}

impl<S, C, I, F> Stepping<S> for CostedRule<F>
where
    S: SearchSpace,
    I: IntoIterator<Item = (S::State, C)>,
    F: FnMut(S::State) -> I,
{
    type Cost = C;
    type Kept = S::KeptInQueue;

    #[inline(always)]
    fn keep(space: &S, number: u32) -> Numbered<Self::Kept> {
        space.number_to_queue(number)
    }

    #[inline(always)]
    fn state(space: &S, at: Numbered<Self::Kept>) -> S::State {
        space.queued_state(at)
    }

    #[inline(always)]
    fn steps<B>(
        &mut self,
        space: &mut S,
        from: Numbered<Self::Kept>,
        mut visit: impl FnMut(&S, Numbered<Self::Kept>, C) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for (to, cost) in self.0(space.queued_state(from)) {
            let to = queue_successor(space, from, to);
            visit(space, to, cost)?;
        }
        ControlFlow::Continue(())
    }
}

#[inline(always)]
#[track_caller]
fn queue_successor<S: SearchSpace>(
    space: &mut S,
    from: Numbered<S::KeptInQueue>,
    to: S::State,
) -> Numbered<S::KeptInQueue> {
    match space.try_to_queue(to) {
        Ok(to) => to,
        Err(stray) => S::panic_at_stray(Some(space.queued_state(from)), stray),
    }
}

impl<S: SearchSpace, T: MoveTable<S>> Stepping<S> for Table<T> {
    const IS_TABLE: bool = true;

    type Cost = T::StepCost;
    type Kept = ();

    #[inline(always)]
    fn keep(_: &S, number: u32) -> Numbered {
        Numbered::bare(number)
    }

    #[inline(always)]
    fn state(space: &S, at: Numbered) -> S::State {
        space.state(at.number)
    }

    #[inline(always)]
    fn steps<B>(
        &mut self,
        space: &mut S,
        from: Numbered,
        mut visit: impl FnMut(&S, Numbered, T::StepCost) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for (to, cost) in self.0.moves_in_table(from.number) {
            visit(space, Numbered::bare(to), cost)?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn rush(&self, flood: Flood<'_>) -> usize {
        self.0.rush_through_table(flood)
    }

    #[inline(always)]
    fn expand(&mut self, _: &mut S, level: Level<'_>) -> bool {
        self.0.expand_in_table(level)
    }
}
