//! Arithmetic on remainders.

/// Holds for the numbers that leave any of some remainders.
#[derive(Clone, Debug)]
pub(super) struct Congruence {
    pub modulus: u64,
    /// In order, and all different.
    pub remainders: Vec<u64>,
}

impl Congruence {
    /// The one that holds for these `numbers`.
    pub fn new(modulus: u64, numbers: impl IntoIterator<Item = u64>) -> Self {
        let mut remainders = Vec::from_iter(numbers.into_iter().map(|number| number % modulus));
        remainders.sort();
        remainders.dedup();
        Self { modulus, remainders }
    }

    /// The one that holds for `n` if this one holds for `origin + n`.
    pub fn counted_from(&self, origin: u64) -> Self {
        let ahead = |&remainder| gap(origin % self.modulus, remainder, self.modulus);
        Self::new(self.modulus, self.remainders.iter().map(ahead))
    }

    pub fn holds_for(&self, number: u64) -> bool {
        self.remainders.binary_search(&(number % self.modulus)).is_ok()
    }

    /// The least number from `least` on that it holds for, if one fits.
    pub fn least_from(&self, least: u64) -> Option<u64> {
        let here = least % self.modulus;
        let ahead = self.remainders.get(self.remainders.partition_point(|&it| it < here));
        least.checked_add(gap(here, *ahead.or(self.remainders.first())?, self.modulus))
    }
}

/// How far it is forwards from one remainder to another.
#[inline]
pub(super) fn gap(from: u64, to: u64, modulus: u64) -> u64 {
    if from <= to { to - from } else { modulus - (from - to) }
}

/// `a * b + c`, modulo `modulus`.
#[inline]
pub(super) fn mul_add(a: u64, b: u64, c: u64, modulus: u64) -> u64 {
    ((u128::from(a) * u128::from(b) + u128::from(c)) % u128::from(modulus)) as u64
}

pub(super) fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}

pub(super) fn lcm(a: u64, b: u64) -> Option<u64> {
    (a / gcd(a, b)).checked_mul(b)
}

/// What `number` must be multiplied by to leave 1, by the extended Euclidean algorithm. It must have no
/// factor in common with `modulus`.
pub(super) fn inverse(number: u64, modulus: u64) -> u64 {
    // Modulo `modulus`, each of `a` and `b` is `number` times its factor.
    let (mut a, mut b, mut a_factor, mut b_factor) = (number, modulus, 1_i128, 0);
    while b > 0 {
        (a_factor, b_factor) = (b_factor, a_factor - i128::from(a / b) * b_factor);
        (a, b) = (b, a % b);
    }
    a_factor.rem_euclid(modulus.into()) as u64
}
