//! Counting, for every cell at once, how many of some sets hold it. The counts are *bit-sliced*: one
//! set holds their ones, the next their twos, and so on, and adding a set is binary addition.

use crate::space::Bits;

pub(super) struct Tally<'a> {
    alive: &'a Bits,
    /// The lowest first.
    digits: Vec<Bits>,
    carry: Bits,
    added: usize,
}

impl<'a> Tally<'a> {
    pub fn new(alive: &'a Bits) -> Self {
        Self { alive, digits: Vec::new(), carry: alive.clone(), added: 0 }
    }

    /// Adds the set that `shift` makes of the live cells.
    pub fn add(&mut self, shift: impl FnOnce(&mut Bits)) {
        self.carry.combine(self.alive, |_, alive| alive);
        shift(&mut self.carry);
        self.digits.iter_mut().for_each(|digit| digit.half_add(&mut self.carry));
        self.added += 1;
        if self.added.is_power_of_two() {
            self.digits.push(self.carry.clone());
        }
    }

    /// The cells for which `rule(is it alive, its count)` holds.
    pub fn survivors(&self, rule: impl Fn(bool, usize) -> bool) -> Bits {
        let alive = self.alive;
        let mut survivors = Bits::new(alive.size());
        for count in 0..=self.added {
            let mut cells = match (rule(false, count), rule(true, count)) {
                (false, false) => continue,
                (false, true) => alive.clone(),
                (true, false) => alive.clone().complement(),
                (true, true) => Bits::full(alive.size()),
            };
            for (place, digit) in self.digits.iter().enumerate() {
                let flip = if count >> place & 1 == 1 { 0 } else { u64::MAX };
                cells.combine(digit, |cells, digit| cells & (digit ^ flip));
            }
            survivors.combine(&cells, |a, b| a | b);
        }
        survivors
    }
}
