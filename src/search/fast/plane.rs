//! A whole breadth-first search by the four moves of the plane: the choice among its fast paths.

use super::bfs_on_tiles::{finish_on_tiles, tiles_would_pay};
use super::no_u_turns::advance_without_u_turns;
use crate::search::loops::BfsStepper;
use crate::search::result::{Distances, Record};
use crate::space::{Bits, Moves, Plane, SearchSpace};

/// Needs a `search` with no filter and no paths. The `sets` are more sources, and more states to avoid.
pub(in crate::search) fn run_on_plane<S: SearchSpace, R: Record, A: Fn(S::State, u64) -> bool>(
    mut search: BfsStepper<S, R, A>,
    sets: [Option<Bits>; 2],
    plane: Plane<'_>,
    moves: &impl Moves<S>,
) -> Distances<S, u64, R> {
    // The fast paths cost a quick pass over the space. A set has cost as much already.
    if sets == [None, None] {
        while search.reached.count <= plane.rows * plane.cols / 64 {
            if !search.advance_on_checked(moves) {
                return search.finish();
            }
        }
        if !tiles_would_pay(search.frontier.len(), search.reached.count) {
            advance_without_u_turns(
                &mut search,
                plane.cols,
                moves.exits_of_plane(),
                tiles_would_pay,
            );
        }
        if search.frontier.is_empty() || search.distance == search.limit {
            search.stop_at_limit();
            return search.finish();
        }
    }
    finish_on_tiles(search, sets, plane)
}
