//! A fast path for the regions of the four moves of the plane, on tiles of 8 × 8 cells.

use super::bit_tiles::{TileMoves, Tiling};
use crate::space::{Lists, Plane};

/// Floods from each open cell that no earlier flood has covered. No distances are asked for, so a
/// flood fills all that it can of one tile before it goes on to the next.
pub(in crate::search) fn regions_on_tiles(plane: Plane<'_>) -> Lists {
    let (tiling, moves) = (Tiling::new(plane), TileMoves::new(plane));
    let mut free = tiling.tile(&plane.open_cells());
    let (mut regions, mut pending) = (Lists::new(), Vec::new());
    regions.items.reserve(plane.rows * plane.cols);
    for (seed_tile, strip) in tiling.strips() {
        while let seeds @ 1.. = free[seed_tile] & strip {
            pending.push((seed_tile, 1 << seeds.trailing_zeros()));
            while let Some((tile, arrivals)) = pending.pop() {
                let room = free[tile];
                let (mut filled, mut grown) = (0, arrivals & room);
                while grown != filled {
                    filled = grown;
                    grown |= moves.spread(tile, filled)[0].1 & room;
                }
                free[tile] = room ^ filled;
                regions.items.extend(tiling.cells(tile, filled));
                for &(to, arrivals) in &moves.spread(tile, filled)[1..] {
                    if arrivals & free[to] != 0 {
                        pending.push((to, arrivals));
                    }
                }
            }
            regions.close();
        }
    }
    regions
}
