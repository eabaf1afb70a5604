//! The spaces, and the 32-bit numbers that the algorithms give their states.

mod array;
mod finite;
mod hashed;
mod hasher;
mod index;
mod integer;
mod items;
mod listed;
mod numbering;
mod product;
mod range;

pub use finite::Space;
pub(crate) use finite::{assert_index, countable};
pub use hashed::Hashed;
pub(crate) use hasher::{HashTable, hash_of};
pub use integer::Integer;
pub use items::Items;
pub use listed::Listed;
pub use numbering::{MAX_STATES, SearchSpace};
pub(crate) use numbering::{NONE, checked_size, number, number_all, successor_number};
