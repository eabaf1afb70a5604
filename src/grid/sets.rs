//! From a grid to a set of its cells, and back.

use super::{Cells, Grid};
use crate::space::{Bits, StateSet};

impl<T> Grid<T> {
    /// The set of the cells whose value passes `test`.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let map: Grid<char> = "#.\n.#".parse()?;
    /// let walls = map.set_of(|&cell| cell == '#');
    /// assert!(walls.contains(Pos::new(1, 1)));
    /// assert_eq!((!walls).to_grid().values(), [false, true, true, false]);
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    pub fn set_of(&self, test: impl FnMut(&T) -> bool) -> StateSet<Cells> {
        StateSet { space: self.cells, bits: Bits::of(&self.values, test) }
    }
}

impl StateSet<Cells> {
    /// A grid that says of each cell whether it is a member.
    #[must_use]
    pub fn to_grid(&self) -> Grid<bool> {
        Grid { cells: self.space, values: self.bits.to_bools() }
    }
}
