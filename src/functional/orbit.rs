//! One walk, with no numbering and no memory of it, by Brent's method: leave a marker behind, and
//! move it up after 1, 2, 4, … steps. Once the marker is on the cycle and the gap is wide enough,
//! the walk runs into it.

use std::fmt;

use super::Fate;

/// The walk from one start, for states that are only `Clone + Eq`, such as a whole grid.
///
/// The rule takes the state by value, so it can change it in place. It must always give the same
/// answer for the same state. Without a limit, a walk that neither exits nor repeats never ends.
///
/// # Complexity
/// Each question calls the rule at most 5 times for each distinct state of the walk (10 times for
/// [`nth_within`](Self::nth_within)), clones a state O(log) times, and holds O(1) states.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let grid: Grid<char> = "ab\ncd".parse()?;
/// let spinning = Orbit::new(grid, |grid| Some(grid.rotated_right()));
/// assert_eq!(spinning.fate(), Fate::Loops { tail: 0, period: 4 });
/// assert_eq!(spinning.nth(u64::MAX).unwrap().to_string(), "bd\nac");
///
/// let counting = Orbit::new(0_u64, |n| Some(n + 1));
/// assert!(counting.fate_within(1000).is_err());
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[derive(Clone)]
#[must_use = "nothing is walked until a question is asked"]
pub struct Orbit<T, F> {
    start: T,
    rule: F,
}

/// An [`Orbit`] neither exited nor repeated a state within its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the orbit neither exits nor repeats a state within {limit} steps")]
#[non_exhaustive]
pub struct StepLimitError {
    /// The limit, in steps.
    pub limit: u64,
}

/// Where the search for a cycle stopped, and after how many steps.
enum Scouted<T> {
    Exit { steps: u64 },
    Cycle { state: T, steps: u64, period: u64 },
    Going { state: T },
}

impl<T: Clone + Eq, F: Fn(T) -> Option<T>> Orbit<T, F> {
    /// The walk that `rule` makes from `start`; `None` means that it exits.
    pub fn new(start: T, rule: F) -> Self {
        Self { start, rule }
    }

    /// Whether the walk exits or loops, and when.
    #[must_use]
    pub fn fate(&self) -> Fate {
        self.fate_within(u64::MAX).expect("no walk takes 2⁶⁴ steps")
    }

    /// The [`fate`](Self::fate) of a walk that may go on for ever. To be sure of its answer, it may
    /// follow the rule for 2 × `limit` + 1 steps.
    ///
    /// # Errors
    /// Unless the walk comes to its last state, or back to an earlier one, in at most `limit` steps.
    pub fn fate_within(&self, limit: u64) -> Result<Fate, StepLimitError> {
        match self.scout(limit, limit.saturating_mul(2).saturating_add(1)) {
            Scouted::Exit { steps } if steps <= limit => Some(Fate::Exits { steps }),
            Scouted::Cycle { period, .. } => {
                self.tail(period).map(|tail| Fate::Loops { tail, period })
            }
            Scouted::Exit { .. } | Scouted::Going { .. } => None,
        }
        .filter(|fate| matches!(fate, Fate::Exits { .. }) || fate.distinct_states() <= limit)
        .ok_or(StepLimitError { limit })
    }

    /// The state `steps` steps after the start, or `None` if the walk exits before then. It calls
    /// the rule at most `steps` times, so the walk need not close.
    #[must_use]
    pub fn nth(&self, steps: u64) -> Option<T> {
        match self.scout(u64::MAX, steps) {
            Scouted::Exit { .. } => None,
            Scouted::Cycle { state, steps: taken, period } => {
                self.advance(state, (steps - taken) % period)
            }
            Scouted::Going { state } => Some(state),
        }
    }

    /// [`nth`](Self::nth) for a walk that may go on for ever.
    ///
    /// # Errors
    /// If `steps` exceeds `limit`, and [`fate_within`](Self::fate_within) fails.
    pub fn nth_within(&self, steps: u64, limit: u64) -> Result<Option<T>, StepLimitError> {
        if steps > limit {
            self.fate_within(limit)?;
        }
        Ok(self.nth(steps))
    }

    /// Takes at most `budget` steps. The marker's last move is to step `last_marker`.
    fn scout(&self, last_marker: u64, budget: u64) -> Scouted<T> {
        let (mut marker, mut marked_at) = (self.start.clone(), 0);
        let (mut state, mut steps) = (self.start.clone(), 0);
        while steps < budget {
            let Some(next) = (self.rule)(state) else { return Scouted::Exit { steps } };
            (state, steps) = (next, steps + 1);
            if state == marker {
                return Scouted::Cycle { state, steps, period: steps - marked_at };
            }
            if steps == last_marker || steps < last_marker && steps.is_power_of_two() {
                marker.clone_from(&state);
                marked_at = steps;
            }
        }
        Scouted::Going { state }
    }

    /// Two walkers that are one period apart first meet where the cycle begins.
    fn tail(&self, period: u64) -> Option<u64> {
        let mut ahead = self.advance(self.start.clone(), period)?;
        let (mut behind, mut tail) = (self.start.clone(), 0);
        while behind != ahead {
            (behind, ahead, tail) = ((self.rule)(behind)?, (self.rule)(ahead)?, tail + 1);
        }
        Some(tail)
    }

    fn advance(&self, state: T, steps: u64) -> Option<T> {
        (0..steps).try_fold(state, |state, _| (self.rule)(state))
    }
}

impl<T: fmt::Debug, F> fmt::Debug for Orbit<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Orbit").field("start", &self.start).finish_non_exhaustive()
    }
}
