//! Every formulation of Mirror Maze, against following a ray as the statement describes it.

use gridorbit::prelude::Dir::{Down, Left, Right, Up};
use gridorbit::prelude::*;
use gridorbit::puzzles::mirrors::Mirror::{self, Backslash, Horizontal, Slash, Vertical};
use gridorbit::puzzles::mirrors::{Family, Formulation, Mirrors, Query};
use gridorbit::puzzles::{Choice, Puzzle, Recipe};
use itertools::{Itertools, iproduct};

use super::solving::{assert_answers, every_grid};

const MIRRORS: [Mirror; 4] = [Slash, Backslash, Horizontal, Vertical];

fn deflect(mirror: Mirror, dir: Dir) -> Dir {
    match (mirror, dir) {
        (Slash, Right) | (Backslash, Left) | (Horizontal, Down) | (Vertical, Up) => Up,
        (Slash, Up) | (Backslash, Down) | (Horizontal, Right) | (Vertical, Left) => Right,
        (Slash, Left) | (Backslash, Right) | (Horizontal, Up) | (Vertical, Down) => Down,
        (Slash, Down) | (Backslash, Up) | (Horizontal, Left) | (Vertical, Right) => Left,
    }
}

/// What one ray does.
pub struct Trace {
    /// How many different mirrors reflect it.
    pub mirrors: usize,
    /// How many different poses it takes.
    pub poses: usize,
    pub exits: bool,
}

/// Follows a ray until it leaves or repeats any pose. It does not assume that rays never merge.
pub fn trace(maze: &Grid<Mirror>, Pose { mut pos, mut dir }: Pose) -> Trace {
    let (mut left_by, mut reflected) = (maze.map(|_| [false; 4]), maze.map(|_| false));
    let mut trace = Trace { mirrors: 0, poses: 0, exits: false };
    while !std::mem::replace(&mut left_by[pos][dir as usize], true) {
        trace.poses += 1;
        match dir {
            Up => pos.row = pos.row.wrapping_sub(1),
            Right => pos.col += 1,
            Down => pos.row += 1,
            Left => pos.col = pos.col.wrapping_sub(1),
        }
        let Some(&mirror) = maze.get(pos) else { return Trace { exits: true, ..trace } };
        if deflect(mirror, dir) != dir && !std::mem::replace(&mut reflected[pos], true) {
            trace.mirrors += 1;
        }
        dir = deflect(mirror, dir);
    }
    trace
}

#[track_caller]
fn assert_traced(puzzle: &Mirrors) {
    let mirrors = |query: &Query| trace(puzzle.grid(), query.ray).mirrors;
    assert_answers(puzzle, &puzzle.queries().iter().map(mirrors).collect_vec());
}

#[test]
fn the_packed_table_of_turns_matches_a_plain_one() {
    for (mirror, dir) in iproduct!(MIRRORS, Dir::ALL) {
        assert_eq!(mirror.deflect(dir), deflect(mirror, dir), "{dir:?} into {mirror}");
    }
}

#[test]
fn each_mirror_has_its_symbol() {
    assert_eq!(MIRRORS.iter().join(""), r"/\-|");
    assert_eq!(['/', '\\', '-', '|'].map(Mirror::from_symbol), MIRRORS.map(Some));
    // The low byte of `į` is that of `/`.
    assert_eq!(['.', ' ', 'į'].map(Mirror::from_symbol), [None; 3]);
}

#[test]
fn every_tiny_maze_with_every_query() {
    for maze in every_grid(&MIRRORS, 6) {
        let queries = maze.poses().states().map(|ray| Query { ray }).collect();
        assert_traced(&Mirrors::new(maze, queries).unwrap());
    }
}

/// With few queries most walks hold no start, and with many they hold several.
#[test]
fn every_family_at_awkward_sizes_with_few_and_many_queries() {
    let shapes = [(4, 4), (4, 9), (5, 7), (11, 4), (13, 17), (16, 5), (17, 4), (18, 6), (23, 10)];
    for (&family, (rows, cols), queries) in iproduct!(Family::ALL, shapes, [1, 5, 300]) {
        let recipe = Recipe::new(rows, cols, queries).seed(queries as u64);
        assert_traced(&Mirrors::generate(family, recipe).unwrap());
    }
}

#[test]
#[ignore = "slow"]
fn a_ray_bounces_along_a_long_thin_maze() {
    for (rows, cols, along, across, dir) in
        [(1, 1_000_000, Horizontal, Vertical, Right), (1_000_000, 1, Vertical, Horizontal, Down)]
    {
        // - | - - … - - |   The second ray is caught, and the first is sent straight back.
        let is_wall = |pos: Pos| [1, 999_999].contains(&(pos.row + pos.col));
        let maze = Grid::from_fn(rows, cols, |pos| if is_wall(pos) { across } else { along });
        let starts = [Pos::new(0, 0), Pos::new(rows / 2, cols / 2)];
        let queries = starts.map(|pos| Query { ray: Pose { pos, dir } });
        let puzzle = Mirrors::new(maze, queries.to_vec()).unwrap();
        for formulation in [Formulation::Simulate, Formulation::Table, Formulation::OnDemand] {
            assert_eq!(puzzle.solve(formulation), [1, 2], "{formulation}");
        }
    }
}
