//! A fast path for the four moves of the plane: the same search, on tiles of 8 × 8 cells.

use std::mem;

use super::levels::{Levels, Sets, mark_of};
use super::tile_depths::{Tile, TileDepths};
use crate::search::Outcome;
use crate::search::bit_tiles::{TileMoves, Tiling};
use crate::space::Plane;

/// Tiling costs a pass over the space, as a set does. Without one it needs a wide frontier: in the open
/// plane, the square of a frontier is several times the area behind it.
#[inline]
pub(super) fn tiles_would_pay(plane: Plane<'_>, levels: &Levels) -> bool {
    let width = levels.frontier().len();
    let is_wide = width > 16 && width.saturating_mul(width) > levels.marks.count();
    let is_worth_a_pass = is_wide && levels.marks.is_crowd() && levels.depth < levels.limit;
    (is_worth_a_pass || levels.sets.is_some()) && plane.rows.min(plane.cols) >= 8
}

/// Searches until the frontier is empty or at the limit. It keeps no order within a level.
pub(super) fn finish_on_tiles(plane: Plane<'_>, levels: &mut Levels) -> Outcome<u32> {
    let size = plane.rows * plane.cols;
    let Sets { mut sources, avoided } = levels.sets.take().unwrap_or_else(|| Sets::new(size));
    levels.frontier().iter().for_each(|&cell| _ = sources.insert(cell));
    let mut reached = levels.marked_within(u32::MAX);
    reached.combine(&sources, |a, b| a | b);
    let mut free = plane.open_cells();
    levels.avoided.iter().for_each(|&cell| _ = free.remove(cell));
    [&avoided, &reached].into_iter().for_each(|shut| free.combine(shut, |a, b| a & !b));

    let tiling = Tiling::new(plane);
    let mut wave = Wave::new(TileMoves::new(plane), tiling.tile(&free), tiling.tile(&sources));
    let mut tiles = vec![Tile::default(); tiling.len()];
    let outcome = loop {
        let frontier = wave.descend();
        for &(tile, cells) in frontier {
            if !tiles[tile].stamp(cells, levels.depth) {
                note_late(levels, tiling.cells(tile, cells));
            }
        }
        if levels.depth == levels.limit && !frontier.is_empty() {
            break Outcome::Limited;
        }
        if !wave.spread() {
            break Outcome::Exhausted;
        }
        levels.depth += 1;
    };

    free.combine(&tiling.untile(&wave.free), |before, after| before ^ after);
    reached.combine(&free, |a, b| a | b);
    levels.tile_depths = Some(TileDepths { tiling, tiles, reached });
    outcome
}

#[cold]
fn note_late(levels: &mut Levels, cells: impl Iterator<Item = u32>) {
    for cell in cells {
        levels.marks.table[cell as usize] = mark_of(levels.depth);
        levels.marks.log.push(cell);
    }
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
