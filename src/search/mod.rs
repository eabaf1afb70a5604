//! Searches, for rules that give a state any number of successors.
//!
//! Every entry point takes a space, the states to start from, and a rule. In place of the rule, those
//! whose names end in `on` take a table of [`Moves`](crate::space::Moves).
//!
//! | Question | Plain function | With options |
//! |---|---|---|
//! | How many steps away is each state? | [`bfs`] | [`Bfs`] |
//! | What does it cost to get there? | [`dijkstra`] | [`Dijkstra`], which is also A* |
//! | Which states belong together? | [`regions`], [`regions_on`] | |
//! | How many distinct labels can each start reach? | | [`Reach`] |
//! | How far apart are the few states that matter? | [`contract`], [`contract_corridors`] | |
//!
//! [`Bfs`] and [`Dijkstra`] both answer with [`Distances`]. After `with_all_paths`, that also
//! counts, lists and [folds](Distances::fold_best_paths) the best paths.

mod admit;
mod best_paths;
mod bfs;
mod contract;
mod contraction;
mod corridors;
mod dijkstra;
mod distances;
mod estimate;
mod heap;
mod marks;
mod metric;
mod offers;
mod paths;
mod queue;
mod reach;
mod regions;
mod reopened;
mod stops;
mod visited;
mod wave;

pub use admit::{Admit, AdmitAll};
pub use bfs::{Bfs, bfs};
pub use contract::{contract, contract_corridors};
pub use contraction::Contraction;
pub use dijkstra::{Dijkstra, dijkstra};
pub use distances::{Distances, Outcome, Visit};
pub use estimate::{Estimate, NoEstimate};
pub use metric::{Costs, Metric, Steps};
pub use paths::{NoPaths, Paths, Record};
pub use reach::{Branching, Reach};
pub use regions::{Region, Regions, regions, regions_on};
pub use stops::Stops;
