//! The loop of Dijkstra's algorithm, and the state in which it rests between one state and the next.

use std::borrow::Borrow;
use std::fmt;

use super::costs::{Costs, not_negative};
use super::fast_path::DijkstraFastPath;
use super::heuristic::{Estimate, NoEstimate};
use super::queue::{Offer, Priority, Queue};
use super::reopened::Reopened;
use crate::search::expand::Expand;
use crate::search::metric::Measurements;
use crate::search::pool::Pooled;
use crate::search::{Admit, AdmitAll, Distances, NoPaths, Outcome, Record, Visit};
use crate::space::{Integer, NONE, SearchSpace};

/// A least-cost search that you advance a state at a time.
/// [`Dijkstra::start`](super::Dijkstra::start) makes one.
///
/// A step from a settled state makes an *offer* to its end. The states that are on offer are the
/// frontier, and each advance settles the cheapest. It borrows its rule only for that, so the map
/// may change in between, and several searches can take turns.
///
/// # Complexity
/// All the advances together cost what [`dijkstra`](super::dijkstra()) does.
///
/// # Panics
/// As [`dijkstra`](super::dijkstra()).
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// // Tolls double once the road to town 2 is known.
/// let roads = [vec![(1, 4), (2, 1)], vec![], vec![(1, 2), (3, 5)], vec![]];
/// let (mut search, mut rate) = (Dijkstra::new(0..4).sources([0]).start(), 1);
/// while let Some(visit) =
///     search.advance(|town| roads[town].iter().map(|&(to, toll)| (to, rate * toll)))
/// {
///     if visit.state == 2 {
///         rate = 2;
///     }
/// }
/// assert_eq!((search.distance(1), search.distance(3)), (Some(4), Some(11)));
/// ```
#[derive(Clone)]
#[must_use = "a search does nothing until it is advanced"]
pub struct DijkstraStepper<S, C, R = NoPaths, A = AdmitAll, E = NoEstimate> {
    pub(super) found: Distances<S, Costs<C>, R>,
    pub(super) queue: Pooled<Queue<C>>,
    /// The cost of the state that the last advance gave.
    pub(super) depth: C,
    pub(super) limit: Option<C>,
    pub(super) admit: A,
    pub(super) estimate: E,
    pub(super) reopened: Reopened<C>,
}

/// An offer that was taken.
struct Settled<C> {
    offer: Offer<C>,
    /// An inconsistent estimate can have a state settled again.
    is_first: bool,
}

