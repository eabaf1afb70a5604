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
