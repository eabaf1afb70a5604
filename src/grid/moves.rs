//! Moving about a [`Grid`]: steps, neighbours and the border.

use super::{Cells, Dir, Grid, Offset, Pos, Pose};

impl Cells {
    #[inline]
    fn step(self, pos: Pos, by: Offset) -> Option<Pos> {
        // Below zero wraps to a huge number, so one comparison guards both edges.
        let row = pos.row.wrapping_add_signed(by.rows);
        let col = pos.col.wrapping_add_signed(by.cols);
        Some(Pos { row, col }).filter(|&next| self.contains(next))
    }
}

impl<T> Grid<T> {
    /// The position that a [`Dir`] or an [`Offset`] leads to, or `None` if that is off the grid.
    #[inline]
    #[must_use]
    pub fn step(&self, pos: Pos, by: impl Into<Offset>) -> Option<Pos> {
        self.cells.step(pos, by.into())
    }

    /// Like [`step`](Self::step) on a torus: what leaves by one edge enters by the opposite one.
    ///
    /// # Panics
    /// If the grid has no cells.
    #[inline]
    #[must_use]
    pub fn wrapping_step(&self, pos: Pos, by: impl Into<Offset>) -> Pos {
        let by = by.into();
        let wrap = |at: usize, by: isize, len: usize| {
            assert!(len > 0, "a grid with no cells has nowhere to wrap to");
            // Dividing is slow, and dividing in 128 bits far slower.
            let target = at as i128 + by as i128;
            match i64::try_from(target) {
                Ok(target) if (0..len as i64).contains(&target) => target as usize,
                Ok(target) => target.rem_euclid(len as i64) as usize,
                Err(_) => target.rem_euclid(len as i128) as usize,
            }
        };
        Pos::new(wrap(pos.row, by.rows, self.rows()), wrap(pos.col, by.cols, self.cols()))
    }

    /// The positions that share an edge with `pos`, clockwise from the one above.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + Clone + use<T> {
        // After this check, each step needs to check only the coordinate that it changes.
        self.index_inside(pos);
        let cells = self.cells;
        Dir::ALL.iter().filter_map(move |&dir| cells.step(pos, dir.into()))
    }

    /// The positions that share an edge or a corner with `pos`, clockwise from the one above.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn neighbours8(&self, pos: Pos) -> impl Iterator<Item = Pos> + Clone + use<T> {
        self.index_inside(pos);
        let cells = self.cells;
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
            .iter()
            .filter_map(move |&(rows, cols)| cells.step(pos, Offset { rows, cols }))
    }

    /// For every cell at once, folds its four [`neighbours`](Self::neighbours) into a value:
    /// `fold(value, cell, neighbour)`, from `start`, in unspecified order.
    ///
    /// # Complexity
    /// O(cells). It pairs up whole rows, so a simple `fold` vectorises, and is many times faster
    /// than asking for each cell's neighbours.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let plots: Grid<char> = "aab\nabb".parse()?;
    /// let fences = plots.fold_neighbours(4, |fences, plot, next| fences - u8::from(plot == next));
    /// assert_eq!(fences.to_string(), "233\n332");
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn fold_neighbours<U: Copy>(&self, start: U, fold: impl Fn(U, &T, &T) -> U) -> Grid<U> {
        let meet = |values: &mut [U], cells: &[T], neighbours: &[T]| {
            for ((value, cell), neighbour) in values.iter_mut().zip(cells).zip(neighbours) {
                *value = fold(*value, cell, neighbour);
            }
        };
        let mut folded = self.map(|_| start);
        for row in (0..self.rows()).filter(|_| self.cols() > 0) {
            let (values, cells) = (folded.row_mut(row), self.row(row));
            meet(values, cells, &cells[1..]);
            meet(&mut values[1..], &cells[1..], cells);
            for other in [row.wrapping_sub(1), row + 1] {
                if other < self.rows() {
                    meet(values, cells, self.row(other));
                }
            }
        }
        folded
    }

    /// Whether `pos` is a cell of the first or last row or column.
    #[inline]
    #[must_use]
    pub fn on_border(&self, pos: Pos) -> bool {
        self.cells.contains(pos) && self.neighbours(pos).count() < 4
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
        let (rows, cols) = if self.values.is_empty() { (0, 0) } else { (self.rows(), self.cols()) };
        let top = (0..cols).map(|col| Pose::new(Pos::new(0, col), Dir::Down));
        let right = (0..rows).map(move |row| Pose::new(Pos::new(row, cols - 1), Dir::Left));
        let bottom = (0..cols).map(move |col| Pose::new(Pos::new(rows - 1, col), Dir::Up));
        let left = (0..rows).map(|row| Pose::new(Pos::new(row, 0), Dir::Right));
        top.chain(right).chain(bottom).chain(left)
    }
}
