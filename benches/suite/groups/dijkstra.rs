//! The least cost of every cell from the centre of a grid. Each race compares the costs' total.

use gridorbit::prelude::*;
use gridorbit::race::Race;
use pathfinding::prelude::dijkstra_all;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::grids::{SIZES, centre, numbering, paid_steps, tolls};
use crate::harness::Suite;
use crate::{by_hand, tuned};

struct Map {
    tolls: Grid<u32>,
    graph: DiGraph<(), u32>,
}

pub fn run(suite: &mut Suite) {
    let small = costs_only(9)
        .entry_with(
            "by hand, buckets",
            |Map { tolls, .. }| {
                by_hand::buckets(tolls.cells().size(), numbering(tolls), centre(tolls), |pos| {
                    paid_steps(tolls, pos)
                })
            },
            |_, costs| total(costs),
        )
        .entry_with(
            "tuned",
            |Map { tolls, .. }| tuned::dial(tolls, centre(tolls)),
            |_, costs| total(costs),
        );
    suite.race("Dijkstra, costs to 9", SIZES, small);

    let large = costs_only(1_000_000).entry_with(
        "by hand, heap",
        |Map { tolls, .. }| {
            let rule = |pos| paid_steps(tolls, pos);
            by_hand::heap(tolls.cells().size(), numbering(tolls), centre(tolls), rule, u32::MAX)
        },
        |_, costs| total(costs),
    );
    suite.race("Dijkstra, costs to 10⁶", SIZES, large);

    // `dijkstra_all` records parents, so ours does too.
    let with_paths = Race::new(|cells, seed| tolls(cells, 9, seed))
        .entry_with(
            "ours",
            |tolls| {
                let search = Dijkstra::new(tolls.cells()).sources([centre(tolls)]).with_paths();
                search.run(|pos| paid_steps(tolls, pos))
            },
            |_, found| total(found.iter().map(|visit| visit.distance)),
        )
        .entry_with(
            "ours, by a neighbourhood",
            |tolls| {
                let search = Dijkstra::new(tolls.cells()).sources([centre(tolls)]).with_paths();
                search.run_on(tolls.cells().moves(FOUR).with_costs(|pos| tolls[pos]))
            },
            |_, found| total(found.iter().map(|visit| visit.distance)),
        )
        .entry_with(
            "pathfinding dijkstra_all",
            |tolls| dijkstra_all(&centre(tolls), |&pos| paid_steps(tolls, pos)),
            |_, found| total(found.into_values().map(|(_, cost)| cost)),
        );
    suite.race("Dijkstra with paths, costs to 9", SIZES, with_paths);
}

fn costs_only(most: u32) -> Race<'static, Map, u64> {
    let node = |tolls: &Grid<u32>, pos| NodeIndex::new(numbering(tolls)(pos));
    let generate = move |cells, seed| {
        let tolls = tolls(cells, most, seed);
        let steps =
            tolls.positions().flat_map(|pos| paid_steps(&tolls, pos).map(move |step| (pos, step)));
        let edges = steps.map(|(from, (to, toll))| (node(&tolls, from), node(&tolls, to), toll));
        Map { graph: DiGraph::from_edges(edges), tolls }
    };
    Race::new(generate)
        .entry_with(
            "ours",
            |Map { tolls, .. }| {
                dijkstra(tolls.cells(), [centre(tolls)], |pos| paid_steps(tolls, pos))
            },
            |_, found| total(found.iter().map(|visit| visit.distance)),
        )
        .entry_with(
            "ours, by a neighbourhood",
            |Map { tolls, .. }| {
                let search = Dijkstra::new(tolls.cells()).sources([centre(tolls)]);
                search.run_on(tolls.cells().moves(FOUR).with_costs(|pos| tolls[pos]))
            },
            |_, found| total(found.iter().map(|visit| visit.distance)),
        )
        .entry_with(
            "petgraph dijkstra",
            move |Map { tolls, graph }| {
                petgraph::algo::dijkstra(graph, node(tolls, centre(tolls)), None, |edge| {
                    *edge.weight()
                })
            },
            |_, found| total(found.into_values()),
        )
}

fn total(costs: impl IntoIterator<Item = u32>) -> u64 {
    costs.into_iter().map(u64::from).sum()
}
