//! An inconsistent estimate can let a state be reached more cheaply after it was expanded. If the
//! search ends before the news has spread, the states beyond have a path through the new way, and the
//! cost and the source of the old one. Handing the gain down the tree of parents mends that.

use std::collections::BTreeMap;
use std::iter;

use super::costs::Costs;
use super::queue::Offer;
use crate::search::Record;
use crate::search::metric::Measurements;
use crate::space::{Hashed, Integer};

/// For each state that was reached again, the cost from which those of its children were worked out.
#[derive(Clone)]
pub(super) struct Reopened<C>(BTreeMap<u32, C>);

impl<C: Integer> Reopened<C> {
    pub fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Notes that the cost of a settled state is about to fall from `cost`.
    #[cold]
    pub fn note_fall(&mut self, state: u32, cost: C) {
        self.0.entry(state).or_insert(cost);
    }

    #[inline]
    pub fn note_expansion(&mut self, from: Offer<C>) {
        if let Some(known) = self.0.get_mut(&from.state) {
            *known = from.cost;
        }
    }

    /// Gives each settled state the source of its path, and its cost if the filter `admits` that.
    pub fn mend(
        mut self,
        costs: &mut Costs<C>,
        record: &mut impl Record,
        admits: impl Fn(u32, C) -> bool,
    ) {
        if self.0.is_empty() {
            return;
        }
        let order = parents_first(costs.reached(), record);
        for &state in &order {
            let cost = costs.distance_at(state);
            let mended = cost.less_in_range(self.gain(record.parent(state), costs));
            if mended < cost && admits(state, mended) {
                self.note_fall(state, cost);
                costs.offers.best[state as usize] = mended;
            }
        }
        for state in order {
            let gain = self.gain(record.parent(state), costs);
            record.relink(state, |rival| self.gain(Some(rival), costs) == gain);
        }
    }

    /// How much cheaper a parent is than its children know.
    fn gain(&self, parent: Option<u32>, costs: &Costs<C>) -> C {
        let gain = |parent| Some(self.0.get(&parent)?.less_in_range(costs.distance_at(parent)));
        parent.and_then(gain).unwrap_or(C::ZERO)
    }
}

fn parents_first(states: impl Iterator<Item = u32>, record: &impl Record) -> Vec<u32> {
    let (mut order, mut listed) = (Vec::new(), Hashed::new());
    for state in states {
        let begin = order.len();
        let ancestors = iter::successors(Some(state), |&state| record.parent(state));
        order.extend(ancestors.take_while(|&state| listed.len() == listed.intern(state) as usize));
        order[begin..].reverse();
    }
    order
}
