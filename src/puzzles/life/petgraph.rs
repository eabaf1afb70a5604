//! The second oracle: petgraph's Dijkstra on a view of the grid. It takes one source, so add a
//! super-source that is one step from every blinking cell.

use itertools::Either;
use petgraph::algo::dijkstra;

use super::{Colour, Query, blinking};
use crate::grid::{Cells, Grid, Pos};
use crate::space::Space;
use crate::view::View;

/// The cells, and before them `None` for the super-source.
#[derive(Clone)]
struct WithSuperSource(Cells);

impl Space for WithSuperSource {
    type State = Option<Pos>;

    fn size(&self) -> usize {
        self.0.size() + 1
    }

    fn index_of(&self, node: Option<Pos>) -> Option<usize> {
        node.map_or(Some(0), |pos| Some(self.0.index_of(pos)? + 1))
    }

    fn state_at(&self, index: usize) -> Option<Pos> {
        Some(self.0.state_at(index.checked_sub(1)?))
    }
}

pub(super) fn solve(grid: &Grid<Colour>, queries: &[Query]) -> Vec<Colour> {
    let blinking = blinking(grid);
    let view = View::new(WithSuperSource(grid.cells()), |node| {
        let successors = match node {
            None => Either::Left(blinking.find_all(true)),
            Some(pos) => Either::Right(grid.neighbours(pos)),
        };
        successors.map(Some)
    });
    let steps = dijkstra(&view, None, None, |_| 1_u64);
    let start = |pos| steps.get(&Some(pos)).map(|steps| steps - 1);
    queries.iter().map(|query| query.answer(grid[query.pos], start(query.pos))).collect()
}
