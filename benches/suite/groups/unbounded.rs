//! The plane that grows, beside a box with a margin, which has to be guessed or renewed.
#![expect(dead_code, reason = "an example's input and output are not raced")]

#[path = "../../../docs/examples/elves.rs"]
mod elves;
#[path = "../../../docs/examples/virus.rs"]
mod virus;

use fastrand::Rng;
use gridorbit::prelude::*;
use gridorbit::race::Race;
use rustc_hash::FxHashMap;

use crate::harness::Suite;

pub fn run(suite: &mut Suite) {
    let virus = Race::new(|bursts, seed| (soup(25 * 25, seed), bursts as u32))
        .entry("ours", |(start, bursts)| virus::infections(start, 1, *bursts))
        .entry("by hand, FxHashMap", |(start, bursts)| virus_in_a_hash_map(start, *bursts))
        .entry("tuned, an array with a margin", |(start, bursts)| {
            virus_in_an_array(start, *bursts)
        });
    suite.race("The example virus/four stages", &[10_000_000], virus);

    let elves = Race::new(soup)
        .entry("ours", |grove| elves::scatter(grove).map(|[_, rounds]| rounds))
        .entry("StateSet with a margin", |grove| Some(elves_in_a_box(grove)));
    suite.race("The example elves/half full", &[72 * 72], elves);

    let dense = |cells, seed| {
        let grid = soup(cells, seed).padded(1, '.');
        (PointSet::from_iter(grid.find_all('#')), grid.set_of(|&cell| cell == '#'))
    };
    let fall = Race::new(dense)
        .entry("ours", |(set, _)| ((set - set.shift(Dir::Up)).shift(Dir::Left) ^ set).len())
        .entry("StateSet", |(_, set)| ((set - set.shift(Dir::Up)).shift(Dir::Left) ^ set).len());
    suite.race("PointSet, shifts and operators/half full", &[10_000, 1_000_000], fall);
}

fn soup(cells: usize, seed: u64) -> Grid<char> {
    let mut rng = Rng::with_seed(seed);
    Grid::from_fn(cells.isqrt(), cells.isqrt(), |_| if rng.bool() { '#' } else { '.' })
}

/// A burst on `cell`, which turns the `heading`. Says whether it infects.
fn burst(cell: &mut u8, heading: &mut usize) -> bool {
    *heading = (*heading + usize::from(*cell) + 3) % 4;
    *cell = (*cell + 1) % 4;
    *cell == 2
}

fn virus_in_an_array(start: &Grid<char>, bursts: u32) -> u32 {
    const SIDE: usize = 1024;
    let place = |pos: Pos| (pos.row + SIDE / 2) * SIDE + pos.col + SIDE / 2;
    let mut cells = vec![0; SIDE * SIDE];
    start.find_all('#').for_each(|pos| cells[place(pos)] = 2);
    let (mut at, mut heading) = (place(Pos::new(start.rows() / 2, start.cols() / 2)), 0);
    let mut infections = 0;
    for _ in 0..bursts {
        infections += u32::from(burst(&mut cells[at], &mut heading));
        at = at.wrapping_add_signed([-(SIDE as isize), 1, SIDE as isize, -1][heading]);
    }
    infections
}

fn virus_in_a_hash_map(start: &Grid<char>, bursts: u32) -> u32 {
    let key = |pos: Pos| (pos.row as i32, pos.col as i32);
    let mut cells = FxHashMap::from_iter(start.find_all('#').map(|pos| (key(pos), 2)));
    let (mut at, mut heading) = (key(Pos::new(start.rows() / 2, start.cols() / 2)), 0);
    let mut infections = 0;
    for _ in 0..bursts {
        infections += u32::from(burst(cells.entry(at).or_default(), &mut heading));
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][heading];
        at = (at.0 + down, at.1 + right);
    }
    infections
}

/// The example's rounds, in a box that is renewed before an elf can reach its edge.
fn elves_in_a_box(grove: &Grid<char>) -> usize {
    const MARGIN: usize = 16;
    let with_margin = |points: Vec<Point<2>>| {
        StateSet::from_states(Bounds::enclosing(&points).with_margin(MARGIN as i64), points)
    };
    let mut elves = with_margin(grove.find_all('#').map(Point::from).collect());
    let (mut dirs, mut round) = ([Dir::Up, Dir::Down, Dir::Left, Dir::Right], 1);
    loop {
        let mut undecided = elves.step(EIGHT, |is_elf, neighbours| is_elf && neighbours > 0);
        let mut targets = StateMap::filled(Dirs, StateSet::new(*elves.space()));
        let wide = elves.spread(Neighbourhood::new([Dir::Left, Dir::Right]));
        let tall = elves.spread(Neighbourhood::new([Dir::Up, Dir::Down]));
        for dir in dirs {
            let blocked = if dir.is_vertical() { &wide } else { &tall }.shift(-dir);
            targets[dir] = (&undecided - &blocked).shift(dir);
            undecided &= blocked;
        }
        let mut moved = false;
        for dir in Dir::ALL {
            let arrivals = &targets[dir] - &targets[-dir];
            moved |= !arrivals.is_empty();
            elves ^= arrivals.shift(-dir) | arrivals;
        }
        if !moved {
            return round;
        }
        if round % MARGIN == 0 {
            elves = with_margin(elves.iter().collect());
        }
        dirs.rotate_left(1);
        round += 1;
    }
}
