//! The distance of every cell from the nearest of a crowd of sources. Every entry starts from the map.

use std::collections::VecDeque;

use fastrand::Rng;
use gridorbit::prelude::*;
use gridorbit::race::Race;
use gridorbit::search::Distances;

use crate::by_hand::UNREACHED;
use crate::grids::SIZES;
use crate::harness::Suite;

pub fn run(suite: &mut Suite) {
    suite.race("BFS from a set/1% sources, open", SIZES, crowd(1, 0));
    suite.race("BFS from a set/1% sources, walled", SIZES, crowd(1, 25));
    suite.race("BFS from a set/90% sources", SIZES, crowd(90, 0));
}

fn crowd(sources: u8, walls: u8) -> Race<'static, Grid<u8>, Vec<u32>> {
    let table = |map: &Grid<u8>, wave: Distances<_>| {
        map.positions().map(|pos| wave.distance(pos).map_or(UNREACHED, |it| it as u32)).collect()
    };
    Race::new(move |cells, seed| {
        let mut rng = Rng::with_seed(seed);
        Grid::from_fn(cells.isqrt(), cells.isqrt(), |_| match rng.u8(..100) {
            roll if roll < sources => b'S',
            roll if roll < sources + walls => b'#',
            _ => b'.',
        })
    })
    .entry("by hand", with_a_deque)
    .entry("tuned, a flat queue", |map| with_a_flat_queue(map.values(), map.cols()))
    .entry_with(
        "ours",
        |map| {
            let search = Bfs::new(map.cells()).source_set(&map.set_of(|&cell| cell == b'S'));
            search.run_on(map.moves(FOUR, |&cell| cell != b'#'))
        },
        table,
    )
}

fn with_a_deque(map: &Grid<u8>) -> Vec<u32> {
    let (rows, cols, map) = (map.rows(), map.cols(), map.values());
    let (mut distances, mut queue) = (vec![UNREACHED; map.len()], VecDeque::new());
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        if map[row * cols + col] == b'S' {
            distances[row * cols + col] = 0;
            queue.push_back((row, col));
        }
    }
    while let Some((row, col)) = queue.pop_front() {
        let distance = distances[row * cols + col] + 1;
        let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (row, col) in [(above, col), (row, col + 1), (row + 1, col), (row, left)] {
            let at = (row < rows && col < cols).then(|| row * cols + col);
            if let Some(at) = at.filter(|&at| distances[at] == UNREACHED && map[at] != b'#') {
                distances[at] = distance;
                queue.push_back((row, col));
            }
        }
    }
    distances
}

/// The queue holds 32-bit numbers, and never grows or wraps.
fn with_a_flat_queue(map: &[u8], cols: usize) -> Vec<u32> {
    let (mut distances, mut queue) = (vec![UNREACHED; map.len()], Vec::with_capacity(map.len()));
    for at in (0..map.len()).filter(|&at| map[at] == b'S') {
        distances[at] = 0;
        queue.push(at as u32);
    }
    let mut head = 0;
    while let Some(&from) = queue.get(head) {
        head += 1;
        let (from, col) = (from as usize, (from % cols as u32) as usize);
        let distance = distances[from] + 1;
        for (is_inside, to) in [
            (from >= cols, from.wrapping_sub(cols)),
            (col + 1 < cols, from + 1),
            (from + cols < map.len(), from + cols),
            (col > 0, from.wrapping_sub(1)),
        ] {
            if is_inside && distances[to] == UNREACHED && map[to] != b'#' {
                distances[to] = distance;
                queue.push(to as u32);
            }
        }
    }
    distances
}
