//! With no walls, distances need no queue: a shortest path goes along one row, then along one
//! column, so sweeping the rows and then the columns finds them all.

use super::{Grid, Pos};

/// Farther than any real distance: a grid has fewer cells than this.
const FAR: u32 = u32::MAX;

/// Each cell's distance to the nearest source. See [`Grid::l1_distances`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct L1Distances(Grid<u32>);

impl L1Distances {
    /// The distance from `pos` to the nearest source, or `None` if there is no source or `pos`
    /// is outside the grid.
    #[inline]
    #[must_use]
    pub fn distance(&self, pos: Pos) -> Option<u64> {
        self.0.get(pos).filter(|&&distance| distance != FAR).map(|&distance| distance.into())
    }
}

impl<T> Grid<T> {
    /// The L1 distance transform: each cell's distance to the nearest one for which `is_source`
    /// holds. It equals a BFS over [`neighbours`](Self::neighbours) with no walls.
    ///
    /// # Complexity
    /// O(cells) time, in sequential passes, and 4 bytes a cell.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let grid: Grid<char> = "*...\n....".parse()?;
    /// let stars = grid.l1_distances(|pos| grid[pos] == '*');
    /// assert_eq!(stars.distance(Pos::new(1, 3)), Some(4));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn l1_distances(&self, mut is_source: impl FnMut(Pos) -> bool) -> L1Distances {
        let cols = self.cols();
        let mut field =
            Grid::from_fn(self.rows(), cols, |pos| if is_source(pos) { 0 } else { FAR });
        for row in 0..self.rows() {
            let row = field.row_mut(row);
            if row.contains(&0) {
                sweep_along(row.iter_mut());
                sweep_along(row.iter_mut().rev());
            }
        }
        sweep_across(field.values.chunks_exact_mut(cols.max(1)));
        sweep_across(field.values.chunks_exact_mut(cols.max(1)).rev());
        L1Distances(field)
    }
}

fn sweep_along<'a>(row: impl Iterator<Item = &'a mut u32>) {
    // Wide enough to count on from `FAR` without a saturating add in the dependency chain.
    let mut carried = u64::from(FAR);
    for distance in row {
        carried = (carried + 1).min(u64::from(*distance));
        *distance = carried as u32;
    }
}

/// Sweeps all the columns at once, a row at a time, which vectorises.
fn sweep_across<'a>(rows: impl Iterator<Item = &'a mut [u32]>) {
    rows.reduce(|previous, row| {
        for (distance, before) in row.iter_mut().zip(previous) {
            *distance = before.saturating_add(1).min(*distance);
        }
        row
    });
}
