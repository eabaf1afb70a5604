//! Conveyor belts: every cell's depth, and where one parcel is after any number of steps.

use gridorbit::prelude::*;
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Ending, Rows, whole_walk};
use crate::{Refusal, count};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    belts: Rows,
    parcel: Cell,
    /// As the reader typed it. The script's numbers are not exact at 10¹⁸.
    steps: String,
}

#[derive(Serialize)]
pub struct Facts {
    depths: Vec<u64>,
    /// Whether each cell's walk ends in a cycle.
    loops: Vec<bool>,
    cycles: usize,
    walk: Vec<Cell>,
    fate: Ending,
    /// `None` if `steps` is no number.
    jump: Option<Jump>,
}

#[derive(Serialize)]
struct Jump {
    steps: String,
    /// `None` if the parcel has left.
    lands: Option<Cell>,
    /// The fewest steps that bring the parcel to the same cell.
    shortest: Option<u64>,
}

pub fn facts(scene: &Scene) -> Result<Facts, Refusal> {
    let belts = scene.belts.parse(|arrow| "^>v<".find(arrow).map(|turns| Dir::ALL[turns]))?;
    let parcel = scene.parcel.on(&belts)?;
    let graph = FunctionalGraph::new(belts.cells(), |pos| belts.step(pos, belts[pos]));
    let fates = belts.positions().map(|pos| graph.fate(pos));
    let depth = |(Fate::Exits { steps: depth } | Fate::Loops { tail: depth, .. })| depth;
    let jump = |steps| {
        let lands = graph.nth(parcel, steps);
        Jump {
            steps: steps.to_string(),
            lands: lands.map(|pos| Cell::of(&belts, pos)),
            shortest: lands.and_then(|pos| graph.steps_between(parcel, pos)),
        }
    };
    Ok(Facts {
        depths: fates.clone().map(depth).collect(),
        loops: fates.map(|fate| matches!(fate, Fate::Loops { .. })).collect(),
        cycles: graph.cycles().count(),
        walk: whole_walk(&graph, parcel).into_iter().map(|pos| Cell::of(&belts, pos)).collect(),
        fate: graph.fate(parcel).into(),
        jump: count::read(&scene.steps).map(jump),
    })
}
