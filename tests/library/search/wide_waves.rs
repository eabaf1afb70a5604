//! Searches that are large enough for the fast paths, against a plain queue. Keeping all paths or a
//! filter turns those off, so each search runs both with and without.

use std::collections::VecDeque;

use fastrand::Rng;
use gridorbit::prelude::*;
use gridorbit::search::{Distances, Record};
use gridorbit::space::SearchSpace;
use itertools::{Itertools, iproduct};

use crate::support::graphs::Graph;

/// What a textbook queue finds.
struct Expected {
    order: Vec<usize>,
    distances: Vec<Option<u64>>,
    /// Every step from the level before, in the order of the search.
    parents: Vec<Vec<usize>>,
}

impl Expected {
    fn new(graph: &Graph, admit: impl Fn(usize, u64) -> bool) -> Self {
        let mut queue: VecDeque<_> = graph.starts.iter().copied().unique().collect();
        let (mut order, mut distances) = (Vec::new(), vec![None; graph.edges.len()]);
        let mut parents = vec![Vec::new(); graph.edges.len()];
        queue.iter().for_each(|&start| distances[start] = Some(0));
        while let Some(from) = queue.pop_front() {
            order.push(from);
            let depth = distances[from].unwrap() + 1;
            for &to in graph.edges[from].iter().filter(|&&to| admit(to, depth)) {
                if distances[to].is_none() {
                    distances[to] = Some(depth);
                    queue.push_back(to);
                }
                parents[to].extend((distances[to] == Some(depth)).then_some(from));
            }
        }
        Self { order, distances, parents }
    }

    /// Asserts that `search` reached exactly the states within `limit`.
    #[track_caller]
    fn assert_distances<S: SearchSpace, R: Record>(
        &self,
        search: &Distances<S, u64, R>,
        state: impl Fn(usize) -> S::State,
        limit: u64,
    ) {
        let within = self.distances.iter().map(|steps| steps.filter(|&steps| steps <= limit));
        assert!((0..self.distances.len()).map(|at| search.distance(state(at))).eq(within.clone()));
        assert_eq!(search.count(), within.flatten().count());
        assert_eq!(search.iter().count(), search.count());
        if search.goal().is_none() {
            let is_cut = self.distances.contains(&Some(limit));
            assert_eq!(matches!(search.outcome(), Outcome::Limited), is_cut);
        }
    }

    /// The last of the first `count` states in the order, and its distance.
    fn goal(&self, count: usize) -> (usize, u64) {
        let goal = self.order[count.min(self.order.len()) - 1];
        (goal, self.distances[goal].unwrap())
    }
}

fn assert_matches_a_queue(space: impl SearchSpace<State = usize> + Clone, graph: &Graph) {
    let expected = Expected::new(graph, |_, _| true);
    let rule = |at: usize| graph.edges[at].iter().copied();
    let plan = || Bfs::new(space.clone()).sources(graph.starts());
    for limit in [0, 1, 2, u64::MAX] {
        expected.assert_distances(&plan().limit(limit).run(rule), |at| at, limit);
    }
    // The last source, a state just after it, and the last state of all.
    let sources = graph.starts.iter().unique().count();
    for (goal, distance) in [sources, sources + 1, usize::MAX].map(|count| expected.goal(count)) {
        let search = plan().run_until(rule, |at| at == goal);
        assert_eq!(search.goal().map(|it| (it.state, it.distance)), Some((goal, distance)));
        expected.assert_distances(&search, |at| at, distance);
    }

    let doors = |state: usize, depth: u64| !(state as u64 + depth).is_multiple_of(5);
    let filtered = (Expected::new(graph, doors), plan().with_all_paths().admit(doors).run(rule));
    for (expected, search) in [(expected, plan().with_all_paths().run(rule)), filtered] {
        expected.assert_distances(&search, |at| at, u64::MAX);
        assert!(search.order().map(|visit| visit.state).eq(expected.order));
        for (at, parents) in expected.parents.into_iter().enumerate() {
            assert_eq!(search.parent(at), parents.first().copied());
            assert!(search.parents(at).sorted().eq(parents.into_iter().sorted()));
        }
    }
}

/// A few successors each, and here and there hundreds.
fn scattered(states: usize, sources: usize, rng: &mut Rng) -> Graph {
    let mut pick = |count| (0..count).map(|_| rng.usize(..states)).collect_vec();
    let edges = (0..states).map(|at| pick(if at % 400 == 0 { 600 } else { at % 4 })).collect();
    Graph { edges, starts: (0..states).step_by(states / sources).take(sources).rev().collect() }
}

#[test]
fn crowds_of_sources() {
    let rng = &mut Rng::with_seed(1);
    for sources in [1024, 1025, 2048, 3000, 8000] {
        let graph = scattered(8000, sources, rng);
        assert_matches_a_queue(graph.space(), &graph);
        assert_matches_a_queue(Hashed::new(), &graph);
    }
}

#[test]
fn a_hashed_space_that_outgrows_the_cache() {
    assert_matches_a_queue(Hashed::new(), &scattered(100_000, 20, &mut Rng::with_seed(2)));
}

#[test]
fn tables_of_moves_on_open_and_walled_grids() {
    const ROWS: usize = 150;
    const COLS: usize = 203;
    let rng = &mut Rng::with_seed(3);
    for (hood, walls, sources) in iproduct!([FOUR, EIGHT], [0, 30], [1, 40, 20_000]) {
        let is_open = (0..ROWS * COLS).map(|_| rng.u8(..100) >= walls).collect_vec();
        let beside = |at: usize| {
            let (row, col) = ((at / COLS) as i64, (at % COLS) as i64);
            let cells = hood.offsets().iter().map(|by| (row + by.row(), col + by.col()));
            let inside = cells.filter(|&(row, col)| (row as usize) < ROWS && (col as usize) < COLS);
            let numbers = inside.map(|(row, col)| row as usize * COLS + col as usize);
            numbers.filter(|&to| is_open[to]).collect()
        };
        let starts = (0..sources).map(|_| rng.usize(..ROWS * COLS)).collect();
        let graph = Graph { edges: (0..ROWS * COLS).map(beside).collect(), starts };
        let expected = Expected::new(&graph, |_, _| true);

        let pos = |at: usize| Pos::new(at / COLS, at % COLS);
        let map = Grid::from_vec(ROWS, COLS, is_open.clone()).unwrap();
        let moves = map.moves(&hood, |&is_open| is_open);
        let plan = || Bfs::new(map.cells()).sources(graph.starts().into_iter().map(pos));
        for limit in [1, 12, 90, u64::MAX] {
            expected.assert_distances(&plan().limit(limit).run_on(&moves), pos, limit);
        }
        let (goal, distance) = expected.goal(usize::MAX);
        expected.assert_distances(
            &plan().run_on_until(&moves, |at| at == pos(goal)),
            pos,
            distance,
        );
        let search = plan().with_paths().run_on(&moves);
        assert!(
            search.order().map(|visit| visit.state).eq(expected.order.iter().copied().map(pos))
        );
        for (at, parents) in expected.parents.iter().enumerate() {
            assert_eq!(search.parent(pos(at)), parents.first().copied().map(pos));
        }
    }
}
