//! A table with a mark for some of the states, which costs no more to list or to clear than the
//! marks did to make.
//!
//! While they are few, a log says where they are. Once they are a *crowd*, a pass over the whole
//! table is as cheap, and the log may forget them.

use super::pool::{Reusable, bytes_of};
use crate::space::SearchSpace;

/// A crowd is more than one state in this many.
const CROWD: usize = 64;

/// The default value of `T` stands for no mark. It is all zeros, so that a new table costs only
/// the pages of memory that are used.
#[derive(Clone)]
pub(super) struct Marks<T> {
    pub table: Vec<T>,
    /// The marked states, oldest first, but for those that are `unlogged`.
    pub log: Vec<u32>,
    pub unlogged: usize,
    /// The table of a hashed space starts empty, and grows.
    pub first_len: usize,
    trim_at: usize,
}

impl<T: Copy + Default + PartialEq> Marks<T> {
    #[inline(always)]
    pub fn get(&self, number: u32) -> T {
        self.table.get(number as usize).copied().unwrap_or_default()
    }

    /// Marks a state that has no mark.
    #[inline(always)]
    pub fn insert<S: SearchSpace>(&mut self, number: u32, mark: T) {
        *S::slot(&mut self.table, number) = mark;
        self.log.push(number);
    }

    /// The mark of a state, which the caller is about to set. It logs no more than a crowd.
    #[inline(always)]
    pub fn entry<S: SearchSpace>(&mut self, number: u32) -> &mut T {
        let is_crowd = self.is_crowd();
        let mark = S::slot(&mut self.table, number);
        if !is_crowd && *mark == T::default() {
            self.log.push(number);
        }
        mark
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.unlogged + self.log.len()
    }

    #[inline]
    pub fn is_crowd(&self) -> bool {
        self.count() > self.first_len / CROWD
    }

    /// Forgets the `oldest` states of the log, if they are a crowd and worth the move. Says if it did.
    #[inline(always)]
    pub fn trim(&mut self, oldest: usize) -> bool {
        let is_due = oldest > self.trim_at;
        if is_due {
            self.log.drain(..oldest);
            self.unlogged += oldest;
        }
        is_due
    }
}

impl<T: Copy + Default + PartialEq + 'static> Reusable for Marks<T> {
    fn new(table_len: usize) -> Self {
        let table = vec![T::default(); table_len];
        let trim_at = (table_len / CROWD).max(1024);
        Self { table, log: Vec::new(), unlogged: 0, first_len: table_len, trim_at }
    }

    #[inline]
    fn clear(&mut self) {
        // What has grown is cut off. It had no length at first, so any marks in it are a crowd.
        self.table.truncate(self.first_len);
        if self.is_crowd() {
            self.table.fill(T::default());
        } else {
            self.log.iter().for_each(|&number| self.table[number as usize] = T::default());
        }
        self.log.clear();
        self.unlogged = 0;
    }

    fn bytes(&self) -> usize {
        bytes_of(&self.table) + bytes_of(&self.log)
    }
}
