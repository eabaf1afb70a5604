//! The most heap that each primitive holds at once, in bytes a state, on a grid of 1000 × 1000.
//! It also holds each formulation to its `rough_memory`. Counting the heap slows it down, so this is
//! a program apart from the timed suite.

use std::hint::black_box;
use std::{env, fs, thread};

use fastrand::Rng;
use gridorbit::prelude::*;
use gridorbit::puzzles::life::Life;
use gridorbit::puzzles::mirrors::Mirrors;
use gridorbit::puzzles::{Choice, Puzzle, Recipe};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIDE: usize = 1000;

fn main() {
    // `cargo bench` also hands this program the filters and flags that are meant for the suite.
    if env::args().skip(1).any(|argument| argument != "--bench" && argument != "--save") {
        return;
    }
    let mut tsv = "primitive\tbytes_a_state\n".to_owned();
    primitives(|name, work| {
        tsv += &format!("{name}\t{:.1}\n", peak(work) as f64 / (SIDE * SIDE) as f64)
    });
    println!("{tsv}");
    if env::args().any(|argument| argument == "--save") {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/benchmarks-memory.tsv");
        fs::write(path, tsv).expect("the results can be saved");
    }
    let overruns = overruns::<Life>() + overruns::<Mirrors>();
    assert_eq!(overruns, 0, "`rough_memory` is too low");
}

fn primitives(mut report: impl FnMut(&str, &(dyn Fn() + Sync))) {
    let mut rng = Rng::with_seed(1);
    let grid = &Grid::from_fn(SIDE, SIDE, |_| Dir::ALL[rng.usize(..4)]);
    let (cells, centre) = (grid.cells(), [Pos::new(SIDE / 2, SIDE / 2)]);
    let around = |pos| grid.neighbours(pos);
    let pay = |pos| around(pos).map(|next| (next, 1 + grid[next] as u32));
    let follow = |pos| grid.step(pos, grid[pos]);
    let entries = || grid.entries().map(|entry| entry.pos);

    report("`l1_distances`", &|| _ = black_box(grid.l1_distances(|&dir| dir == Dir::Up)));
    report("`bfs`", &|| _ = black_box(bfs(cells, centre, around)));
    report("`Bfs::with_paths`", &|| {
        _ = black_box(Bfs::new(cells).sources(centre).with_paths().run(around))
    });
    report("`Bfs::run_on` a neighbourhood", &|| {
        _ = black_box(Bfs::new(cells).sources(centre).run_on(grid.moves(FOUR, |_| true)))
    });
    report("`bfs` on `Hashed` positions", &|| _ = black_box(bfs(Hashed::new(), centre, around)));
    report("`dijkstra`, `u32` costs", &|| _ = black_box(dijkstra(cells, centre, pay)));
    report("`Dijkstra::with_paths`", &|| {
        _ = black_box(Dijkstra::new(cells).sources(centre).with_paths().run(pay))
    });
    report("`Dijkstra::with_all_paths`", &|| {
        _ = black_box(Dijkstra::new(cells).sources(centre).with_all_paths().run(pay))
    });
    report("`Graph`, four successors", &|| _ = black_box(Graph::from_rule(cells, around)));
    report("`regions`", &|| _ = black_box(regions(cells, centre, around)));
    report("`UnionFind`", &|| _ = black_box(gridorbit::search::UnionFind::new(cells)));
    report("`Reach`, four successors and a label each", &|| {
        _ = black_box(Reach::new(cells, entries(), around).distinct_state_labels(cells, Some))
    });
    report("`strong_components`, four successors", &|| {
        _ = black_box(gridorbit::paths::strong_components(cells, centre, around))
    });
    report("`Acyclic::count_paths_modulo`", &|| {
        let onwards = |pos| around(pos).filter(move |&next| next > pos);
        _ = black_box(Acyclic::new(cells, entries(), onwards).count_paths_modulo(|_| true, 7))
    });
    report("`FunctionalGraph`", &|| _ = black_box(FunctionalGraph::new(cells, follow)));
    report("`FunctionalGraph::nth`", &|| {
        _ = black_box(FunctionalGraph::new(cells, follow).nth(centre[0], 1))
    });
    report("`FunctionalGraph`, a label each", &|| {
        _ = black_box(FunctionalGraph::new(cells, follow).distinct_state_labels(cells, Some))
    });
    report("`FunctionalGraph::power`", &|| {
        _ = black_box(FunctionalGraph::new(cells, follow).power(9))
    });
    report("`DynamicFunctionalGraph`", &|| {
        _ = black_box(DynamicFunctionalGraph::new(cells, follow))
    });
    report("`Walks` from the border, a label each", &|| {
        _ = black_box(Walks::new(cells, entries(), follow).distinct_state_labels(cells, Some))
    });
    report("`Orbit`", &|| _ = black_box(Orbit::new(centre[0], follow).fate()));
}

/// Prints each formulation's worst peak beside its estimate, and counts those that exceed it.
fn overruns<P: Puzzle<Formulation: Sync> + Sync>() -> usize {
    // Just past a power of two, vectors that double have the most to spare.
    let recipes = [Recipe::new(260, 260, 10), Recipe::new(350, 350, 10), Recipe::new(9, 9, 70_000)];
    let inputs =
        P::Family::ALL.iter().flat_map(|&family| recipes.map(|it| P::generate(family, it)));
    let puzzles: Vec<P> = inputs.map(|puzzle| puzzle.expect("a legal size")).collect();
    let overruns = |&&formulation: &&P::Formulation| {
        let share = |puzzle: &P| {
            let bytes = peak(&|| _ = black_box(puzzle.solve(formulation)));
            100 * bytes as u64 / puzzle.rough_memory(formulation).max(1 << 20)
        };
        let worst = puzzles.iter().map(share).max().unwrap_or(0);
        println!("{formulation} holds at most {worst}% of its estimate");
        worst > 100
    };
    P::Formulation::ALL.iter().filter(overruns).count()
}

/// On a new thread, which has kept no tables from an earlier search.
fn peak(work: &(dyn Fn() + Sync)) -> usize {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    thread::scope(|scope| scope.spawn(work).join()).expect("the work does not panic");
    HEAP.peak_usage() - before
}
