//! Life twice over: by the literal rule, and by the distance to the first blinking cells.

use gridorbit::prelude::*;
use gridorbit::puzzles::Puzzle;
use gridorbit::puzzles::life::{Colour, Formulation, Life, Query, blinking};
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::board::Rows;
use crate::timeline::Timeline;

/// How long the timeline goes on after the wave has ended, to show the blinking.
const ENCORE: usize = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    grid: Rows,
    step: Option<usize>,
}

#[derive(Serialize)]
pub struct Facts {
    timeline: Timeline,
    simulated: Rows,
    /// Which cells of the simulated grid flip next.
    blinking: Vec<bool>,
    distances: Vec<Option<u64>>,
    /// On how many cells the distances give the simulated colour.
    agreed: usize,
}

pub fn distances(grid: &Grid<Colour>) -> Vec<Option<u64>> {
    let wave = bfs(grid.cells(), blinking(grid).find_all(true), |pos| grid.neighbours(pos));
    grid.positions().map(|pos| wave.distance(pos)).collect()
}

pub fn facts(scene: &Scene) -> Result<Facts, Refusal> {
    let grid = scene.grid.parse(|digit| Some(Colour::White.flipped(digit.to_digit(2)?.into())))?;
    let distances = distances(&grid);
    let farthest = distances.iter().flatten().max().map_or(0, |&distance| distance as usize);
    let timeline = Timeline::new(scene.step, farthest + ENCORE);

    let queries = grid.positions().map(|pos| Query { pos, time: timeline.at as u64 }).collect();
    let life = Life::new(grid.clone(), queries)?;
    let mut simulated = grid;
    simulated.values_mut().copy_from_slice(&life.solve(Formulation::Simulate));
    let predicted = life.solve(Formulation::Bfs);
    Ok(Facts {
        timeline,
        simulated: Rows::of(&simulated),
        blinking: blinking(&simulated).values().to_vec(),
        distances,
        agreed: predicted.iter().zip(simulated.values()).filter(|(a, b)| a == b).count(),
    })
}
