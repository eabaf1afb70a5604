//! A set of cells that moves as a whole: with the edges masked, joined or, wrongly, forgotten.

use std::{iter, mem};

use gridorbit::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::board::{Cell, Rows};
use crate::timeline::Timeline;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    /// Floor `.`, walls `#`, and an `o` for each first member.
    map: Rows,
    movement: Movement,
    edges: Edges,
    step: Option<usize>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Movement {
    Up,
    Right,
    Down,
    Left,
    Spread,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Edges {
    Masked,
    Joined,
    Forgotten,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    timeline: Timeline,
    /// The members a round ago; `None` in round 0.
    before: Option<Vec<Cell>>,
    members: Vec<Cell>,
    /// The members that a mask would have kept out.
    leaked: Vec<Cell>,
    /// The latest round so far that had such members.
    last_leak: Option<usize>,
}

impl Movement {
    fn offsets(self) -> Vec<Offset> {
        match self {
            Self::Spread => {
                [Offset::new(0, 0)].into_iter().chain(Dir::ALL.map(Offset::from)).collect()
            }
            one_way => vec![Dir::ALL[one_way as usize].into()],
        }
    }
}

/// The members in each round.
fn rounds(map: &Grid<char>, movement: Movement, edges: Edges) -> impl Iterator<Item = Vec<Cell>> {
    let (mut map, mut offsets) = (map.clone(), movement.offsets());
    if edges == Edges::Forgotten {
        // A bare word is a grid of one long row.
        let cols = map.cols() as isize;
        offsets.iter_mut().for_each(|by| *by = Offset::new(0, by.rows * cols + by.cols));
        map = Grid::from_fn(1, map.cells().size(), |pos| map.values()[pos.col]);
    }
    let [first, walls] = ['o', '#'].map(|symbol| map.set_of(|&cell| cell == symbol));
    let sets = iter::successors(Some(first), move |set| {
        let shift =
            |&by| if edges == Edges::Joined { set.wrapping_shift(by) } else { set.shift(by) };
        Some(offsets.iter().map(shift).reduce(|some, others| some | others)? - &walls)
    });
    sets.map(move |set| set.iter().map(|pos| Cell::of(&map, pos)).collect())
}

/// The first round in which a flood does not grow.
fn end_of_flood(rounds: impl Iterator<Item = Vec<Cell>>) -> usize {
    let mut size = 0;
    rounds.take_while(|members| members.len() > mem::replace(&mut size, members.len())).count()
}

pub fn facts(scene: &Scene) -> Result<Facts, Refusal> {
    let map = scene.map.parse(|symbol| ".#o".contains(symbol).then_some(symbol))?;
    let rounds = |edges| rounds(&map, scene.movement, edges);
    let mut last = map.rows() + map.cols();
    if let Movement::Spread = scene.movement {
        last = last.max(end_of_flood(rounds(scene.edges)));
    }
    let timeline = Timeline::new(scene.step, last);
    let mut sets = Vec::from_iter(rounds(scene.edges).take(timeline.at + 1));

    let (mut leaked, mut last_leak) = (Vec::new(), None);
    if scene.edges == Edges::Forgotten {
        for (round, (members, meant)) in sets.iter().zip(rounds(Edges::Masked)).enumerate() {
            leaked = members.iter().filter(|cell| !meant.contains(cell)).copied().collect();
            last_leak = if leaked.is_empty() { last_leak } else { Some(round) };
        }
    }
    let members = sets.pop().unwrap_or_default();
    Ok(Facts { timeline, before: sets.pop(), members, leaked, last_leak })
}
