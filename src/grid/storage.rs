//! [`Grid`]: building one, and reading and writing its cells.

use std::borrow::Borrow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut, Range};

use super::{Cells, Pos, Poses};
use crate::lattice::{find_all, render, write_values};
use crate::space::{Space, hash_cells};

/// A rectangle of values, indexed by [`Pos`].
///
/// # Panics
/// Indexing panics outside the grid: a column that is out of range never lands in the next row.
/// The constructors panic on more than [`MAX_STATES`](crate::space::MAX_STATES) cells.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let mut grid = Grid::from_fn(2, 3, |pos| pos.row + pos.col);
/// grid[Pos::new(0, 0)] = 9;
/// assert_eq!(grid.to_string(), "912\n123");
/// assert_eq!(grid.get(Pos::new(0, 3)), None);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid<T> {
    pub(super) cells: Cells,
    pub(super) values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    #[must_use]
    pub fn filled(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        let cells = Cells::new(rows, cols);
        Self { cells, values: vec![value; cells.size()] }
    }

    /// A grid of `value(pos)`, called in reading order.
    #[must_use]
    pub fn from_fn(rows: usize, cols: usize, mut value: impl FnMut(Pos) -> T) -> Self {
        let cells = Cells::new(rows, cols);
        let mut values = Vec::with_capacity(cells.size());
        for row in 0..rows {
            values.extend((0..cols).map(|col| value(Pos { row, col })));
        }
        Self { cells, values }
    }

    /// A grid of `values` in reading order, or `None` unless there are `rows * cols` of them.
    #[must_use]
    pub fn from_vec(rows: usize, cols: usize, values: Vec<T>) -> Option<Self> {
        let cells = Cells::checked(rows, cols)?;
        (cells.size() == values.len()).then_some(Self { cells, values })
    }

    /// The number of rows.
    #[inline]
    #[must_use]
    pub fn rows(&self) -> usize {
        self.cells.rows
    }

    /// The number of columns.
    #[inline]
    #[must_use]
    pub fn cols(&self) -> usize {
        self.cells.cols
    }

    /// The space whose states are this grid's positions.
    #[inline]
    #[must_use]
    pub fn cells(&self) -> Cells {
        self.cells
    }

    /// The space whose states are this grid's positions, each with a heading.
    #[inline]
    #[must_use]
    pub fn poses(&self) -> Poses {
        self.cells.poses()
    }

    /// Every position, in reading order.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + use<T> {
        self.cells.positions()
    }

    /// Every position with its value, in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> + Clone {
        self.positions().zip(&self.values)
    }

    /// Every position with its value for writing, in reading order.
    #[inline]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Pos, &mut T)> {
        self.positions().zip(&mut self.values)
    }

    /// Every value, in reading order.
    #[inline]
    #[must_use]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Every value for writing, in reading order.
    #[inline]
    #[must_use]
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Whether `pos` is inside the grid.
    #[inline]
    #[must_use]
    pub fn contains(&self, pos: Pos) -> bool {
        self.cells.contains(pos)
    }

    /// The value at `pos`, or `None` outside the grid.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        Some(&self.values[self.cells.index_of(pos)?])
    }

    /// The value at `pos` for writing, or `None` outside the grid.
    #[inline]
    #[must_use]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        Some(&mut self.values[self.cells.index_of(pos)?])
    }

    /// The values of one row.
    ///
    /// # Panics
    /// If there is no such row.
    #[inline]
    #[must_use]
    pub fn row(&self, row: usize) -> &[T] {
        &self.values[self.span_of(row)]
    }

    /// The values of one row, for writing.
    ///
    /// # Panics
    /// If there is no such row.
    #[inline]
    #[must_use]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let span = self.span_of(row);
        &mut self.values[span]
    }

    /// The values of one column, from the top.
    ///
    /// # Panics
    /// If there is no such column.
    #[inline]
    #[track_caller]
    pub fn column(
        &self,
        col: usize,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        self.assert_column(col);
        self.values.chunks_exact(self.cols()).map(move |row| &row[col])
    }

    /// The values of one column for writing, from the top.
    ///
    /// # Panics
    /// If there is no such column.
    #[inline]
    #[track_caller]
    pub fn column_mut(
        &mut self,
        col: usize,
    ) -> impl DoubleEndedIterator<Item = &mut T> + ExactSizeIterator {
        self.assert_column(col);
        self.values.chunks_exact_mut(self.cells.cols).map(move |row| &mut row[col])
    }

    /// Exchanges the values of two cells.
    ///
    /// # Panics
    /// If either is outside the grid.
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        self.values.swap(self.cells.index_inside(a), self.cells.index_inside(b));
    }

    /// The first position in reading order that holds `value`.
    #[must_use]
    pub fn find(&self, value: impl Borrow<T>) -> Option<Pos>
    where
        T: PartialEq,
    {
        self.find_all(value.borrow()).next()
    }

    /// Every position that holds `value`, in reading order.
    pub fn find_all<V: Borrow<T> + Clone>(
        &self,
        value: V,
    ) -> impl Iterator<Item = Pos> + Clone + use<'_, T, V>
    where
        T: PartialEq,
    {
        find_all(self.cells, &self.values, value)
    }

    /// A grid of the same shape, with `convert` applied to each value.
    #[must_use]
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { cells: self.cells, values: self.values.iter().map(convert).collect() }
    }

    /// The grid as a picture, with `symbol(value)` for each cell. Unlike `Display`, it puts symbols of any
    /// width side by side, and sets only numbers apart.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let bytes = Grid::parse("#.", |symbol| u8::try_from(symbol).ok())?;
    /// assert_eq!(bytes.to_string(), "35 46");
    /// assert_eq!(bytes.render(|&byte| char::from(byte)), "#.");
    /// assert_eq!(bytes.render(|&byte| if byte == b'#' { "[]" } else { ".." }), "[]..");
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn render<S: fmt::Display>(&self, symbol: impl FnMut(&T) -> S) -> String {
        render([self.rows(), self.cols()], &self.map(symbol).values)
    }

    #[inline]
    #[track_caller]
    fn assert_column(&self, col: usize) {
        assert!(col < self.cols(), "column {col} is outside a grid of {} columns", self.cols());
    }

    #[inline]
    fn span_of(&self, row: usize) -> Range<usize> {
        assert!(row < self.rows(), "row {row} is outside a grid of {} rows", self.rows());
        row * self.cols()..(row + 1) * self.cols()
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.values[self.cells.index_inside(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.cells.index_inside(pos);
        &mut self.values[index]
    }
}

/// One line a row, with no final newline. Cells of one symbol stand side by side. If any is wider, they
/// are all set apart by spaces and aligned in columns. Options, such as `{:3}` or `{:.1}`, apply to each cell.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_values(f, [self.rows(), self.cols()], &self.values)
    }
}

/// Its size and its rows. `{:#?}` puts each row on a line.
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({} × {}) ", self.rows(), self.cols())?;
        let (is_pretty, mut list) = (f.alternate(), f.debug_list());
        for row in self.values.chunks(self.cols().max(1)) {
            match is_pretty {
                true => list.entry(&format_args!("{row:?}")),
                false => list.entry(&row),
            };
        }
        list.finish()
    }
}

impl<T: Hash> Hash for Grid<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cells.hash(hasher);
        hash_cells(&self.values, hasher);
    }
}
