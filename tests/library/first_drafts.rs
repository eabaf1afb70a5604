//! What people write first compiles, with no import but the prelude, and means what it seems to.

use std::collections::{BTreeSet, HashSet};

use gridorbit::prelude::*;
use itertools::{Itertools, iproduct};

use crate::support::harness::assert_panics;

#[test]
fn lists_of_states_may_be_borrowed() {
    let (lists, starts) = (vec![vec![1], vec![2, 3], vec![], vec![0]], vec![1]);
    let (rule, walls) = (|at: usize| &lists[at], BTreeSet::from([3]));
    assert_eq!(bfs(0..4, &starts, |at| &lists[at]).distance(0), Some(2));
    assert_eq!(bfs(0..4, starts.iter(), |at| lists[at].iter()).distance(0), Some(2));
    assert_eq!(bfs(Hashed::new(), &starts, rule).distance(0), Some(2));
    assert_eq!(Bfs::new(0..4).sources(&starts[..]).avoid(&walls).run(rule).count(), 2);
    assert_eq!(Bfs::new(0..4).sources(&starts).visits(rule).count(), 4);
    assert_eq!(strong_components(0..4, &starts, rule).count(), 2);
    assert_eq!(SimplePaths::new(0..4, &starts, rule).to(0).count(), 1);
    assert!(Acyclic::new(0..4, &starts, rule).order().is_err());
    assert_eq!(Reach::new(0..4, &starts, rule).distinct_state_labels(0..4, Some), [4]);
    assert!(Graph::from_rule(0..4, rule).successors(1).eq([2, 3]));

    let roads = [vec![(1, 5_u32)], vec![(0, 1), (2, 2)], vec![]];
    assert_eq!(dijkstra(0..3, &starts, |at| &roads[at]).distance(2), Some(2));
    assert_eq!(SimplePaths::with_costs(0..3, [0], |at| &roads[at]).to(2).count(), 1);
}

#[test]
fn a_list_by_value_still_infers_its_items() {
    assert_eq!(bfs(0..9, [4], |_| None).count(), 1);
    assert_eq!(Bfs::new(0..9).sources(["4".parse().unwrap()]).avoid([]).run(|_| []).count(), 1);
    let room = Bounds::new([0, 0], [0, 2]);
    let right =
        |pos| room.step(Point::from(pos), Dir::Right).into_iter().flat_map(TryInto::try_into);
    assert_eq!(bfs(Cells::new(1, 3), [Pos::new(0, 0)], right).count(), 3);
    assert_eq!(bfs(Hashed::new(), "ab c".split(' '), |word| word.get(1..)).count(), 4);
}

#[test]
#[expect(clippy::needless_borrows_for_generic_args, reason = "the references are what is tested")]
fn sets_and_distances_take_references() {
    let cells = [Pos::new(0, 1), Pos::new(2, 0)];
    let mut set = StateSet::from_states(Cells::new(3, 3), &cells[..1]);
    set.extend(cells.iter().skip(1));
    assert!(cells.iter().all(|pos| set.contains(pos)) && set.remove(&cells[0]));

    let points = cells.iter().collect::<PointSet<2>>().iter().collect_vec();
    assert_eq!(points.iter().collect::<PointSet<2>>(), [[0, 1], [2, 0]].iter().collect());
    assert_eq!((cells[0].l1_distance(&cells[1]), cells[0].linf_distance(&cells[1])), (3, 2));
    assert_eq!((points[0].l1_distance(&points[1]), points[0].hex_distance(cells[1])), (3, 2));
    assert_eq!(Neighbourhood::new(&Dir::ALL), FOUR);
}

#[test]
fn ranges_of_characters_are_spaces() {
    assert!(('A'..='Z').states().eq('A'..='Z') && ('a'..'e').states().eq('a'..'e'));
    assert_eq!([('A'..='Z').index_of('C'), ('a'..'e').index_of('e')], [Some(2), None]);
    let over_the_surrogates = '\u{d7fe}'..='\u{e001}';
    assert!(over_the_surrogates.states().eq(over_the_surrogates.clone()));
    assert_eq!(over_the_surrogates.index_of('\u{e000}'), Some(2));
}

