//! Depth-first work: questions about every path, and not only the shortest.
//!
//! | Question | Use |
//! |---|---|
//! | Which states can all reach each other? | [`strong_components`] |
//! | With no cycles: in what order? How many paths, and how long? | [`Acyclic`] |
//! | What is this recurrence worth, a million calls deep? | [`Acyclic::fold_successors`] |
//! | Which paths enter no state twice, and which is the longest? | [`SimplePaths`] |
//!
//! Each takes a space, starts and a rule, or else a table of [`Moves`](crate::space::Moves).
//! Nothing recurses. For the same questions about the best paths alone, see
//! [`Distances::fold_best_paths`](crate::search::Distances::fold_best_paths).

mod acyclic;
mod backtrack;
mod components;
mod descent;
mod errors;
mod explored;
mod least_order;
mod length;
mod lookahead;
mod simple;
mod upper_bound;
mod values;

pub use acyclic::Acyclic;
pub use backtrack::{SimplePath, Trail};
pub(crate) use components::condense;
pub use components::{StrongComponents, strong_components, strong_components_on};
pub use errors::{CountError, CycleError};
pub use length::Length;
pub use simple::SimplePaths;
pub use values::{Step, Successors, Values};
