//! The primitives beside their peers, a file for each.

mod acyclic;
mod astar;
mod automata;
mod best_paths;
mod bfs;
mod boxes;
mod coincidences;
mod contraction;
mod decomposition;
mod dijkstra;
mod edits;
mod examples;
mod graphs;
mod grid_orbit;
mod meetings;
mod orbit;
mod powers;
mod products;
mod reach;
mod regions;
mod sets;
mod simple_paths;
mod tiled;
mod unbounded;
mod union_find;
mod walk_folds;

use crate::harness::Suite;

/// In the order of the headline table.
pub fn run(suite: &mut Suite) {
    bfs::run(suite);
    sets::run(suite);
    boxes::run(suite);
    products::run(suite);
    regions::run(suite);
    union_find::run(suite);
    dijkstra::run(suite);
    graphs::run(suite);
    astar::run(suite);
    reach::run(suite);
    best_paths::run(suite);
    contraction::run(suite);
    acyclic::run(suite);
    simple_paths::run(suite);
    decomposition::run(suite);
    walk_folds::run(suite);
    meetings::run(suite);
    powers::run(suite);
    edits::run(suite);
    coincidences::run(suite);
    orbit::run(suite);
    grid_orbit::run(suite);
    automata::run(suite);
    unbounded::run(suite);
    tiled::run(suite);
    examples::run(suite);
}
