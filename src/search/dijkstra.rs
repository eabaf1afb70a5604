//! Dijkstra's algorithm: with no negative step, the cheapest state on offer cannot get cheaper,
//! so settle it and offer its successors. A* only adds an estimate to "cheapest".

use std::fmt;

use super::marks::Marks;
use super::metric::{Table as _, not_negative};
use super::offers::Offers;
use super::queue::Offer;
use super::reopened::Reopened;
use super::{
    Admit, AdmitAll, Costs, Distances, Estimate, NoEstimate, NoPaths, Outcome, Paths, Record,
};
use crate::space::{
    CostedRule, Integer, Moves, NONE, Numbered, SearchSpace, Stepping, Table, number_all,
};

/// The least cost from any of `sources` to every state that `rule` leads to. The rule gives each
/// successor with the cost of the step, an integer of any width; zero is allowed.
///
/// [`Dijkstra`] is the same search with options.
///
/// # Complexity
/// O(states + steps tried × log₆₄(greatest cost)) time, so that small costs run on plain buckets.
/// One byte and one cost a state, beside the queue.
///
/// # Panics
/// - If a cost is negative.
/// - If a state can be reached only at a cost that overflows the type, and the search has no limit
///   and no nearer goal. An overflowing detour to a state with a cheaper path is harmless.
/// - As [`bfs`](super::bfs()), if a state is outside `space` or the space is too large.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let tolls = Grid::parse("191\n111", |digit| digit.to_digit(10))?;
/// let pay = |pos| tolls.neighbours(pos).map(|next| (next, tolls[next]));
/// let costs = dijkstra(tolls.cells(), [Pos::new(0, 0)], pay);
/// assert_eq!(costs.distance(Pos::new(0, 2)), Some(4));
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[track_caller]
pub fn dijkstra<S: SearchSpace, C: Integer, I: IntoIterator<Item = (S::State, C)>>(
    space: S,
    sources: impl IntoIterator<Item = S::State>,
    rule: impl FnMut(S::State) -> I,
) -> Distances<S, Costs<C>> {
    Dijkstra::new(space).sources(sources).run(rule)
}

/// A least-cost search with options: starting costs, states to avoid, a filter, a limit, a goal, an
/// estimate (A*), paths.
///
/// Which of several equally good paths or goals it finds is deterministic but unspecified.
///
/// # Complexity
/// As [`dijkstra`]. Paths take 12 more bytes a state; all paths take 16, and 8 for each tie. A
/// search made by [`Distances::reuse`] costs what it visits, whatever the size of the space. An
/// [`estimate`](Self::estimate) that is not consistent can have a state expanded many times.
///
/// # Panics
/// As [`dijkstra`].
///
/// # Examples
/// ```
/// use gridorbit::grid::Cells;
/// use gridorbit::prelude::*;
///
/// let grid = Cells::new(500, 500);
/// let goal = Pos::new(400, 300);
/// let search = Dijkstra::new(grid)
///     .sources_with_costs([(Pos::new(0, 0), 0), (Pos::new(399, 300), 900)])
///     .estimate(|pos| pos.l1_distance(goal))
///     .run_until(|pos| grid.neighbours(pos).map(|next| (next, 1)), |pos| pos == goal);
/// assert_eq!(search.distance(goal), Some(700));
/// ```
#[derive(Clone)]
#[must_use = "a search does nothing until it is run"]
pub struct Dijkstra<S, C, R = NoPaths, A = AdmitAll, E = NoEstimate> {
    plan: Plan<S, C>,
    record: R,
    admit: A,
    estimate: E,
}

/// The part of the builder whose type no option changes.
#[derive(Clone)]
struct Plan<S, C> {
    space: S,
    sources: Vec<Offer<C>>,
    avoided: Vec<Numbered>,
    limit: Option<C>,
    settled: Marks,
    costs: Costs<C>,
}

/// A step that may become an offer.
struct Step<C> {
    from: u32,
    to: u32,
    price: C,
}

/// The most offers that are expanded before their steps are looked at.
const BATCH: usize = 128;

impl<S: SearchSpace, C: Integer> Dijkstra<S, C> {
    /// A search of `space`, with no sources yet.
    #[track_caller]
    pub fn new(space: S) -> Self {
        let len = space.table_len();
        let costs = Costs { savings: vec![C::ZERO; len], avoided: Vec::new() };
        Self::with_memory(space, Marks::new(len), costs, NoPaths)
    }
}

impl<S, C, R> Dijkstra<S, C, R> {
    fn with_memory(space: S, settled: Marks, costs: Costs<C>, record: R) -> Self {
        let plan =
            Plan { space, sources: Vec::new(), avoided: Vec::new(), limit: None, settled, costs };
        Self { plan, record, admit: AdmitAll, estimate: NoEstimate }
    }
}

