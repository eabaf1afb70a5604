//! The steppers as iterators. With `iter::from_fn` in their place, a panic would not point at the
//! caller.

use crate::search::loops::{BfsStepper, DijkstraStepper};
use crate::search::result::{Record, Visit};
use crate::space::{Integer, SearchSpace};

pub(super) struct BfsVisits<S: SearchSpace, R, A, F> {
    pub search: BfsStepper<S, R, A>,
    pub rule: F,
    /// How many states have been given out.
    pub given: u32,
}

impl<S, R, A, I, F> Iterator for BfsVisits<S, R, A, F>
where
    S: SearchSpace,
    R: Record,
    A: Fn(S::State, u64) -> bool,
    I: IntoIterator<Item = S::State>,
    F: FnMut(S::State) -> I,
{
    type Item = Visit<S::State>;

    #[inline]
    #[track_caller]
    fn next(&mut self) -> Option<Self::Item> {
        let Self { search, rule, given } = self;
        if *given == search.reached.visits.len() && !search.advance(rule) {
            return None;
        }
        *given += 1;
        Some(Visit { state: search.reached.state_at(*given - 1), distance: search.distance })
    }
}

pub(super) struct DijkstraVisits<S: SearchSpace, C: Integer, R, A, E, F> {
    pub search: DijkstraStepper<S, C, R, A, E>,
    pub rule: F,
}

impl<S, C, R, A, E, I, F> Iterator for DijkstraVisits<S, C, R, A, E, F>
where
    S: SearchSpace,
    C: Integer,
    R: Record,
    A: Fn(S::State, C) -> bool,
    E: Fn(S::State) -> C,
    I: IntoIterator<Item = (S::State, C)>,
    F: FnMut(S::State) -> I,
{
    type Item = Visit<S::State, C>;

    #[inline]
    #[track_caller]
    fn next(&mut self) -> Option<Self::Item> {
        self.search.advance(&mut self.rule)
    }
}
