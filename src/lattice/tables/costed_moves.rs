//! A neighbourhood as a table of moves that cost something.

use std::fmt::{self, Debug};

use super::LatticeMoves;
use crate::space::{Integer, MoveCosts, MoveTable, Moves, Space};

/// [`LatticeMoves`] with a cost for entering each cell, ready for
/// [`Dijkstra::run_on`](crate::search::Dijkstra::run_on). See [`LatticeMoves::with_costs`].
#[derive(Clone)]
pub struct CostedMoves<S, C> {
    moves: LatticeMoves<S>,
    costs: Vec<C>,
}

impl<S: Space + Copy + PartialEq + Debug> LatticeMoves<S> {
    /// The same moves, where each costs `cost(cell)` for the cell that it enters. So a source's own cost
    /// is not paid. For a cost that depends on the move, give [`Dijkstra`](crate::search::Dijkstra) a closure.
    ///
    /// # Complexity
    /// O(cells). It calls `cost` once for each cell that is not a wall, and keeps the answers.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let map: Grid<char> = "191\n1#1\n111".parse()?;
    /// let roads = map.moves(FOUR, |&cell| cell != '#').with_costs(|pos| map[pos].to_digit(10).unwrap());
    /// let trip = Dijkstra::new(map.cells()).sources([Pos::new(0, 0)]).run_on(&roads);
    /// assert_eq!(trip.distance(Pos::new(0, 2)), Some(6));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn with_costs<C: Integer>(self, mut cost: impl FnMut(S::State) -> C) -> CostedMoves<S, C> {
        let space = self.space_of_table();
        // No move enters a wall, but a cost of 0 would make a search expect free moves.
        let mut costs = vec![C::ZERO.advance(1); space.size()];
        for cell in self.open_in_table() {
            costs[cell as usize] = cost(space.state_at(cell as usize));
        }
        CostedMoves { moves: self, costs }
    }
}

impl<S, C> CostedMoves<S, C> {
    /// The same moves, each as one step, for a [`Bfs`](crate::search::Bfs).
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let tolls = Cells::new(1, 3).moves(FOUR).with_costs(|_| 5);
    /// let steps = Bfs::new(Cells::new(1, 3)).sources([Pos::new(0, 0)]).run_on(tolls.without_costs());
    /// assert_eq!(steps.distance(Pos::new(0, 2)), Some(2));
    /// ```
    ///
    /// A BFS takes no table with costs, since it would not add them up:
    /// ```compile_fail,E0277
    /// # use gridorbit::prelude::*;
    /// let tolls = Cells::new(1, 3).moves(FOUR).with_costs(|_| 5);
    /// Bfs::new(Cells::new(1, 3)).start().advance_on(tolls);
    /// ```
    #[must_use]
    pub fn without_costs(&self) -> &LatticeMoves<S> {
        &self.moves
    }
}

impl<S: Space + Copy + PartialEq + Debug, C: Copy> Moves<S, C> for CostedMoves<S, C> {}

impl<S: Space + Copy + PartialEq + Debug, C: Copy> MoveTable<S> for CostedMoves<S, C> {
    type StepCost = C;

    fn space_of_table(&self) -> S {
        self.moves.space_of_table()
    }

    fn assert_table_fits(&self, space: &S) {
        self.moves.assert_table_fits(space);
    }

    fn open_in_table(&self) -> impl Iterator<Item = u32> {
        self.moves.open_in_table()
    }

    #[inline(always)]
    fn moves_in_table(&self, from: u32) -> impl Iterator<Item = (u32, C)> {
        self.moves.moves_in_table(from).map(|(to, ())| (to, self.costs[to as usize]))
    }

    #[inline(always)]
    fn for_each_move_in_table<Tag: Copy>(
        &self,
        states: impl Iterator<Item = (u32, Tag)>,
        mut visit: impl FnMut(Tag, u32, C),
    ) {
        let costs = &self.costs[..];
        self.moves.for_each_move_in_table(states, |tag, to, ()| visit(tag, to, costs[to as usize]));
    }

    #[inline]
    fn most_moves_in_table(&self, states: impl ExactSizeIterator<Item = u32>) -> usize {
        self.moves.most_moves_in_table(states)
    }

    #[inline]
    fn costs_in_table(&self) -> MoveCosts<'_, C> {
        MoveCosts::OfTargets(&self.costs)
    }
}

impl<S: Debug, C> Debug for CostedMoves<S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostedMoves").field("moves", &self.moves).finish_non_exhaustive()
    }
}
