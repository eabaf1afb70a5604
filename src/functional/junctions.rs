//! Counting on demand, for any rule. Only the starts, and the states where walks merge, need an
//! answer. Call those *junctions*: with the run of labels from each junction to the next, they form
//! a small functional graph, and the counter runs on that.

use super::counter::count_distinct;
use super::decomposition::Decomposition;
use super::state_set::StateSet;
use crate::space::{NONE, Space, number};

/// The runs of all the junctions, in the order of their numbers.
struct Runs {
    /// The state at which each run ends, or `NONE` if it exits.
    ends: Vec<u32>,
    /// Run `i` has the labels `labels[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
    labels: Vec<u32>,
}

/// Adds the merges to `junctions`, and returns the count of each junction in turn.
pub(super) fn count<S: Space>(
    space: &S,
    junctions: &mut StateSet,
    rule: &impl Fn(S::State) -> Option<S::State>,
    label_count: usize,
    label: &impl Fn(S::State, Option<S::State>) -> Option<u32>,
) -> Vec<u32> {
    // The first round finds any merges, and a second one stops at them.
    let Runs { ends, bounds, labels } = loop {
        let runs = trace(space, junctions, rule, label);
        if runs.ends.iter().filter(|&&end| end != NONE && junctions.insert(end)).count() == 0 {
            break runs;
        }
    };
    let rank = junctions.ranks();
    let next = ends.into_iter().map(|end| if end == NONE { NONE } else { rank(end) as u32 });
    count_distinct(&Decomposition::new(next.collect()), label_count, |run| {
        labels[bounds[run as usize] as usize..bounds[run as usize + 1] as usize].iter().copied()
    })
}

/// Walks from each junction until it exits, or meets a junction or a state walked before.
fn trace<S: Space>(
    space: &S,
    junctions: &StateSet,
    rule: &impl Fn(S::State) -> Option<S::State>,
    label: &impl Fn(S::State, Option<S::State>) -> Option<u32>,
) -> Runs {
    let mut stops = junctions.clone();
    let mut runs = Runs { ends: Vec::new(), bounds: vec![0], labels: Vec::new() };
    for junction in junctions.iter() {
        let mut state = space.state_at(junction as usize);
        let end = loop {
            let next = rule(state);
            runs.labels.extend(label(state, next));
            let Some(next) = next else { break NONE };
            let index = number(space, next);
            if !stops.insert(index) {
                break index;
            }
            state = next;
        };
        runs.ends.push(end);
        runs.bounds.push(runs.labels.len() as u32);
    }
    runs
}
