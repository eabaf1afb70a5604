//! The distinct labels on the walks from a batch of starts, with no table of the space.

mod half_chains;
mod label_epochs;
mod lanes;
mod reversal;
mod runs;
mod walks;
mod waypoints;

pub use walks::Walks;
