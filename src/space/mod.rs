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
//! A [`StateSet`] holds some of the states of a space, 64 to a word. A [`Graph`] holds edges between
//! them, where the moves are data and not a rule.

mod sets;
mod spaces;
mod tables;

pub(crate) use sets::{Bits, hash_cells, low_bits, set_bits, straddle, word_of};
pub use sets::{Members, StateSet};
pub use spaces::{Hashed, Integer, Listed, MAX_STATES, SearchSpace, Space};
pub(crate) use spaces::{
    NONE, assert_index, checked_size, countable, number, number_all, successor_number,
};
pub(crate) use tables::{Barriers, Lists, MoveCosts, MoveTable, Partition, Plane, marked_id};
pub use tables::{Component, CostedRule, Edge, Graph, Moves, Rule, Stepping, Table};
