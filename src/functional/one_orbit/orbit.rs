//! One walk, with no numbering and no memory of it, by Brent's method: leave a marker behind, and
//! move it up after 1, 2, 4, … steps. Once the marker is on the cycle and the gap is wide enough,
//! the walk runs into it.

use std::error::Error;
use std::{fmt, iter, mem};

use crate::functional::combine::{EarlyExit, StepFold, after_start, join, repeat};
use crate::functional::fate::Fate;

/// The walk from one start, for states that are only `Clone + Eq`, such as a whole grid.
///
/// The rule takes the state by value, so it can change it in place. It must always give the same
/// answer for the same state. Without a limit, a walk that neither exits nor repeats never ends.
///
/// # Complexity
/// Each question calls the rule at most 5 times for each distinct state of the walk (10 times for
/// [`nth_within`](Self::nth_within)), clones a state O(log) times, and holds O(1) states.
/// [`record`](Self::record) calls it once for each state, and holds them all.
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
    pub(in crate::functional) start: T,
    pub(in crate::functional) rule: F,
}

/// An [`Orbit`] neither exited nor repeated a state within its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepLimitError {
    /// The limit, in steps.
    pub limit: u64,
}

impl fmt::Display for StepLimitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the orbit neither exits nor repeats a state within {} steps", self.limit)
    }
}

impl Error for StepLimitError {}

/// A state of the walk, and the steps to it.
pub(in crate::functional) struct Marker<T> {
    state: T,
    steps: u64,
}

/// Where the search for a cycle stopped, and after how many steps.
pub(in crate::functional) enum Scouted<T> {
    Exit {
        steps: u64,
    },
    /// The walk does not enter the cycle before `on_tail`.
    Cycle {
        state: T,
        steps: u64,
        period: u64,
        on_tail: Option<Marker<T>>,
    },
    Going {
        state: T,
    },
}

impl<T: Clone + Eq, F: Fn(T) -> Option<T>> Orbit<T, F> {
    /// The walk that `rule` makes from `start`; `None` means that it exits.
    pub fn new(start: T, rule: F) -> Self {
        Self { start, rule }
    }

