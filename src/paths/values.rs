//! What a fold is shown, and what it leaves behind.

use std::borrow::Borrow;
use std::ops::Index;
use std::{fmt, slice};

use super::descent::Edge;
use crate::space::{SearchSpace, marked_id};

/// One step of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step<State, Cost = ()> {
    /// The state that it leaves.
    pub from: State,
    /// The state that it enters.
    pub to: State,
    /// What it costs, or `()` if the rule gives no costs.
    pub cost: Cost,
}

/// The values of a state's successors, in the order of the rule.
/// See [`Acyclic::fold_successors`](super::Acyclic::fold_successors).
pub struct Successors<'a, S: SearchSpace, Cost, T> {
    pub(super) space: &'a S,
    pub(super) from: u32,
    pub(super) edges: slice::Iter<'a, Edge<Cost>>,
    pub(super) marks: &'a [u32],
    pub(super) values: &'a [T],
}

impl<'a, S: SearchSpace, Cost: Copy, T> Successors<'a, S, Cost, T> {
    /// Each value with the step that leads to it.
    #[inline]
    pub fn with_steps(self) -> impl Iterator<Item = (Step<S::State, Cost>, &'a T)> {
        let (space, from) = (self.space, self.space.state(self.from));
        let step = move |&Edge { to, cost }| Step { from: from.clone(), to: space.state(to), cost };
        self.edges.clone().map(step).zip(self)
    }
}

impl<'a, S: SearchSpace, Cost, T> Iterator for Successors<'a, S, Cost, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        Some(&self.values[!self.marks[self.edges.next()?.to as usize] as usize])
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.edges.size_hint()
    }
}

impl<S: SearchSpace, Cost, T> ExactSizeIterator for Successors<'_, S, Cost, T> {}

impl<S: SearchSpace, Cost, T> Clone for Successors<'_, S, Cost, T> {
    fn clone(&self) -> Self {
        Self { edges: self.edges.clone(), ..*self }
    }
}

impl<S: SearchSpace, Cost, T: fmt::Debug> fmt::Debug for Successors<'_, S, Cost, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// A value for each state that the starts reach. `values[state]` panics for any other state.
/// See [`Acyclic::fold_successors`](super::Acyclic::fold_successors).
#[derive(Clone)]
#[must_use]
pub struct Values<S, T> {
    pub(super) space: S,
    pub(super) marks: Vec<u32>,
    /// In the order in which their states were closed.
    pub(super) values: Vec<T>,
}

impl<S: SearchSpace, T> Values<S, T> {
    /// The value of `state`, or `None` if no start reaches it.
    #[must_use]
    pub fn get(&self, state: impl Borrow<S::State>) -> Option<&T> {
        self.at(self.space.find(state.borrow())?)
    }

    /// How many states have a value.
    #[must_use]
    pub fn count(&self) -> usize {
        self.values.len()
    }

    /// Every state that has a value, in the order of the space. It takes a pass over the space.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, &T)> {
        let entry = |number| self.at(number).map(|value| (self.space.state(number), value));
        (0..self.marks.len() as u32).filter_map(entry)
    }

    /// The value of a state that has one.
    pub(super) fn at_mut(&mut self, number: u32) -> &mut T {
        &mut self.values[!self.marks[number as usize] as usize]
    }

    fn at(&self, number: u32) -> Option<&T> {
        marked_id(&self.marks, number).map(|id| &self.values[id as usize])
    }
}

impl<S: SearchSpace, T> Index<S::State> for Values<S, T> {
    type Output = T;

    #[track_caller]
    fn index(&self, state: S::State) -> &T {
        self.get(state).expect("the state has no value, because no start reaches it")
    }
}

impl<S: fmt::Debug, T> fmt::Debug for Values<S, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Values")
            .field("space", &self.space)
            .field("count", &self.values.len())
            .finish_non_exhaustive()
    }
}
