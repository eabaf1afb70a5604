//! Dijkstra's algorithm: with no negative step, the cheapest state on offer cannot get cheaper,
//! so settle it and offer its successors. A* only adds an estimate to "cheapest".

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;

use super::heap::RadixHeap;
use super::marks::Marks;
use super::{
    Admit, AdmitAll, Costs, Distances, Estimate, NoEstimate, NoPaths, Outcome, Paths, Record,
};
use crate::space::{Integer, NONE, SearchSpace};

/// The least cost from any of `sources` to every state that `rule` leads to. The rule gives each
/// successor with the cost of the step, an integer of any width; zero is allowed.
///
/// [`Dijkstra`] is the same search with options.
///
/// # Complexity
/// O(states + steps tried × log(greatest cost)) time, and 2 bytes and one cost a state beside the
/// queue.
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

/// A least-cost search with options: starting costs, a filter, a limit, a goal, an estimate (A*),
/// paths.
///
/// Which of several equally good paths or goals it finds is deterministic but unspecified.
///
/// # Complexity
/// As [`dijkstra`]. Paths take 12 more bytes a state; all paths take 20, and 12 for each tie. A
/// search made by [`Distances::reuse`] costs what it visits, whatever the size of the space.
///
/// # Panics
/// As [`dijkstra`].
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let grid = Grid::filled(500, 500, ());
/// let goal = Pos::new(400, 300);
/// let search = Dijkstra::new(grid.cells())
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
    limit: Option<C>,
    settled: Marks,
    costs: Costs<C>,
}

#[derive(Clone, Copy, Debug)]
struct Offer<C> {
    state: u32,
    cost: C,
}

impl<S: SearchSpace, C: Integer> Dijkstra<S, C> {
    /// A search of `space`, with no sources yet.
    #[track_caller]
    pub fn new(space: S) -> Self {
        let len = space.table_len();
        let costs = Costs { offered: Marks::new(len), best: vec![C::ZERO; len] };
        Self::with_memory(space, Marks::new(len), costs, NoPaths)
    }
}

impl<S, C, R> Dijkstra<S, C, R> {
    fn with_memory(space: S, settled: Marks, costs: Costs<C>, record: R) -> Self {
        let plan = Plan { space, sources: Vec::new(), limit: None, settled, costs };
        Self { plan, record, admit: AdmitAll, estimate: NoEstimate }
    }
}

impl<S: SearchSpace, C, R, E> Dijkstra<S, C, R, AdmitAll, E> {
    /// Enters a state only if `admit(state, cost)` holds, where `cost` is the total at which it
    /// would be entered. Sources are exempt. Only the cheapest admitted arrival is followed up.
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
    /// [`on_best_paths`](Distances::on_best_paths). A search for a goal then goes on until it has
    /// seen everything that is as cheap.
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
    pub fn sources(self, sources: impl IntoIterator<Item = S::State>) -> Self {
        self.sources_with_costs(sources.into_iter().map(|source| (source, C::ZERO)))
    }

    /// Adds states, each with the cost of starting there.
    pub fn sources_with_costs(mut self, sources: impl IntoIterator<Item = (S::State, C)>) -> Self {
        for (source, cost) in sources {
            let state = self.plan.space.number(source);
            self.plan.sources.push(Offer { state, cost: not_negative(cost) });
        }
        self
    }

    /// Reaches no state whose cost, plus its estimate if there is one, exceeds `cost`. If that
    /// leaves a state out, the outcome is [`Outcome::Limited`].
    pub fn limit(mut self, cost: C) -> Self {
        self.plan.limit = Some(cost);
        self
    }

    /// Searches until nothing within the limit is left.
    pub fn run<I: IntoIterator<Item = (S::State, C)>>(
        self,
        rule: impl FnMut(S::State) -> I,
    ) -> Distances<S, Costs<C>, R> {
        self.search(rule, |_, _| false)
    }

