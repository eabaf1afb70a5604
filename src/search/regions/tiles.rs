//! A fast path for the regions of the four moves of the plane, on tiles of 8 × 8 cells.

use crate::search::bit_tiles::BitTiles;
use crate::space::{Groups, Plane};

/// Floods from each open cell that no earlier flood has covered. No distances are asked for, so a
/// flood fills all that it can of one tile before it goes on to the next.
pub(super) fn regions(plane: Plane<'_>) -> Groups {
    let tiling = BitTiles::new(plane);
    let mut free = tiling.pack(|cells| {
        let eight_walls = |at: usize| plane.walls.get(cells.start / 8 + at).copied().unwrap_or(0);
        let walls = u16::from_le_bytes([eight_walls(0), eight_walls(1)]) >> (cells.start % 8);
        [(!walls & ((1 << cells.len()) - 1)) as u8]
    });
    let (mut regions, mut pending) = (Groups::new(), Vec::new());
    regions.numbers.reserve(plane.exits.len());
    for (seed_tile, strip) in tiling.strips() {
        while let seeds @ 1.. = free[seed_tile][0] & strip {
            pending.push((seed_tile, 1 << seeds.trailing_zeros()));
            while let Some((tile, arrivals)) = pending.pop() {
                let [room] = free[tile];
                let (mut filled, mut grown) = (0, arrivals & room);
                while grown != filled {
                    filled = grown;
                    grown |= tiling.spread(tile, filled)[0].1 & room;
                }
                free[tile] = [room ^ filled];
                regions.numbers.extend(tiling.cells(tile, filled));
                for &(to, arrivals) in &tiling.spread(tile, filled)[1..] {
                    if arrivals & free[to][0] != 0 {
                        pending.push((to, arrivals));
                    }
                }
            }
            regions.close();
        }
    }
    regions
}
