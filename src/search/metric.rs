//! How a search measures distance, and where it keeps the measurements.

use std::fmt::{self, Debug};

use crate::space::Integer;

/// What the distances of a search count: [`Steps`] or [`Costs`]. Sealed.
pub trait Metric: Table<<Self as Metric>::Distance> {
    /// The type of one distance.
    type Distance: Copy + Ord + Debug;
}

pub(crate) trait Table<Distance> {
    /// The distance of a state that the search has reached.
    fn get(&self, index: u32) -> Distance;
}

/// The metric of [`Bfs`](super::Bfs): a number of steps, as `u64`.
#[derive(Clone)]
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
#[derive(Clone)]
pub struct Costs<C> {
    /// How far below the type's greatest value each state's best offer is. A state with no offer
    /// has 0, so the table comes zeroed from the allocator and costs only the pages that are used.
    pub(super) savings: Vec<C>,
    /// The flags of the states to avoid. It is empty until there are some, and clear between runs.
    pub(super) avoided: Vec<bool>,
}

impl<C: Integer> Metric for Costs<C> {
    type Distance = C;
}

impl<C: Integer> Table<C> for Costs<C> {
    #[inline]
    fn get(&self, index: u32) -> C {
        self.savings[index as usize].room_below_max()
    }
}

impl Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Steps").finish_non_exhaustive()
    }
}

impl<C> Debug for Costs<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Costs").finish_non_exhaustive()
    }
}

#[inline(always)]
#[track_caller]
pub(super) fn not_negative<C: Integer>(cost: C) -> C {
    assert!(cost >= C::ZERO, "a cost or an estimate is negative: {cost:?}");
    cost
}
