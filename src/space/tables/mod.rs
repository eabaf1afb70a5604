//! What leads from state to state: rules, tables of moves, graphs, and the components of a graph.

mod building;
mod edge;
mod graph;
mod lists;
mod moves;
mod partition;
mod stepping;

pub use edge::Edge;
pub use graph::Graph;
pub(crate) use lists::Lists;
pub use moves::Moves;
pub(crate) use moves::{Barriers, MoveCosts, MoveTable, Plane};
pub use partition::Component;
pub(crate) use partition::{Partition, marked_id};
pub use stepping::{CostedRule, Rule, Stepping, Table};
