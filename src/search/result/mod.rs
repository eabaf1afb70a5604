//! What a search found: which states it reached, how far they are, and by which way.

mod distances;
mod paths;
mod record;
mod ties;
mod visits;

pub use distances::{Distances, Outcome, Visit};
pub(super) use distances::{PackedLevels, REACHED};
pub use record::{AllPaths, HasPaths, NoPaths, OnePath, Record};
pub(super) use ties::Ties;
