//! What a result says of its paths.

use std::borrow::Borrow;

use super::distances::{Distances, Outcome, Visit};
use super::record::HasPaths;
use crate::space::{Integer, SearchSpace};

/// After a search `with_paths` or `with_all_paths`.
impl<S: SearchSpace, D: Integer, R: HasPaths> Distances<S, D, R> {
    /// A best path from a source to `state`, both ends included, in O(its length) once the state is
    /// found.
    #[must_use]
    pub fn path_to(&self, state: impl Borrow<S::State>) -> Option<Vec<S::State>> {
        let way_back = self.visits.way_back(self.place_of(state.borrow())?);
        let mut path = Vec::from_iter(way_back.map(|place| self.state_at(place)));
        path.reverse();
        Some(path)
    }

    /// The state before `state` on its path; `None` at the start of the path, or if not reached.
    #[inline]
    #[must_use]
    pub fn parent(&self, state: impl Borrow<S::State>) -> Option<S::State> {
        Some(self.state_at(self.visits.parent(self.place_of(state.borrow())?)?))
    }

    /// The source at which the path to `state` starts.
    #[must_use]
    pub fn nearest_source(&self, state: impl Borrow<S::State>) -> Option<S::State> {
        Some(self.state_at(self.visits.source(self.place_of(state.borrow())?)))
    }

    /// Every state reached, in the order of the visits: nearest first, unless an estimate steered
    /// the search or a cheaper source came late.
    pub fn order(
        &self,
    ) -> impl DoubleEndedIterator<Item = Visit<S::State, D>> + ExactSizeIterator + '_ {
        self.numbered_order().map(|visit| self.decode(visit))
    }

    #[inline]
    pub(in crate::search) fn place_of(&self, state: &S::State) -> Option<u32> {
        let state = self.space.find(state)?;
        match self.outcome {
            // The goal is often all that is asked about, and it is among the last visits.
            Outcome::Found(goal) if goal.state == state => {
                self.visits.states.iter().rposition(|&it| it == state).map(|place| place as u32)
            }
            _ => self.visits.place_of(state),
        }
    }
}
