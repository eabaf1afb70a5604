//! Functional graphs, for rules that give a state at most one successor.
//!
//! Such a walk has no choices, so it has one of two [`Fate`]s: it exits, or it runs down a tail
//! into a cycle.
//!
//! | You ask about | Use |
//! |---|---|
//! | any start, again and again | [`FunctionalGraph`] |
//! | the distinct labels seen from a batch of starts | [`Walks`] |
//! | one start, whose states need no numbers | [`Orbit`] |

mod counter;
mod decomposition;
mod fate;
mod graph;
mod jumps;
mod junctions;
mod labels;
mod lookahead;
mod orbit;
mod reversible;
mod state_set;
mod walks;

pub use fate::Fate;
pub use graph::{FunctionalGraph, SuccessorsError};
pub use labels::LabelCounts;
pub use orbit::{Orbit, StepLimitError};
pub use walks::Walks;
