//! Search from both ends: two breadth-first searches take turns until they meet.

use std::fmt::Debug;
use std::ops::ControlFlow;

use super::{Bfs, BfsStepper};
use crate::search::Paths;
use crate::search::expand::Expand;
use crate::search::metric::Measurements;
use crate::space::SearchSpace;

/// A shortest path from one of `sources` to one of `targets`, both ends included, or `None` if there is none.
///
/// `forward` gives the states that a step leads to, and `backward` those that it comes from. Where
/// every step can be undone, they are the same rule. That `backward` gives all such states is a promise: a
/// step that it lacks is noticed only if the search takes it, and otherwise may hide a shorter path.
/// Which of several shortest paths it finds is deterministic but unspecified.
///
/// # Complexity
/// As two runs of [`bfs`](super::bfs()) with paths, each about half as deep. Where every level is
/// `b` times as wide as the last, that is about 2√(bᵈ) states for a path of `d` steps, and not bᵈ. If there is
/// no path, it visits all that the sources reach. A hashed space may be endless, so there it also gives up
/// once `backward` runs out.
///
/// # Panics
/// - If only one of the rules has a step of the path, as for a step out of a wall. So it never gives a path
///   that cannot be walked.
/// - As [`bfs`](super::bfs()).
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
/// use gridorbit::search::bidirectional_bfs;
///
/// let add_or_double = |n: u64| [n + 1, 2 * n];
/// let undo = |n: u64| n.checked_sub(1).into_iter().chain((n % 2 == 0).then_some(n / 2));
/// let path = bidirectional_bfs(Hashed::new(), [1], [100], add_or_double, undo);
/// assert_eq!(path, Some(vec![1, 2, 3, 6, 12, 24, 25, 50, 100]));
/// ```
#[track_caller]
pub fn bidirectional_bfs<S, I, J>(
    mut space: S,
    sources: impl IntoIterator<Item = S::State>,
    targets: impl IntoIterator<Item = S::State>,
    mut forward: impl FnMut(S::State) -> I,
    mut backward: impl FnMut(S::State) -> J,
) -> Option<Vec<S::State>>
where
    S: SearchSpace<State: Debug> + Clone,
    I: IntoIterator<Item = S::State>,
    J: IntoIterator<Item = S::State>,
{
    let mut ahead = Bfs::new(space.clone()).sources(sources).with_paths().start();
    let mut behind = Bfs::new(space.clone()).sources(targets).with_paths().start();
    let mut middle = ahead.frontier().find(|state| behind.distance(state).is_some());
    while middle.is_none() && ahead.frontier().len() > 0 {
        // Only `forward` can prove that there is no path, but a hashed space may give it no end.
        let is_shut_in = behind.frontier().len() == 0;
        if is_shut_in && S::GROWS_AS_IT_GOES {
            break;
        }
        let is_smaller = ahead.distances().count() <= behind.distances().count();
        middle = if is_smaller || is_shut_in || ahead.depth() == 0 {
            advance_towards(&mut ahead, &behind, &mut forward)
        } else {
            advance_towards(&mut behind, &ahead, &mut backward)
        };
    }

    let Some(middle) = middle else {
        // If `backward` has run out, hold it to the steps that `forward` took.
        for to in ahead.distances().order().filter(|_| ahead.frontier().len() > 0) {
            if let Some(from) = ahead.distances().parent(&to.state) {
                assert_leads(&mut space, ("backward", &mut backward), &to.state, &from);
            }
        }
        return None;
    };
    let mut path = ahead.distances().path_to(&middle)?;
    path.extend(behind.distances().path_to(&middle)?.into_iter().rev().skip(1));
    for step in path.windows(2) {
        assert_leads(&mut space, ("forward", &mut forward), &step[0], &step[1]);
        assert_leads(&mut space, ("backward", &mut backward), &step[1], &step[0]);
    }
    Some(path)
}

/// Checks that `rule` has the reverse of a step that the other rule gave.
#[track_caller]
fn assert_leads<S: SearchSpace<State: Debug>, I: IntoIterator<Item = S::State>>(
    space: &mut S,
    (name, mut rule): (&str, impl FnMut(S::State) -> I),
    from: &S::State,
    to: &S::State,
) {
    // States can be compared only by their numbers.
    let wanted = Some(space.number(to.clone()));
    assert!(
        rule(from.clone()).into_iter().any(|next| space.find(&next) == wanted),
        "`backward` must undo `forward`, but `{name}` does not lead from {from:?} to {to:?}, \
         and the other leads the opposite way"
    );
}

/// Advances `search` by a level, or until it reaches a state that `other` has. The two had none in
/// common before, so no path is shorter than one through that state.
#[inline(never)]
#[track_caller]
fn advance_towards<S: SearchSpace, I: IntoIterator<Item = S::State>>(
    search: &mut BfsStepper<S, Paths>,
    other: &BfsStepper<S, Paths>,
    rule: impl FnMut(S::State) -> I,
) -> Option<S::State> {
    let mut towards = Towards { rule, other, shared: None };
    search.expand_frontier(&mut towards);
    towards.shared
}

/// A rule that stops its level at the first state that `other` has.
struct Towards<'a, S: SearchSpace, F> {
    rule: F,
    other: &'a BfsStepper<S, Paths>,
    shared: Option<S::State>,
}

impl<S: SearchSpace, I: IntoIterator<Item = S::State>, F: FnMut(S::State) -> I>
    Expand<BfsStepper<S, Paths>> for Towards<'_, S, F>
{
    #[inline(always)]
    fn expand(&mut self, search: &mut BfsStepper<S, Paths>, from: u32) -> ControlFlow<()> {
        for to in (self.rule)(search.found.space.state(from)) {
            let to = search.found.space.number_successor(from, to);
            if !search.found.metric.is_reached(to) {
                search.visit(from, to);
                let state = search.found.space.state(to);
                if self.other.distance(&state).is_some() {
                    self.shared = Some(state);
                    return ControlFlow::Break(());
                }
            }
        }
        ControlFlow::Continue(())
    }
}
