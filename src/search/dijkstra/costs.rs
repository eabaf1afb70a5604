//! What Dijkstra's algorithm knows of each state: the best offer for it, and what became of that.

use std::fmt;

use super::queue::Offer;
use crate::search::marks::Marks;
use crate::search::metric::{Measurements, Metric};
use crate::search::pool::{Pooled, Reusable, bytes_of};
use crate::space::{Bits, Integer, SearchSpace};

/// The status of a state is made of these bits.
pub(super) const NO_OFFER: u8 = 0;
pub(super) const IN_QUEUE: u8 = 1;
pub(super) const SETTLED: u8 = 2;
pub(super) const AVOIDED: u8 = 4;

#[derive(Clone)]
pub(super) struct Offers<C> {
    pub status: Marks<u8>,
    /// An entry means nothing until its state has had an offer, so this table is never cleared.
    pub best: Vec<C>,
    /// They wait here until the search starts, since the queue needs their estimates.
    pub sources: Vec<Offer<C>>,
    /// States whose offer did not fit the cost type. They may yet get one that does.
    pub too_dear: Vec<u32>,
    /// The state that a search or an advance ended on, which is settled and has not been expanded.
    pub unexpanded: Option<u32>,
}

impl<C: Integer> Offers<C> {
    /// The cost of the best offer that the state has had.
    #[inline(always)]
    pub fn best(&self, number: u32) -> Option<C> {
        self.has(number, IN_QUEUE | SETTLED).then(|| self.best[number as usize])
    }

    /// The same, if that offer has yet to be taken.
    #[inline(always)]
    pub fn in_queue(&self, number: u32) -> Option<C> {
        self.has(number, IN_QUEUE).then(|| self.best[number as usize])
    }

    #[inline(always)]
    pub fn is_avoided(&self, number: u32) -> bool {
        self.has(number, AVOIDED)
    }

    #[inline]
    pub fn avoid<S: SearchSpace>(&mut self, number: u32) {
        *self.status.entry::<S>(number) |= AVOIDED;
    }

    /// Notes a better offer, which must go into the queue.
    #[inline(always)]
    pub fn improve<S: SearchSpace>(&mut self, Offer { cost, state }: Offer<C>) {
        *self.status.entry::<S>(state) |= IN_QUEUE;
        *S::slot(&mut self.best, state) = cost;
    }

    /// Takes the state's best offer. Says whether that is the first time.
    #[inline(always)]
    pub fn settle(&mut self, number: u32) -> bool {
        let status = &mut self.status.table[number as usize];
        let is_new = *status & SETTLED == 0;
        *status = *status & !IN_QUEUE | SETTLED;
        is_new
    }

    /// Whether a state has had no offers but those that overflowed.
    pub fn has_overflowed(&mut self) -> bool {
        // A stepper asks whenever its queue runs dry, so a state that has had an offer is dropped for good.
        while self.too_dear.last().is_some_and(|&number| self.status.get(number) != NO_OFFER) {
            self.too_dear.pop();
        }
        !self.too_dear.is_empty()
    }

    #[inline(always)]
    fn has(&self, number: u32, bits: u8) -> bool {
        self.status.get(number) & bits != 0
    }
}

impl<C: Integer> Reusable for Offers<C> {
    fn new(table_len: usize) -> Self {
        let (status, best) = (Marks::new(table_len), vec![C::ZERO; table_len]);
        Self { status, best, sources: Vec::new(), too_dear: Vec::new(), unexpanded: None }
    }

    fn clear(&mut self) {
        self.status.clear();
        self.sources.clear();
        self.too_dear.clear();
        self.unexpanded = None;
    }

    fn bytes(&self) -> usize {
        let lists = bytes_of(&self.sources) + bytes_of(&self.too_dear);
        self.status.bytes() + bytes_of(&self.best) + lists
    }
}

/// The metric of [`Dijkstra`](super::Dijkstra): a sum of costs, in their own type.
#[derive(Clone)]
pub struct Costs<C> {
    pub(super) offers: Pooled<Offers<C>>,
}

impl<C: Integer> Metric for Costs<C> {
    type Distance = C;
}

impl<C: Integer> Measurements<C> for Costs<C> {
    #[inline]
    fn is_reached(&self, number: u32) -> bool {
        self.offers.has(number, SETTLED)
    }

    #[inline]
    fn distance_at(&self, number: u32) -> C {
        self.offers.best[number as usize]
    }

    #[inline]
    fn log(&self) -> &[u32] {
        &self.offers.status.log
    }

    fn reached_within(&self, size: usize, most: Option<C>) -> Bits {
        let is_within = |&number: &u32| most.is_none_or(|most| self.distance_at(number) <= most);
        Bits::from_numbers(size, self.reached().filter(is_within))
    }

    /// The way to any such state leads through one that has yet to be expanded.
    fn least_unreached(&self) -> Option<C> {
        let waiting = self.passing(|number| self.offers.has(number, IN_QUEUE));
        waiting.chain(self.offers.unexpanded).map(|number| self.distance_at(number)).min()
    }

    fn table_len_if_crowded(&self) -> Option<usize> {
        self.offers.status.is_crowd().then_some(self.offers.status.table.len())
    }

    fn clear(&mut self) {
        self.offers.clear();
    }
}

impl<C> fmt::Debug for Costs<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Costs").finish_non_exhaustive()
    }
}

#[inline(always)]
#[track_caller]
pub(in crate::search) fn not_negative<C: Integer>(cost: C) -> C {
    assert!(cost >= C::ZERO, "a cost or an estimate is negative: {cost:?}");
    cost
}
