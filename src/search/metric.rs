//! How a search measures distance, and where it keeps the measurements.

use std::fmt::Debug;

use super::marks::Marks;
use crate::space::Integer;

/// What the distances of a search count: [`Steps`] or [`Costs`]. Sealed.
pub trait Metric: Table<<Self as Metric>::Distance> {
    /// The type of one distance.
    type Distance: Copy + Ord + Debug;
}

pub trait Table<Distance> {
    /// The distance of a state that the search has reached.
    fn get(&self, index: u32) -> Distance;
}

/// The metric of [`Bfs`](super::Bfs): a number of steps, as `u64`.
#[derive(Clone, Debug)]
pub struct Steps(pub(super) Vec<u32>);

impl Metric for Steps {
    type Distance = u64;
}

impl Table<u64> for Steps {
    #[inline]
    fn get(&self, index: u32) -> u64 {
        self.0[index as usize].into()
    }
}

/// The metric of [`Dijkstra`](super::Dijkstra): a sum of costs, in their own type.
#[derive(Clone, Debug)]
pub struct Costs<C> {
    /// The states that have an entry in `best`, final or not.
    pub(super) offered: Marks,
    pub(super) best: Vec<C>,
}

impl<C: Integer> Metric for Costs<C> {
    type Distance = C;
}

impl<C: Integer> Table<C> for Costs<C> {
    #[inline]
    fn get(&self, index: u32) -> C {
        self.best[index as usize]
    }
}
