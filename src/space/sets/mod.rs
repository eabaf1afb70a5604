//! What the states of a space hold.

mod bits;
mod cell_hash;
mod set_operators;
mod state_set;
mod words;

pub(crate) use bits::Bits;
pub(crate) use cell_hash::hash_cells;
pub use state_set::{Members, StateSet};
pub(crate) use words::{low_bits, set_bits, straddle, word_of};
