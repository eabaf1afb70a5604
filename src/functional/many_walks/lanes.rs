//! A fast path for large spaces. Each step of a run waits for the one before, but runs do not wait
//! for each other. So several are traced at once, each in a *lane* of its own, and take turns
//! whenever one leaps.

use super::runs::{Run, Runs, Tracer};
use crate::space::{Bits, NONE, Space};

/// How many runs are traced together.
const LANES: usize = 16;

/// A step that goes further than this *leaps*: its end is unlikely to be in the cache. A walker that
/// stays nearer is quicker if it keeps going.
const LANE_LEAP: u32 = 1 << 15;

/// It keeps no state, only its number: a struct with padding would be copied at every step.
struct LaneWalker {
    number: u32,
    run: usize,
    lane: u32,
}

/// [`Tracer::trace`], in lanes if the space is large enough for a leap. Where walks merge, it may
/// be another of them that goes on.
#[track_caller]
pub(super) fn trace_in_lanes<S: Space, F, L>(
    mut tracer: Tracer<'_, S, F, L>,
    waypoints: &Bits,
) -> Runs
where
    F: Fn(S::State) -> Option<S::State>,
    L: Fn(S::State, Option<S::State>) -> Option<u32>,
{
    if waypoints.size() <= LANE_LEAP as usize {
        return tracer.trace(waypoints);
    }
    let (mut runs, mut lists) = (Vec::with_capacity(waypoints.len()), vec![Vec::new(); LANES]);
    let mut waiting = waypoints.iter();
    let mut set_out = |lane, labels: &[u32], runs: &mut Vec<Run>| {
        let (number, met) = (waiting.next()?, labels.len() as u32);
        runs.push(Run { end: NONE, list: lane, labels: met..met });
        Some(LaneWalker { number, run: runs.len() - 1, lane })
    };
    let mut walkers =
        Vec::from_iter((0..LANES as u32).map_while(|lane| set_out(lane, &[], &mut runs)));
    let mut turn = 0;
    while let Some(walker) = walkers.get_mut(turn) {
        let labels = &mut lists[walker.lane as usize];
        match tracer.walk(walker.number, labels, LANE_LEAP) {
            Ok(end) => {
                let run = &mut runs[walker.run];
                (run.end, run.labels.end) = (end, labels.len() as u32);
                match set_out(walker.lane, labels, &mut runs) {
                    Some(next) => *walker = next,
                    None => _ = walkers.swap_remove(turn),
                }
            }
            Err(paused_at) => (walker.number, turn) = (paused_at, turn + 1),
        }
        if turn == walkers.len() {
            turn = 0;
        }
    }
    Runs { runs, lists }
}
