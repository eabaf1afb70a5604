//! Neighbourhoods on a grid, as tables of moves for a search.

use std::borrow::Borrow;

use super::{Cells, Grid};
use crate::lattice::{LatticeMoves, Neighbourhood};
use crate::space::StateSet;

impl Cells {
    /// Every move of `neighbourhood` between these cells, as a table for a search.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::grid::Cells;
    /// use gridorbit::lattice::KNIGHT;
    /// use gridorbit::prelude::*;
    ///
    /// let board = Cells::new(8, 8);
    /// let knight = Bfs::new(board).sources([Pos::new(0, 0)]).run_on(board.moves(KNIGHT));
    /// assert_eq!(knight.distance(Pos::new(7, 7)), Some(6));
    /// ```
    #[must_use]
    #[track_caller]
    pub fn moves(self, neighbourhood: impl Borrow<Neighbourhood<2>>) -> LatticeMoves<Self> {
        StateSet::full(self).moves(neighbourhood)
    }
}

impl<T> Grid<T> {
    /// The moves of `neighbourhood` into the cells that pass `is_open`, as a table for a search.
    /// A source need not pass.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let maze: Grid<char> = "S#E\n.#.\n...".parse()?;
    /// let from_start = || Bfs::new(maze.cells()).sources(maze.find('S'));
    /// let walk = from_start().run_on(maze.moves(FOUR, |&cell| cell != '#'));
    /// assert_eq!(walk.distance(Pos::new(0, 2)), Some(6));
    /// let on_a_torus = from_start().run_on(maze.moves(FOUR.wrapping(), |&cell| cell != '#'));
    /// assert_eq!(on_a_torus.distance(Pos::new(0, 2)), Some(1));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    #[track_caller]
    pub fn moves(
        &self,
        neighbourhood: impl Borrow<Neighbourhood<2>>,
        is_open: impl Fn(&T) -> bool,
    ) -> LatticeMoves<Cells> {
        self.set_of(is_open).moves(neighbourhood)
    }

    /// The moves of `neighbourhood` for whose two cells `allows(from, to)`, as a table for a search.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let garden: Grid<char> = "aab\nabb\nacb".parse()?;
    /// let beds = regions_on(garden.moves_between(FOUR, |a, b| a == b));
    /// assert!(beds.iter().map(|bed| bed.size()).eq([4, 4, 1]));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    #[track_caller]
    pub fn moves_between(
        &self,
        neighbourhood: impl Borrow<Neighbourhood<2>>,
        allows: impl Fn(&T, &T) -> bool,
    ) -> LatticeMoves<Cells> {
        LatticeMoves::between(self.cells, neighbourhood.borrow(), &self.values, allows)
    }
}
