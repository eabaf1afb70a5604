//! The bookkeeping of Dijkstra's algorithm: the best offer for each state, and what became of it.

use super::marks::Marks;
use super::metric::{Table, not_negative};
use super::queue::{Offer, Priority, Queue};
use super::{Costs, Record};
use crate::space::{Hashed, Integer, Numbered, SearchSpace};

pub(super) struct Offers<C, R> {
    costs: Costs<C>,
    queue: Queue<C>,
    limit: Option<C>,
    avoided: Vec<Numbered>,
    /// States that were offered beyond the limit or the cost type. They may yet be reached.
    refused: Hashed<u32>,
    /// States on offer at the greatest cost of the type, which `costs` cannot tell from no offer.
    dearest: Hashed<u32>,
    pub record: R,
}

impl<C: Integer, R: Record> Offers<C, R> {
    pub fn new<S: SearchSpace>(
        mut costs: Costs<C>,
        avoided: Vec<Numbered>,
        limit: Option<C>,
        record: R,
    ) -> Self {
        for at in &avoided {
            *S::slot(&mut costs.avoided, at.number) = true;
        }
        let (refused, dearest) = (Hashed::new(), Hashed::new());
        Self { costs, queue: Queue::new(), limit, avoided, refused, dearest, record }
    }

    #[inline]
    pub fn avoids(&self, state: u32) -> bool {
        self.costs.avoided.get(state as usize) == Some(&true)
    }

    /// Whether `cost` may beat the best offer for `state`, or match it where ties matter.
    #[inline(always)]
    pub fn could_use<S: SearchSpace>(&mut self, state: u32, cost: C) -> bool {
        let (saving, best) = (cost.room_below_max(), *S::slot(&mut self.costs.savings, state));
        if R::TIES { saving >= best } else { saving.max(C::ZERO.advance(1)) > best }
    }

    /// The cost of the best offer for a state that has one.
    #[inline]
    pub fn best(&self, state: u32) -> C {
        self.costs.get(state)
    }

    /// Whether no cheaper offer has replaced this one.
    #[inline]
    pub fn stands(&self, offer: Offer<C>) -> bool {
        offer.cost.room_below_max() == self.costs.savings[offer.state as usize]
    }

    /// Queues an offer that it [`could_use`](Self::could_use), made by a step from `from`.
    #[inline(always)]
    pub fn make<S: SearchSpace>(&mut self, from: u32, offer: Offer<C>, cost_left: C) {
        let Offer { state, cost } = offer;
        let is_tie =
            if cost == C::MAX { self.is_dearest(state) } else { R::TIES && self.stands(offer) };
        if is_tie {
            return self.record.tie(from, state);
        }
        let priority = Priority::of(cost, not_negative(cost_left));
        if self.limit.is_some_and(|limit| priority > Priority::Fits(limit)) {
            return self.refuse(state);
        }
        if cost == C::MAX {
            self.dearest.intern(state);
        }
        self.costs.savings[state as usize] = cost.room_below_max();
        self.record.link::<S>(from, state);
        self.queue.push(priority, offer);
    }

    #[cold]
    fn is_dearest(&self, state: u32) -> bool {
        self.dearest.number_of(&state).is_some()
    }

    #[cold]
    pub fn refuse(&mut self, state: u32) {
        self.refused.intern(state);
    }

    pub fn refused(&self) -> impl Iterator<Item = u32> {
        self.refused.iter().copied()
    }

    /// Moves up to `most` offers of the least priority to `batch`. Says whether there are any, and
    /// that priority is not above `ceiling`.
    #[inline]
    pub fn take_best(
        &mut self,
        most: usize,
        ceiling: Option<C>,
        batch: &mut Vec<Offer<C>>,
    ) -> bool {
        let least = self.queue.pop(most, batch);
        least.is_some_and(|least| ceiling.is_none_or(|ceiling| least <= Priority::Fits(ceiling)))
    }

    /// Wipes all but the costs of the `settled` states, so that `reuse` need only wipe those.
    /// `taken` is what is left of the last batch.
    pub fn close(mut self, settled: &Marks, taken: Vec<Offer<C>>) -> (Costs<C>, R) {
        for Offer { state, .. } in self.queue.into_offers().chain(taken) {
            if !settled.contains(state) {
                self.costs.savings[state as usize] = C::ZERO;
            }
        }
        for at in self.avoided {
            self.costs.avoided[at.number as usize] = false;
        }
        (self.costs, self.record)
    }
}
