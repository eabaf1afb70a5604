//! Dijkstra's algorithm: with no negative step, the cheapest state on offer cannot get cheaper,
//! so settle it and offer its successors. A* only adds an estimate to "cheapest". The loop is in
//! `stepper.rs`.

mod bare_tables;
mod builder;
mod costs;
mod fast_path;
mod heuristic;
mod next;
mod queue;
mod radix_heap;
mod reopened;
mod rules;
mod stepper;
mod visits;

pub use builder::{Dijkstra, dijkstra};
pub use costs::Costs;
pub(super) use costs::not_negative;
pub use heuristic::{Estimate, NoEstimate};
pub use next::DijkstraNext;
pub use stepper::DijkstraStepper;
