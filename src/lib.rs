//! Generic graph algorithms for grid puzzles.
#![forbid(unsafe_code)]

pub mod functional;
pub mod grid;
pub mod search;
pub mod space;

/// Everything that a typical puzzle needs, for `use gridorbit::prelude::*`.
pub mod prelude {
    pub use crate::functional::{Fate, FunctionalGraph, Orbit, Walks};
    pub use crate::grid::{Dir, Grid, Offset, Pos, Pose};
    pub use crate::search::{Bfs, Dijkstra, Outcome, Reach, bfs, dijkstra, regions};
    pub use crate::space::{Hashed, Space};
}
