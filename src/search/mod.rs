//! Searches, for rules that give a state any number of successors.
//!
//! Every entry point takes a space, the states to start from, and a rule. In place of the rule, those
//! whose names end in `on` take a table of [`Moves`](crate::space::Moves).
//!
//! | Question | Plain function | With options |
//! |---|---|---|
//! | How many steps away is each state? | [`bfs`] | [`Bfs`] |
//! | What is a shortest path between two ends? | [`bidirectional_bfs`] | |
//! | What does it cost to get there? | [`dijkstra`] | [`Dijkstra`], which is also A* |
//! | Which states belong together? | [`regions`], [`regions_on`] | |
//! | The same, while regions merge? | | [`UnionFind`] |
//! | How many distinct labels can each start reach? | | [`Reach`] |
//! | How far apart are the few states that matter? | [`contract`], [`contract_corridors`] | |
//! | The same, if steps have costs? | [`contract_with_costs`], [`contract_corridors_with_costs`] | |
//!
//! [`Bfs`] and [`Dijkstra`] both answer with [`Distances`]. After `with_all_paths`, that also
//! counts, lists and [folds](Distances::fold_best_paths) the best paths.
//!
//! Both also take a [`StateSet`](crate::space::StateSet), through [`source_set`](Bfs::source_set) and
//! [`avoid_set`](Bfs::avoid_set), and give one: [`reached`](Distances::reached) or
//! [`reached_within`](Distances::reached_within). A reference to a set also serves for any list of states.
//!
//! # Driving a search
//!
//! The two builders end in the same ways:
//!
//! | To | With a rule that returns successors | With a table | With a rule that pushes |
//! |---|---|---|---|
//! | search everything | `run` | `run_on` | `run_with` |
//! | stop at a goal | `run_until` | `run_on_until` | `run_with_until` |
//! | go a little at a time, after `start` | `advance` | `advance_on` | `advance_with` |
//! | iterate, lazily | `visits` | | |
//!
//! `start` gives a [`BfsStepper`] or a [`DijkstraStepper`]. A rule that pushes is handed a [`BfsNext`]
//! or a [`DijkstraNext`], through which it sees how far the search has come.
//!
//! # When a rule is called
//!
//! `Bfs` and `Dijkstra` call their rule on states that they have reached, and on no others: once on
//! each, nearest first, and only during a run or an advance. That holds for both forms of rule, with
//! these provisos.
//!
//! - A goal is found before it is expanded. `Bfs` calls the rule on no state of the goal's level.
//!   `Dijkstra` calls it on no goal, unless it keeps all paths.
//! - `Bfs` calls it on no state at its limit either.
//! - `Dijkstra` goes by cost plus estimate. If an inconsistent estimate or a late source makes a state
//!   cheaper after it was expanded, the rule is called on it again.
//!
//! # Memory between searches
//!
//! `Bfs` and `Dijkstra` work in tables as long as their space. When a search or its result is dropped,
//! its thread keeps the tables, and the next search of the same kind and size wipes only what was
//! marked. So after the first, a search costs what it visits. A thread keeps at most 16 sets of
//! tables and 128 MiB, lets go of the oldest first, and frees them all when it ends. The states of a
//! [`Hashed`](crate::space::Hashed) space are not kept.

mod admit;
mod best_paths;
mod bfs;
mod bit_tiles;
mod contract;
mod contraction;
mod corridor_search;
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

pub use admit::{Admit, AdmitAll};
pub use bfs::{Bfs, BfsNext, BfsStepper, Steps, bfs, bidirectional_bfs};
pub use contract::{
    contract, contract_corridors, contract_corridors_with_costs, contract_with_costs,
};
pub use contraction::Contraction;
pub use dijkstra::{
    Costs, Dijkstra, DijkstraNext, DijkstraStepper, Estimate, NoEstimate, dijkstra,
};
pub use distances::{Distances, Outcome, Visit};
pub use metric::Metric;
pub use reach::{Branching, Reach};
pub use record::{NoPaths, Paths, Record};
pub use regions::{Carry, NoValues, Region, RegionValues, Regions, UnionFind, regions, regions_on};
pub use stops::Stops;
