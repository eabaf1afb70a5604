//! A grid as part of the plane: positions and moves as points, and endless tilings.

use std::borrow::Borrow;
use std::num::TryFromIntError;

use super::{Cells, Dir, Dir8, Grid, Offset, Pos};
use crate::lattice::{
    Board, Bounds, BoxCells, BoxSpace, Depths, Field, FlatBoard, IntoMove, Placement, Point, Shape,
    ValuesOver, assert_same_box, exact, wrapped,
};

/// # Panics
/// If a coordinate exceeds `i64::MAX`, as none in a grid does.
impl From<Pos> for Point<2> {
    #[inline]
    fn from(pos: Pos) -> Self {
        Self([pos.row, pos.col].map(|at| exact(at.try_into().ok())))
    }
}

/// Fails if a coordinate is negative.
impl TryFrom<Point<2>> for Pos {
    type Error = TryFromIntError;

    #[inline]
    fn try_from(point: Point<2>) -> Result<Self, TryFromIntError> {
        Ok(Self::new(point.row().try_into()?, point.col().try_into()?))
    }
}

impl From<Offset> for Point<2> {
    #[inline]
    fn from(by: Offset) -> Self {
        Self([by.rows as i64, by.cols as i64])
    }
}

/// # Panics
/// If a coordinate does not fit in `isize`, which takes a target of fewer than 64 bits.
impl From<Point<2>> for Offset {
    #[inline]
    fn from(by: Point<2>) -> Self {
        let [rows, cols] = by.0.map(|length| exact(length.try_into().ok()));
        Self { rows, cols }
    }
}

impl From<Dir> for Point<2> {
    #[inline]
    fn from(dir: Dir) -> Self {
        Offset::from(dir).into()
    }
}

impl From<Dir8> for Point<2> {
    #[inline]
    fn from(dir: Dir8) -> Self {
        Offset::from(dir).into()
    }
}

macro_rules! moves_on_squares {
    ($($move:ty)*) => {$(
        impl IntoMove<2> for $move {
            #[inline]
            fn into_move(self) -> (Point<2>, Placement) {
                (self.into(), Placement::Direct)
            }
        }
    )*};
}

moves_on_squares!(Dir Dir8 Offset Pos);

impl Cells {
    /// The same cells as a box of points, with the same numbers.
    #[inline]
    #[must_use]
    pub fn bounds(self) -> Bounds<2> {
        Bounds::new([0, 0], [self.rows as i64 - 1, self.cols as i64 - 1])
    }

    /// The cell that lies at `point` when copies of the grid tile the plane.
    ///
    /// # Panics
    /// If the grid has no cells.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn wrap(self, point: Point<2>) -> Pos {
        Pos::new(wrapped(point.row().into(), self.rows), wrapped(point.col().into(), self.cols))
    }
}

impl BoxSpace<2> for Cells {}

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

impl<T> Grid<T> {
    /// Its cells as a box of points, with the same numbers.
    #[inline]
    #[must_use]
    pub fn bounds(&self) -> Bounds<2> {
        self.cells.bounds()
    }

    /// The value at `point` when copies of the grid tile the plane.
    ///
    /// # Panics
    /// If the grid has no cells.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::lattice::Point;
    /// use gridorbit::prelude::*;
    ///
    /// let garden: Grid<char> = "..\n.#".parse()?;
    /// let open = |at| FOUR.around(at).filter(|&next| *garden.tiled(next) == '.');
    /// let walk = Bfs::new(Hashed::new()).sources([Point([0, 1])]).limit(9).run(open);
    /// assert_eq!(walk.distance(Point([-4, 1])), Some(6));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn tiled(&self, point: Point<2>) -> &T {
        &self[self.cells.wrap(point)]
    }
}

impl<T> Board<T, 2> for Grid<T> {}

impl<T> FlatBoard<T, 2> for Grid<T> {
    fn flat_board(&mut self) -> (Shape<2>, &mut [T]) {
        (self.cells.shape_of_box(), &mut self.values)
    }
}

impl<S: Borrow<Cells>, T> ValuesOver<S, T> for Grid<T> {
    fn values_over(&mut self, space: &S) -> &mut [T] {
        assert_same_box(self.cells, *space.borrow());
        &mut self.values
    }
}

/// The top left cell is at the origin.
impl<T> From<Grid<T>> for Field<T, 2> {
    fn from(grid: Grid<T>) -> Self {
        Self::from_vec(grid.cells.bounds(), grid.values).expect("a grid has a value for each cell")
    }
}

impl<T: Clone> Field<T, 2> {
    /// The values as a grid, whose top left cell is the least corner of the box.
    ///
    /// # Panics
    /// If the box is empty, and its other side is too long to number.
    #[must_use]
    #[track_caller]
    pub fn to_grid(&self) -> Grid<T> {
        let [rows, cols] = self.bounds().sides();
        Grid { cells: Cells::new(rows, cols), values: self.values().to_vec() }
    }
}
