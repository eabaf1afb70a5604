//! Fast paths for the four moves of the plane, which advance a whole tile at a time.

use std::mem;

use super::tiling::Tiling;
use crate::space::{Flood, Groups, Numbered};

/// Advances `flood` for as long as its tiles hold enough of it to pay. Returns how many cells it
/// stamped.
pub(super) fn rush(tiling: &Tiling, flood: Flood<'_>) -> usize {
    let Flood { front: cells, depth, stop, reached: flags, stamps } = flood;
    // Packing the flags with the front and without it finds its tiles with no division.
    let with_front = tiling.pack(flags, u8::from);
    cells.drain(..).for_each(|cell| flags[cell.number as usize] = false);
    let mut reached = tiling.pack(flags, u8::from);
    let mut offered: Vec<_> =
        with_front.iter().zip(&reached).map(|([all], [old])| all ^ old).collect();

    // The tiles with an offer are in the first `len` places.
    let mut listed: Vec<_> = (0..offered.len()).filter(|&tile| offered[tile] != 0).collect();
    let mut len = listed.len();
    listed.resize(offered.len() + 1, 0);
    let (mut front, mut stamped, mut pays) = (Vec::new(), 0, true);
    loop {
        front.clear();
        for &tile in &listed[..len] {
            reached[tile][0] |= offered[tile];
            front.push((tile, mem::take(&mut offered[tile])));
        }
        if !pays || len == 0 || *depth == stop {
            break;
        }
        let (before, stamp) = (stamped, *depth);
        len = 0;
        for &(tile, bits) in &front {
            for cell in tiling.cells(tile, bits) {
                stamps[cell as usize] = stamp;
                stamped += 1;
            }
            for (to, arrivals) in tiling.spread(tile, bits) {
                let (fresh, earlier) = (arrivals & !reached[to][0], offered[to]);
                listed[len] = to;
                len += usize::from((earlier == 0) & (fresh != 0));
                offered[to] = earlier | fresh;
            }
        }
        pays = 2 * (stamped - before) >= 3 * front.len();
        *depth += 1;
    }

    for (tile, bits) in front {
        cells.extend(tiling.cells(tile, bits).map(Numbered::bare));
    }
    tiling.unpack(&reached, flags);
    stamped
}

/// Floods from each cell in `open` that no earlier flood has covered. No distances are asked for,
/// so a flood fills all that it can of one tile before it goes on to the next.
pub(super) fn partition(tiling: &Tiling, open: &[bool]) -> Groups {
    let mut free = tiling.pack(open, u8::from);
    let (mut regions, mut pending) = (Groups::new(), Vec::new());
    regions.numbers.reserve(open.len());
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