#[test]
fn arrays_are_spaces() {
    let pieces = [0..2, 5..8, -1..1];
    let expected = iproduct!(0..2, 5..8, -1..1).map(<[i32; 3]>::from).collect_vec();
    assert_eq!(pieces.states().collect_vec(), expected);
    assert!(expected.into_iter().map(|state| pieces.index_of(state)).eq((0..12).map(Some)));
    assert_eq!((pieces.index_of([0, 8, 0]), [Cells::new(3, 3); 4].size()), (None, 6561));
    assert_panics("too large to number", || [Cells::new(999, 999); 4].size());

    let two = [Dir::Left, Dir::Up];
    assert!(two.states().eq(two) && Dir8::ALL.states().eq(Dir8::ALL));
    assert_eq!(Dir::ALL.map(|dir| two.index_of(dir)), [Some(1), None, None, Some(0)]);
    assert_panics("lists a direction twice", || StateSet::new([HexDir::East; 2]));
}

#[test]
fn every_operator_takes_a_direction() {
    assert_eq!(
        (-Dir::Up, -Dir8::UpLeft, -HexDir::East),
        (Dir::Down, Dir8::DownRight, HexDir::West)
    );
    let (mut pos, mut by) = (Pos::new(5, 5), Offset::new(0, 0) - Dir::Up - Dir8::Left);
    by += Dir::Down;
    by -= Dir8::UpLeft;
    pos -= Dir::Up;
    pos -= Dir8::UpRight;
    assert_eq!(pos + by, Pos::new(10, 6));
}

#[test]
fn a_number_is_a_move_on_a_line() {
    let near = Neighbourhood::new(-2..=2);
    assert!(Bounds::new(0, 9).around(Point([1]), near).eq([0, 1, 2, 3].map(Point::from)));
}

#[test]
fn the_rotations_of_a_cube_are_all_that_keep_its_handedness() {
    let axes = [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|axis| Point(axis).rotations());
    let images = Point([1, 20, 300]).rotations();
    for (turn, image) in images.into_iter().enumerate() {
        let [x, y, z] = axes.map(|images| images[turn]);
        let cross = [0, 1, 2]
            .map(|it| x[(it + 1) % 3] * y[(it + 2) % 3] - x[(it + 2) % 3] * y[(it + 1) % 3]);
        assert_eq!((Point(cross), x + y * 20 + z * 300), (z, image));
    }
    assert_eq!((images[0], HashSet::from(images).len()), (Point([1, 20, 300]), 24));
}

#[test]
fn a_number_of_steps_may_be_any_integer() {
    let (steps, search) = (3_usize, || Bfs::new(0..9).sources([0]));
    let found = search().limit(steps).run(|n| [(n + 1) % 9]);
    assert_eq!([found.reached_within(steps - 1).len(), found.reached_within(-1).len()], [3, 0]);
    assert_eq!(search().limit(u128::MAX).run(|n| [(n + 1) % 9]).count(), 9);
    assert_panics("a limit of -1 steps is negative", || search().limit(-1));
    let narrow = dijkstra(0..9, [0], |n| [((n + 1) % 9, 1_u8)]);
    assert_eq!(narrow.reached_within(256).len(), 9);

    assert_eq!(
        [Times::periodic(-3, 7), Times::periodic(steps, 7)].map(|it| it.first()),
        [Some(4), Some(3)]
    );
    assert_eq!(Orbit::new(0, Some).times(|&n| n > 0).first(), None);
}

#[test]
fn values_of_every_kind_make_lines() {
    let (costs, pairs) = (vec![Some(u64::MAX), None], [(1, 'a'), (2, 'b')]);
    let mut out = Output::new();
    out.line(7).line("NO").line(String::new()).line(costs[1]).line((1, "to", -2, Some(0.5)));
    out.line(&costs).line(&pairs[1..]).line((pairs.len(), pairs)).line(Vec::<u8>::new());
    out.line(spaced(&costs)).line(Grid::filled(2, 2, '#'));
    let costs = "18446744073709551615 -1";
    let expected =
        format!("7\nNO\n\n-1\n1 to -2 0.5\n{costs}\n2 b\n2 1 a 2 b\n\n{costs}\n##\n##\n");
    assert_eq!(out.as_str(), expected);
}

/// The tests of the examples see what such answers print.
const _: [fn() -> std::process::ExitCode; 8] = [
    || scan::run(|_| Ok(7)),
    || scan::run(|_| Ok("NO")),
    || scan::run(|_| Ok(Some(7))),
    || scan::run(|_| Ok((7, "up"))),
    || scan::run(|_| Ok(vec![vec![Some(7)]])),
    || scan::run(|_| Ok((0..7).zip('a'..))),
    || scan::run(|_| Ok(Output::new())),
    || scan::run(|_| Ok(())),
];
