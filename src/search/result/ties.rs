//! What a search for all paths keeps: the parents that are as good as a state's first, in a linked list for each
//! state, and the goals that are as near as the first.

use std::iter;

use crate::search::memory::{NumberMap, Pooled};
use crate::space::NONE;

#[derive(Clone)]
pub(in crate::search) struct Ties {
    /// For each state, its latest entry in `list`. If it has none, that is missing or `NONE`.
    latest: Pooled<NumberMap<u32>>,
    list: Vec<Tie>,
    pub goals: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Tie {
    /// A place in the visits.
    parent: u32,
    /// The state's entry before this one, or `NONE`.
    earlier: u32,
}

impl Ties {
    pub fn new(size: usize) -> Self {
        Self { latest: Pooled::new(size), list: Vec::new(), goals: Vec::new() }
    }

    pub fn add(&mut self, state: u32, parent: u32) {
        assert!(self.list.len() < NONE as usize, "more than 2³² equally good steps");
        self.list.push(Tie { parent, earlier: self.latest.get(state).unwrap_or(NONE) });
        self.latest.insert(state, self.list.len() as u32 - 1);
    }

    pub fn forget(&mut self, state: u32) {
        self.latest.insert(state, NONE);
    }

    pub fn retain(&mut self, state: u32, is_kept: impl Fn(u32) -> bool) {
        let kept = Vec::from_iter(self.of(state).filter(|&parent| is_kept(parent)));
        self.forget(state);
        kept.into_iter().for_each(|parent| self.add(state, parent));
    }

    /// The latest comes first.
    pub fn of(&self, state: u32) -> impl Iterator<Item = u32> + Clone + '_ {
        let latest = self.latest.get(state).and_then(|at| self.list.get(at as usize));
        iter::successors(latest, |tie| self.list.get(tie.earlier as usize)).map(|tie| tie.parent)
    }
}
