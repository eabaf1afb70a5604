//! Sets of up to 64 numbers in one word.

use std::iter;

/// The places of the bits that are set in `word`, lowest first.
#[inline]
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = u32> + Clone {
    iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(lowest)
    })
}

/// The lowest bit of each byte of `word`, side by side.
#[inline]
pub(crate) fn pack(word: u64) -> u64 {
    // The product gathers them in its top byte.
    (word & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
