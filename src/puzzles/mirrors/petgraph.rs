//! The second oracle. petgraph's strongly connected components are the cycles and the single states
//! of the chains, successors first. Light never merges, so a chain grows by one state at a time at
//! its front, and a mirror is new to it unless that same chain has met the mirror already.

use petgraph::algo::kosaraju_scc;

use super::{Mirror, Query, advance, reflector};
use crate::grid::{Grid, Pose};
use crate::view::View;

/// What is known about the walk from one state.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// Names its chain or cycle.
    path: u32,
    mirrors: u32,
}

pub(super) fn solve(maze: &Grid<Mirror>, queries: &[Query]) -> Vec<usize> {
    let view = View::new(maze.poses(), |ray| advance(maze, ray)).with_reverse_index();
    let mut tallies = maze.map(|_| [Tally::default(); 4]);
    let tally_of = |tallies: &Grid<[Tally; 4]>, ray: Pose| tallies[ray.pos][ray.dir as usize];
    // For each mirror, the path that it has turned from each direction; 0 is none.
    let mut turned = maze.map(|_| [0; 4]);

    for (path, component) in (1..).zip(kosaraju_scc(&view)) {
        let mut tally = match (&component[..], advance(maze, component[0])) {
            ([_], Some(next)) => tally_of(&tallies, next),
            _ => Tally { path, mirrors: 0 },
        };
        for &ray in &component {
            if let Some(mirror) = advance(maze, ray).and_then(|next| reflector(ray, next)) {
                tally.mirrors += u32::from(!turned[mirror].contains(&tally.path));
                turned[mirror][ray.dir as usize] = tally.path;
            }
        }
        component.iter().for_each(|ray| tallies[ray.pos][ray.dir as usize] = tally);
    }
    queries.iter().map(|query| tally_of(&tallies, query.ray).mirrors as usize).collect()
}
