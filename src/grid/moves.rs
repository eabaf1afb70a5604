//! Moving among [`Cells`]: steps, rays, neighbours and the border.

use std::borrow::Borrow;
use std::iter::FusedIterator;

use super::{Cells, Dir, Offset, Pos, Pose};
use crate::lattice::{
    BoxCells, BoxSpace, Depths, EIGHT, LatticeMoves, Neighbourhood, Point, Shape,
};
use crate::lattice::{around, neighbours, on_border, ray, wrapping_step};
use crate::space::StateSet;

impl Cells {
    /// The position that a direction or an [`Offset`] leads to, or `None` if that is off the grid.
    #[inline]
    #[must_use]
    pub fn step(self, pos: Pos, by: impl Into<Offset>) -> Option<Pos> {
        // Below zero wraps to a huge number, so one comparison guards both edges.
        let by = by.into();
        let row = pos.row.wrapping_add_signed(by.rows);
        let col = pos.col.wrapping_add_signed(by.cols);
        Some(Pos { row, col }).filter(|&next| self.contains(next))
    }

    /// Like [`step`](Self::step) on a torus: what leaves by one edge enters by the opposite one.
    ///
    /// # Panics
    /// If the grid has no cells.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn wrapping_step(self, pos: Pos, by: impl Into<Offset>) -> Pos {
        wrapping_step(self, pos.into(), by.into().into())
    }

    /// The cell that lies at `point` when copies of the grid tile the plane.
    ///
    /// # Panics
    /// If the grid has no cells.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn wrap(self, point: Point<2>) -> Pos {
        wrapping_step(self, point, Point::ORIGIN)
    }

    /// The pose one step ahead, with the same heading, or `None` if that is off the grid.
    #[inline]
    #[must_use]
    pub fn advance(self, pose: Pose) -> Option<Pose> {
        Some(Pose { pos: self.step(pose.pos, pose.dir)?, ..pose })
    }

    /// The positions that repeating the move `by` leads to, as far as the edge, without `pos` itself.
    ///
    /// # Panics
    /// If `by` is no move at all.
    #[inline]
    #[track_caller]
    pub fn ray(self, pos: Pos, by: impl Into<Offset>) -> impl Iterator<Item = Pos> + Clone {
        ray(self, pos, by.into().into())
    }

    /// The positions that share an edge with `pos`, clockwise from the one above.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        neighbours(self, pos)
    }

    /// The positions that share an edge or a corner with `pos`, clockwise from the one above.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn neighbours8(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        // After this check, each step needs to check only the coordinates that it changes.
        self.index_inside(pos);
        EIGHT.offsets().iter().filter_map(move |&by| self.step(pos, by))
    }

    /// The [`neighbours`](Self::neighbours) that pass `test`. They are tested at once, so the
    /// result borrows nothing, and a rule can return it whatever `test` refers to.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn neighbours_where(self, pos: Pos, mut test: impl FnMut(Pos) -> bool) -> Neighbours {
        self.index_inside(pos);
        let mut passed = 0;
        for dir in Dir::ALL {
            passed |= u8::from(self.step(pos, dir).is_some_and(&mut test)) << dir as u8;
        }
        Neighbours { centre: pos, passed, done: 0 }
    }

    /// The neighbours of `pos` in any `neighbourhood`, in the order of its offsets.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn around(
        self,
        pos: Pos,
        neighbourhood: impl Borrow<Neighbourhood<2>> + Clone,
    ) -> impl Iterator<Item = Pos> + Clone {
        around(self, pos, neighbourhood)
    }

    /// Whether `pos` is a cell of the first or last row or column.
    #[inline]
    #[must_use]
    pub fn on_border(self, pos: Pos) -> bool {
        on_border(self, pos)
    }

    /// Every way into the grid: a border cell, and the heading of something that has just
    /// entered it from outside. The top side comes first, then the right, bottom and left,
    /// each in reading order. A corner has two entries.
    pub fn entries(self) -> impl Iterator<Item = Pose> + Clone {
        let (rows, cols) =
            if self.rows.min(self.cols) == 0 { (0, 0) } else { (self.rows, self.cols) };
        let top = (0..cols).map(|col| Pose::new(Pos::new(0, col), Dir::Down));
        let right = (0..rows).map(move |row| Pose::new(Pos::new(row, cols - 1), Dir::Left));
        let bottom = (0..cols).map(move |col| Pose::new(Pos::new(rows - 1, col), Dir::Up));
        let left = (0..rows).map(|row| Pose::new(Pos::new(row, 0), Dir::Right));
        top.chain(right).chain(bottom).chain(left)
    }

    /// Every move of `neighbourhood` between these cells, as a table for a search.
    ///
    /// # Examples
    /// ```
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

impl BoxSpace<2> for Cells {
    type Move = Offset;
}

impl BoxCells<2> for Cells {
    #[inline]
    fn shape_of_box(&self) -> Shape<2> {
        Shape::of_grid([self.rows, self.cols])
    }

    #[inline]
    fn depths_in_box(&self, pos: Pos) -> Depths<2> {
        self.index_inside(pos);
        [pos.row, pos.col]
    }

    #[inline]
    fn cell_in_box(&self, [row, col]: Depths<2>) -> Pos {
        Pos { row, col }
    }

    #[inline]
    fn step_in_box(&self, pos: Pos, by: Point<2>) -> Option<Pos> {
        self.step(pos, by)
    }
}

/// Those of a cell's four neighbours that passed a test.
/// See [`Grid::neighbours_where`](crate::space::StateMap::neighbours_where).
#[derive(Clone, Debug)]
#[must_use]
pub struct Neighbours {
    centre: Pos,
    /// One bit for each neighbour.
    passed: u8,
    done: usize,
}

impl Iterator for Neighbours {
    type Item = Pos;

    // Trying each bit in turn beats jumping to the next one that is set: the caller's loop
    // unrolls, and the offsets become constants.
    #[inline]
    fn next(&mut self) -> Option<Pos> {
        while let Some(&dir) = Dir::ALL.get(self.done) {
            self.done += 1;
            if self.passed >> dir as u8 & 1 == 1 {
                let (Pos { row, col }, Offset { rows, cols }) = (self.centre, dir.into());
                return Some(Pos::new(
                    row.wrapping_add_signed(rows),
                    col.wrapping_add_signed(cols),
                ));
            }
        }
        None
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = (self.passed >> self.done).count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Neighbours {}

impl FusedIterator for Neighbours {}
