//! Multi-source breadth-first search: put every source in level 0, and level `d + 1` is whatever
//! level `d` leads to that no earlier level holds. The loop is in `stepper.rs`.

mod batches;
mod bidirectional;
mod builder;
mod fast_path;
mod levels;
mod next;
mod no_u_turns;
mod rules;
mod stepper;
mod steps;
mod tile_depths;
mod tiles;
mod visits;

pub use bidirectional::bidirectional_bfs;
pub use builder::{Bfs, bfs};
pub use next::BfsNext;
pub use stepper::BfsStepper;
pub use steps::Steps;
