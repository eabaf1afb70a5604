//! The rule and the labels of `table`, but only along the walks that the queries take. Light can
//! be traced backwards, which lets the counter take the labels as they come.

use super::{Mirror, Query, advance, reflector, retreat};
use crate::prelude::*;

pub(super) fn solve(maze: &Grid<Mirror>, queries: &[Query]) -> Vec<usize> {
    let starts = queries.iter().map(|query| query.ray);
    Walks::new(maze.poses(), starts, |ray| advance(maze, ray))
        .with_inverse(|ray| retreat(maze, ray))
        .distinct_step_labels(maze.cells(), reflector)
}