    /// Searches until it knows the least cost of a state that `is_goal`.
    pub fn run_until<I: IntoIterator<Item = (S::State, C)>>(
        self,
        rule: impl FnMut(S::State) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Distances<S, Costs<C>, R> {
        self.search(rule, |space, at| is_goal(space.state(at)))
    }

    fn search<I: IntoIterator<Item = (S::State, C)>>(
        self,
        mut rule: impl FnMut(S::State) -> I,
        mut is_goal: impl FnMut(&S, u32) -> bool,
    ) -> Distances<S, Costs<C>, R> {
        let Self { plan, record, admit, estimate } = self;
        let Plan { mut space, sources, limit, mut settled, costs } = plan;
        let mut open = Open { costs, record, limit, queue: RadixHeap::new(), too_dear: Vec::new() };
        for source in sources {
            open.offer::<S>(NONE, source, || estimate.cost_left(&space.state(source.state)));
        }

        let (mut goals, mut goal_cost) = (Vec::new(), None);
        while let Some((priority, Offer { state: from, cost })) = open.queue.pop() {
            if goal_cost.is_some_and(|goal_cost| priority > goal_cost) {
                break;
            }
            if cost != open.costs.best[from as usize] {
                continue; // A cheaper offer has replaced this one.
            }
            if settled.insert::<S>(from) {
                open.record.visit(&[from]);
                if is_goal(&space, from) {
                    goals.push(from);
                    goal_cost.get_or_insert(cost);
                    if !R::TIES {
                        break;
                    }
                }
            }
            rule(space.state(from)).into_iter().for_each(|(state, step)| {
                let (to, state) = space.number_and_lend(state);
                match cost.plus(not_negative(step)) {
                    Some(cost) if admit.admits(state.borrow(), cost) => {
                        let cost_left = || estimate.cost_left(state.borrow());
                        open.offer::<S>(from, Offer { state: to, cost }, cost_left);
                    }
                    None if admit.admits(state.borrow(), C::MAX) => open.too_dear.push(to),
                    _ => {}
                }
            });
        }

        let outcome = match goals.first() {
            Some(&goal) => Outcome::Found(goal),
            None if open.too_dear.iter().all(|&at| settled.contains(at)) => Outcome::Exhausted,
            None if limit.is_some() => Outcome::Limited,
            None => panic!("cost overflow: a state costs more than {:?}; use a wider type", C::MAX),
        };
        let Open { costs: metric, record, .. } = open;
        Distances { space, reached: settled, metric, record, outcome, tied_goals: goals }
    }
}

impl<S: fmt::Debug, C, R, A, E> fmt::Debug for Dijkstra<S, C, R, A, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dijkstra").field("space", &self.plan.space).finish_non_exhaustive()
    }
}

/// The best offers so far.
struct Open<C, R> {
    costs: Costs<C>,
    record: R,
    limit: Option<C>,
    queue: RadixHeap<C, Offer<C>>,
    /// States that were offered beyond the limit or the cost type. They may yet be reached.
    too_dear: Vec<u32>,
}

impl<C: Integer, R: Record> Open<C, R> {
    #[inline]
    fn offer<S: SearchSpace>(&mut self, from: u32, offer: Offer<C>, cost_left: impl Fn() -> C) {
        let Offer { state, cost } = offer;
        let best = S::slot(&mut self.costs.best, state);
        match if self.costs.offered.contains(state) { cost.cmp(best) } else { Ordering::Less } {
            Ordering::Greater => {}
            Ordering::Equal => self.record.tie(from, state),
            Ordering::Less => {
                let priority = cost.plus(not_negative(cost_left())).unwrap_or(C::MAX);
                if self.limit.is_some_and(|limit| priority > limit) {
                    self.too_dear.push(state);
                    return;
                }
                *best = cost;
                self.costs.offered.insert::<S>(state);
                self.record.link::<S>(from, state);
                self.queue.push(priority, offer);
            }
        }
    }
}

#[inline]
#[track_caller]
fn not_negative<C: Integer>(cost: C) -> C {
    assert!(cost >= C::ZERO, "a cost or an estimate is negative: {cost:?}");
    cost
}

impl<S: SearchSpace, C: Integer, R: Record> Distances<S, Costs<C>, R> {
    /// A new search in this one's memory, so that it costs only what it visits. It records what
    /// this one did, and has no sources, limit, filter or estimate.
    pub fn reuse(mut self) -> Dijkstra<S, C, R> {
        self.forget();
        self.metric.offered.clear();
        Dijkstra::with_memory(self.space, self.reached, self.metric, self.record)
    }
}
