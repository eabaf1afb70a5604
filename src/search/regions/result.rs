//! Regions, as a user sees them.

use std::borrow::Borrow;
use std::fmt;

use crate::space::{Partition, SearchSpace};

/// What [`regions`](super::regions()) found. The ids count from 0, in the order of each region's first seed.
#[derive(Clone)]
#[must_use]
pub struct Regions<S> {
    pub(super) partition: Partition<S>,
}

impl<S: SearchSpace> Regions<S> {
    /// The number of regions.
    #[must_use]
    pub fn count(&self) -> usize {
        self.partition.members.count()
    }

    /// The region with this id, if there is one.
    #[must_use]
    pub fn get(&self, id: usize) -> Option<Region<'_, S>> {
        (id < self.count()).then_some(Region { regions: self, id })
    }

    /// The region that holds `state`, or `None` if no seed reaches it.
    #[must_use]
    pub fn region_of(&self, state: impl Borrow<S::State>) -> Option<Region<'_, S>> {
        self.get(self.partition.id_of(state.borrow())?)
    }

    /// Every region, in the order of their ids.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Region<'_, S>> {
        (0..self.count()).map(|id| Region { regions: self, id })
    }
}

impl<S: fmt::Debug> fmt::Debug for Regions<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Regions")
            .field("space", &self.partition.space)
            .field("count", &self.partition.members.count())
            .finish_non_exhaustive()
    }
}

/// One of some [`Regions`].
pub struct Region<'a, S> {
    regions: &'a Regions<S>,
    id: usize,
}

impl<'a, S: SearchSpace> Region<'a, S> {
    /// Its id, below [`Regions::count`].
    #[must_use]
    pub fn id(self) -> usize {
        self.id
    }

    /// How many states it holds.
    #[must_use]
    pub fn size(self) -> usize {
        self.members().len()
    }

    /// Its states, from its first seed on. After [`regions`](super::regions()), they come in order of distance from it.
    pub fn members(self) -> impl ExactSizeIterator<Item = S::State> + use<'a, S> {
        self.regions.partition.states(self.id)
    }
}

// Not derived, because a region can be copied and printed even if its space cannot.
impl<S> Copy for Region<'_, S> {}

impl<S> Clone for Region<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: SearchSpace> fmt::Debug for Region<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Region").field("id", &self.id).field("size", &self.size()).finish()
    }
}
