//! The states that a search has reached, in the order in which it reached them. A state's index in
//! that list is its *place*. A breadth-first search cuts the list into levels, and level `d` is at
//! distance `d`.
//!
//! A search only appends to the list, which is quick, and a breadth-first search uses it as its queue.
//! A table that finds a state in the list is made when somebody first asks for one, and is kept up to
//! date from then on.

use std::iter;
use std::ops::Range;
use std::sync::OnceLock;

use crate::search::memory::{NumberMap, Pooled, Reusable, bytes_of};
use crate::space::NONE;

#[derive(Clone, Default)]
pub(in crate::search) struct Visits {
    /// The number of the state at each place.
    pub states: Vec<u32>,
    /// The place of each one's parent, or `NONE` for a source. Empty if parents are not kept.
    pub parents: Vec<u32>,
    /// The place at which each level begins.
    pub level_starts: Vec<u32>,
    space_size: usize,
    level_by_state: OnceLock<Pooled<NumberMap<u32>>>,
    place_by_state: OnceLock<Pooled<NumberMap<u32>>>,
    source_by_place: OnceLock<Vec<u32>>,
}

impl Visits {
    #[inline]
    pub fn len(&self) -> u32 {
        self.states.len() as u32
    }

    /// Adds a state to the last level, with the place of its `parent` if parents are kept.
    #[inline(always)]
    pub fn push(&mut self, state: u32, parent: Option<u32>) {
        let place = self.len();
        self.states.push(state);
        if let Some(levels) = self.level_by_state.get_mut() {
            enter_in(levels, state, self.level_starts.len() as u32 - 1);
        }
        let Some(parent) = parent else { return };
        self.parents.push(parent);
        if let Some(places) = self.place_by_state.get_mut() {
            enter_in(places, state, place);
        }
        if let Some(sources) = self.source_by_place.get_mut() {
            sources.push(if parent == NONE { place } else { sources[parent as usize] });
        }
    }

    /// The states that are pushed from now on are one step further away.
    #[inline]
    pub fn begin_level(&mut self) {
        self.level_starts.push(self.len());
    }

    /// Each state with its level.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (u32, u32)> + ExactSizeIterator + '_ {
        let (mut level, mut places) = (0, self.places_of(0));
        (0..self.len()).map(move |place| {
            if !places.contains(&place) {
                // Going forwards, it is the next level, unless that is empty.
                let is_next = place == places.end && !self.places_of(level + 1).is_empty();
                level = if is_next { level + 1 } else { self.level_at(place) };
                places = self.places_of(level);
            }
            (self.states[place as usize], level as u32)
        })
    }

    #[inline]
    pub fn level_of(&self, state: u32) -> Option<u32> {
        let levels = self.level_by_state.get_or_init(|| self.table_of(self.iter()));
        levels.get(state).checked_sub(1)
    }

    fn table_of(&self, entries: impl Iterator<Item = (u32, u32)>) -> Pooled<NumberMap<u32>> {
        let mut table = Pooled::<NumberMap<_>>::new(self.space_size);
        entries.for_each(|(state, value)| enter_in(&mut table, state, value));
        table
    }

    #[inline]
    fn places_of(&self, level: usize) -> Range<u32> {
        self.level_starts[level]..self.level_starts.get(level + 1).map_or(self.len(), |&next| next)
    }

    /// In O(log levels).
    pub fn level_at(&self, place: u32) -> usize {
        self.level_starts.partition_point(|&start| start <= place) - 1
    }
}

/// These need the parents.
impl Visits {
    #[inline]
    pub fn parent(&self, place: u32) -> Option<u32> {
        Some(self.parents[place as usize]).filter(|&parent| parent != NONE)
    }

    /// The places from this one back to its source.
    pub fn way_back(&self, place: u32) -> impl Iterator<Item = u32> + '_ {
        iter::successors(Some(place), |&place| self.parent(place))
    }

    #[inline]
    pub fn place_of(&self, state: u32) -> Option<u32> {
        let make = || self.table_of(self.states.iter().copied().zip(0..));
        self.place_by_state.get_or_init(make).get(state).checked_sub(1)
    }

    /// The place of the source at which the way back from this one ends.
    pub fn source(&self, place: u32) -> u32 {
        let sources = self.source_by_place.get_or_init(|| {
            let mut sources = vec![0; self.states.len()];
            for place in self.parents_first() {
                sources[place as usize] =
                    self.parent(place).map_or(place, |it| sources[it as usize]);
            }
            sources
        });
        sources[place as usize]
    }

    /// Every place, each after its parent. That is their own order, unless some have got new parents.
    pub fn parents_first(&self) -> Vec<u32> {
        let mut order = Vec::with_capacity(self.states.len());
        let mut is_listed = vec![false; self.states.len()];
        for place in 0..self.len() {
            let begin = order.len();
            order.extend(self.way_back(place).take_while(|&it| !is_listed[it as usize]));
            order[begin..].iter().for_each(|&it| is_listed[it as usize] = true);
            order[begin..].reverse();
        }
        order
    }

    /// Gives a state that is in the list another parent.
    pub fn set_parent(&mut self, state: u32, parent: u32) {
        let place = self.place_of(state).expect("the state is in the list");
        self.parents[place as usize] = parent;
        self.source_by_place.take();
    }
}

/// A table holds each number plus 1, since 0 stands for none.
#[inline]
fn enter_in(table: &mut NumberMap<u32>, state: u32, number: u32) {
    *table.entry(state) = number + 1;
}

impl Reusable for Visits {
    fn fit(&mut self, size: usize) {
        self.space_size = size;
        self.begin_level(); // Level 0, for the sources.
    }

    fn clear(&mut self) {
        self.states.clear();
        self.parents.clear();
        self.level_starts.clear();
        self.level_by_state.take();
        self.place_by_state.take();
        self.source_by_place.take();
    }

    fn bytes_used(&self) -> usize {
        bytes_of(&self.states) + bytes_of(&self.parents) + bytes_of(&self.level_starts)
    }
}
