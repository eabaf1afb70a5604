//! Where a search is called: the plain functions, and the builders that hold a search's options.

mod bfs;
mod bidirectional;
mod dijkstra;
mod given;
mod lazy;

pub use bfs::{Bfs, bfs};
pub use bidirectional::bidirectional_bfs;
pub use dijkstra::{Dijkstra, dijkstra};
