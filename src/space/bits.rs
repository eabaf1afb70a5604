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
