//! What a search for all paths keeps: the parents that are as good as a state's first, in a linked
//! list for each state, and the goals that are as near as the first.

use std::{iter, mem};

use crate::search::memory::{NumberMap, Pooled};

#[derive(Clone)]
pub(in crate::search) struct Ties {
    /// For each state, its latest entry in `list`. They count from 1, and 0 stands for none.
    latest: Pooled<NumberMap<u32>>,
    list: Vec<Tie>,
    pub goals: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Tie {
    /// A place in the visits.
    parent: u32,
    /// The state's entry before this one.
    earlier: u32,
}

impl Ties {
    pub fn new(size: usize) -> Self {
        Self { latest: Pooled::new(size), list: Vec::new(), goals: Vec::new() }
    }

    pub fn add(&mut self, state: u32, parent: u32) {
        let latest = u32::try_from(self.list.len() + 1).expect("more than 2³² equally good steps");
        self.list.push(Tie { parent, earlier: mem::replace(self.latest.entry(state), latest) });
    }

    pub fn forget(&mut self, state: u32) {
        if self.latest.get(state) != 0 {
            *self.latest.value_mut(state) = 0;
        }
    }

    pub fn retain(&mut self, state: u32, is_kept: impl Fn(u32) -> bool) {
        let kept = Vec::from_iter(self.of(state).filter(|&parent| is_kept(parent)));
        self.forget(state);
        kept.into_iter().for_each(|parent| self.add(state, parent));
    }

    /// The latest comes first.
    pub fn of(&self, state: u32) -> impl Iterator<Item = u32> + Clone + '_ {
        let tie = |entry: u32| Some(self.list[entry.checked_sub(1)? as usize]);
        iter::successors(tie(self.latest.get(state)), move |later| tie(later.earlier))
            .map(|tie| tie.parent)
    }
}
