//! What a search measures, and what its result asks of the tables that hold the measurements.

use std::fmt::Debug;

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

    /// The length of the tables, if a pass over them costs no more than the search did.
    fn table_len_if_crowded(&self) -> Option<usize>;

    fn clear(&mut self);
}
