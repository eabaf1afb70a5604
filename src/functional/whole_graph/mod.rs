//! The graph of a whole space: its decomposition, and the labels, jumps and folds that are built on
//! that.

mod counter;
mod decomposition;
mod fold_tables;
mod folds;
mod graph;
mod jumps;
mod labels;
mod power;
mod stretches;
mod trees;

pub(super) use counter::count_distinct;
pub(super) use decomposition::Decomposition;
pub use folds::{StateFolds, StepFolds};
pub use graph::FunctionalGraph;
pub(super) use graph::decompose;
pub use labels::LabelCounts;
