//! Public types have the traits that users expect. Most of this is asserted by compiling.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;
use std::thread;

use gridorbit::draw::{Picture, TooLargeError};
use gridorbit::functional::{FixedPoint, LabelCounts, StepLimitError, SuccessorsError};
use gridorbit::functional::{TimeOverflowError, Times};
use gridorbit::grid::{
    Cells, Dir8, Dir8s, Dirs, L1Distances, Neighbours, ParseGridError, Poses, Slides,
};
use gridorbit::lattice::{Bounds, Field, HexDir, HexDirs, HexLayout, Point, PointSet};
use gridorbit::lattice::{CostedMoves, GraphAutomaton, LatticeMoves, OrderedAutomaton};
use gridorbit::paths::{CountError, CycleError, Length, SimplePath, StrongComponents, Values};
use gridorbit::prelude::*;
use gridorbit::puzzles::{InputError, PuzzleError, Recipe, life, mirrors};
use gridorbit::search::{AllPaths, UnionFind};
use gridorbit::search::{BfsNext, BfsStepper, DijkstraStepper, Record, Stops};
use gridorbit::search::{Contraction, Distances, OnePath, Regions, Visit, contract};
use gridorbit::space::{
    Component, CostedRule, Integer, Members, Moves, SearchSpace, Stepping, Table,
};

const fn is_shareable<T: Send + Sync + Debug + Clone>() {}
const fn is_plain_value<T: Send + Sync + Debug + Copy + Eq + Hash>() {}
const fn is_error<T: Send + Sync + Error + Clone + Eq + 'static>() {}

type Rule = fn(Pos) -> Option<Pos>;

const _: () = {
    is_plain_value::<(Pos, Dir, Pose, Offset, Cells, Poses)>();
    is_plain_value::<(Dir8, Dirs, HexDir, Point<3>, Bounds<3>)>();
    is_plain_value::<(Dir8s, HexDirs, HexLayout, FixedPoint<Pos>)>();
    is_plain_value::<(Fate, Visit<Pos>, Outcome<Visit<Pos>>, Recipe)>();
    is_plain_value::<(life::Colour, life::Query, life::Family, life::Formulation)>();
    is_plain_value::<(mirrors::Mirror, mirrors::Query, mirrors::Family, mirrors::Formulation)>();

    is_shareable::<(Field<char, 3>, PointSet<3>, Neighbourhood<3>, Neighbours, Picture<Point<3>>)>(
    );
    is_shareable::<(StateMap<Poses, u8>, PointMap<char, 2>, Output)>();
    is_shareable::<(StateSet<Cells>, Members<Cells>, Slides, LatticeMoves<Cells>)>();
    is_shareable::<(OrderedAutomaton<u8, Rule, 2, 4>, GraphAutomaton<Cells, Rule>)>();
    is_shareable::<(CostedMoves<Cells, u32>, Contraction<Cells, i8>, Graph<Listed<&str>, f64>)>();
    is_shareable::<(Grid<char>, L1Distances, Hashed<String>, Picture)>();
    is_shareable::<(Bfs<Cells>, Bfs<Hashed<String>, OnePath>, Dijkstra<Cells, u32>)>();
    is_shareable::<(Distances<Cells>, Distances<Hashed<String>, u32, AllPaths>)>();
    is_shareable::<(BfsStepper<Cells>, DijkstraStepper<Hashed<String>, u32, OnePath>)>();
    is_shareable::<(Regions<Cells>, Component<Cells>, Reach<Cells, Table<Rule>>)>();
    is_shareable::<(
        Contraction<Cells>,
        StrongComponents<Cells>,
        Values<Cells, u64>,
        SimplePath<Pos>,
    )>();
    is_shareable::<(FunctionalGraph<Cells>, LabelCounts<Cells>)>();
    is_shareable::<(DynamicFunctionalGraph<Cells>, Times, UnionFind<Hashed<String>>)>();
    is_shareable::<(Walks<Cells, Rule>, Orbit<Pos, Rule>)>();
    is_shareable::<(life::Life, mirrors::Mirrors)>();

    is_error::<ParseGridError>();
    is_error::<SuccessorsError<Pos>>();
    is_error::<StepLimitError>();
    is_error::<TimeOverflowError>();
    is_error::<CycleError<Pos>>();
    is_error::<CountError<Pos>>();
    is_error::<TooLargeError>();
    is_error::<PuzzleError>();
    is_error::<InputError>();
};

#[cfg(feature = "petgraph")]
const _: () = {
    use gridorbit::view::{Mismatch, ReverseIndex, View};

    is_shareable::<(View<Cells, Rule>, View<Cells, Rule, ReverseIndex>)>();
    is_error::<Mismatch<Pos, Fate>>();
};

