//! The moves of [`Cells`](super::Cells) on a [`Grid`], so that a rule need not say `.cells()`.

use std::borrow::Borrow;

use super::{Grid, Neighbours, Offset, Pos, Pose};
use crate::lattice::Neighbourhood;

impl<T> Grid<T> {
    /// The position that a direction or an [`Offset`] leads to, or `None` if that is off the grid.
    #[inline]
    #[must_use]
    pub fn step(&self, pos: Pos, by: impl Into<Offset>) -> Option<Pos> {
        self.cells.step(pos, by)
    }

    /// Like [`step`](Self::step) on a torus: what leaves by one edge enters by the opposite one.
    ///
    /// # Panics
    /// If the grid has no cells.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn wrapping_step(&self, pos: Pos, by: impl Into<Offset>) -> Pos {
        self.cells.wrapping_step(pos, by)
    }

    /// The pose one step ahead, with the same heading, or `None` if that is off the grid.
    #[inline]
    #[must_use]
    pub fn advance(&self, pose: Pose) -> Option<Pose> {
        self.cells.advance(pose)
    }

    /// The positions that repeating the move `by` leads to, as far as the edge, without `pos` itself.
    ///
    /// # Panics
    /// If `by` is no move at all.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let rink: Grid<char> = "...#.".parse()?;
    /// let slide = rink.ray(Pos::new(0, 0), Dir::Right).take_while(|&pos| rink[pos] != '#');
    /// assert_eq!(slide.last(), Some(Pos::new(0, 2)));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn ray<By: Into<Offset>>(
        &self,
        pos: Pos,
        by: By,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, By> {
        self.cells.ray(pos, by)
    }

    /// The positions that share an edge with `pos`, clockwise from the one above.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + Clone + use<T> {
        self.cells.neighbours(pos)
    }

    /// The positions that share an edge or a corner with `pos`, clockwise from the one above.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn neighbours8(&self, pos: Pos) -> impl Iterator<Item = Pos> + Clone + use<T> {
        self.cells.neighbours8(pos)
    }

    /// The [`neighbours`](Self::neighbours) that pass `test`. They are tested at once, so the
    /// result borrows nothing, and a rule can return it whatever `test` refers to. With `filter`,
    /// a test that mentions `pos` does not compile.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let plots: Grid<char> = "aab\nbab".parse()?;
    /// let alike = |pos| plots.neighbours_where(pos, |next| plots[next] == plots[pos]);
    /// assert_eq!(bfs(plots.cells(), [Pos::new(0, 0)], alike).distance(Pos::new(1, 1)), Some(2));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn neighbours_where(&self, pos: Pos, test: impl FnMut(Pos) -> bool) -> Neighbours {
        self.cells.neighbours_where(pos, test)
    }

    /// Like [`neighbours_where`](Self::neighbours_where), among [`neighbours8`](Self::neighbours8).
    #[inline]
    #[track_caller]
    pub fn neighbours8_where(&self, pos: Pos, test: impl FnMut(Pos) -> bool) -> Neighbours<8> {
        self.cells.neighbours8_where(pos, test)
    }

    /// The neighbours of `pos` in any `neighbourhood`, in the order of its offsets.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn around<B: Borrow<Neighbourhood<2>> + Clone>(
        &self,
        pos: Pos,
        neighbourhood: B,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, B> {
        self.cells.around(pos, neighbourhood)
    }

    /// The positions at an L1 distance of at most `radius` from `pos`, itself included, in reading
    /// order. It takes time only for those that are in the grid.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn within(&self, pos: Pos, radius: usize) -> impl Iterator<Item = Pos> + Clone + use<T> {
        self.cells.within(pos, radius)
    }

    /// Whether `pos` is a cell of the first or last row or column.
    #[inline]
    #[must_use]
    pub fn on_border(&self, pos: Pos) -> bool {
        self.cells.on_border(pos)
    }

    /// Every way into the grid: a border cell, and the heading of something that has just
    /// entered it from outside. The top side comes first, then the right, bottom and left,
    /// each in reading order. A corner has two entries.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let grid = Grid::filled(2, 3, '.');
    /// assert_eq!(grid.entries().count(), 10);
    /// assert_eq!(grid.entries().next(), Some(Pose::new(Pos::new(0, 0), Dir::Down)));
    /// ```
    pub fn entries(&self) -> impl Iterator<Item = Pose> + Clone + use<T> {
        self.cells.entries()
    }
}
