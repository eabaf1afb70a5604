//! When a walk passes a test: a few times on its tail, and then the same moments of every lap.

use std::iter;

use super::congruence::Congruence;
use crate::functional::edits::DynamicFunctionalGraph;
use crate::functional::fate::Fate;
use crate::functional::one_orbit::{Orbit, Recording};
use crate::functional::whole_graph::FunctionalGraph;
use crate::space::Space;

/// The times at which something holds: some early ones, and from then on certain remainders of a
/// period. A time counts steps, so a walk is at its start at time 0.
///
/// [`first_common_time`](crate::functional::first_common_time) says when several of them first hold
/// together.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// // 0 → 1 → 2 → 3 → 4
/// //         ↑───────┘
/// let even = Orbit::new(0, |n| Some(if n < 4 { n + 1 } else { 2 })).times(|n| n % 2 == 0);
/// assert!(even.iter().take(6).eq([0, 2, 4, 5, 7, 8]));
/// assert!(even.contains(10_u64.pow(18)));
/// assert_eq!(even.period(), Some(3));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Times {
    /// In order, and all before `periodic_from`.
    pub(super) early: Vec<u64>,
    pub(super) periodic_from: u64,
    /// What holds from then on, unless the walk has exited.
    pub(super) periodic: Option<Congruence>,
}

impl Times {
    /// The times that leave this `remainder` on division by `period`. One that is negative
    /// counts back from the multiples of the period.
    ///
    /// # Panics
    /// If `period` is 0, or `remainder` is not below it. For a first time, use
    /// [`starting_at`](Self::starting_at).
    ///
    /// # Examples
    /// ```
    /// use gridorbit::functional::Times;
    ///
    /// // Two minutes before a bus that leaves every seven.
    /// assert!(Times::periodic(-2, 7).iter().take(3).eq([5, 12, 19]));
    /// ```
    #[track_caller]
    pub fn periodic(remainder: impl TryInto<i128>, period: u64) -> Self {
        Self::periodic_any([remainder], period)
    }

    /// The time `first`, and then every `period` steps.
    ///
    /// # Panics
    /// If `period` is 0.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::functional::Times;
    ///
    /// assert!(Times::starting_at(7, 3).iter().take(3).eq([7, 10, 13]));
    /// ```
    #[track_caller]
    pub fn starting_at(first: u64, period: u64) -> Self {
        Self::periodic(first % period.max(1), period).since(first)
    }

    /// Like [`periodic`](Self::periodic), for the times that leave any of these `remainders`.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::functional::{Times, first_common_time};
    ///
    /// // When are both lights green?
    /// let lights = [Times::periodic_any(10..30, 90), Times::periodic_any(45..55, 100)];
    /// assert_eq!(first_common_time(lights), Ok(Some(550)));
    /// ```
    #[track_caller]
    pub fn periodic_any(
        remainders: impl IntoIterator<Item = impl TryInto<i128>>,
        period: u64,
    ) -> Self {
        assert!(period > 0, "a period must be at least 1");
        let remainders =
            Vec::from_iter(remainders.into_iter().map(|it| it.try_into().unwrap_or(i128::MAX)));
        if let Some(late) = remainders.iter().find(|&&it| it >= period.into()) {
            panic!(
                "{late} is no remainder by {period}: for \"first at {late}, then every {period}\", use \
                 `Times::starting_at`, and otherwise pass `{late} % {period}`"
            );
        }
        let remainders = remainders.into_iter().map(|it| it.rem_euclid(period.into()) as u64);
        Self {
            early: Vec::new(),
            periodic_from: 0,
            periodic: Some(Congruence::new(period, remainders)),
        }
    }

    /// `passes` has the verdict on each state of the walk in turn.
    fn of_walk(fate: Fate, passes: impl Iterator<Item = bool>) -> Self {
        let verdicts = (0..fate.distinct_states()).zip(passes);
        let mut early =
            Vec::from_iter(verdicts.filter_map(|(time, passes)| passes.then_some(time)));
        let Fate::Loops { tail, period } = fate else {
            return Self { early, periodic_from: fate.distinct_states(), periodic: None };
        };
        let first_lap = early.split_off(early.partition_point(|&time| time < tail));
        Self { early, periodic_from: tail, periodic: Some(Congruence::new(period, first_lap)) }
    }

    /// The same, without the times before `earliest`.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::functional::{Times, first_common_time};
    ///
    /// let (four, six) = (Times::periodic(0, 4), Times::periodic(0, 6));
    /// assert_eq!(first_common_time([&four, &six]), Ok(Some(0)));
    /// assert_eq!(first_common_time([four.since(100), six]), Ok(Some(108)));
    /// ```
    pub fn since(mut self, earliest: u64) -> Self {
        self.early.retain(|&time| time >= earliest);
        self.periodic_from = self.periodic_from.max(earliest);
        self
    }

    /// Whether `time` is one of them, by a binary search.
    #[must_use]
    pub fn contains(&self, time: u64) -> bool {
        if time < self.periodic_from {
            return self.early.binary_search(&time).is_ok();
        }
        self.periodic.as_ref().is_some_and(|periodic| periodic.holds_for(time))
    }

    /// The earliest of the times, if there is any that fits in a `u64`.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// assert_eq!(Times::periodic(-2, 7).since(100).first(), Some(103));
    /// ```
    #[must_use]
    pub fn first(&self) -> Option<u64> {
        self.iter().next()
    }

    /// All the times that fit in a `u64`, in order.
    pub fn iter(&self) -> impl Iterator<Item = u64> + Clone + '_ {
        let next_from = |time| self.periodic.as_ref()?.least_from(time);
        let later = iter::successors(next_from(self.periodic_from), move |time| {
            next_from(time.checked_add(1)?)
        });
        self.early.iter().copied().chain(later)
    }

    /// The period that was given, or that of the walk; `None` if that exits. The times themselves may repeat sooner.
    #[must_use]
    pub fn period(&self) -> Option<u64> {
        self.periodic.as_ref().map(|periodic| periodic.modulus)
    }
}

impl<T: Clone + Eq, F: Fn(T) -> Option<T>> Orbit<T, F> {
    /// The times at which the walk is on a state that passes `test`. [`Times`] has an example.
    ///
    /// # Complexity
    /// That of [`fate`](Self::fate), and for each distinct state a call of the rule, a clone and a test.
    pub fn times(&self, mut test: impl FnMut(&T) -> bool) -> Times {
        Times::of_walk(self.fate(), self.walk().map(|state| test(&state)))
    }
}

impl<T> Recording<T> {
    /// [`Orbit::times`], with one test of each recorded state.
    pub fn times(&self, test: impl FnMut(&T) -> bool) -> Times {
        Times::of_walk(self.fate(), self.walk().map(test))
    }
}

impl<S: Space> FunctionalGraph<S> {
    /// The times at which the walk from `start` is on a state that passes `test`.
    /// [`first_common_time`](crate::functional::first_common_time) has an example.
    ///
    /// # Complexity
    /// One test of each distinct state of that walk.
    #[track_caller]
    pub fn times(&self, start: S::State, test: impl FnMut(S::State) -> bool) -> Times {
        Times::of_walk(self.fate(start), self.walk(start).map(test))
    }
}

impl<S: Space> DynamicFunctionalGraph<S> {
    /// [`FunctionalGraph::times`], as the graph is now, and at the same cost.
    #[track_caller]
    pub fn times(&mut self, start: S::State, test: impl FnMut(S::State) -> bool) -> Times {
        Times::of_walk(self.fate(start), self.walk(start).map(test))
    }
}
