//! A platform of rolling rocks after 10⁹ rounds of tilting, where each step is a whole grid.

use std::hash::Hash;

use fastrand::Rng;
use gridorbit::prelude::*;
use gridorbit::race::Race;
use rustc_hash::FxHashMap;

use crate::harness::Suite;

const ROUNDS: usize = 1_000_000_000;

pub fn run(suite: &mut Suite) {
    let generate = |cells: usize, seed| {
        let (side, mut rng) = (cells.isqrt(), Rng::with_seed(seed));
        Grid::from_fn(side, side, |_| b"....O#"[rng.usize(..6)])
    };
    let orbit = |start: &Grid<u8>| Orbit::new(start.clone(), |grid| Some(round(grid)));
    let race = Race::new(generate)
        .entry("ours, recorded", move |start| orbit(start).record().nth(ROUNDS as u64).cloned())
        .entry("ours, in constant memory", move |start| orbit(start).nth(ROUNDS as u64))
        .entry("by hand", with_a_map);
    suite.race("Orbit of grids", &[400, 2500], race);

    let race = Race::new(move |cells, seed| generate(cells, seed).map(|&cell| cell == b'.'))
        .entry("ours, of bytes", |start| record_a_scroll(start.map(|&it| u8::from(it))))
        .entry("ours, of bools", |start| record_a_scroll(start.clone()))
        .entry("ours, of chars", |start| {
            record_a_scroll(start.map(|&it| if it { '.' } else { '#' }))
        });
    suite.race("Recording a cheap rule", &[10_000], race);
}

/// A step only moves the top row to the bottom, so the time goes into hashing and keeping the grids.
fn record_a_scroll<T: Clone + Eq + Hash>(start: Grid<T>) -> Fate {
    let scroll = |mut grid: Grid<T>| {
        let cols = grid.cols();
        grid.values_mut().rotate_left(cols);
        Some(grid)
    };
    Orbit::new(start, scroll).record().fate()
}

fn round(platform: Grid<u8>) -> Grid<u8> {
    (0..4).fold(platform, |platform, _| {
        let mut turned = platform.rotated_right();
        for row in 0..turned.rows() {
            turned.row_mut(row).split_mut(|&cell| cell == b'#').for_each(<[_]>::sort_unstable);
        }
        turned
    })
}

fn with_a_map(start: &Grid<u8>) -> Option<Grid<u8>> {
    let (mut first_seen, mut grid) = (FxHashMap::default(), start.clone());
    loop {
        let now = first_seen.len();
        let tail = *first_seen.entry(grid.clone()).or_insert(now);
        if tail < now {
            let wanted = tail + (ROUNDS - tail) % (now - tail);
            return first_seen.into_iter().find(|&(_, step)| step == wanted).map(|(grid, _)| grid);
        }
        grid = round(grid);
    }
}
