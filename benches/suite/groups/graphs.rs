//! Searches on a graph that comes as a list of edges. Every entry builds its own form of the graph.

use fastrand::Rng;
use gridorbit::grid::Cells;
use gridorbit::prelude::*;
use gridorbit::race::Race;
use petgraph::csr::Csr;
use petgraph::graph::DiGraph;
use petgraph::visit::Walker;

use crate::by_hand::{self, UNREACHED};
use crate::harness::Suite;

/// In edges.
const SIZES: &[usize] = &[20_000, 500_000];

struct EdgeList<C> {
    nodes: u32,
    edges: Vec<(u32, u32, C)>,
    start: u32,
}

type Shape = fn(usize, &mut Rng) -> EdgeList<()>;

pub fn run(suite: &mut Suite) {
    let shapes: [(_, Shape); 2] = [("random edges", random), ("shuffled grid", shuffled_grid)];
    for (name, shape) in shapes {
        let generate = move |edges, seed| shape(edges, &mut Rng::with_seed(seed));
        suite.race(&format!("BFS on a graph/{name}"), SIZES, steps(Race::new(generate)));
    }
    for (name, shape) in shapes {
        let generate = move |edges, seed| {
            let rng = &mut Rng::with_seed(seed);
            let EdgeList { nodes, edges, start } = shape(edges, rng);
            let edges =
                edges.into_iter().map(|(from, to, ())| (from, to, rng.u64(..=1_000_000_000)));
            EdgeList { nodes, edges: edges.collect(), start }
        };
        suite.race(&format!("Dijkstra on a graph/{name}"), SIZES, costs(Race::new(generate)));
    }
}

/// Five edges for each node.
fn random(edges: usize, rng: &mut Rng) -> EdgeList<()> {
    let nodes = edges as u32 / 5;
    let edges = Vec::from_iter((0..edges).map(|_| (rng.u32(..nodes), rng.u32(..nodes), ())));
    EdgeList { nodes, start: edges[0].0, edges }
}

/// The streets of a square town, with its corners and its streets in a random order.
fn shuffled_grid(edges: usize, rng: &mut Rng) -> EdgeList<()> {
    let side = (edges / 4).isqrt() + 1;
    let (cells, mut names) = (Cells::new(side, side), Vec::from_iter(0..(side * side) as u32));
    rng.shuffle(&mut names);
    let name = |pos: Pos| names[pos.row * side + pos.col];
    let streets = |from| cells.neighbours(from).map(move |to| (name(from), name(to), ()));
    let mut edges = Vec::from_iter(cells.positions().flat_map(streets));
    rng.shuffle(&mut edges);
    EdgeList { nodes: names.len() as u32, start: names[0], edges }
}

/// It compares how many nodes are reached, since petgraph's `Bfs` gives no distances.
fn steps(race: Race<'_, EdgeList<()>, usize>) -> Race<'_, EdgeList<()>, usize> {
    race.entry("ours", |list| {
        let graph = Graph::directed(0..list.nodes, &list.edges);
        Bfs::new(0..list.nodes).sources([list.start]).run_on(graph).count()
    })
    .entry("ours, by a closure", |list| {
        let graph = Graph::directed(0..list.nodes, &list.edges);
        bfs(0..list.nodes, [list.start], |at| graph.successors(at)).count()
    })
    .entry_with(
        "by hand, a Vec of Vecs",
        |list| {
            let lists = list.to_lists();
            let rule = |at: u32| lists[at as usize].iter().map(|&(to, ())| to);
            by_hand::bfs(lists.len(), |at| at as usize, list.start, rule)
        },
        |_, distances| distances.into_iter().filter(|&it| it != UNREACHED).count(),
    )
    .entry("petgraph Graph", |list| {
        let graph = list.to_petgraph();
        petgraph::visit::Bfs::new(&graph, list.start.into()).iter(&graph).count()
    })
    .entry("petgraph Csr", |list| {
        let graph = list.to_csr();
        petgraph::visit::Bfs::new(&graph, list.start).iter(&graph).count()
    })
}

/// It compares the total of the least costs.
fn costs(race: Race<'_, EdgeList<u64>, u64>) -> Race<'_, EdgeList<u64>, u64> {
    race.entry_with(
        "ours",
        |list| {
            let graph = Graph::directed(0..list.nodes, &list.edges);
            Dijkstra::new(0..list.nodes).sources([list.start]).run_on(graph)
        },
        |_, found| found.iter().map(|visit| visit.distance).sum(),
    )
    .entry_with(
        "ours, by a closure",
        |list| {
            let graph = Graph::directed(0..list.nodes, &list.edges);
            dijkstra(0..list.nodes, [list.start], |at| graph.edges(at))
        },
        |_, found| found.iter().map(|visit| visit.distance).sum(),
    )
    .entry_with("by hand, a Vec of Vecs", with_a_heap, |_, costs| {
        costs.into_iter().filter(|&it| it != u64::MAX).sum()
    })
    .entry_with(
        "petgraph Graph",
        |list| {
            petgraph::algo::dijkstra(&list.to_petgraph(), list.start.into(), None, |it| {
                *it.weight()
            })
        },
        |_, found| found.into_values().sum(),
    )
    .entry_with(
        "petgraph Csr",
        |list| petgraph::algo::dijkstra(&list.to_csr(), list.start, None, |it| *it.weight()),
        |_, found| found.into_values().sum(),
    )
}

fn with_a_heap(list: &EdgeList<u64>) -> Vec<u64> {
    let lists = list.to_lists();
    let rule = |at: u32| lists[at as usize].iter().copied();
    by_hand::heap(lists.len(), |at| at as usize, list.start, rule, u64::MAX)
}

impl<C: Copy + Ord> EdgeList<C> {
    fn to_lists(&self) -> Vec<Vec<(u32, C)>> {
        let mut lists = vec![Vec::new(); self.nodes as usize];
        self.edges.iter().for_each(|&(from, to, cost)| lists[from as usize].push((to, cost)));
        lists
    }

    fn to_petgraph(&self) -> DiGraph<(), C> {
        let mut graph = DiGraph::with_capacity(self.nodes as usize, self.edges.len());
        (0..self.nodes).for_each(|_| _ = graph.add_node(()));
        graph.extend_with_edges(self.edges.iter().copied());
        graph
    }

    /// A `Csr` takes its edges sorted, and no parallel ones.
    fn to_csr(&self) -> Csr<(), C> {
        let mut edges = self.edges.clone();
        edges.sort_unstable_by_key(|&(from, to, cost)| {
            (u64::from(from) << 32 | u64::from(to), cost)
        });
        edges.dedup_by_key(|&mut (from, to, _)| (from, to));
        Csr::from_sorted_edges(&edges).expect("they are sorted")
    }
}
