//! Counting, for every cell at once, how many of some sets hold it. The counts are *bit-sliced*: one
//! set holds their ones, the next their twos, and so on, and adding a set is binary addition.

use crate::space::Bits;

pub(super) struct Tally<'a> {
    alive: &'a Bits,
    /// For each digit, the lowest first, up to two sets that are still to be added up. A third makes one
    /// digit and a carry of them, so a set costs one full adder on average, however many digits there are.
    digits: Vec<Vec<Bits>>,
    added: usize,
}

impl<'a> Tally<'a> {
    pub fn new(alive: &'a Bits) -> Self {
        Self { alive, digits: Vec::new(), added: 0 }
    }

    /// Adds the set that `shift` makes of the live cells.
    pub fn add(&mut self, shift: impl FnOnce(&mut Bits)) {
        let mut set = self.alive.clone();
        shift(&mut set);
        self.carry_from(0, set);
        self.added += 1;
    }

    fn carry_from(&mut self, place: usize, mut carry: Bits) {
        for digit in &mut self.digits[place..] {
            let [sum, other] = &mut digit[..] else { return digit.push(carry) };
            sum.full_add(other, &mut carry);
            digit.pop();
        }
        self.digits.push(vec![carry]);
    }

    /// The cells for which `rule(is it alive, its count)` holds.
    pub fn survivors(mut self, rule: impl Fn(bool, usize) -> bool) -> Bits {
        let alive = self.alive;
        while let Some(place) = self.digits.iter().position(|sets| sets.len() == 2) {
            self.carry_from(place, Bits::new(alive.size()));
        }
        let mut survivors = Bits::new(alive.size());
        for count in 0..=self.added {
            let mut cells = match (rule(false, count), rule(true, count)) {
                (false, false) => continue,
                (false, true) => alive.clone(),
                (true, false) => alive.clone().complement(),
                (true, true) => Bits::full(alive.size()),
            };
            for (place, digit) in self.digits.iter().flatten().enumerate() {
                let flip = if count >> place & 1 == 1 { 0 } else { u64::MAX };
                cells.combine(digit, |cells, digit| cells & (digit ^ flip));
            }
            survivors.combine(&cells, |a, b| a | b);
        }
        survivors
    }
}
