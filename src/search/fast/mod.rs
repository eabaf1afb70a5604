//! The fast paths. Each does what one of the plain loops would do, in a representation of its own,
//! and calls that loop for what it cannot serve. No loop knows of them.

mod batches;
mod bfs_on_tiles;
mod bit_tiles;
mod branchless;
mod no_u_turns;
mod plane;
mod regions_on_tiles;
mod tile_depths;

pub(super) use batches::{advance_in_batches, batches_would_pay};
pub(super) use branchless::advance_without_branches;
pub(super) use plane::run_on_plane;
pub(super) use regions_on_tiles::regions_on_tiles;
