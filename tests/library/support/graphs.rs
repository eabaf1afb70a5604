//! Arbitrary graphs on the states `0..n`, with self-loops, parallel edges and repeated starts.

use std::ops::Range;

use gridorbit::space::Space;
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;

/// More than one machine word, so that sets of bits span two.
const MOST_STATES: usize = 80;

/// An arbitrary value for every state that a graph may have.
pub fn per_state<S: Strategy>(value: S) -> impl Strategy<Value = Vec<S::Value>> {
    vec(value, MOST_STATES)
}

/// Whether each state is a goal. About one in eight is.
pub fn goals() -> impl Strategy<Value = Vec<bool>> {
    per_state(proptest::bool::weighted(0.125))
}

/// The space of [`labels`]. It is small so that they repeat, and does not start at 0.
pub const LABELS: Range<i8> = -4..8;

/// A label, or none, for each state.
pub fn labels() -> impl Strategy<Value = Vec<Option<i8>>> {
    per_state(weighted(0.7, LABELS))
}

/// Half of the graphs are tiny, because that is where the corner cases are.
fn sizes() -> impl Strategy<Value = usize> {
    prop_oneof![1..8_usize, 8..=MOST_STATES]
}

/// Each state's successors, and some states to start from.
#[derive(Clone, Debug)]
pub struct Graph<Edge = usize> {
    pub edges: Vec<Vec<Edge>>,
    pub starts: Vec<Edge>,
}

/// A graph whose edges and starts come with costs.
pub type Weighted = Graph<(usize, u64)>;

impl<Edge: Copy> Graph<Edge> {
    pub fn space(&self) -> Range<usize> {
        0..self.edges.len()
    }

    pub fn starts(&self) -> Vec<Edge> {
        self.starts.clone()
    }

    pub fn rule(&self) -> impl Fn(usize) -> Vec<Edge> + Copy {
        |state| self.edges[state].clone()
    }
}

impl Graph {
    /// The same graph with every edge in both directions.
    pub fn symmetric(&self) -> Self {
        let mut both_ways = self.clone();
        for from in self.space() {
            self.edges[from].iter().for_each(|&to| both_ways.edges[to].push(from));
        }
        both_ways
    }
}

fn graphs_of<S: Strategy<Value: Clone>>(
    edge: impl Fn(usize) -> S,
) -> impl Strategy<Value = Graph<S::Value>> {
    (sizes(), 1..=4_usize)
        .prop_flat_map(move |(n, degree)| (vec(vec(edge(n), 0..=degree), n), vec(edge(n), 0..=4)))
        .prop_map(|(edges, starts)| Graph { edges, starts })
}

pub fn graphs() -> impl Strategy<Value = Graph> {
    graphs_of(|n| 0..n)
}

/// With a small `dearest`, ties and free steps abound.
pub fn weighted_graphs(dearest: u64) -> impl Strategy<Value = Weighted> {
    graphs_of(move |n| (0..n, 0..=dearest))
}

/// Edges in any order. It is also their space, of a kind that the library does not know.
#[derive(Clone, Debug, PartialEq)]
pub struct EdgeList {
    size: usize,
    pub edges: Vec<(usize, usize, u64)>,
}

impl Space for EdgeList {
    type State = usize;

    fn size(&self) -> usize {
        self.size
    }

    fn index_of(&self, state: usize) -> Option<usize> {
        (state < self.size).then_some(state)
    }

    fn state_at(&self, index: usize) -> usize {
        index
    }
}

pub fn edge_lists(dearest: u64) -> impl Strategy<Value = EdgeList> {
    let edges = move |size| vec((0..size, 0..size, 0..=dearest), 0..3 * size);
    (1..25_usize)
        .prop_flat_map(move |size| edges(size).prop_map(move |edges| EdgeList { size, edges }))
}

/// A partial function, and some states to start from.
#[derive(Clone, Debug)]
pub struct Function {
    pub next: Vec<Option<usize>>,
    pub starts: Vec<usize>,
}

impl Function {
    pub fn space(&self) -> Range<usize> {
        0..self.next.len()
    }

    pub fn starts(&self) -> Vec<usize> {
        self.starts.clone()
    }

    pub fn rule(&self) -> impl Fn(usize) -> Option<usize> + Copy {
        |state| self.next[state]
    }
}

/// Any partial function: chains, cycles, self-loops and tails that merge.
pub fn functions() -> impl Strategy<Value = Function> {
    let scattered = sizes().prop_flat_map(|n| vec(weighted(0.9, 0..n), n));
    prop_oneof![with_starts(scattered), with_starts(long_tails()), injections()]
}

/// A permutation with a few steps cut out: bare cycles and chains.
pub fn injections() -> impl Strategy<Value = Function> {
    let permutations = sizes().prop_flat_map(|n| Just(Vec::from_iter(0..n)).prop_shuffle());
    let cut = |(targets, kept): (Vec<usize>, Vec<bool>)| {
        targets.into_iter().zip(kept).map(|(to, kept)| kept.then_some(to)).collect()
    };
    with_starts((permutations, per_state(proptest::bool::weighted(0.95))).prop_map(cut))
}

/// Random maps have short tails. Here each state falls by one or two, and 0 exits or jumps back.
fn long_tails() -> impl Strategy<Value = Vec<Option<usize>>> {
    sizes().prop_flat_map(|n| (weighted(0.7, 0..n), vec(1..=2_usize, n - 1))).prop_map(
        |(from_zero, falls)| {
            let rest = (1_usize..).zip(falls).map(|(state, fall)| Some(state.saturating_sub(fall)));
            [from_zero].into_iter().chain(rest).collect()
        },
    )
}

fn with_starts(next: impl Strategy<Value = Vec<Option<usize>>>) -> impl Strategy<Value = Function> {
    (next, vec(0..MOST_STATES, 0..12)).prop_map(|(next, picks)| {
        let starts = picks.into_iter().map(|pick| pick % next.len()).collect();
        Function { next, starts }
    })
}
