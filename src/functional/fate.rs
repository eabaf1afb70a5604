//! How a walk ends, or fails to.

/// What becomes of a walk. A step goes from one state to another, so leaving is not a step.
///
/// ```text
/// Exits { steps: 2 }    a → b → c
///
/// Loops { tail: 1,      a → b → c → d
///         period: 3 }       ↑───────┘
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    /// The walk comes to a state with no successor.
    Exits {
        /// The steps to that last state.
        steps: u64,
    },
    /// The walk goes round a cycle for ever.
    Loops {
        /// The steps to the first state that is on the cycle.
        tail: u64,
        /// The length of the cycle, at least 1.
        period: u64,
    },
}

impl Fate {
    /// Whether the walk loops.
    #[inline]
    #[must_use]
    pub const fn loops(self) -> bool {
        matches!(self, Self::Loops { .. })
    }

    /// The steps to the first state that is on the cycle, or `None` if the walk exits.
    #[inline]
    #[must_use]
    pub const fn tail(self) -> Option<u64> {
        match self {
            Self::Exits { .. } => None,
            Self::Loops { tail, .. } => Some(tail),
        }
    }

    /// The length of the cycle, or `None` if the walk exits.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // 1/28 is 0.03(571428).
    /// let digits = Orbit::new(1, |left| Some(10 * left % 28).filter(|&left| left > 0)).fate();
    /// assert_eq!((digits.tail(), digits.period()), (Some(2), Some(6)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn period(self) -> Option<u64> {
        match self {
            Self::Exits { .. } => None,
            Self::Loops { period, .. } => Some(period),
        }
    }

    /// How many different states the walk visits, the start included.
    #[inline]
    #[must_use]
    pub const fn distinct_states(self) -> u64 {
        match self {
            Self::Exits { steps } => steps + 1,
            Self::Loops { tail, period } => tail + period,
        }
    }
}
