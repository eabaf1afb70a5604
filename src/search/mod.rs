//! Searches, for rules that give a state any number of successors.
//!
//! Every entry point takes a space, the states to start from, and a rule. In place of the rule, those
//! whose names end in `on` take a table of [`Moves`](crate::space::Moves).
//!
//! | Question | Plain function | With options |
//! |---|---|---|
//! | How many steps away is each state? | [`bfs`] | [`Bfs`] |
//! | What is a shortest path between two ends? | [`bidirectional_bfs`] | [`Bfs::run_bidirectional`] |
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
//! `Bfs` and `Dijkstra` work in tables as long as their space. When a search or its result is
//! dropped, its thread wipes what was marked and keeps the tables, for any later search whose space
//! fits them. So after the first, a search costs what it visits, however large the space.
//!
//! A thread keeps at most 32 tables, and lets go of the oldest once the searches that used them add
//! up to 128 MiB. The part of a table that a search did not write to does not count.
//! [`release_tables`] frees them all, and so does the end of the thread. The states of a
//! [`Hashed`](crate::space::Hashed) space are not kept.

mod best_paths;
mod builders;
mod contraction;
mod fast;
mod loops;
mod memory;
mod reach;
mod regions;
mod result;

pub use builders::{Bfs, Dijkstra, bfs, bidirectional_bfs, dijkstra};
pub use contraction::{
    Contraction, Stops, contract, contract_corridors, contract_corridors_with_costs,
    contract_with_costs,
};
pub use loops::{BfsNext, BfsStepper, DijkstraNext, DijkstraStepper};
pub use memory::release_tables;
pub use reach::Reach;
pub use regions::{Carry, NoValues, RegionValues, Regions, UnionFind, regions, regions_on};
pub use result::{AllPaths, Distances, HasPaths, NoPaths, OnePath, Outcome, Record, Visit};
