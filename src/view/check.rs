//! Cross-checks. None of them calls this crate's searches, decomposition or counter.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Add;

use petgraph::algo::dijkstra;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::unionfind::UnionFind;
use petgraph::visit::{Dfs, Walker};

use super::View;
use crate::space::{Integer, Items, Space, checked_size, number};

/// The first state on which a claim and petgraph differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at {state:?}, the claim is {claimed:?} but petgraph finds {expected:?}")]
#[non_exhaustive]
pub struct Mismatch<State, Value> {
    /// The state.
    pub state: State,
    /// The value that was being checked.
    pub claimed: Value,
    /// petgraph's value.
    pub expected: Value,
}

/// Checks that `claim` gives every state its fewest steps from `sources`, or `None` if it is
/// unreachable. Takes O(edges × log states) time.
///
/// # Errors
/// At the first state that differs.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
/// use gridorbit::view::check_distances;
///
/// let rule = |n| [(n + 1) % 10, n * 2 % 10];
/// let search = bfs(0..10, [1], rule);
/// check_distances(0..10, [1], rule, |n| search.distance(n))?;
///
/// let wrong = check_distances(0..10, [1], rule, |_| None).unwrap_err();
/// assert_eq!(wrong.to_string(), "at 0, the claim is None but petgraph finds Some(4)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_distances<S: Space, I: Items<S::State, RuleForm>, Form, RuleForm>(
    space: S,
    sources: impl Items<S::State, Form>,
    rule: impl Fn(S::State) -> I,
    claim: impl FnMut(S::State) -> Option<u64>,
) -> Result<(), Mismatch<S::State, Option<u64>>> {
    let sources = sources.into_items().map(|source| (source, 0));
    check_costs(space, sources, |from| rule(from).into_items().map(|to| (to, 1)), claim)
}

/// Checks that `claim` gives every state its least cost from `sources`, each of which comes with
/// its starting cost. Takes O(edges × log states) time.
///
/// # Errors
/// At the first state that differs.
///
/// # Panics
/// If a cost is negative, or a least cost does not fit in `C`.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
/// use gridorbit::view::check_costs;
///
/// let rule = |n| [((n + 1) % 10, 1), (n * 2 % 10, 3)];
/// let search = dijkstra(0..10, [1], rule);
/// assert!(check_costs(0..10, [(1, 0)], rule, |n| search.distance(n)).is_ok());
/// ```
pub fn check_costs<S: Space, C, I: Items<(S::State, C), RuleForm>, Form, RuleForm>(
    space: S,
    sources: impl Items<(S::State, C), Form>,
    rule: impl Fn(S::State) -> I,
    claim: impl FnMut(S::State) -> Option<C>,
) -> Result<(), Mismatch<S::State, Option<C>>>
where
    C: Integer + TryInto<u128, Error: Debug> + TryFrom<u128, Error: Debug>,
{
    let node = |state| NodeIndex::from(number(&space, state));
    let widen =
        |cost: C| Sum { overflowed: false, value: cost.try_into().expect("a cost is negative") };
    let narrow = |sum: &Sum| {
        let fitting = C::try_from(sum.value).ok().filter(|_| !sum.overflowed);
        fitting.expect("a least cost overflows its type")
    };

    let mut graph = DiGraph::<(), Sum>::new();
    (0..checked_size(&space)).for_each(|_| _ = graph.add_node(()));
    let super_source = graph.add_node(());
    graph.extend_with_edges(
        sources.into_items().map(|(to, cost)| (super_source, node(to), widen(cost))),
    );
    for from in space.states() {
        graph.extend_with_edges(
            rule(from).into_items().map(|(to, cost)| (node(from), node(to), widen(cost))),
        );
    }
    let costs = dijkstra(&graph, super_source, None, |edge| *edge.weight());
    compare_all(&space, claim, |state| costs.get(&node(state)).map(narrow))
}

/// A cost for petgraph, which adds without checking. One that overflowed is above all others.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
struct Sum {
    overflowed: bool,
    value: u128,
}

impl Add for Sum {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let overflowed =
            self.overflowed || other.overflowed || self.value.checked_add(other.value).is_none();
        Self { overflowed, value: self.value.saturating_add(other.value) }
    }
}

/// Checks that `claim` gives every state the id that [`regions`](crate::search::regions())
/// promises. Takes O(states + edges) time.
///
/// # Errors
/// At the first state that differs.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
/// use gridorbit::view::check_regions;
///
/// let rule = |n| [(n + 3) % 9, (n + 6) % 9];
/// let found = regions(0..9, [4, 5], rule);
/// assert!(check_regions(0..9, [4, 5], rule, |n| Some(found.region_of(n)?.id())).is_ok());
/// ```
pub fn check_regions<S: Space<State: PartialEq>, I: Items<S::State, RuleForm>, Form, RuleForm>(
    space: S,
    seeds: impl Items<S::State, Form>,
    rule: impl Fn(S::State) -> I,
    claim: impl FnMut(S::State) -> Option<usize>,
) -> Result<(), Mismatch<S::State, Option<usize>>> {
    let view = View::new(&space, |at| rule(at).into_items());
    let index = |state| number(&space, state) as usize;
    let (mut ids, mut count) = (vec![None; space.size()], 0);
    let mut flood = Dfs::empty(&view);
    for seed in seeds.into_items() {
        if ids[index(seed)].is_none() {
            flood.move_to(seed);
            (&mut flood).iter(&view).for_each(|state| ids[index(state)] = Some(count));
            count += 1;
        }
    }
    compare_all(&space, claim, |state| ids[index(state)])
}

