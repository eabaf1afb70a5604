//! The Chinese remainder theorem, for moduli that share factors and congruences that allow several remainders.
//!
//! Satisfy one congruence after another. Adding the least common multiple of the moduli so far, the
//! *stride*, keeps those satisfied, so it remains to choose how many strides to add: a *digit*. The
//! digits spell the solution in a mixed radix, as in Garner's algorithm, so the remainders of a solution
//! are exact even if it overflows. Where several digits would do, try each, depth first.

use std::collections::BTreeMap;
use std::iter;

use super::congruence::{Congruence, gap, gcd, inverse, lcm, mul_add};

/// One or more congruences that must all hold.
pub(super) struct System {
    by_modulus: BTreeMap<u64, Congruence>,
}

impl System {
    pub fn new(congruences: impl IntoIterator<Item = Congruence>) -> Self {
        let mut by_modulus = BTreeMap::<_, Congruence>::new();
        for new in congruences {
            by_modulus
                .entry(new.modulus)
                .and_modify(|kept| kept.remainders.retain(|&remainder| new.holds_for(remainder)))
                .or_insert(new);
        }
        Self { by_modulus }
    }

    /// Whether there is a solution, however large.
    pub fn has_solution(&self) -> bool {
        // Congruences conflict only over factors that they share. Any other would just multiply the choices.
        let shared_part = |own: &Congruence| {
            let others = self.by_modulus.keys().filter(|&&other| other != own.modulus);
            let shared = others.map(|&other| gcd(own.modulus, other)).try_fold(1, lcm);
            Congruence::new(shared.expect("it divides the modulus"), own.remainders.iter().copied())
        };
        let stages = Stage::all(self.by_modulus.values().map(shared_part));
        limits().chain([u128::MAX]).any(|limit| solutions(&stages, limit).next().is_some())
    }

    /// The least solution, if one fits.
    pub fn least_solution(self) -> Option<u64> {
        let stages = Stage::all(self.by_modulus.into_values());
        limits().find_map(|limit| solutions(&stages, limit).last()).map(|least| least as u64)
    }
}

/// A low limit cuts off most choices, so searches start with one and raise it, up to `u64::MAX`.
fn limits() -> impl Iterator<Item = u128> {
    (4..=64).step_by(4).map(|bits| (1 << bits) - 1)
}

/// Ever smaller solutions up to `limit`, down to the least. One that overflows counts as `u128::MAX`.
fn solutions(stages: &[Stage], mut limit: u128) -> impl Iterator<Item = u128> + '_ {
    /// The choice of one stage's digit, when those before it spell `number`.
    struct Choice<Digits> {
        number: u128,
        digit: u64,
        untried: Digits,
    }
    let mut choices = vec![Choice { number: 0, digit: 0, untried: stages[0].digits(0) }];
    iter::from_fn(move || {
        loop {
            let stage = &stages[choices.len().checked_sub(1)?];
            let choice = choices.last_mut()?;
            let spell = |digit: u64| {
                stage.stride.saturating_mul(digit.into()).saturating_add(choice.number)
            };
            let Some(digit) = choice.untried.next().filter(|&digit| spell(digit) <= limit) else {
                choices.pop();
                continue;
            };
            let number = spell(digit);
            choice.digit = digit;
            let Some(next) = stages.get(choices.len()) else {
                limit = number;
                return Some(number);
            };
            let remainder = iter::zip(stages, &choices).rfold(0, |higher, (stage, choice)| {
                mul_add(higher, stage.radix, choice.digit, next.modulus)
            });
            choices.push(Choice { number, digit: 0, untried: next.digits(remainder) });
        }
    })
}

/// A congruence, and what strides do to its remainders. Adding one again and again leads round a *ring* of
/// `radix` remainders, and never to another ring.
struct Stage {
    modulus: u64,
    /// At most `u128::MAX`.
    stride: u128,
    /// The greatest common divisor of the stride and the modulus.
    rings: u64,
    radix: u64,
    /// Undoes a multiplication by the stride, within a ring.
    inverse: u64,
    /// In order.
    allowed: Vec<RingPlace>,
}

/// Adding a stride to a remainder keeps its `ring`, and adds 1 to its `position`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RingPlace {
    ring: u64,
    position: u64,
}

impl Stage {
    /// Those with the fewest choices come first.
    fn all(congruences: impl Iterator<Item = Congruence>) -> Vec<Self> {
        let mut congruences = Vec::from_iter(congruences);
        congruences.sort_by_key(|congruence| congruence.remainders.len());
        let mut stages = Vec::new();
        for congruence in &congruences {
            stages.push(Self::after(&stages, congruence));
        }
        stages
    }

    fn after(earlier: &[Self], &Congruence { modulus, ref remainders }: &Congruence) -> Self {
        let radices = || earlier.iter().map(|stage| stage.radix);
        let stride = radices().map(u128::from).fold(1, u128::saturating_mul);
        let step = radices().fold(1, |product, radix| mul_add(product, radix, 0, modulus));
        let rings = gcd(step, modulus);
        let radix = modulus / rings;
        let inverse = inverse(step / rings, radix);
        let mut stage = Self { modulus, stride, rings, radix, inverse, allowed: Vec::new() };
        stage.allowed = remainders.iter().map(|&remainder| stage.place_of(remainder)).collect();
        stage.allowed.sort();
        stage
    }

    fn place_of(&self, remainder: u64) -> RingPlace {
        let position = mul_add(remainder / self.rings, self.inverse, 0, self.radix);
        RingPlace { ring: remainder % self.rings, position }
    }

    /// Each number of strides that leads from `remainder` to an allowed one, the least first.
    fn digits(&self, remainder: u64) -> impl Iterator<Item = u64> + '_ {
        let here = self.place_of(remainder);
        let round_from = |first: RingPlace| {
            let rest = &self.allowed[self.allowed.partition_point(|&place| place < first)..];
            rest.iter().take_while(move |place| place.ring == first.ring)
        };
        let behind =
            round_from(RingPlace { position: 0, ..here }).take_while(move |&&place| place < here);
        round_from(here)
            .chain(behind)
            .map(move |place| gap(here.position, place.position, self.radix))
    }
}
