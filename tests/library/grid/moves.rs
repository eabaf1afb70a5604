//! Directions, steps and neighbours, against plain signed arithmetic.

use gridorbit::prelude::Dir::{Down, Left, Right, Up};
use gridorbit::prelude::*;
use itertools::{Itertools, iproduct};

use crate::support::harness::assert_panics;

/// Every shape up to 4 × 4, empty ones included. Each cell holds a bit of its own.
fn small_grids() -> impl Iterator<Item = Grid<u32>> {
    iproduct!(0..=4, 0..=4)
        .map(|(rows, cols)| Grid::from_fn(rows, cols, |pos| 1 << (4 * pos.row + pos.col)))
}

fn shifted<T>(grid: &Grid<T>, pos: Pos, (down, right): (isize, isize)) -> Option<Pos> {
    let (row, col) = (pos.row.checked_add_signed(down)?, pos.col.checked_add_signed(right)?);
    (row < grid.rows() && col < grid.cols()).then_some(Pos { row, col })
}

#[test]
fn directions_turn_and_reflect_as_drawn() {
    assert_eq!(Dir::ALL, [Up, Right, Down, Left]);
    assert_eq!(Dir::ALL.map(Dir::turn_right), [Right, Down, Left, Up]);
    assert_eq!(Dir::ALL.map(Dir::turn_left), [Left, Up, Right, Down]);
    assert_eq!(Dir::ALL.map(Dir::opposite), [Down, Left, Up, Right]);
    assert_eq!(Dir::ALL.map(Dir::reflect_slash), [Right, Up, Left, Down]);
    assert_eq!(Dir::ALL.map(Dir::reflect_backslash), [Left, Down, Right, Up]);
    assert_eq!(Dir::ALL.map(Dir::is_vertical), [true, false, true, false]);
}

#[test]
fn a_direction_times_a_length_is_an_offset() {
    let expected = [(-3, 0), (0, 3), (3, 0), (0, -3)].map(|(rows, cols)| Offset { rows, cols });
    assert_eq!(Dir::ALL.map(|dir| dir.times(3)), expected);
    assert_panics("at most isize::MAX steps", || Up.times(usize::MAX));
}

#[test]
fn a_step_stops_at_the_edge_and_a_wrapping_step_comes_round() {
    let lengths = (-9..=9).chain([isize::MIN, isize::MAX]);
    let wrap = |at: usize, by: isize, len: usize| (at + by.rem_euclid(len as isize) as usize) % len;
    for grid in small_grids() {
        for (pos, rows, cols) in iproduct!(grid.positions(), lengths.clone(), lengths.clone()) {
            let by = Offset { rows, cols };
            assert_eq!(grid.step(pos, by), shifted(&grid, pos, (rows, cols)));
            let round =
                Pos::new(wrap(pos.row, rows, grid.rows()), wrap(pos.col, cols, grid.cols()));
            assert_eq!(grid.wrapping_step(pos, by), round);
        }
    }
    assert_panics("no cells", || Grid::filled(0, 3, ()).wrapping_step(Pos::new(0, 0), Up));
}

#[test]
fn neighbours_come_clockwise_from_above() {
    let ring = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
    for grid in small_grids() {
        for pos in grid.positions() {
            let around = ring.map(|by| shifted(&grid, pos, by));
            assert!(grid.neighbours8(pos).eq(around.into_iter().flatten()));
            assert!(grid.neighbours(pos).eq(around.into_iter().step_by(2).flatten()));
        }
    }
}

#[test]
fn a_position_outside_has_no_neighbours_to_ask_for() {
    let (grid, pos) = (Grid::filled(2, 3, ()), Pos::new(0, 3));
    assert_panics("is outside the 2 × 3 grid", || grid.neighbours(pos).count());
    assert_panics("is outside the 2 × 3 grid", || grid.neighbours8(pos).count());
}

#[test]
fn folding_meets_each_neighbour_once_and_tells_it_from_the_cell() {
    for grid in small_grids() {
        let fold = |sum: u32, cell: &u32, neighbour: &u32| sum + 2 * neighbour + cell;
        let expected = Grid::from_fn(grid.rows(), grid.cols(), |pos| {
            let beside = grid.positions().filter(|other| other.l1_distance(pos) == 1);
            beside.fold(7, |sum, other| fold(sum, &grid[pos], &grid[other]))
        });
        assert_eq!(grid.fold_neighbours(7, fold), expected);
    }
}

