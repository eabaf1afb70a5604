//! The most heap that each primitive holds at once, in bytes a state, on a grid of 1000 × 1000.

use std::hint::black_box;

use fastrand::Rng;
use gridorbit::prelude::*;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIDE: usize = 1000;

fn main() {
    let mut rng = Rng::with_seed(1);
    let grid = &Grid::from_fn(SIDE, SIDE, |_| Dir::ALL[rng.usize(..4)]);
    let (cells, centre) = (grid.cells(), [Pos::new(SIDE / 2, SIDE / 2)]);
    let around = |pos| grid.neighbours(pos);
    let pay = |pos| around(pos).map(|next| (next, 1 + grid[next] as u32));
    let follow = |pos| grid.step(pos, grid[pos]);
    let entries = || grid.entries().map(|entry| entry.pos);

    println!("| Primitive | Bytes a state |\n|---|--:|");
    report("`l1_distances`", || grid.l1_distances(|&dir| dir == Dir::Up));
    report("`bfs`", || bfs(cells, centre, around));
    report("`Bfs::with_paths`", || Bfs::new(cells).sources(centre).with_paths().run(around));
    report("`bfs` on `Hashed` positions", || bfs(Hashed::new(), centre, around));
    report("`dijkstra`, `u32` costs", || dijkstra(cells, centre, pay));
    report("`Dijkstra::with_paths`", || Dijkstra::new(cells).sources(centre).with_paths().run(pay));
    report("`Dijkstra::with_all_paths`", || {
        Dijkstra::new(cells).sources(centre).with_all_paths().run(pay)
    });
    report("`regions`", || regions(cells, centre, around));
    report("`Reach`, four successors and a label each", || {
        Reach::new(cells, entries(), around).distinct_state_labels(cells, Some)
    });
    report("`FunctionalGraph`", || FunctionalGraph::new(cells, follow));
    report("the same, with `nth`", || FunctionalGraph::new(cells, follow).nth(centre[0], 1));
    report("the same, with a label each", || {
        FunctionalGraph::new(cells, follow).distinct_state_labels(cells, Some)
    });
    report("`Walks` from the border, a label each", || {
        Walks::new(cells, entries(), follow).distinct_state_labels(cells, Some)
    });
    report("`Orbit`", || Orbit::new(centre[0], follow).fate());
}

fn report<T>(primitive: &str, work: impl FnOnce() -> T) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    black_box(work());
    let bytes = (HEAP.peak_usage() - before) as f64 / (SIDE * SIDE) as f64;
    println!("| {primitive} | {bytes:.1} |");
}
