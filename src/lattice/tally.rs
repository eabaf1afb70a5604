//! Counting, for every cell at once, how many of some sets hold it. The counts are *bit-sliced*: one
//! set holds their ones, the next their twos, and so on, and adding a set is binary addition.

use crate::space::Bits;

pub(super) struct Tally {
    /// The lowest first.
    digits: Vec<Bits>,
    added: usize,
}

impl Tally {
    pub fn new() -> Self {
        Self { digits: Vec::new(), added: 0 }
    }

    pub fn add(&mut self, mut carry: Bits) {
        for digit in &mut self.digits {
            digit.combine(&carry, |digit, carry| digit ^ carry);
            carry.combine(digit, |carry, sum| carry & !sum);
        }
        self.added += 1;
        if self.added.is_power_of_two() {
            self.digits.push(carry);
        }
    }

    /// The cells for which `rule(is it in alive, its count)` holds.
    pub fn survivors(&self, alive: &Bits, rule: impl Fn(bool, usize) -> bool) -> Bits {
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
