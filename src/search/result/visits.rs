//! The states that a search has reached, in the order in which it reached them. A state's index in that
//! list is its *place*. A breadth-first search cuts the list into levels, and level `d` is at distance `d`.
//!
//! A search only appends to the list, which is quick, and a breadth-first search uses it as its queue.
//! A table that finds a state in the list is made when somebody first asks for one.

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
    level_by_state: OnceLock<TableByState>,
    place_by_state: OnceLock<TableByState>,
    source_by_place: OnceLock<Vec<u32>>,
}

impl Visits {
    #[inline]
    pub fn len(&self) -> u32 {
        self.states.len() as u32
    }

    /// Adds a state to the last level, with the place of its `parent` if parents are kept. Before anyone
    /// asks about it, call [`update_tables`](Self::update_tables).
    #[inline(always)]
    pub fn push(&mut self, state: u32, parent: Option<u32>) {
        self.states.push(state);
        if let Some(parent) = parent {
            self.parents.push(parent);
        }
    }

    /// The states that are pushed from now on are one step further away.
    #[inline]
    pub fn begin_level(&mut self) {
        self.level_starts.push(self.len());
    }

    /// Enters the newest states, which must all be in the last level, in the tables that have been made.
    #[inline(always)]
    pub fn update_tables(&mut self) {
        if let Some(levels) = self.level_by_state.get_mut() {
            levels.extend(&self.states, |_| self.level_starts.len() as u32 - 1);
        }
        if !self.parents.is_empty() {
            self.update_tables_of_paths();
        }
    }

    /// Each state with its level.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (u32, u32)> + ExactSizeIterator + '_ {
        let (mut places, mut level) = (0..0, 0);
        (0..self.len()).map(move |place| {
            if !places.contains(&place) {
                level = self.level_at(place);
                places = self.places_of(level);
            }
            (self.states[place as usize], level as u32)
        })
    }

    #[inline]
    pub fn level_of(&self, state: u32) -> Option<u32> {
        let levels = self.level_by_state.get_or_init(|| {
            let mut levels = TableByState::new(self.space_size);
            for level in 0..self.level_starts.len() {
                levels.extend(&self.states[..self.places_of(level).end as usize], |_| level as u32);
            }
            levels
        });
        levels.get(state)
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
        let places = self.place_by_state.get_or_init(|| {
            let mut places = TableByState::new(self.space_size);
            places.extend(&self.states, |place| place);
            places
        });
        places.get(state)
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

    fn update_tables_of_paths(&mut self) {
        if let Some(places) = self.place_by_state.get_mut() {
            places.extend(&self.states, |place| place);
        }
        if let Some(sources) = self.source_by_place.get_mut() {
            for (place, &parent) in (sources.len() as u32..).zip(&self.parents[sources.len()..]) {
                sources.push(if parent == NONE { place } else { sources[parent as usize] });
            }
        }
    }
}

impl Reusable for Visits {
    fn fit(&mut self, size: usize) {
        self.space_size = size;
        self.begin_level();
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

/// A number for each of the first `len` states of the list. It is stored plus 1.
#[derive(Clone)]
struct TableByState {
    map: Pooled<NumberMap<u32>>,
    len: usize,
}

impl TableByState {
    fn new(space_size: usize) -> Self {
        Self { map: Pooled::new(space_size), len: 0 }
    }

    #[inline]
    fn get(&self, state: u32) -> Option<u32> {
        self.map.get(state).checked_sub(1)
    }

    /// Takes in the rest of `states`, each with the `value` of its place.
    #[inline]
    fn extend(&mut self, states: &[u32], value: impl Fn(u32) -> u32) {
        let map = &mut *self.map;
        (self.len..states.len())
            .for_each(|place| *map.entry(states[place]) = value(place as u32) + 1);
        self.len = states.len();
    }
}
