//! State spaces: number the states once, and every algorithm runs on flat arrays.
//!
//! | Space | States |
//! |---|---|
//! | `0..10`, `-5..=5` | integers of any width |
//! | `false..=true` | booleans |
//! | `grid.cells()`, `grid.poses()` | cells, and cell × direction |
//! | `(a, b)`, `(a, b, c)`, `(a, b, c, d)` | products of spaces, as tuples |
//! | [`Listed`] | the things in a list, such as names from the input |
//! | your own [`Space`] | anything that you can number |
//! | [`Hashed`] | anything `Clone + Eq + Hash`, even unbounded; for searches and union-find only |
//!
//! A [`StateSet`] holds some of the states of a space, 64 to a word.

mod bits;
mod cell_hash;
mod finite;
mod groups;
mod hashed;
mod hasher;
mod index;
mod integer;
mod listed;
mod moves;
mod numbering;
mod partition;
mod product;
mod range;
mod set_operators;
mod state_set;
mod stepping;
mod words;

pub(crate) use bits::Bits;
pub(crate) use cell_hash::hash_cells;
pub use finite::Space;
pub(crate) use finite::{assert_index, countable};
pub(crate) use groups::Groups;
pub use hashed::Hashed;
pub use integer::Integer;
pub use listed::Listed;
pub(crate) use moves::{Barriers, MoveTable, Plane};
pub use moves::{Moves, WithoutCosts};
pub use numbering::{MAX_STATES, SearchSpace};
pub(crate) use numbering::{NONE, checked_size, number, number_all, successor_number};
pub use partition::Component;
pub(crate) use partition::{Partition, marked_id};
pub use state_set::{Members, StateSet};
pub use stepping::{CostedRule, Rule, Stepping, Table};
pub(crate) use words::{low_bits, set_bits, straddle, word_of};
