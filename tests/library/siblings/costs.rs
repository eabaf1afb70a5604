//! Neighbourhoods and contractions with costs, against naive searches.

use std::panic::catch_unwind;

use fastrand::Rng;
use gridorbit::lattice::{Field, HEX, HexLayout, KNIGHT};
use gridorbit::prelude::*;
use gridorbit::search::{contract_corridors_with_costs, contract_with_costs};
use itertools::{Itertools, iproduct};
use proptest::collection::vec;

use crate::support::graphs::{Graph, Weighted, goals, weighted_graphs};
use crate::support::harness::{assert_panics, for_all};
use crate::support::listing::{simple_paths, small_graphs};
use crate::support::naive;

#[test]
fn dijkstra_on_a_neighbourhood_pays_for_each_cell_that_it_enters() {
    let hoods = [FOUR, EIGHT.wrapping_axis(1), KNIGHT, HEX.in_layout(HexLayout::EvenCols)];
    let mut rng = Rng::with_seed(4);
    for (hood, rows, cols) in iproduct!(&hoods, [1, 4, 40], [1, 5, 70]) {
        let tolls = Grid::from_fn(rows, cols, |_| Some(rng.u64(..9)).filter(|_| rng.u8(..5) > 0));
        let (cells, start) = (tolls.cells(), Pos::new(rows / 2, cols / 2));
        let number = |pos| cells.index_of(pos).unwrap();
        let steps =
            |pos| cells.around(pos, hood).filter_map(|to| Some((number(to), tolls[to]?))).collect();
        let graph = Graph {
            edges: cells.positions().map(steps).collect(),
            starts: vec![(number(start), 0)],
        };
        let expected = naive::costs(&graph);

        // A wall has no cost, so asking for one would panic.
        let moves = tolls.moves(hood, Option::is_some).with_costs(|pos| tolls[pos].unwrap());
        let search = || Dijkstra::new(cells).sources([start]);
        let (all, with_paths) = (search().run_on(&moves), search().with_paths().run_on(&moves));
        let near = search().limit(20).run_on(&moves);
        for (pos, &cost) in cells.positions().zip(&expected) {
            assert_eq!([all.distance(pos), with_paths.distance(pos)], [cost; 2]);
            assert_eq!(near.distance(pos), cost.filter(|&cost| cost <= 20));
        }
        let first = search().run_on_until(&moves, |pos| number(pos) == 0);
        assert_eq!(first.goal().map(|goal| goal.distance), expected[0]);

        let field = Field::from(tolls.clone());
        let moves = field.moves(hood, Option::is_some).with_costs(|at| field[at].unwrap());
        let found = Dijkstra::new(field.bounds()).sources([start.into()]).run_on(moves);
        assert!(field.bounds().points().map(|at| found.distance(at)).eq(expected));
    }
}

#[test]
fn costs_between_stops_stay_and_routes_expand() {
    for_all((weighted_graphs(9), goals()), |(graph, is_stop)| {
        let stops = || graph.space().filter(|&at| at == 0 || is_stop[at]);
        let small = contract_with_costs(graph.space(), stops(), graph.rule());
        let hashed = contract_with_costs(Hashed::new(), stops(), graph.rule());
        for from in stops() {
            assert!(hashed.edges(from).sorted().eq(small.edges(from).sorted()));
            let alone = Graph { edges: graph.edges.clone(), starts: vec![(from, 0)] };
            let expected = naive::costs(&alone);
            let search = Dijkstra::new(small.stops()).sources([from]).with_paths().run_on(&small);
            for to in stops() {
                assert_eq!(search.distance(to), expected[to]);
                let Some(route) = search.path_to(to) else { continue };
                let states = small.expand(&route).unwrap();
                assert_eq!(
                    (naive::end(&states), naive::cost_of(&alone, &states)),
                    (to, expected[to])
                );
            }
        }
    });
}

/// Makes a corridor of some steps, whose second half is given once or twice, at these `costs`.
fn with_corridors(graph: &Weighted, costs: &[Vec<u64>]) -> Weighted {
    let mut long = Graph { edges: vec![Vec::new(); graph.edges.len()], starts: vec![(0, 0)] };
    let steps = graph
        .space()
        .flat_map(|from| graph.edges[from].iter().take(2).map(move |&step| (from, step)));
    for ((from, (to, cost)), onward) in steps.zip(costs) {
        let middle = long.edges.len();
        long.edges[from].push((if onward.is_empty() { to } else { middle }, cost));
        long.edges.push(onward.iter().map(|&cost| (to, cost)).collect());
    }
    long
}

#[test]
fn contracting_corridors_keeps_every_simple_path_and_its_cost() {
    let cases = (small_graphs(3), vec(vec(0..3_u64, 0..3), 18), 0..9_usize);
    for_all(cases, |(graph, costs, goal)| {
        let (goal, graph) = (goal % graph.edges.len(), with_corridors(&graph, &costs));
        let paths = simple_paths(&graph).into_iter().filter(|it| it.last() == goal);
        let expected = paths.map(|it| (it.length, it.states)).sorted().collect_vec();
        let longest = expected.last().map(|it| it.0);

        let small = contract_corridors_with_costs(graph.space(), [0, goal], graph.rule());
        let listed =
            SimplePaths::on(&small, [0]).to(goal).map(|it| (it.length, small.expand_path(&it)));
        assert_eq!(listed.sorted().collect_vec(), expected);
        assert_eq!(small.longest_simple_path(0, goal).map(|it| it.length), longest);

        let ends = contract_with_costs(graph.space(), [0, goal], graph.rule());
        if let Ok(found) = catch_unwind(|| ends.longest_simple_path(0, goal)) {
            assert_eq!(found.map(|it| it.length), longest);
        }
    });
}

#[test]
fn only_a_corridor_must_fit_the_type_of_the_costs() {
    let rule = |n: u8| (n < 9).then_some((n + 1, 100_u8));
    let small = contract_corridors_with_costs(0..10, (0..10).step_by(2), rule);
    assert!(small.edges(6).eq([(8, 200)]));
    assert_panics("cost overflow", || contract_with_costs(0..10, [0, 3, 5, 7], rule));
    for dear in 0..2 {
        let rule = |n| (n < 2).then_some((n + 1, if n == dear { -1 } else { 5 }));
        assert_panics("negative", || contract_with_costs(0..3, [0, 2], rule));
    }
}
