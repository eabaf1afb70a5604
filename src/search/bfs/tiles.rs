//! A fast path for the four moves of the plane: the same search, on tiles of 8 × 8 cells.

use std::mem;

use super::levels::{Levels, UNSEEN, mark_of};
use crate::search::bit_tiles::{BitTiles, eight_bits};
use crate::space::Plane;

/// Tiling costs a pass over the space, and needs a wide frontier: in the open plane, the square of
/// a frontier is several times the area behind it.
#[inline]
pub(super) fn would_pay(levels: &Levels) -> bool {
    let width = levels.frontier().len();
    let is_wide = width > 16 && width.saturating_mul(width) > levels.marks.count();
    is_wide && levels.marks.is_crowd() && levels.depth < levels.limit
}

/// Advances until the frontier is empty or at the limit. It keeps no order within a level.
pub(super) fn advance_to_the_end(plane: Plane<'_>, levels: &mut Levels) {
    let Levels { marks, head, depth, limit, .. } = levels;
    let tiling = BitTiles::new(plane);
    let tiles = tiling.pack(
        #[inline(always)]
        |cells| {
            let marks = &marks.table[cells];
            [
                eight_bits(marks, |mark| mark != UNSEEN),
                eight_bits(marks, |mark| mark == mark_of(*depth)),
            ]
        },
    );
    let mut seen = Vec::from_iter(tiles.iter().map(|&[seen, _]| seen));
    let mut frontier = Vec::from_iter(tiles.iter().map(|&[_, newest]| newest).enumerate());
    frontier.retain(|&(_, bits)| bits != 0);

    // The next level: its cells in each tile, and a list of the tiles that have any.
    let (mut next, mut listed) = (vec![0; seen.len()], vec![0; seen.len() + 1]);
    let mut count = marks.count();
    while !frontier.is_empty() && depth < limit {
        let mut len = 0;
        for (tile, bits) in frontier.drain(..) {
            for (to, arrivals) in tiling.spread(tile, bits) {
                let (fresh, earlier) = (arrivals & !seen[to], next[to]);
                // Writing a tile and taking it back is cheaper than a mispredicted branch.
                listed[len] = to;
                len += usize::from((earlier == 0) & (fresh != 0));
                next[to] = earlier | fresh;
            }
        }
        *depth += 1;
        for &tile in &listed[..len] {
            let bits = mem::take(&mut next[tile]);
            seen[tile] |= bits;
            frontier.push((tile, bits));
            for cell in tiling.cells(tile, bits) {
                marks.table[cell as usize] = mark_of(*depth);
                count += 1;
            }
        }
    }

    marks.log.clear();
    marks.log.extend(frontier.into_iter().flat_map(|(tile, bits)| tiling.cells(tile, bits)));
    (*head, marks.unlogged) = (0, count - marks.log.len());
}
