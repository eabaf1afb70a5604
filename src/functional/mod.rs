//! Functional graphs, for rules that give a state at most one successor.
//!
//! Such a walk has no choices, so it has one of two [`Fate`]s: it exits, or it runs down a tail
//! into a cycle.
//!
//! | You ask about | Use |
//! |---|---|
//! | any start, again and again | [`FunctionalGraph`] |
//! | a sum, a least value or any other fold over k steps | [`FunctionalGraph::fold_steps`], [`Orbit::fold_steps`] |
//! | the distinct labels seen from a batch of starts | [`Walks`] |
//! | where two walks meet | [`FunctionalGraph::meeting_state`] |
//! | one start, whose states need no numbers | [`Orbit`] |
//! | where a rule stops changing anything | [`Orbit::fixed_point`] |
//! | one start, whose steps are dear | [`Orbit::record`] |

mod combine;
mod counter;
mod decomposition;
mod fate;
mod fixed_point;
mod fold_tables;
mod folds;
mod graph;
mod half_chains;
mod jumps;
mod labels;
mod orbit;
mod recording;
mod reversible;
mod stretches;
mod successor;
mod trees;
mod walks;
mod waypoints;

pub use combine::EarlyExit;
pub use fate::Fate;
pub use fixed_point::FixedPoint;
pub use folds::{StateFolds, StepFolds};
pub use graph::{FunctionalGraph, SuccessorsError};
pub use labels::LabelCounts;
pub use orbit::{Orbit, StepLimitError};
pub use recording::Recording;
pub use walks::Walks;
