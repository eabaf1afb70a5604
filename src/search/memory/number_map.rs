//! A map from state numbers, as a table that costs no more to list or to empty than it did to fill.
//!
//! Each key carries a set of flags, whose meaning is up to the user of the map. A number with none is no key.

use super::pool::{Reusable, bytes_of};

/// The flag of a map that needs only one.
const PRESENT: u8 = 1;

#[derive(Default)]
pub(in crate::search) struct NumberMap<T> {
    flags: Vec<u8>,
    /// Only the entries of the keys mean anything, so this is never wiped.
    values: Vec<T>,
    /// How many entries are in use. The tables may be left from a larger space, and a hashed one grows.
    size: usize,
    /// The first keys. Once it is full, a pass over the table costs little beside the work that filled it.
    log: Vec<u32>,
    log_room: usize,
}

impl<T: Copy + Default> NumberMap<T> {
    #[inline]
    pub fn get(&self, number: u32) -> Option<T> {
        // Reading both tables leaves the caller one branch to guess, and not two.
        let (flags, value) =
            self.flags.get(number as usize).zip(self.values.get(number as usize))?;
        (*flags != 0).then_some(*value)
    }

    #[inline]
    pub fn insert(&mut self, number: u32, value: T) {
        self.insert_as(number, PRESENT, value);
    }

    /// Whether `number` has any of these `flags`.
    #[inline]
    pub fn has(&self, number: u32, flags: u8) -> bool {
        self.flags.get(number as usize).is_some_and(|own| own & flags != 0)
    }

    /// Its value, if it has any of the `flags`.
    #[inline]
    pub fn get_if(&self, number: u32, flags: u8) -> Option<T> {
        self.has(number, flags).then(|| self.values.get(number as usize).copied())?
    }

    /// Sets the value, and adds a `flag` to those that it has.
    #[inline]
    pub fn insert_as(&mut self, number: u32, flag: u8, value: T) {
        if number as usize >= self.size || !self.is_log_full() {
            self.make_room(number);
        }
        self.flags[number as usize] |= flag;
        self.values[number as usize] = value;
    }

    /// Needs `number` to be a key.
    #[inline]
    pub fn replace_flag(&mut self, number: u32, old: u8, new: u8) {
        self.flags[number as usize] = self.flags[number as usize] & !old | new;
    }

    /// Each key that has any of the `flags`, with its value.
    #[inline]
    pub fn iter(&self, flags: u8) -> impl Iterator<Item = (u32, T)> + '_ {
        let (logged, all) = if self.is_log_full() { (0, self.size) } else { (self.log.len(), 0) };
        let numbers = self.log[..logged].iter().copied().chain(0..all as u32);
        numbers.filter_map(move |number| Some((number, self.get_if(number, flags)?)))
    }

    #[inline]
    fn is_log_full(&self) -> bool {
        self.log.len() == self.log_room
    }

    #[cold]
    fn make_room(&mut self, number: u32) {
        if number as usize >= self.size {
            self.size = number as usize + 64;
            self.flags.resize(self.flags.len().max(self.size), 0);
            self.values.resize(self.flags.len(), T::default());
        }
        if !self.is_log_full() && self.flags[number as usize] == 0 {
            self.log.push(number);
        }
    }
}

impl<T: Copy + Default + 'static> Reusable for NumberMap<T> {
    fn fit(&mut self, size: usize) {
        if self.flags.len() < size {
            (self.flags, self.values) = (vec![0; size], vec![T::default(); size]);
        }
        (self.size, self.log_room) = (size, size / 64);
    }

    fn clear(&mut self) {
        if self.is_log_full() {
            self.flags[..self.size].fill(0);
        }
        self.log.drain(..).for_each(|number| self.flags[number as usize] = 0);
    }

    fn bytes_used(&self) -> usize {
        let entries = if self.is_log_full() { self.size } else { self.log.len() };
        entries * (1 + size_of::<T>()) + bytes_of(&self.log)
    }
}

// Not derived, because the tables may be left from a far larger space.
impl<T: Clone> Clone for NumberMap<T> {
    fn clone(&self) -> Self {
        let (flags, values) = (self.flags[..self.size].to_vec(), self.values[..self.size].to_vec());
        Self { flags, values, log: self.log.clone(), ..*self }
    }
}
