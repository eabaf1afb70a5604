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
mod expand;
mod marks;
mod metric;
mod pool;
mod reach;
mod reached;
mod record;
mod regions;
mod stops;
mod tiling;

pub use admit::{Admit, AdmitAll};
pub use bfs::{Bfs, BfsNext, BfsStepper, Steps, bfs, bidirectional_bfs};
pub use contract::{contract, contract_corridors};
pub use contraction::Contraction;
pub use dijkstra::{
    Costs, Dijkstra, DijkstraNext, DijkstraStepper, Estimate, NoEstimate, dijkstra,
};
pub use distances::{Distances, Outcome, Visit};
pub use metric::Metric;
pub use reach::{Branching, Reach};
pub use record::{NoPaths, Paths, Record};
pub use regions::{Region, Regions, regions, regions_on};
pub use stops::Stops;
