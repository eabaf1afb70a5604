//! One ray of Mirror Maze: its reflections, against the distinct mirrors that make them.

use gridorbit::prelude::*;
use gridorbit::puzzles::mirrors::{Mirror, advance, reflector};
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::board::{Cell, Ending, Placed, Rows, whole_walk};
use crate::timeline::Timeline;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub maze: Rows,
    pub ray: Placed,
    pub step: Option<usize>,
}

#[derive(Serialize)]
pub struct Facts {
    timeline: Timeline,
    /// The ray so far.
    route: Vec<Placed>,
    /// The mirror of each reflection so far, repeats included.
    reflections: Vec<Cell>,
    fate: Ending,
    /// The puzzle's answer: the distinct mirrors of the whole walk.
    answer: usize,
}

pub fn facts(scene: &Scene) -> Result<Facts, Refusal> {
    let maze = scene.maze.parse(Mirror::from_symbol)?;
    let start = scene.ray.on(&maze)?;
    let rays = FunctionalGraph::new(maze.poses(), |ray| advance(&maze, ray));
    let walk = whole_walk(&rays, start);
    let timeline = Timeline::new(scene.step, walk.len() - 1);
    let route = &walk[..=timeline.at];
    let reflections = route.windows(2).filter_map(|step| reflector(step[0], step[1]));
    Ok(Facts {
        timeline,
        route: route.iter().map(|&ray| Placed::of(&maze, ray)).collect(),
        reflections: reflections.map(|pos| Cell::of(&maze, pos)).collect(),
        fate: rays.fate(start).into(),
        answer: rays.distinct_step_labels(maze.cells(), reflector).count(start),
    })
}
