//! Blinking spreads one cell a step, so a cell starts to blink at its distance from the nearest
//! cell that blinks from the start. One BFS from all of those finds every such time.

use super::{Colour, Query};
use crate::prelude::*;

pub(super) fn solve(grid: &Grid<Colour>, queries: &[Query]) -> Vec<Colour> {
    let black = grid.set_of(|&colour| colour == Colour::Black);
    let with_a_twin = |alike: &StateSet<_>| alike.step(FOUR, |is_in, twins| is_in && twins > 0);
    let blinking = with_a_twin(&black) | with_a_twin(&!&black);
    let wave = Bfs::new(grid.cells()).source_set(&blinking).run_on(grid.cells().moves(FOUR));
    let first = |pos| if black.contains(pos) { Colour::Black } else { Colour::White };
    queries.iter().map(|query| query.answer(first(query.pos), wave.distance(query.pos))).collect()
}
