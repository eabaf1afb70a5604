//! Grids, cells and poses as the script writes them.

use std::fmt::Display;

use gridorbit::grid::Cells;
use gridorbit::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// The longest side that a widget draws.
pub const MAX_SIDE: usize = 32;

/// A grid, as one string a row.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rows(pub Vec<String>);

impl Rows {
    pub fn of<T: Display>(grid: &Grid<T>) -> Self {
        Self(grid.to_string().lines().map(str::to_owned).collect())
    }

    pub fn parse<T>(&self, cell: impl FnMut(char) -> Option<T>) -> Result<Grid<T>, Refusal> {
        let grid = Grid::parse(&self.0.join("\n"), cell)?;
        if !can_draw(grid.cells()) {
            return Err(format!("a grid may have {MAX_SIDE} rows and {MAX_SIDE} columns").into());
        }
        // `parse` forgives blank lines, but the script draws the strings as they are.
        if self.0.len() != grid.rows() || self.0.iter().any(|row| row.len() != grid.cols()) {
            return Err("each row of a grid must be one line of cells".into());
        }
        Ok(grid)
    }
}

pub fn can_draw(cells: Cells) -> bool {
    cells.rows().max(cells.cols()) <= MAX_SIDE
}

/// A cell, by its number in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell(pub usize);

impl Cell {
    pub fn of<T>(grid: &Grid<T>, pos: Pos) -> Self {
        Self(pos.row * grid.cols() + pos.col)
    }

    pub fn on<T>(self, grid: &Grid<T>) -> Result<Pos, Refusal> {
        Ok(grid.positions().nth(self.0).ok_or(format!("cell {} is outside the grid", self.0))?)
    }
}

/// A pose. The heading counts right turns from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placed {
    pub cell: Cell,
    pub heading: usize,
}

impl Placed {
    pub fn of<T>(grid: &Grid<T>, pose: Pose) -> Self {
        Self { cell: Cell::of(grid, pose.pos), heading: pose.dir as usize }
    }

    pub fn on<T>(self, grid: &Grid<T>) -> Result<Pose, Refusal> {
        let dir = Dir::ALL.get(self.heading).ok_or("a heading is 0, 1, 2 or 3")?;
        Ok(Pose::new(self.cell.on(grid)?, *dir))
    }
}

/// How a walk ends.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Ending {
    Exits { steps: u64 },
    Loops { tail: u64, period: u64 },
}

impl From<Fate> for Ending {
    fn from(fate: Fate) -> Self {
        match fate {
            Fate::Exits { steps } => Self::Exits { steps },
            Fate::Loops { tail, period } => Self::Loops { tail, period },
        }
    }
}

/// The walk from `start` to its end, or to the first state that it repeats.
pub fn whole_walk<S: Space>(graph: &FunctionalGraph<S>, start: S::State) -> Vec<S::State> {
    graph.walk(start).take(graph.fate(start).distinct_states() as usize + 1).collect()
}