impl<S, C, R, A, E> DijkstraStepper<S, C, R, A, E>
where
    S: SearchSpace,
    C: Integer,
    R: Record,
    A: Admit<S::State, C>,
    E: Estimate<S::State, C>,
{
    /// Settles and expands states. Gives the first goal, or where ties matter, all that are as cheap.
    #[inline(never)]
    #[track_caller]
    pub(super) fn drive(
        &mut self,
        mut rule: impl Expand<Self, Offer<C>> + DijkstraFastPath<S, C>,
        mut is_goal: impl FnMut(&S, u32) -> bool,
    ) -> Vec<u32> {
        let mut goals = Vec::new();
        while let Some(Settled { offer, is_first }) = self.settle_next() {
            if is_first && is_goal(&self.found.space, offer.state) {
                goals.push(offer.state);
                if !R::TIES {
                    break;
                }
                // Go on for the ties, and no further.
                self.limit = Some(offer.cost.min(self.limit.unwrap_or(C::MAX)));
            }
            self.expand(&mut rule, offer);
            if self.estimate.is_zero() && self.admit.admits_all() && !R::WATCHES_STEPS {
                let Self { found, queue, limit, .. } = self;
                if let Some(goal) = rule.fast_forward(found, queue, *limit, &mut is_goal) {
                    return vec![goal];
                }
            }
        }
        goals
    }

    /// One round of `drive`, cut after the settling: the caller sees a state before it is expanded.
    #[inline(always)]
    #[track_caller]
    pub(super) fn advance_by(
        &mut self,
        rule: &mut impl Expand<Self, Offer<C>>,
    ) -> Option<Visit<S::State, C>> {
        // If a late source has put it back in the queue, it will have its turn at the lower cost.
        let offers = &mut self.found.metric.offers;
        if let Some(state) = offers.unexpanded.take().filter(|&it| offers.in_queue(it).is_none()) {
            self.expand(rule, Offer { cost: self.depth, state });
        }
        let Settled { offer, .. } = self.settle_next()?;
        (self.found.metric.offers.unexpanded, self.depth) = (Some(offer.state), offer.cost);
        Some(self.found.visit(offer.state))
    }

    /// Takes the cheapest offer that still stands, if that is within the limit, and settles its state.
    #[inline(always)]
    #[track_caller]
    fn settle_next(&mut self) -> Option<Settled<C>> {
        while let Some((priority, state)) = self.queue.pop() {
            let offers = &mut *self.found.metric.offers;
            // If a better offer has overtaken this one, the state is done with.
            let Some(cost) = offers.in_queue(state) else { continue };
            let offer = Offer { cost, state };
            if self.limit.is_some_and(|limit| priority > Priority::Fits(limit)) {
                self.queue.push(priority, offer);
                self.found.outcome = Outcome::Limited;
                return None;
            }
            let is_first = offers.settle(state);
            if is_first {
                self.found.count += 1;
                self.found.record.visit(state);
            }
            return Some(Settled { offer, is_first });
        }
        self.found.outcome = self.outcome_of_empty_queue();
        None
    }

    /// Has `rule` call `relax` for each step from a settled state.
    #[inline(always)]
    #[track_caller]
    fn expand(&mut self, rule: &mut impl Expand<Self, Offer<C>>, from: Offer<C>) {
        if R::WATCHES_STEPS {
            self.reopened.note_expansion(from);
        }
        _ = rule.expand(self, from);
    }

    /// Takes a step that costs `step`, and offers its end the total if that is the best so far.
    #[inline(always)]
    #[track_caller]
    pub(super) fn relax(&mut self, from: Offer<C>, to: u32, step: C) {
        let Some(cost) = from.cost.plus(not_negative(step)) else { return self.note_overflow(to) };
        let best = self.found.metric.offers.best(to);
        if best.is_none_or(|best| cost < best) {
            self.offer(from.state, Offer { cost, state: to });
        } else if R::TIES && best == Some(cost) && self.may_enter(to, cost) {
            self.found.record.tie(from.state, to);
        }
    }

    /// Makes the best offer that a state has had, by a step from `parent` or as a source.
    /// Inlined, it would keep the compiler from unrolling the loop over a state's successors.
    #[inline(never)]
    #[track_caller]
    fn offer(&mut self, parent: u32, offer: Offer<C>) {
        if parent != NONE && !self.may_enter(offer.state, offer.cost) {
            return;
        }
        let Distances { space, metric, record, .. } = &mut self.found;
        if R::WATCHES_STEPS && metric.is_reached(offer.state) {
            self.reopened.note_fall(offer.state, metric.distance_at(offer.state));
        }
        metric.offers.improve::<S>(offer);
        record.link::<S>(parent, offer.state);
        let cost_left = not_negative(self.estimate.cost_left(|| space.state(offer.state)));
        self.queue.push(Priority::of(offer.cost, cost_left), offer);
    }

    #[cold]
    fn note_overflow(&mut self, state: u32) {
        if self.found.metric.offers.best(state).is_none() && self.may_enter(state, C::MAX) {
            self.found.metric.offers.too_dear.push(state);
        }
    }

    #[inline(always)]
    fn may_enter(&self, state: u32, cost: C) -> bool {
        !self.found.metric.offers.is_avoided(state)
            && self.admit.admits(|| self.found.space.state(state), cost)
    }

    #[inline(always)]
    #[track_caller]
    fn outcome_of_empty_queue(&mut self) -> Outcome<u32> {
        if !self.found.metric.offers.has_overflowed() {
            return Outcome::Exhausted;
        }
        let most = C::MAX;
        assert!(
            self.limit.is_some(),
            "cost overflow: a state costs more than {most:?}; use a wider type"
        );
        Outcome::Limited
    }

    #[inline]
    #[track_caller]
    pub(super) fn add_source(&mut self, source: Offer<C>) {
        if self.found.metric.offers.best(source.state).is_none_or(|best| source.cost < best) {
            self.offer(NONE, source);
            self.found.outcome = Outcome::Unfinished;
        }
    }

    /// The states that are on offer, each with the cost of its best offer, in unspecified order.
    pub fn frontier(&self) -> impl Iterator<Item = Visit<S::State, C>> + '_ {
        self.queue.iter().filter_map(|(priority, number)| {
            let (state, cost) =
                (self.found.space.state(number), self.found.metric.offers.in_queue(number)?);
            let is_best = priority == Priority::of(cost, self.estimate.cost_left(|| state.clone()));
            is_best.then_some(Visit { state, distance: cost })
        })
    }

    /// The cost of the state that the latest advance settled, or 0 before the first.
    #[inline]
    #[must_use]
    pub fn depth(&self) -> C {
        self.depth
    }

    /// The cost of `state`, or `None` if the search has not settled it yet.
    #[inline]
    #[must_use]
    pub fn distance(&self, state: impl Borrow<S::State>) -> Option<C> {
        self.found.distance(state)
    }

    /// The cost of the best offer that `state` has had, or `None` if it has had none. Until the state is
    /// settled, that may still fall.
    #[inline]
    #[must_use]
    pub fn best_offer(&self, state: impl Borrow<S::State>) -> Option<C> {
        self.found.metric.offers.best(self.found.space.find(state.borrow())?)
    }

    /// All that the search has settled so far. If a state has become cheaper since it was expanded,
    /// those beyond it learn of that later, or when the search is finished.
    #[inline]
    pub fn distances(&self) -> &Distances<S, Costs<C>, R> {
        &self.found
    }

    /// Adds sources that start late, at the present [`depth`](Self::depth). One that has had as good
    /// an offer is left as it is.
    #[track_caller]
    pub fn add_sources(&mut self, sources: impl IntoIterator<Item = S::State>) {
        let depth = self.depth;
        self.add_sources_with_costs(sources.into_iter().map(|source| (source, depth)));
    }

    /// Adds sources, each with the cost of starting there. If that is below the present
    /// [`depth`](Self::depth), the states that it makes cheaper are settled again.
    #[track_caller]
    pub fn add_sources_with_costs(&mut self, sources: impl IntoIterator<Item = (S::State, C)>) {
        for (source, cost) in sources {
            let state = self.found.space.number(source);
            self.add_source(Offer { cost: not_negative(cost), state });
        }
    }

    /// Ends the search where it stands. Its outcome is [`Outcome::Unfinished`] unless an advance has
    /// found nothing left to settle.
    #[inline(always)]
    pub fn finish(self) -> Distances<S, Costs<C>, R> {
        let Self { mut found, admit, reopened, .. } = self;
        let admits = |state, cost| admit.admits(|| found.space.state(state), cost);
        found.record.if_it_has_paths(|record| reopened.mend(&mut found.metric, record, admits));
        found
    }
}

impl<S: fmt::Debug, C, R, A, E> fmt::Debug for DijkstraStepper<S, C, R, A, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DijkstraStepper").field("space", &self.found.space).finish_non_exhaustive()
    }
}
