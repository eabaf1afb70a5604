//! What grids and fields do with their values, which both keep in the order of their cells' numbers.

use std::borrow::Borrow;

use super::strides::Block;
use crate::space::{Space, set_bits, word_of};

/// The cells that hold `value`, in order.
#[inline]
pub(crate) fn find_all<S: Space + Copy, T: PartialEq, V: Borrow<T> + Clone>(
    space: S,
    values: &[T],
    value: V,
) -> impl Iterator<Item = S::State> + Clone + use<'_, S, T, V> {
    values.chunks(64).enumerate().flat_map(move |(chunk, cells)| {
        set_bits(word_of(cells, |cell| cell == value.borrow()))
            .map(move |place| space.state_at(64 * chunk + place as usize))
    })
}

/// Copies `values` into `padded`, which has these `sides`, leaving a `margin` all round.
pub(crate) fn copy_inside<T: Clone, const N: usize>(
    mut values: &[T],
    padded: &mut [T],
    sides: [usize; N],
    margin: usize,
) {
    if values.is_empty() {
        return;
    }
    let inside = Block { depths: sides.map(|side| margin..side - margin), striped: None };
    inside.for_each_run(sides, |run| {
        let (now, later) = values.split_at(run.len());
        padded[run].clone_from_slice(now);
        values = later;
    });
}
