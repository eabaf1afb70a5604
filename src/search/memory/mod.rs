//! The memory that a search works in, which is kept so that the next search costs only what it visits.

mod number_map;
mod number_set;
mod pool;

pub(super) use number_map::NumberMap;
pub(super) use number_set::NumberSet;
pub use pool::release_tables;
pub(super) use pool::{Pooled, Reusable, bytes_of};
