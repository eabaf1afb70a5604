//! The oracle: follow each ray on its own, and tick off the mirrors that turn it. Light never
//! merges, so a ray that does not leave comes back to its very first state.

use super::{Mirror, Query, advance};
use crate::prelude::*;

pub(super) fn solve(maze: &Grid<Mirror>, queries: &[Query]) -> Vec<usize> {
    let mut last_ticked_by = maze.map(|_| 0_u32);
    let follow = |(number, &Query { ray: start })| {
        let (mut ray, mut mirrors) = (start, 0);
        while let Some(next) = advance(maze, ray) {
            if next.dir != ray.dir && last_ticked_by[next.pos] != number {
                last_ticked_by[next.pos] = number;
                mirrors += 1;
            }
            ray = next;
            if ray == start {
                break;
            }
        }
        mirrors
    };
    (1..).zip(queries).map(follow).collect()
}

/// How many steps `solve` would take.
pub(super) fn steps(maze: &Grid<Mirror>, queries: &[Query]) -> u64 {
    let rays = FunctionalGraph::new(maze.poses(), |ray| advance(maze, ray));
    queries.iter().map(|query| rays.fate(query.ray).distinct_states()).sum()
}
