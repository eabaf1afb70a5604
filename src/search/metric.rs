//! What a search measures, and what its result asks of the tables that hold the measurements.

use std::fmt::Debug;
use std::iter;

use crate::space::Bits;

/// What the distances of a search count: [`Steps`](super::Steps) or [`Costs`](super::Costs). Sealed.
pub trait Metric: Measurements<<Self as Metric>::Distance> {
    /// The type of one distance.
    type Distance: Copy + Ord + Debug;
}

pub(crate) trait Measurements<Distance> {
    fn is_reached(&self, number: u32) -> bool;

    /// The distance of a state that has been reached.
    fn distance_at(&self, number: u32) -> Distance;

    /// Unless the tables are crowded, it holds every state that has been reached, and maybe others.
    fn log(&self) -> &[u32];

    #[inline]
    fn reached(&self) -> impl Iterator<Item = u32> {
        self.passing(|number| self.is_reached(number))
    }

    /// The states that pass `test`, which those with no mark in the tables must fail.
    #[inline]
    fn passing(&self, test: impl Fn(u32) -> bool) -> impl Iterator<Item = u32> {
        let (all, log) = (self.table_len_if_crowded(), self.log());
        let mut places = 0..all.unwrap_or(log.len());
        // The test of a `filter` would be a call for each state.
        iter::from_fn(move || {
            loop {
                let at = places.next()?;
                let number = if all.is_some() { at as u32 } else { log[at] };
                if test(number) {
                    return Some(number);
                }
            }
        })
    }

    /// Those at a distance of at most `most`, if that is given, in a space of this `size`.
    fn reached_within(&self, size: usize, most: Option<Distance>) -> Bits;

    /// A distance that a state might have though it has not been reached, and no such state is nearer.
    /// Needs the search to have been cut short.
    fn least_unreached(&self) -> Option<Distance>;

    /// The length of the tables, if a pass over them costs no more than the search did.
    fn table_len_if_crowded(&self) -> Option<usize>;

    fn clear(&mut self);
}
