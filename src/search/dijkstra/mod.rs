//! Dijkstra's algorithm: with no negative step, the cheapest state on offer cannot get cheaper,
//! so settle it and offer its successors. A* only adds an estimate to "cheapest". The loop is in
//! `stepper.rs`.

mod bare;
mod builder;
mod costs;
mod estimate;
mod fast_path;
mod next;
mod queue;
mod radix_heap;
mod reopened;
mod rules;
mod stepper;
mod visits;

pub use builder::{Dijkstra, dijkstra};
pub use costs::Costs;
pub use estimate::{Estimate, NoEstimate};
pub use next::DijkstraNext;
pub use stepper::DijkstraStepper;