#[test]
fn folding_works_on_long_thin_grids() {
    for (rows, cols) in [(1, 1_000_000), (1_000_000, 1)] {
        let degrees = Grid::filled(rows, cols, ()).fold_neighbours(0_u8, |count, _, _| count + 1);
        assert!(degrees.find_all(1).eq([Pos::new(0, 0), Pos::new(rows - 1, cols - 1)]));
        assert_eq!(degrees.find_all(2).count(), 999_998);
    }
}

#[test]
fn the_border_is_the_first_and_last_rows_and_columns() {
    for (grid, row, col) in iproduct!(small_grids(), 0..6, 0..6) {
        let is_inside = row < grid.rows() && col < grid.cols();
        let is_outermost = row == 0 || col == 0 || row + 1 == grid.rows() || col + 1 == grid.cols();
        assert_eq!(grid.on_border(Pos { row, col }), is_inside && is_outermost);
    }
}

#[test]
fn entries_come_side_by_side_from_the_top() {
    for grid in small_grids() {
        let sides = [(Down, (-1, 0)), (Left, (0, 1)), (Up, (1, 0)), (Right, (0, -1))];
        let expected = iproduct!(sides, grid.positions())
            .filter(|&((_, behind), pos)| shifted(&grid, pos, behind).is_none())
            .map(|((dir, _), pos)| Pose { pos, dir });
        assert_eq!(grid.entries().collect_vec(), expected.collect_vec());
    }
}

#[test]
fn a_rule_can_return_the_neighbours_that_pass_a_test() {
    for grid in small_grids() {
        // Neither closure says `move`, and the test borrows both the grid and the position.
        let four = |pos| grid.neighbours_where(pos, |next| grid[next] > grid[pos]);
        for pos in grid.positions() {
            assert!(four(pos).eq(grid.neighbours(pos).filter(|&next| next > pos)));
            assert_eq!(four(pos).len(), four(pos).count());
            let mut rest = four(pos);
            while rest.next().is_some() {
                assert_eq!(rest.len(), rest.clone().count());
            }
        }
        assert_panics("is outside the", || four(Pos::new(0, 4)));
    }
}

#[test]
fn neighbourhoods_give_the_same_cells_as_steps() {
    for grid in small_grids() {
        for pos in grid.positions() {
            assert!(grid.around(pos, FOUR).eq(grid.neighbours(pos)));
            assert!(grid.around(pos, &EIGHT).eq(grid.neighbours8(pos)));
            let round = Dir::ALL.map(|dir| grid.wrapping_step(pos, dir));
            assert!(grid.around(pos, FOUR.wrapping()).eq(round));
        }
    }
}

#[test]
fn a_ray_repeats_its_move_as_far_as_the_edge() {
    for (grid, rows, cols) in iproduct!(small_grids(), -2..=2, [-1, 0, 3]) {
        for pos in grid.positions().filter(|_| (rows, cols) != (0, 0)) {
            let expected =
                (1..).map_while(|steps| shifted(&grid, pos, (steps * rows, steps * cols)));
            assert!(grid.ray(pos, Offset { rows, cols }).eq(expected));
        }
    }
    assert_panics("needs a direction", || Grid::filled(1, 1, ()).ray(Pos::new(0, 0), Up.times(0)));
}

#[test]
fn a_pose_turns_on_the_spot_and_advances_to_the_edge() {
    let (grid, pose) = (Grid::filled(2, 2, ()), Pose::new(Pos::new(0, 0), Right));
    assert_eq!(grid.advance(pose), Some(Pose::new(Pos::new(0, 1), Right)));
    assert_eq!(grid.advance(pose.turn_right()), Some(Pose::new(Pos::new(1, 0), Down)));
    assert_eq!(
        (pose.turn_left(), pose.opposite()),
        (Pose { dir: Up, ..pose }, Pose { dir: Left, ..pose })
    );
    assert_eq!(grid.advance(pose.turn_left()), None);
}
