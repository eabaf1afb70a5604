//! The fast paths. Each does what one of the plain loops would do, in a representation of its own,
//! and calls that loop for what it cannot serve. No loop knows of them.

mod batches;
mod bfs_on_table;
mod bfs_on_tiles;
mod bit_tiles;
mod bucket_ring;
mod choice;
mod dijkstra_on_table;
mod no_u_turns;
mod on_table;
mod regions_on_tiles;
mod tile_depths;

pub(super) use batches::{advance_in_batches, batches_would_pay};
pub(super) use choice::{bfs_on_plane, bfs_on_table, dijkstra_on_table};
pub(super) use regions_on_tiles::regions_on_tiles;
