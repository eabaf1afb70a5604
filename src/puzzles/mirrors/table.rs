//! Label each step with the mirror that turned the ray. The answer for a ray is then the number of
//! distinct labels on its walk, and one pass counts that for every state of the maze.

use super::{Mirror, Query, advance, reflector};
use crate::prelude::*;

pub(super) fn solve(maze: &Grid<Mirror>, queries: &[Query]) -> Vec<usize> {
    let rays = FunctionalGraph::new(maze.poses(), |ray| advance(maze, ray));
    let mirrors = rays.distinct_step_labels(maze.cells(), reflector);
    queries.iter().map(|query| mirrors.count(query.ray)).collect()
}
