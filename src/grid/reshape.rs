//! Copies of a [`Grid`] that are turned, flipped, padded or cut.

use std::ops::Range;

use super::{Cells, Grid, Pos};
use crate::lattice::Symmetry;
use crate::space::StateMap;

impl<T: Clone> Grid<T> {
    /// A copy turned a quarter turn clockwise: the left column becomes the top row.
    #[must_use]
    pub fn rotated_right(&self) -> Self {
        self.image(Symmetry::TURN_RIGHT)
    }

    /// A copy turned a quarter turn anticlockwise: the right column becomes the top row.
    #[must_use]
    pub fn rotated_left(&self) -> Self {
        self.image(Symmetry::TURN_LEFT)
    }

    /// A copy whose rows are this grid's columns.
    #[must_use]
    pub fn transposed(&self) -> Self {
        self.image(Symmetry::TRANSPOSE)
    }

    /// A copy in which the top row is at the bottom.
    #[must_use]
    pub fn flipped_up_down(&self) -> Self {
        self.image(Symmetry::FLIP_UP_DOWN)
    }

    /// A copy in which the left column is on the right.
    #[must_use]
    pub fn flipped_left_right(&self) -> Self {
        self.image(Symmetry::FLIP_LEFT_RIGHT)
    }

    /// The eight ways to turn and mirror it: itself and its three turns clockwise, then the same for its
    /// copy [flipped from left to right](Self::flipped_left_right). A symmetric grid gives some twice.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let (piece, hole): (Grid<char>, Grid<char>) = ("#..\n###".parse()?, "#.\n#.\n##".parse()?);
    /// assert_eq!(piece.symmetries().position(|turned| turned == hole), Some(5));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    pub fn symmetries(&self) -> impl ExactSizeIterator<Item = Self> + Clone + '_ {
        Symmetry::ALL.into_iter().map(|symmetry| self.image(symmetry))
    }

    /// A copy with `margin` more cells of `value` on every side.
    ///
    /// # Panics
    /// If that is too many cells to number.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let room: Grid<char> = "ab".parse()?;
    /// let walled = room.padded(1, '#');
    /// assert_eq!(walled.to_string(), "####\n#ab#\n####");
    /// assert_eq!(walled.sub_grid(1..2, 1..3), room);
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn padded(&self, margin: usize, value: T) -> Self {
        let widened = |len: usize| len.saturating_add(margin.saturating_mul(2));
        self.amid(Cells::new(widened(self.rows()), widened(self.cols())), margin, value).into()
    }

    /// A copy of the cells that are in both `rows` and `cols`.
    ///
    /// # Panics
    /// If a range runs backwards, or past the edge.
    #[must_use]
    #[track_caller]
    pub fn sub_grid(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let fits = |span: &Range<usize>, len| span.start <= span.end && span.end <= len;
        assert!(
            fits(&rows, self.rows()) && fits(&cols, self.cols()),
            "{rows:?} × {cols:?} is no part of the {} × {} grid",
            self.rows(),
            self.cols()
        );
        Self::from_fn(rows.len(), cols.len(), |pos| {
            self[Pos::new(rows.start + pos.row, cols.start + pos.col)].clone()
        })
    }

    #[inline]
    fn image(&self, symmetry: Symmetry) -> Self {
        let sides = [self.rows(), self.cols()];
        let [rows, cols] = symmetry.swapped(sides);
        StateMap { space: Cells::new(rows, cols), values: symmetry.of_values(sides, &self.values) }
            .into()
    }
}
