//! What a search measures, and what its result asks of the tables that hold the measurements.

use std::fmt::Debug;

use crate::space::Bits;

/// What the distances of a search count: [`Steps`](super::Steps) or [`Costs`](super::Costs). Sealed.
pub trait Metric: Measurements<<Self as Metric>::Distance> {
    /// The type of one distance.
    type Distance: Copy + Ord + Debug;
}

pub(crate) trait Measurements<Distance> {
    fn is_reached(&self, number: u32) -> bool;

    /// The distance of a state that has been reached.
    fn get(&self, number: u32) -> Distance;

    fn reached(&self) -> impl Iterator<Item = u32>;

    /// Those at a distance of at most `most`, if that is given, in a space of this `size`.
    fn reached_within(&self, size: usize, most: Option<Distance>) -> Bits;

    /// The length of the tables, if a pass over them costs no more than the search did.
    fn table_len_if_crowded(&self) -> Option<usize>;

    fn clear(&mut self);
}

/// The states that a search may have reached: all, if it is crowded, and otherwise those in its log.
#[inline]
pub(super) fn candidates(all: Option<usize>, log: &[u32]) -> impl Iterator<Item = u32> {
    (0..all.unwrap_or(log.len())).map(move |at| if all.is_some() { at as u32 } else { log[at] })
}
