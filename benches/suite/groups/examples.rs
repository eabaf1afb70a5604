//! The gallery's examples that move sets or slide, beside formulations that go a state at a time.
#![expect(dead_code, reason = "an example's input and output are not raced")]

#[path = "../../../docs/examples/blizzards.rs"]
mod blizzards;
#[path = "../../../docs/examples/guard.rs"]
mod guard;
#[path = "../../../docs/examples/octile.rs"]
mod octile;

use std::collections::HashSet;

use fastrand::Rng;
use gridorbit::lattice::Point;
use gridorbit::prelude::*;
use gridorbit::race::Race;
use itertools::Itertools;

use crate::harness::Suite;
use octile::Terrain;

pub fn run(suite: &mut Suite) {
    let blizzards = Race::new(valley)
        .entry("ours", |map| blizzards::arrival_times(map, gaps(map)).ok())
        .entry("Bfs on phase × cell", |map| cross_by_phases(map, gaps(map)));
    suite.race("The example blizzards/valley", &[25 * 120], blizzards);

    let guard = Race::new(lab)
        .entry("ours", |(map, start)| guard::patrol(map, *start))
        .entry("Orbit, cell by cell", |(map, start)| patrol_by_cells(map, *start));
    suite.race("The example guard/long route", &[130 * 130], guard);

    let octile = Race::new(dungeon)
        .entry("ours", |Dungeon { map, trips }| {
            let ends = octile::jump_ends(map);
            trips.iter().map(|&[from, to]| octile::by_jumps(map, &ends, from, to)).collect_vec()
        })
        .entry("A*, cell by cell", |Dungeon { map, trips }| {
            trips.iter().map(|&[from, to]| octile::by_steps(map, from, to)).collect_vec()
        });
    suite.race("The example octile/rooms and caves", &[256 * 256], octile);
}

/// Nine cells in ten hold a blizzard.
fn valley(cells: usize, seed: u64) -> Grid<char> {
    let mut rng = Rng::with_seed(seed);
    let cell = |_| if rng.u8(..10) == 0 { '.' } else { Dir::ALL[rng.usize(..4)].arrow() };
    let mut map = Grid::from_fn(25, cells / 25, cell).padded(1, '#');
    gaps(&map).into_iter().for_each(|gap| map[gap] = '.');
    map
}

fn gaps(map: &Grid<char>) -> [Pos; 4] {
    let (start, goal) = (Pos::new(0, 1), Pos::new(map.rows() - 1, map.cols() - 2));
    [start, goal, start, goal]
}

/// A blizzard is here at time t exactly if it began t cells upwind.
fn cross_by_phases(map: &Grid<char>, gaps: [Pos; 4]) -> Option<Vec<usize>> {
    let (rows, cols) = (map.rows() - 2, map.cols() - 2);
    let period = (1..=cols).map(|laps| laps * rows).find(|time| time % cols == 0)?;
    let valley = map.sub_grid(1..rows + 1, 1..cols + 1);
    let is_calm = |(phase, pos): (usize, Pos), _| {
        let upwind = |wind: Dir| *valley.tiled(Point::from(pos) - [1, 1] - wind.times(phase));
        let is_clear = |wind: Dir| upwind(wind) != wind.arrow();
        map[pos] != '#' && (gaps.contains(&pos) || Dir::ALL.into_iter().all(is_clear))
    };
    let rule = |(phase, pos)| {
        let next_phase = (phase + 1) % period;
        map.neighbours(pos).chain([pos]).map(move |next| (next_phase, next))
    };
    let mut time = 0;
    let cross = |(from, to)| {
        let search = Bfs::new((0..period, map.cells())).sources([(time % period, from)]);
        time +=
            search.admit(is_calm).run_until(rule, |(_, pos)| pos == to).goal()?.distance as usize;
        Some(time)
    };
    gaps.into_iter().tuple_windows().map(cross).collect()
}

fn step(map: &Grid<char>, extra: Option<Pos>, guard: Pose) -> Option<Pose> {
    let ahead = map.advance(guard)?;
    let is_blocked = map[ahead.pos] == '#' || Some(ahead.pos) == extra;
    Some(if is_blocked { guard.turn_right() } else { ahead })
}

/// One cell in twenty is an obstacle. Routes through those are short, so obstacles are moved at random
/// for as long as that makes the route no shorter, until it has a step for every third cell.
fn lab(cells: usize, seed: u64) -> (Grid<char>, Pos) {
    let (side, mut rng) = (cells.isqrt(), Rng::with_seed(seed));
    let mut map = Grid::from_fn(side, side, |_| if rng.u8(..20) == 0 { '#' } else { '.' });
    let (start, mut longest) = (Pos::new(side / 2, side / 2), 0);
    map[start] = '^';
    while longest < cells as u64 / 3 {
        let [a, b] = [(); 2].map(|()| Pos::new(rng.usize(..side), rng.usize(..side)));
        if map[a] != map[b] && a != start && b != start {
            map.swap(a, b);
            match Orbit::new(Pose::new(start, Dir::Up), |guard| step(&map, None, guard)).fate() {
                Fate::Exits { steps } if steps >= longest => longest = steps,
                Fate::Loops { .. } if longest == 0 => {}
                _ => map.swap(a, b),
            }
        }
    }
    (map, start)
}

fn patrol_by_cells(map: &Grid<char>, start: Pos) -> Option<[usize; 2]> {
    let orbit = |extra| Orbit::new(Pose::new(start, Dir::Up), move |guard| step(map, extra, guard));
    (!orbit(None).loops()).then(|| {
        let cells: HashSet<_> = orbit(None).walk().map(|guard| guard.pos).collect();
        let traps = cells.iter().filter(|&&pos| pos != start && orbit(Some(pos)).loops());
        [cells.len(), traps.count()]
    })
}

struct Dungeon {
    map: Grid<Terrain>,
    trips: Vec<[Pos; 2]>,
}

/// Caves, grown by smoothing noise, with square rooms cut into them, and trips in the largest region.
fn dungeon(cells: usize, seed: u64) -> Dungeon {
    let (side, mut rng) = (cells.isqrt(), Rng::with_seed(seed));
    let noise = Grid::from_fn(side, side, |_| rng.u8(..100) < 53).set_of(|&is_open| is_open);
    let smooth = |open: StateSet<_>, _| open.step(Neighbourhood::within(3), |_, near| near > 12);
    let mut open = (0..6).fold(noise, smooth);
    for _ in 0..cells / 1500 {
        let [rows, cols] = [(); 2].map(|()| rng.usize(8..32));
        let corner = Pos::new(rng.usize(..side - rows), rng.usize(..side - cols));
        let room = (0..rows).cartesian_product(0..cols);
        open.extend(room.map(|(row, col)| Pos::new(corner.row + row, corner.col + col)));
    }
    let regions = regions_on(open.moves(FOUR));
    let largest = regions.iter().max_by_key(|region| region.size()).expect("there are rooms");
    let places = largest.members().collect_vec();
    let trips = (0..200).map(|_| [(); 2].map(|()| places[rng.usize(..places.len())])).collect();
    let terrain = |&is_open: &bool| if is_open { Terrain::Land } else { Terrain::Closed };
    Dungeon { map: open.to_grid().map(terrain), trips }
}