/// Checks that after `joins`, `claim` gives two states the same value exactly if they are in one region.
/// A mismatch shows regions by ids, which count from 0 in the order of their first states. Takes nearly
/// O(states + joins) time.
///
/// # Errors
/// At the first state that differs.
///
/// # Examples
/// ```
/// use gridorbit::search::UnionFind;
/// use gridorbit::view::check_joins;
///
/// let (mut towns, roads) = (UnionFind::new(1..=5), [(1, 2), (4, 2), (3, 5)]);
/// roads.into_iter().for_each(|(a, b)| _ = towns.join(a, b));
/// assert!(check_joins(1..=5, roads, |town| towns.representative(town)).is_ok());
/// assert!(check_joins(1..=5, roads, |town| town % 2).is_err());
/// ```
pub fn check_joins<S: Space, L: Eq + Hash, Form>(
    space: S,
    joins: impl Items<(S::State, S::State), Form>,
    claim: impl FnMut(S::State) -> L,
) -> Result<(), Mismatch<S::State, usize>> {
    let mut sets = UnionFind::new(checked_size(&space));
    for (a, b) in joins.into_items() {
        sets.union(number(&space, a), number(&space, b));
    }
    compare_all(&space, as_ids(claim), as_ids(|state| sets.find(number(&space, state))))
}

/// Numbers the values of `label` in the order in which they first occur.
pub(super) fn as_ids<State, L: Eq + Hash>(
    mut label: impl FnMut(State) -> L,
) -> impl FnMut(State) -> usize {
    let mut ids = HashMap::new();
    move |state| {
        let unused = ids.len();
        *ids.entry(label(state)).or_insert(unused)
    }
}

/// Checks pairs of a start and the number of distinct labels on the steps that it can reach.
/// Takes O(states + edges) time for each.
///
/// # Errors
/// At the first start that differs.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
/// use gridorbit::view::check_step_labels;
///
/// let (halve, fall) = (|n| (n > 1).then_some(n / 2), |from, to| Some(from - to));
/// let counts = Walks::new(1..100, [9, 99], halve).distinct_step_labels(0..100, fall);
/// assert!(check_step_labels(1..100, halve, fall, [9, 99].into_iter().zip(counts)).is_ok());
/// ```
pub fn check_step_labels<
    S: Space<State: PartialEq>,
    I: Items<S::State, RuleForm>,
    L: Eq + Hash,
    RuleForm,
>(
    space: S,
    rule: impl Fn(S::State) -> I,
    label: impl Fn(S::State, S::State) -> Option<L>,
    claims: impl IntoIterator<Item = (S::State, usize)>,
) -> Result<(), Mismatch<S::State, usize>> {
    let label = &label;
    check_labels(
        space,
        &rule,
        |from| rule(from).into_items().filter_map(move |to| label(from, to)),
        claims,
    )
}

/// Like [`check_step_labels`], for labels on the states that each start can reach.
///
/// # Errors
/// At the first start that differs.
pub fn check_state_labels<
    S: Space<State: PartialEq>,
    I: Items<S::State, RuleForm>,
    L: Eq + Hash,
    RuleForm,
>(
    space: S,
    rule: impl Fn(S::State) -> I,
    label: impl Fn(S::State) -> Option<L>,
    claims: impl IntoIterator<Item = (S::State, usize)>,
) -> Result<(), Mismatch<S::State, usize>> {
    check_labels(space, rule, label, claims)
}

fn check_labels<S: Space<State: PartialEq>, I, L, RuleForm>(
    space: S,
    rule: impl Fn(S::State) -> I,
    labels_of: impl Fn(S::State) -> L,
    claims: impl IntoIterator<Item = (S::State, usize)>,
) -> Result<(), Mismatch<S::State, usize>>
where
    I: Items<S::State, RuleForm>,
    L: IntoIterator<Item: Eq + Hash>,
{
    let view = View::new(&space, |at| rule(at).into_items());
    claims.into_iter().try_for_each(|(start, claimed)| {
        let labels: HashSet<_> = Dfs::new(&view, start).iter(&view).flat_map(&labels_of).collect();
        compare(start, claimed, labels.len())
    })
}

pub(super) fn compare_all<S: Space, V: PartialEq>(
    space: &S,
    mut claim: impl FnMut(S::State) -> V,
    mut expect: impl FnMut(S::State) -> V,
) -> Result<(), Mismatch<S::State, V>> {
    space.states().try_for_each(|state| compare(state, claim(state), expect(state)))
}

pub(super) fn compare<State, V: PartialEq>(
    state: State,
    claimed: V,
    expected: V,
) -> Result<(), Mismatch<State, V>> {
    if claimed == expected { Ok(()) } else { Err(Mismatch { state, claimed, expected }) }
}
