//! A *run* is the part of a walk from one waypoint to the next.

use std::ops::Range;

use crate::functional::successor::step_to;
use crate::space::{Bits, NONE, Space};

/// The run from each waypoint, in the order of their numbers.
pub(super) struct Runs {
    pub runs: Vec<Run>,
    /// Lists of labels, each of which holds one run after another.
    pub lists: Vec<Vec<u32>>,
}

pub(super) struct Run {
    /// The state at which it ends, or `NONE` if it exits.
    pub end: u32,
    /// Where its labels are.
    pub list: u32,
    pub labels: Range<u32>,
}

/// What it takes to walk a run.
pub(super) struct Tracer<'a, S, F, L> {
    pub space: &'a S,
    pub rule: &'a F,
    /// The label of a step, or of a last state.
    pub label: &'a L,
    /// The waypoints, and every state that has been walked over.
    pub stops: Bits,
}

impl<S: Space, F, L> Tracer<'_, S, F, L>
where
    F: Fn(S::State) -> Option<S::State>,
    L: Fn(S::State, Option<S::State>) -> Option<u32>,
{
    /// Walks from each of the `waypoints` in turn.
    #[track_caller]
    pub fn trace(mut self, waypoints: &Bits) -> Runs {
        let (mut runs, mut labels) = (Vec::with_capacity(waypoints.len()), Vec::new());
        for waypoint in waypoints.iter() {
            let first = labels.len() as u32;
            let (Ok(end) | Err(end)) = self.walk(waypoint, &mut labels, u32::MAX);
            runs.push(Run { end, list: 0, labels: first..labels.len() as u32 });
        }
        Runs { runs, lists: vec![labels] }
    }

    /// Adds the labels on the way to `labels`, and gives the end of the run. After a step that
    /// changes the state's number by more than `longest_step`, it pauses instead, and gives that
    /// state as an `Err`.
    #[inline(always)]
    #[track_caller]
    pub fn walk(
        &mut self,
        mut number: u32,
        labels: &mut Vec<u32>,
        longest_step: u32,
    ) -> Result<u32, u32> {
        let mut state = self.space.state_at(number as usize);
        loop {
            let next = (self.rule)(state);
            labels.extend((self.label)(state, next));
            let Some(next) = next else { return Ok(NONE) };
            let to = step_to(self.space, number, next);
            if !self.stops.insert(to) {
                return Ok(to);
            }
            if number.abs_diff(to) > longest_step {
                return Err(to);
            }
            (state, number) = (next, to);
        }
    }
}
