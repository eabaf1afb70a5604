//! The cleaning robot, stopped at the first repeated pose or, wrongly, at the first repeated cell.

use gridorbit::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::board::{Cell, Placed, Rows, whole_walk};
use crate::timeline::Timeline;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    room: Rows,
    robot: Placed,
    model: Model,
    step: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Model {
    Cell,
    Pose,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    timeline: Timeline,
    /// The poses so far. At the last step, it ends with the repeat that stops the model.
    route: Vec<Placed>,
    /// The cells that the robot cleans only after the model has stopped.
    missed: Vec<Cell>,
    by_cell: usize,
    by_pose: usize,
}

pub fn facts(scene: &Scene) -> Result<Facts, Refusal> {
    let free = scene.room.parse(|symbol| ".#".contains(symbol).then_some(symbol == '.'))?;
    let start = scene.robot.on(&free)?;
    if !free[start.pos] {
        return Err("the robot cannot stand on furniture".into());
    }
    let drive = FunctionalGraph::new(free.poses(), |robot| {
        Some(free.advance(robot).filter(|ahead| free[ahead.pos]).unwrap_or(robot.turn_right()))
    });
    let by_pose = whole_walk(&drive, start);
    let by_cell = up_to_a_repeated_cell(&by_pose);
    let route = match scene.model {
        Model::Cell => by_cell,
        Model::Pose => &by_pose,
    };
    let cleans = |route: &[Pose], pos| route.iter().any(|robot| robot.pos == pos);
    let missed = free.positions().filter(|&pos| cleans(&by_pose, pos) && !cleans(route, pos));
    let timeline = Timeline::new(scene.step, route.len() - 1);
    Ok(Facts {
        timeline,
        route: route[..=timeline.at].iter().map(|&robot| Placed::of(&free, robot)).collect(),
        missed: missed.map(|pos| Cell::of(&free, pos)).collect(),
        by_cell: free.positions().filter(|&pos| cleans(by_cell, pos)).count(),
        by_pose: drive.distinct_state_labels(free.cells(), |robot| Some(robot.pos)).count(start),
    })
}

/// The wrong model: it gives up when the robot drives into a cell where it has been.
fn up_to_a_repeated_cell(walk: &[Pose]) -> &[Pose] {
    let returns = |&step: &usize| {
        let here = |robot: &Pose| robot.pos == walk[step].pos;
        !here(&walk[step - 1]) && walk[..step].iter().any(here)
    };
    (1..walk.len()).find(returns).map_or(walk, |step| &walk[..=step])
}
