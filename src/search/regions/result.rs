//! Regions, as a user sees them.

use std::borrow::Borrow;
use std::fmt;

use crate::space::{Component, Partition, SearchSpace, Space, StateMap};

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
    pub fn get(&self, id: usize) -> Option<Component<'_, S>> {
        self.partition.get(id)
    }

    /// The region that holds `state`, or `None` if no seed reaches it.
    #[must_use]
    pub fn region_of(&self, state: impl Borrow<S::State>) -> Option<Component<'_, S>> {
        self.partition.part_of(state.borrow())
    }

    /// Every region, in the order of their ids.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Component<'_, S>> + ExactSizeIterator {
        self.partition.iter()
    }
}

impl<S: Space + Clone> Regions<S> {
    /// For every state of the space, the id of its region, if it is in one.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let sea: Grid<char> = "#.#\n..#".parse()?;
    /// let islands = regions_on(sea.moves(FOUR, |&cell| cell == '#')).to_map();
    /// assert_eq!(islands.render(|id| id.map_or('~', |id| ['a', 'b'][id])), "a~b\n~~b");
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    pub fn to_map(&self) -> StateMap<S, Option<usize>> {
        self.partition.to_map()
    }
}

impl<S: fmt::Debug> fmt::Debug for Regions<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.partition.summarise("Regions", f)
    }
}