impl<S: SearchSpace, C, R, E> Dijkstra<S, C, R, AdmitAll, E> {
    /// Enters a state only if `admit(state, cost)` holds, where `cost` is the total at which it
    /// would be entered. Sources are exempt. Only the cheapest admitted arrival is followed up.
    ///
    /// It cannot bound a space: a successor is numbered before it is admitted, so the rule itself
    /// must leave out what lies outside.
    pub fn admit<A: Fn(S::State, C) -> bool>(self, admit: A) -> Dijkstra<S, C, R, A, E> {
        Dijkstra { plan: self.plan, record: self.record, admit, estimate: self.estimate }
    }
}

impl<S: SearchSpace, C, R, A> Dijkstra<S, C, R, A> {
    /// Makes the search A*: `estimate(state)` guesses the cost from there to the nearest goal.
    ///
    /// If it never guesses too high, the goal and the states on its path get their least costs.
    /// If it also never drops by more than the cost of a step, so does every state reached, and
    /// none is expanded twice.
    ///
    /// Whatever it guesses, states leave the queue in order of their exact cost plus estimate, and
    /// one that is later reached more cheaply is expanded again. Guessing too high buys speed, as
    /// the search heads for the goal and expands fewer states, and it costs length: if the guess is
    /// at most `w` times the truth, the route found costs at most `w` times the least.
    ///
    /// With paths, each state's distance and nearest source are those of its path. A search may end
    /// before it has expanded such a state again, and then the states beyond still get the lower
    /// cost, unless the filter refuses it. Without paths, they keep the cost at which they were reached.
    pub fn estimate<E: Fn(S::State) -> C>(self, estimate: E) -> Dijkstra<S, C, R, A, E> {
        Dijkstra { plan: self.plan, record: self.record, admit: self.admit, estimate }
    }
}

impl<S: SearchSpace, C, A, E> Dijkstra<S, C, NoPaths, A, E> {
    /// Also records a cheapest path to each state, its nearest source and the visit order.
    pub fn with_paths(self) -> Dijkstra<S, C, Paths, A, E> {
        self.with_record()
    }

    /// Like [`with_paths`](Self::with_paths), and keeps the ties too, for
    /// [`on_best_paths`](Distances::on_best_paths) and the other questions about every best path.
    /// A search for a goal then goes on until it has seen everything that is as cheap.
    pub fn with_all_paths(self) -> Dijkstra<S, C, Paths<true>, A, E> {
        self.with_record()
    }

    fn with_record<const ALL: bool>(self) -> Dijkstra<S, C, Paths<ALL>, A, E> {
        let record = Paths::new(self.plan.space.table_len());
        Dijkstra { plan: self.plan, record, admit: self.admit, estimate: self.estimate }
    }
}

