//! Generic graph algorithms for grid puzzles.
#![forbid(unsafe_code)]

pub mod draw;
pub mod functional;
pub mod grid;
pub mod puzzles;
pub mod search;
pub mod space;
#[cfg(feature = "petgraph")]
pub mod view;

/// Everything that a typical puzzle needs, for `use gridorbit::prelude::*`.
pub mod prelude {
    pub use crate::functional::{Fate, FunctionalGraph, Orbit, Walks};
    pub use crate::grid::{Dir, Grid, Offset, Pos, Pose};
    pub use crate::search::{Bfs, Dijkstra, Outcome, Reach, bfs, dijkstra, regions};
    pub use crate::space::{Hashed, Space};
}