/// Closures have no `Debug`, so a derived one would be lost just where it is needed.
#[test]
fn types_that_hold_a_closure_can_be_printed() {
    let halve = |n: u32| Some(n / 2);
    assert_eq!(format!("{:?}", Orbit::new(7, halve)), "Orbit { start: 7, .. }");
    assert_eq!(format!("{:?}", Walks::new(0..9, [7], halve)), "Walks { space: 0..9, .. }");
    assert_eq!(format!("{:?}", Reach::new(0..9, [7], halve)), "Reach { space: 0..9, .. }");
    let sums = UnionFind::with_values(0..9, |n| n, |a, b| a + b);
    assert_eq!(format!("{sums:?}"), "UnionFind { space: 0..9, count: 9, .. }");
    assert_eq!(format!("{:?}", Bfs::new(0..9).admit(|_, _| true)), "Bfs { space: 0..9, .. }");
    assert_eq!(
        format!("{:?}", Dijkstra::new(0..9).estimate(|n| n)),
        "Dijkstra { space: 0..9, .. }"
    );
}

#[test]
fn threads_can_share_a_graph_whose_index_is_not_built_yet() {
    let clock = &FunctionalGraph::new(0..12, |hour| Some((hour + 1) % 12));
    let answers = thread::scope(|scope| {
        let threads = [0, 5].map(|start| scope.spawn(move || clock.nth(start, 100)));
        threads.map(|thread| thread.join().unwrap())
    });
    assert_eq!(answers, [Some(4), Some(9)]);
}

/// Their supertraits are private, which must not show in code that is generic over them.
#[test]
fn sealed_traits_serve_as_bounds() {
    fn answers<S: SearchSpace<State = u8>, C: Integer>(
        space: S,
        moves: impl Moves<S, C>,
    ) -> Answers {
        let search = Dijkstra::new(space).sources([0]).with_all_paths().run_on(&moves);
        let degree =
            Acyclic::on(&moves, [0]).fold_successors(|_, onwards| onwards.with_steps().count());
        Answers {
            best_paths: search.count_best_paths([9]).unwrap(),
            degree: degree.unwrap()[0],
            simple_paths: SimplePaths::on(&moves, [0]).prune(|_| false).to(9).count(),
            reached: Reach::on(&moves, [0]).distinct_state_labels(0..10, Some)[0],
        }
    }
    #[derive(Debug, PartialEq)]
    struct Answers {
        best_paths: u64,
        degree: usize,
        simple_paths: usize,
        reached: usize,
    }
    let ends = contract(0..10, [0, 9], |n| (n < 9).then_some(n + 1));
    let expected = Answers { best_paths: 1, degree: 1, simple_paths: 1, reached: 2 };
    assert_eq!(answers(ends.stops(), &ends), expected);
}

#[test]
fn searches_can_be_returned_kept_and_taken_generically() {
    type Line = Range<u8>;
    type Hops = fn(u8) -> Option<(u8, u64)>;
    struct Kept<'a> {
        by_rule: SimplePaths<Line, CostedRule<Hops>>,
        by_table: Acyclic<&'a Stops<Line>, Table<&'a Contraction<Line>>>,
    }
    fn paths(top: u8) -> SimplePaths<Line, impl Stepping<Line, Cost = ()>> {
        SimplePaths::new(0..top + 1, [0], move |at| (at + 1..=top).take(2))
    }
    fn count<M: Stepping<Line, Cost: Length>>(paths: SimplePaths<Line, M>) -> usize {
        paths.to(5).count()
    }
    fn started() -> BfsStepper<Line, OnePath, impl Fn(u8, u64) -> bool> {
        Bfs::new(0..9).sources([0]).with_paths().admit(|n, _| n < 4).start()
    }
    fn count_up<R: Record, A: Fn(u8, u64) -> bool>(n: u8, next: &mut BfsNext<'_, Line, R, A>) {
        next.push(n + 1);
    }

    let hops: Hops = |n| (n < 8).then_some((n + 1, 2));
    let ends = contract(0..9, [0, 8], |n| Some(hops(n)?.0));
    let by_rule = SimplePaths::with_costs(0..9, [0], hops);
    let kept = Kept { by_rule, by_table: Acyclic::on(&ends, [0]) };
    assert_eq!((count(paths(5)), count(kept.by_rule)), (8, 1));
    assert_eq!(kept.by_table.count_paths(|n| n == 8), Ok(1));

    let mut search = started();
    while search.advance_with(count_up) {}
    assert_eq!(search.finish().path_to(3), Some(vec![0, 1, 2, 3]));
}