    /// The walk, with the start first. It is endless if the walk loops. Each state is cloned, and
    /// the rule is not called until the next one is wanted.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let halves = Orbit::new(20, |n| (n > 1).then_some(n / 2));
    /// assert!(halves.walk().eq([20, 10, 5, 2, 1]));
    /// ```
    pub fn walk(&self) -> impl Iterator<Item = T> + Clone + '_ {
        let mut state = Some(self.start.clone());
        iter::once(self.start.clone()).chain(iter::from_fn(move || {
            state = state.take().and_then(&self.rule);
            state.clone()
        }))
    }

    /// Whether the walk loops. This spares the steps that [`fate`](Self::fate) takes to measure the
    /// tail, and calls the rule at most 3 times for each distinct state.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // Long division goes on for ever unless the remainder comes to 0.
    /// let recurs = |by| Orbit::new(1, |left| Some(10 * left % by).filter(|&left| left > 0)).loops();
    /// assert!(recurs(7) && !recurs(8));
    /// ```
    #[must_use]
    pub fn loops(&self) -> bool {
        matches!(self.scout(u64::MAX, u64::MAX), Scouted::Cycle { .. })
    }

    /// The first state that is on the cycle, or `None` if the walk exits.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // 1 → 2 → 4 → 8 → 16 → … → 52 → 4
    /// assert_eq!(Orbit::new(1, |n| Some(2 * n % 100)).cycle_entry(), Some(4));
    /// ```
    #[must_use]
    pub fn cycle_entry(&self) -> Option<T> {
        match self.scout(u64::MAX, u64::MAX) {
            Scouted::Cycle { period, on_tail, .. } => Some(self.entry(on_tail, period)?.state),
            Scouted::Exit { .. } | Scouted::Going { .. } => None,
        }
    }

    /// The last state of the walk, or `None` if it loops.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // Euclid's algorithm ends at the greatest common divisor.
    /// let euclid = Orbit::new((84, 30), |(a, b)| (b > 0).then(|| (b, a % b)));
    /// assert_eq!(euclid.exit_state(), Some((6, 0)));
    /// ```
    #[must_use]
    pub fn exit_state(&self) -> Option<T> {
        let Scouted::Exit { steps } = self.scout(u64::MAX, u64::MAX) else { return None };
        self.advance(self.start.clone(), steps)
    }

    /// The length of the cycle, or `None` if the walk exits.
    ///
    /// # Complexity
    /// It stops as soon as the start comes back. If the rule is reversible, so that no two states have the
    /// same successor, no other state can repeat first, and that takes one call for each state. A walk
    /// with a tail costs what [`loops`](Self::loops) does.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // A perfect shuffle takes the card at place n to place 2n, modulo 51.
    /// assert_eq!(Orbit::new(1, |place| Some(2 * place % 51)).period(), Some(8));
    /// ```
    #[must_use]
    pub fn period(&self) -> Option<u64> {
        let mut is_back = false;
        let scouted = self.scout_by(u64::MAX, u64::MAX, |state, _| {
            let next = (self.rule)(state)?;
            is_back = next == self.start;
            (!is_back).then_some(next)
        });
        match scouted {
            Scouted::Exit { steps } => is_back.then_some(steps + 1),
            Scouted::Cycle { period, .. } => Some(period),
            Scouted::Going { .. } => None,
        }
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
            Scouted::Cycle { period, on_tail, .. } => {
                self.entry(on_tail, period).map(|entry| Fate::Loops { tail: entry.steps, period })
            }
            Scouted::Exit { .. } | Scouted::Going { .. } => None,
        }
        .filter(|fate| !fate.loops() || fate.distinct_states() <= limit)
        .ok_or(StepLimitError { limit })
    }

    /// The state `steps` steps after the start, or `None` if the walk exits before then. It calls
    /// the rule at most `steps` times, so the walk need not close.
    #[must_use]
    pub fn nth(&self, steps: u64) -> Option<T> {
        match self.scout(u64::MAX, steps) {
            Scouted::Exit { .. } => None,
            Scouted::Cycle { state, steps: taken, period, .. } => {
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

    /// Combines `value(from, to)` over the first `steps` steps, in order. That is `None` if `steps`
    /// is 0. `combine(earlier, later)` must be associative, and need not commute. Whole laps of the
    /// cycle are not walked, so `value` must depend on the two states alone.
    ///
    /// # Errors
    /// If the walk exits before then. The error holds the fold over the steps that it took.
    ///
    /// # Complexity
    /// The rule is called as often as by [`nth`](Self::nth), each time with one clone of the state
    /// and one call of `value` and of `combine`. The laps take O(log `steps`) calls of `combine`.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // A tower grows for ever, but the shape of its top repeats: 0 → 1 → 2 → 3 → 1.
    /// let top = Orbit::new(0, |shape| Some(shape % 3 + 1));
    /// let height = top.fold_steps(10_u64.pow(12), |_, &shape| shape, |a: u64, b| a + b);
    /// assert_eq!(height, Ok(Some(1_999_999_999_999)));
    /// ```
    pub fn fold_steps<V: Clone>(
        &self,
        steps: u64,
        mut value: impl FnMut(&T, &T) -> V,
        combine: impl Fn(V, V) -> V,
    ) -> Result<Option<V>, EarlyExit<Option<V>>> {
        let step = |from: T| (self.rule)(from.clone()).map(|to| (value(&from, &to), to));
        self.fold(steps, step, combine)
    }

    /// Like [`fold_steps`](Self::fold_steps), for values on states, and with no clone for each
    /// step. The start and the last state count, so k steps combine k + 1 values.
    ///
    /// # Errors
    /// If the walk exits before then. The error holds the fold over all its states.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let collatz = Orbit::new(27, |n| Some(if n % 2 == 0 { n / 2 } else { 3 * n + 1 }));
    /// assert_eq!(collatz.fold_states(u64::MAX, |&n| n, u32::max), Ok(9232));
    /// ```
    pub fn fold_states<V: Clone>(
        &self,
        steps: u64,
        mut value: impl FnMut(&T) -> V,
        combine: impl Fn(V, V) -> V,
    ) -> Result<V, EarlyExit<V>> {
        let first = value(&self.start);
        let step = |from| (self.rule)(from).map(|to| (value(&to), to));
        after_start(first, self.fold(steps, step, &combine), &combine)
    }

    /// `step` is the rule, and gives the step's value too.
    fn fold<V: Clone>(
        &self,
        steps: u64,
        mut step: impl FnMut(T) -> Option<(V, T)>,
        combine: impl Fn(V, V) -> V,
    ) -> StepFold<V> {
        // When the walk runs into the marker, the values since the marker make one lap.
        let (mut before, mut since) = (None, None);
        let scouted = self.scout_by(u64::MAX, steps, |from, is_marker| {
            if is_marker {
                before = join(before.take(), since.take(), &combine);
            }
            let (value, to) = step(from)?;
            since = join(since.take(), Some(value), &combine);
            Some(to)
        });
        match scouted {
            Scouted::Exit { steps } => {
                Err(EarlyExit { steps, value: join(before, since, combine) })
            }
            Scouted::Going { .. } => Ok(join(before, since, combine)),
            Scouted::Cycle { mut state, steps: taken, period, .. } => {
                let laps =
                    since.and_then(|lap| repeat(&lap, (steps - taken) / period + 1, &combine));
                let mut total = join(before, laps, &combine);
                for _ in 0..(steps - taken) % period {
                    let (value, to) =
                        step(state).expect("the rule gives the same answers each lap");
                    (state, total) = (to, join(total, Some(value), &combine));
                }
                Ok(total)
            }
        }
    }

    fn scout(&self, last_marker: u64, budget: u64) -> Scouted<T> {
        self.scout_by(last_marker, budget, |state, _| (self.rule)(state))
    }

    /// Takes at most `budget` steps. The marker's last move is to step `last_marker`. `step` is the
    /// rule, and is told whether the marker has just been left at its state.
    pub(in crate::functional) fn scout_by(
        &self,
        last_marker: u64,
        budget: u64,
        mut step: impl FnMut(T, bool) -> Option<T>,
    ) -> Scouted<T> {
        let (mut marker, mut previous) = (Marker { state: self.start.clone(), steps: 0 }, None);
        let (mut state, mut steps) = (self.start.clone(), 0);
        loop {
            let is_last = marker.steps >= last_marker;
            let moves_at = marker.steps.saturating_mul(2).clamp(1, last_marker.max(1));
            let until = if is_last { budget } else { moves_at.min(budget) };
            while steps < until {
                let Some(next) = step(state, steps == marker.steps) else {
                    return Scouted::Exit { steps };
                };
                (state, steps) = (next, steps + 1);
                if state == marker.state {
                    // A marker that stayed for a whole lap and was not met is on the tail.
                    let period = steps - marker.steps;
                    let on_tail =
                        previous.filter(|it: &Marker<T>| marker.steps - it.steps >= period);
                    return Scouted::Cycle { state, steps, period, on_tail };
                }
            }
            if steps == budget {
                return Scouted::Going { state };
            }
            previous = Some(mem::replace(&mut marker, Marker { state: state.clone(), steps }));
        }
    }

    /// Two walkers that are one period apart first meet where the cycle begins.
    fn entry(&self, on_tail: Option<Marker<T>>, period: u64) -> Option<Marker<T>> {
        let Marker { mut state, mut steps } =
            on_tail.unwrap_or_else(|| Marker { state: self.start.clone(), steps: 0 });
        let mut ahead = self.advance(state.clone(), period)?;
        while state != ahead {
            (state, ahead, steps) = ((self.rule)(state)?, (self.rule)(ahead)?, steps + 1);
        }
        Some(Marker { state, steps })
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
