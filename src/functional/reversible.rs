//! Counting on demand, for a rule that can be undone. Its walks never merge, so each lies on a bare
//! cycle or a bare chain, which the rule and its inverse can cover from any of its states. The
//! labels go straight to the counter as they are met, and no run of them is stored.

use super::counter::LabelStack;
use super::state_set::StateSet;
use crate::space::{NONE, Space, number};

const NOT_INVERSE: &str = "the inverse does not undo the rule";

/// The count of each of `starts` in turn.
pub(super) fn count<S: Space>(
    space: &S,
    starts: &StateSet,
    rule: &impl Fn(S::State) -> Option<S::State>,
    inverse: &impl Fn(S::State) -> Option<S::State>,
    label_count: usize,
    label: &impl Fn(S::State, Option<S::State>) -> Option<u32>,
) -> Vec<u32> {
    let is = |state: Option<S::State>, other| {
        state.and_then(|s| space.index_of(s)) == space.index_of(other)
    };
    let forwards = |from| {
        let to = rule(from)?;
        debug_assert!(is(inverse(to), from), "{NOT_INVERSE} at {from:?}");
        Some((to, label(from, Some(to))))
    };
    let backwards = |to| {
        let from = inverse(to)?;
        debug_assert!(is(rule(from), to), "{NOT_INVERSE} at {from:?}");
        Some((from, label(from, Some(to))))
    };

    let rank = starts.ranks();
    let mut counts = vec![NONE; starts.len()];
    let mut seen = LabelStack::new(label_count);
    let mut passed = Vec::new();
    for (place, first) in starts.iter().enumerate() {
        if counts[place] != NONE {
            continue;
        }
        let start = space.state_at(first as usize);
        seen.clear();
        passed.clear();
        passed.push(first);
        let end = walk(space, starts, start, forwards, &mut seen, |other, seen| {
            passed.push(other);
            seen.begin_stretch();
        });
        let Some(last) = end else {
            passed.iter().for_each(|&on_cycle| counts[rank(on_cycle)] = seen.len());
            continue;
        };
        // A start ahead sees what was met after passing it. One behind sees all that, and more.
        seen.extend(label(last, None));
        for (&ahead, count) in passed.iter().zip(seen.counts_by_stretch()) {
            counts[rank(ahead)] = count;
        }
        walk(space, starts, start, backwards, &mut seen, |behind, seen| {
            counts[rank(behind)] = seen.len()
        });
    }
    counts
}

/// Follows `step`, adds its labels to `seen`, and reports each other start that it meets.
/// Returns the last state, or `None` on coming back to `start`.
#[inline(never)]
fn walk<S: Space>(
    space: &S,
    starts: &StateSet,
    start: S::State,
    step: impl Fn(S::State) -> Option<(S::State, Option<u32>)>,
    seen: &mut LabelStack,
    mut meet: impl FnMut(u32, &mut LabelStack),
) -> Option<S::State> {
    let (first, mut state) = (number(space, start), start);
    for _ in 0..space.size() {
        let Some((next, label)) = step(state) else { return Some(state) };
        seen.extend(label);
        let index = number(space, next);
        if starts.contains(index) {
            if index == first {
                return None;
            }
            meet(index, seen);
        }
        state = next;
    }
    panic!("{NOT_INVERSE}: the walk from {start:?} merges with itself")
}