impl<S, C, R, A, E> Dijkstra<S, C, R, A, E>
where
    S: SearchSpace,
    C: Integer,
    R: Record,
    A: Admit<S::State, C>,
    E: Estimate<S::State, C>,
{
    /// Adds states at cost 0. Repeats are harmless.
    #[track_caller]
    pub fn sources(self, sources: impl IntoIterator<Item = S::State>) -> Self {
        self.sources_with_costs(sources.into_iter().map(|source| (source, C::ZERO)))
    }

    /// Adds states, each with the cost of starting there.
    #[track_caller]
    pub fn sources_with_costs(mut self, sources: impl IntoIterator<Item = (S::State, C)>) -> Self {
        for (source, cost) in sources {
            let state = self.plan.space.number(source);
            self.plan.sources.push(Offer { state, cost: not_negative(cost) });
        }
        self
    }

    /// Never enters `states`, as if the rule left them out. Sources are exempt.
    #[track_caller]
    pub fn avoid(mut self, states: impl IntoIterator<Item = S::State>) -> Self {
        let Plan { space, avoided, costs, .. } = &mut self.plan;
        if costs.avoided.is_empty() {
            costs.avoided = vec![false; space.table_len()];
        }
        number_all(space, states, avoided);
        self
    }

    /// Reaches no state whose cost, plus its estimate if there is one, exceeds `cost`. If that
    /// leaves a state out, the outcome is [`Outcome::Limited`].
    pub fn limit(mut self, cost: C) -> Self {
        self.plan.limit = Some(cost);
        self
    }

    /// Searches until nothing within the limit is left.
    #[inline(never)]
    #[track_caller]
    pub fn run<I: IntoIterator<Item = (S::State, C)>>(
        self,
        rule: impl FnMut(S::State) -> I,
    ) -> Distances<S, Costs<C>, R> {
        self.search(CostedRule(rule), None::<fn(S::State) -> bool>)
    }

    /// Searches until it knows the least cost of a state that `is_goal`.
    #[inline(never)]
    #[track_caller]
    pub fn run_until<I: IntoIterator<Item = (S::State, C)>>(
        self,
        rule: impl FnMut(S::State) -> I,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Costs<C>, R> {
        self.search(CostedRule(rule), Some(is_goal))
    }

    /// Like [`run`](Self::run), with a table of `moves` in place of a rule. Pass `&moves` to use
    /// the table again. Its moves must have costs, as a [`Contraction`](super::Contraction)'s do and
    /// a neighbourhood's do not.
    ///
    /// # Panics
    /// If the moves were made for another space.
    #[track_caller]
    pub fn run_on(self, moves: impl Moves<S, C>) -> Distances<S, Costs<C>, R> {
        moves.assert_table_fits(&self.plan.space);
        self.search(Table(moves), None::<fn(S::State) -> bool>)
    }

    /// Like [`run_until`](Self::run_until), on `moves` as in [`run_on`](Self::run_on).
    #[track_caller]
    pub fn run_on_until(
        self,
        moves: impl Moves<S, C>,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Costs<C>, R> {
        moves.assert_table_fits(&self.plan.space);
        self.search(Table(moves), Some(is_goal))
    }

    #[inline(always)]
    #[track_caller]
    fn search<M: Stepping<S, Cost = C>>(
        self,
        mut moves: M,
        mut is_goal: Option<impl FnMut(S::State) -> bool>,
    ) -> Distances<S, Costs<C>, R> {
        let Self { plan, record, admit, estimate } = self;
        let Plan { mut space, sources, avoided, limit, mut settled, costs } = plan;
        let mut offers = Offers::new::<S>(costs, avoided, limit, record);
        for source in sources {
            if offers.could_use::<S>(source.state, source.cost) {
                offers.make::<S>(NONE, source, estimate.cost_left(|| space.state(source.state)));
            }
        }

        // Offers of one cost cannot improve on each other, so they are expanded in batches, with
        // no branch on which steps are worth making. An estimate may reorder the queue at any step.
        let most = if estimate.always_guesses_zero() { BATCH } else { 1 };
        let (mut batch, mut steps) = (Vec::new(), Vec::new());
        let (mut goals, mut goal_cost) = (Vec::new(), None);
        let mut reopened = Reopened::new();
        let may_reopen = R::WATCHES_STEPS && !estimate.always_guesses_zero();
        'search: while !batch.is_empty() || offers.take_best(most, goal_cost, &mut batch) {
            let so_far = batch[0].cost;
            while steps.len() < 4 * BATCH
                && let Some(offer) = batch.pop()
            {
                if !offers.stands(offer) {
                    continue;
                }
                let from = M::keep(&space, offer.state);
                if settled.insert::<S>(from.number) {
                    offers.record.visit([from.number].into_iter());
                    if is_goal.as_mut().is_some_and(|is_goal| is_goal(M::state(&space, from))) {
                        goals.push(from.number);
                        goal_cost.get_or_insert(so_far);
                        if !R::TIES {
                            break 'search;
                        }
                    }
                } else if may_reopen {
                    reopened.note_expansion(from.number, so_far);
                }
                moves.each_step(&mut space, from, |_, to, price| {
                    let total = so_far.plus_up_to_max(not_negative(price));
                    let kept = steps.len() + usize::from(offers.could_use::<S>(to.number, total));
                    steps.push(Step { from: from.number, to: to.number, price });
                    steps.truncate(kept);
                });
            }
            for Step { from, to, price } in steps.drain(..) {
                let (total, state) = (so_far.plus(price), || space.state(to));
                let cost = total.unwrap_or(C::MAX);
                let is_wanted = offers.could_use::<S>(to, cost) && !offers.avoids(to);
                if !is_wanted || !admit.admits(state, cost) {
                    continue;
                }
                if may_reopen && settled.contains(to) && cost < offers.best(to) {
                    reopened.note_fall(to, offers.best(to));
                }
                match total {
                    Some(_) => {
                        offers.make::<S>(from, Offer { state: to, cost }, estimate.cost_left(state))
                    }
                    None => offers.refuse(to),
                }
            }
        }

        let is_exhausted = offers.refused().all(|at| settled.contains(at));
        let (mut metric, mut record) = offers.close(&settled, batch);
        if may_reopen {
            let admits = |state, cost| admit.admits(|| space.state(state), cost);
            reopened.mend(&settled, &mut metric, &mut record, admits);
        }
        // An estimate that is too high at a goal can let a dearer one come before it.
        let least = goals.iter().map(|&goal| metric.get(goal)).min();
        goals.retain(|&goal| Some(metric.get(goal)) == least);
        let outcome = match goals.first() {
            Some(&goal) => Outcome::Found(goal),
            None if is_exhausted => Outcome::Exhausted,
            None if limit.is_some() => Outcome::Limited,
            None => panic!("cost overflow: a state costs more than {:?}; use a wider type", C::MAX),
        };
        Distances { space, reached: settled, metric, record, outcome, tied_goals: goals }
    }
}

impl<S: fmt::Debug, C, R, A, E> fmt::Debug for Dijkstra<S, C, R, A, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dijkstra").field("space", &self.plan.space).finish_non_exhaustive()
    }
}

impl<S: SearchSpace, C: Integer, R: Record> Distances<S, Costs<C>, R> {
    /// A new search in this one's memory, so that it costs only what it visits. It records what
    /// this one did, and has no sources, states to avoid, limit, filter or estimate.
    pub fn reuse(mut self) -> Dijkstra<S, C, R> {
        for number in self.reached.iter() {
            self.metric.savings[number as usize] = C::ZERO;
        }
        self.forget();
        Dijkstra::with_memory(self.space, self.reached, self.metric, self.record)
    }
}
