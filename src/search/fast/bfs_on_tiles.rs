//! A fast path for the four moves of the plane: the same search, on tiles of 8 × 8 cells.

use std::mem;
use std::sync::Arc;

use super::bit_tiles::{TileMoves, Tiling};
use super::tile_depths::{Tile, TileDepths};
use crate::search::loops::BfsStepper;
use crate::search::result::{Distances, Outcome, Record};
use crate::space::{Bits, Plane, SearchSpace};

/// Tiles need a wide frontier. In the open plane, the square of its `width` is several times the
/// `count` of cells behind it.
#[inline]
pub(super) fn tiles_would_pay(width: usize, count: usize) -> bool {
    width > 16 && width.saturating_mul(width) > count
}

/// Searches until the frontier is empty or at the limit. It keeps no order within a level.
pub(super) fn finish_on_tiles<S: SearchSpace, R: Record, A>(
    search: BfsStepper<S, R, A>,
    sets: [Option<Bits>; 2],
    plane: Plane<'_>,
) -> Distances<S, u64, R> {
    let BfsStepper { mut reached, seen, frontier, mut distance, limit, .. } = search;
    let (size, visits) = (plane.rows * plane.cols, &mut *reached.visits);
    let [mut sources, avoided] = sets.map(|set| set.unwrap_or_else(|| Bits::new(size)));
    let mut free = plane.open_cells();
    for shut in [&seen.to_bits(size), &avoided, &sources] {
        free.combine(shut, |a, b| a & !b);
    }
    // From here on the frontier is on tiles, and no longer among the visits.
    visits.states.drain(frontier.start as usize..).for_each(|cell| _ = sources.insert(cell));

    let tiling = Tiling::new(plane);
    let mut wave = Wave::new(TileMoves::new(plane), tiling.tile(&free), tiling.tile(&sources));
    let mut tiles = vec![Tile::default(); tiling.len()];
    reached.outcome = loop {
        let frontier = wave.descend();
        for &(tile, cells) in frontier {
            if !tiles[tile].stamp(cells, distance as u32) {
                visits.level_starts.resize(distance as usize + 1, visits.len());
                tiling.cells(tile, cells).for_each(|cell| visits.push(cell, None));
            }
        }
        if distance == limit && !frontier.is_empty() {
            break Outcome::Limited;
        }
        if !wave.spread() {
            break Outcome::Exhausted;
        }
        distance += 1;
    };
    reached.horizon = Some(distance + 1);
    let depths = TileDepths::new(tiling, tiles);
    reached.count = visits.states.len() + depths.stamped.len();
    reached.packed = Some(Arc::new(depths));
    reached
}

/// Its lists are written without a branch: an entry is always stored, and counted only if it is wanted.
struct Wave {
    moves: TileMoves,
    /// For each tile, the cells that may still be entered, and those of the next level.
    free: Vec<u64>,
    next: Vec<u64>,
    /// The tiles of the next level, some of them more than once.
    listed: Vec<u32>,
    listed_len: usize,
    /// Each tile of this level, with its cells.
    frontier: Vec<(usize, u64)>,
    frontier_len: usize,
}

impl Wave {
    fn new(moves: TileMoves, free: Vec<u64>, next: Vec<u64>) -> Self {
        let listed = Vec::from_iter((0..next.len() as u32).filter(|&at| next[at as usize] != 0));
        let (listed_len, frontier) = (listed.len(), Vec::new());
        Self { moves, free, next, listed, listed_len, frontier, frontier_len: 0 }
    }

    /// Makes the next level the frontier.
    #[inline(never)]
    fn descend(&mut self) -> &[(usize, u64)] {
        let frontier = at_least(&mut self.frontier, self.listed_len.min(self.free.len()));
        let (next, free, mut len) = (&mut self.next[..self.free.len()], &mut self.free[..], 0);
        for &tile in &self.listed[..self.listed_len] {
            let tile = tile as usize;
            let cells = mem::take(&mut next[tile]);
            free[tile] &= !cells;
            frontier[len] = (tile, cells);
            len += usize::from(cells != 0);
        }
        self.frontier_len = len;
        &frontier[..len]
    }

    /// Finds the next level, and says whether there is one.
    #[inline(never)]
    fn spread(&mut self) -> bool {
        let listed = at_least(&mut self.listed, 5 * self.frontier_len);
        let (next, free, mut len) = (&mut self.next[..self.free.len()], &self.free[..], 0);
        for &(tile, cells) in &self.frontier[..self.frontier_len] {
            let (slots, mut used) = (&mut listed[len..][..5], 0);
            for (to, arrivals) in self.moves.spread(tile, cells) {
                let fresh = arrivals & free[to];
                next[to] |= fresh;
                slots[used] = to as u32;
                used += usize::from(fresh != 0);
            }
            len += used;
        }
        self.listed_len = len;
        len > 0
    }
}

fn at_least<T: Clone + Default>(list: &mut Vec<T>, len: usize) -> &mut [T] {
    list.resize(len.max(list.len()), T::default());
    list
}
