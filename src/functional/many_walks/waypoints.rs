//! Counting on demand, for any rule. Only the starts, and the states where walks merge, need an
//! answer. Call those *waypoints*: with the run of labels from each waypoint to the next, they form
//! a small functional graph, and the counter runs on that.

use super::lanes::trace_in_lanes;
use super::runs::{Run, Runs, Tracer};
use crate::functional::whole_graph::{count_distinct, decompose};
use crate::space::{Bits, NONE, Space};

/// Adds the merges to `waypoints`, and returns the count of each waypoint in turn.
#[track_caller]
pub(super) fn count_by_waypoints<S: Space>(
    space: &S,
    waypoints: &mut Bits,
    rule: &impl Fn(S::State) -> Option<S::State>,
    label_count: usize,
    label: &impl Fn(S::State, Option<S::State>) -> Option<u32>,
) -> Vec<u32> {
    // The first round finds any merges, and a second one stops at them.
    let Runs { runs, lists } = loop {
        let traced =
            trace_in_lanes(Tracer { space, rule, label, stops: waypoints.clone() }, waypoints);
        let merges = traced.runs.iter().filter(|run| run.end != NONE && waypoints.insert(run.end));
        if merges.count() == 0 {
            break traced;
        }
    };
    let rank = waypoints.ranks();
    let next = runs.iter().map(|run| if run.end == NONE { NONE } else { rank(run.end) as u32 });
    count_distinct(&decompose(next.collect()), label_count, |run| {
        let Run { list, labels, .. } = &runs[run as usize];
        lists[*list as usize][labels.start as usize..labels.end as usize].iter().copied()
    })
}
