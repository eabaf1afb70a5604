//! A box in the plane as tiles of 8 × 8 cells, one word each, so that four shifts move every cell
//! of a tile at once. Bit `8 * row + col` is a cell, and a ring of empty tiles surrounds the box.

use std::array;
use std::ops::Range;

use crate::space::{Plane, pack, set_bits};

pub(super) struct BitTiles {
    rows: usize,
    cols: usize,
    /// Tiles in a row, the ring included.
    across: usize,
    /// The cells of each tile that may move up, right, down and left.
    exits: Vec<[u64; 4]>,
    /// The number of each tile's top left cell, and what each bit adds to that.
    corners: Vec<u32>,
    within: [u32; 64],
}

impl BitTiles {
    pub fn new(Plane { rows, cols, exits, .. }: Plane<'_>) -> Self {
        let across = cols.div_ceil(8) + 2;
        let len = (rows.div_ceil(8) + 2) * across;
        let corner =
            |tile: usize| (tile / across * cols + tile % across).wrapping_sub(cols + 1) as u32;
        let corners = (0..len).map(|tile| corner(tile).wrapping_mul(8)).collect();
        let within = array::from_fn(|bit| (bit / 8 * cols + bit % 8) as u32);
        let mut tiling = Self { rows, cols, across, exits: Vec::new(), corners, within };
        tiling.exits = tiling.pack(|cells| {
            let word = u64::from_le_bytes(padded(&exits[cells]));
            array::from_fn(|side| pack(word >> side) as u8)
        });
        tiling
    }

    /// `N` words for each tile. `strip(cells)` gives their bits for up to eight cells in a row.
    #[inline(always)]
    pub fn pack<const N: usize>(&self, strip: impl Fn(Range<usize>) -> [u8; N]) -> Vec<[u64; N]> {
        let mut tiles = vec![[0; N]; self.corners.len()];
        for row in 0..self.rows {
            let add = |tile: &mut [u64; N], bytes: [u8; N]| {
                for (word, byte) in tile.iter_mut().zip(bytes) {
                    *word |= u64::from(byte) << (row % 8 * 8);
                }
            };
            let (whole, rest) = tiles[self.first_tile(row)..].split_at_mut(self.cols / 8);
            let mut cell = row * self.cols;
            for tile in whole {
                add(tile, strip(cell..cell + 8));
                cell += 8;
            }
            add(&mut rest[0], strip(cell..cell + self.cols % 8));
        }
        tiles
    }

    /// Where the cells `bits` of `tile` lead: within it first, and then into the tiles round it.
    #[inline(always)]
    pub fn spread(&self, tile: usize, bits: u64) -> [(usize, u64); 5] {
        const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
        let [up, right, down, left] = self.exits[tile];
        let (up, right, down, left) = (up & bits, right & bits, down & bits, left & bits);
        let (off_left, off_right) = (left & LEFT_COLUMN, right & LEFT_COLUMN << 7);
        [
            (tile, up >> 8 | (right ^ off_right) << 1 | down << 8 | (left ^ off_left) >> 1),
            (tile - self.across, up << 56),
            (tile + 1, off_right >> 7),
            (tile + self.across, down >> 56),
            (tile - 1, off_left << 7),
        ]
    }

    /// The numbers of the cells `bits` of `tile`.
    #[inline(always)]
    pub fn cells(&self, tile: usize, bits: u64) -> impl Iterator<Item = u32> {
        let corner = self.corners[tile];
        set_bits(bits).map(move |bit| corner + self.within[bit as usize])
    }

    /// Each row of each tile, in reading order: the tile, and the bits of the row.
    pub fn strips(&self) -> impl Iterator<Item = (usize, u64)> {
        (0..self.rows).flat_map(move |row| {
            let tiles = self.first_tile(row)..self.first_tile(row) + self.across - 2;
            tiles.map(move |tile| (tile, 0xFF << (row % 8 * 8)))
        })
    }

    fn first_tile(&self, row: usize) -> usize {
        (row / 8 + 1) * self.across + 1
    }
}

/// A bit for each of up to eight `values` that passes `test`, which the default value must not.
#[inline(always)]
pub(super) fn eight_bits<T: Copy + Default>(values: &[T], test: impl Fn(T) -> bool) -> u8 {
    pack(u64::from_le_bytes(padded(values).map(|value| test(value).into()))) as u8
}

#[inline(always)]
fn padded<T: Copy + Default>(values: &[T]) -> [T; 8] {
    values
        .try_into()
        .unwrap_or_else(|_| array::from_fn(|at| values.get(at).copied().unwrap_or_default()))
}
