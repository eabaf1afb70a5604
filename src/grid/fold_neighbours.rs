//! What every cell of a [`Grid`] makes of its neighbours, all at once.

use super::Grid;

impl<T> Grid<T> {
    /// For every cell at once, folds its four [`neighbours`](crate::space::StateMap::neighbours) into a value:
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
}
