//! The label stack on one tree. The library's own stack is private and cannot be made to leak, so
//! this is a plain one with a switch, and the library says what each count should be.

use gridorbit::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::timeline::Timeline;

const MAX_STATES: usize = 16;
const LABELS: &str = "abcde";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    /// State 0 is the root and has none. Every other state leads to a lower one.
    successors: Vec<Option<usize>>,
    /// One letter a state.
    labels: String,
    popping: bool,
    step: Option<usize>,
}

#[derive(Serialize)]
pub struct Facts {
    timeline: Timeline,
    /// Every state, depth first. The timeline's step counts from the root's visit.
    visits: Vec<Visit>,
}

#[derive(Serialize)]
struct Visit {
    state: usize,
    /// From the root to the state.
    branch: Vec<usize>,
    popped: String,
    pushed: bool,
    /// From the bottom up, after the visit.
    stack: String,
    /// The labels on the stack that are not on the state's walk.
    leaked: String,
    /// The library's count.
    expected: usize,
}

pub fn facts(scene: &Scene) -> Result<Facts, Refusal> {
    let (labels, states) = (scene.labels.as_bytes(), 0..scene.successors.len());
    if !(1..=MAX_STATES).contains(&states.len()) {
        return Err(format!("a tree has from 1 to {MAX_STATES} states").into());
    }
    if labels.len() != states.len() || !scene.labels.chars().all(|label| LABELS.contains(label)) {
        return Err(format!("each state needs one of the labels {LABELS}").into());
    }
    let leads_down = |state: usize| scene.successors[state].map_or(state == 0, |next| next < state);
    if !states.clone().all(leads_down) {
        return Err("every state but 0 must lead to a lower state".into());
    }
    let tree = FunctionalGraph::new(states.clone(), |state| scene.successors[state]);
    let counts = tree.distinct_state_labels(b'a'..=b'z', |state| Some(labels[state]));

    let branch_to = |state| tree.walk(state).collect::<Vec<_>>().into_iter().rev().collect();
    let mut branches: Vec<Vec<usize>> = states.map(branch_to).collect();
    branches.sort(); // Dictionary order is depth first.

    let (mut stack, mut visits) = (String::new(), Vec::new());
    for branch in branches {
        let state = branch[branch.len() - 1];
        let label_of = |state: usize| char::from(labels[state]);
        let height = match tree.successor(state) {
            Some(next) if scene.popping => counts.count(next),
            _ => stack.len(),
        };
        let popped = stack.split_off(height);
        let pushed = !stack.contains(label_of(state));
        stack.extend(pushed.then_some(label_of(state)));
        let leaked = stack.replace(|label| branch.iter().any(|&on| label_of(on) == label), "");
        let expected = counts.count(state);
        visits.push(Visit {
            state,
            branch,
            popped,
            pushed,
            stack: stack.clone(),
            leaked,
            expected,
        });
    }
    Ok(Facts { timeline: Timeline::new(scene.step, visits.len() - 1), visits })
}
