//! Running a rule until nothing changes.

use super::edits::DynamicFunctionalGraph;
use super::fate::Fate;
use super::one_orbit::{Orbit, Recording, Scouted};
use super::whole_graph::FunctionalGraph;
use crate::space::Space;

/// A state that the rule leaves as it is, and when a walk gets there. See [`Orbit::fixed_point`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FixedPoint<T> {
    /// The state.
    pub state: T,
    /// The steps that changed something. So step `steps + 1` is the first that does not.
    pub steps: u64,
}

impl<T> FixedPoint<T> {
    /// A fixed point is a cycle of one state.
    #[inline]
    fn of_walk(fate: Fate, cycle_entry: impl FnOnce() -> Option<T>) -> Option<Self> {
        let Fate::Loops { tail, period: 1 } = fate else { return None };
        Some(Self { state: cycle_entry()?, steps: tail })
    }
}

impl<T: Clone + Eq, F: Fn(T) -> Option<T>> Orbit<T, F> {
    /// Runs the rule until nothing changes. `None` if the walk exits, or goes round a longer cycle;
    /// [`fate`](Self::fate) tells which. For a walk that may go on for ever, ask what
    /// [`record_within`](Self::record_within) gives.
    ///
    /// # Complexity
    /// If there is a fixed point, one call of the rule and one clone for each distinct state.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // Take away every block with fewer than two beside it, until none is left to take.
    /// let blocks = Grid::parse("##..\n####", Some)?.set_of(|&cell| cell == '#');
    /// let erode = Orbit::new(blocks, |left| Some(left.step(FOUR, |is_block, near| is_block && near > 1)));
    /// let core = erode.fixed_point().unwrap();
    /// assert_eq!((core.state.to_string().as_str(), core.steps), ("##..\n##..", 2));
    ///
    /// assert_eq!(Orbit::new(true, |lamp| Some(!lamp)).fixed_point(), None);
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn fixed_point(&self) -> Option<FixedPoint<T>> {
        // The marker would notice only after up to twice the steps, so end the walk there at once.
        let mut fixed = None;
        let scouted = self.scout_by(u64::MAX, u64::MAX, |state, _| {
            let next = (self.rule)(state.clone())?;
            if next != state {
                return Some(next);
            }
            fixed = Some(state);
            None
        });
        let Scouted::Exit { steps } = scouted else { return None };
        Some(FixedPoint { state: fixed?, steps })
    }
}

impl<T> Recording<T> {
    /// [`Orbit::fixed_point`], in O(1).
    #[must_use]
    pub fn fixed_point(&self) -> Option<FixedPoint<&T>> {
        FixedPoint::of_walk(self.fate(), || self.cycle_entry())
    }
}

impl<S: Space> FunctionalGraph<S> {
    /// Where the walk from `start` stops changing, or `None` if it exits or goes round a longer cycle.
    ///
    /// # Complexity
    /// O(1), once the index is built.
    #[must_use]
    #[track_caller]
    pub fn fixed_point(&self, start: S::State) -> Option<FixedPoint<S::State>> {
        FixedPoint::of_walk(self.fate(start), || self.cycle_entry(start))
    }
}

impl<S: Space> DynamicFunctionalGraph<S> {
    /// Where the walk from `start` stops changing, or `None` if it exits or goes round a longer cycle.
    #[must_use]
    #[track_caller]
    pub fn fixed_point(&mut self, start: S::State) -> Option<FixedPoint<S::State>> {
        FixedPoint::of_walk(self.fate(start), || self.cycle_entry(start))
    }
}
