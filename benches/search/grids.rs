//! Seeded 1000 × 1000 grids in which `true` is open, and their petgraph form.

use fastrand::Rng;
use gridorbit::prelude::*;
use petgraph::graph::{NodeIndex, UnGraph};

pub const SIDE: usize = 1000;
pub const CENTRE: Pos = Pos::new(SIDE / 2, SIDE / 2);

pub fn open() -> Grid<bool> {
    Grid::filled(SIDE, SIDE, true)
}

pub fn walled(percent: u8) -> Grid<bool> {
    let mut rng = Rng::with_seed(1);
    Grid::from_fn(SIDE, SIDE, |pos| rng.u8(..100) >= percent || pos.l1_distance(CENTRE) < 3)
}

/// A perfect maze, dug depth first: long corridors and a narrow wave.
pub fn maze() -> Grid<bool> {
    let (mut rng, mut open) = (Rng::with_seed(1), Grid::filled(SIDE, SIDE, false));
    let mut trail = vec![CENTRE];
    while let Some(&pos) = trail.last() {
        open[pos] = true;
        let solid = |&dir: &Dir| open.step(pos, dir.times(2)).is_some_and(|room| !open[room]);
        if let Some(dir) = rng.choice(Dir::ALL.into_iter().filter(solid).collect::<Vec<_>>()) {
            let door = open.wrapping_step(pos, dir);
            open[door] = true;
            trail.push(open.wrapping_step(door, dir));
        } else {
            trail.pop();
        }
    }
    open
}

pub fn open_neighbours(open: &Grid<bool>, pos: Pos) -> impl Iterator<Item = Pos> {
    open.neighbours(pos).filter(|&next| open[next])
}

pub fn node(pos: Pos) -> NodeIndex {
    NodeIndex::new(pos.row * SIDE + pos.col)
}

/// A node for every cell, and an edge between open neighbours.
pub fn to_petgraph(open: &Grid<bool>) -> UnGraph<(), ()> {
    let mut graph = UnGraph::with_capacity(SIDE * SIDE, 2 * SIDE * SIDE);
    open.positions().for_each(|_| _ = graph.add_node(()));
    for pos in open.find_all(true) {
        for next in open_neighbours(open, pos).filter(|&next| next > pos) {
            graph.add_edge(node(pos), node(next), ());
        }
    }
    graph
}
