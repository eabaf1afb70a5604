//! With no walls, distances need no queue: a shortest path goes along one row, then along one
//! column, so sweeping the rows and then the columns finds them all.

use std::fmt;

use super::{Cells, Grid, Pos};

/// Each cell's distance to the nearest source. See [`Grid::l1_distances`].
#[derive(Clone, PartialEq, Eq)]
pub struct L1Distances(DistanceGrid);

/// Half the width is half the memory traffic, and most grids need no more.
#[derive(Clone, PartialEq, Eq)]
enum DistanceGrid {
    Narrow(Grid<u16>),
    Wide(Grid<u32>),
}

impl L1Distances {
    /// The distance from `pos` to the nearest source, or `None` if there is no source or `pos`
    /// is outside the grid.
    #[inline]
    #[must_use]
    pub fn distance(&self, pos: Pos) -> Option<u64> {
        match &self.0 {
            DistanceGrid::Narrow(field) => field.get(pos)?.finite(),
            DistanceGrid::Wide(field) => field.get(pos)?.finite(),
        }
    }
}

impl fmt::Debug for L1Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cells { rows, cols, .. } = match &self.0 {
            DistanceGrid::Narrow(field) => field.cells(),
            DistanceGrid::Wide(field) => field.cells(),
        };
        f.debug_struct("L1Distances")
            .field("rows", &rows)
            .field("cols", &cols)
            .finish_non_exhaustive()
    }
}

impl<T> Grid<T> {
    /// The L1 distance transform: each cell's distance to the nearest one whose value
    /// `is_source`. It equals a BFS over [`neighbours`](crate::space::StateMap::neighbours) with no walls.
    ///
    /// # Complexity
    /// O(cells) time, in sequential passes, and 2 bytes a cell; 4 if the rows and columns add up to
    /// more than 65,535.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let grid: Grid<char> = "*...\n....".parse()?;
    /// let stars = grid.l1_distances(|&cell| cell == '*');
    /// assert_eq!(stars.distance(Pos::new(1, 3)), Some(4));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn l1_distances(&self, is_source: impl FnMut(&T) -> bool) -> L1Distances {
        L1Distances(if self.rows() + self.cols() <= u16::FAR.into() {
            DistanceGrid::Narrow(transform(self, is_source))
        } else {
            DistanceGrid::Wide(transform(self, is_source))
        })
    }
}

trait Distance: Copy + Ord + Default + Into<u64> {
    /// Farther than any real distance.
    const FAR: Self;

    /// One step farther, or still `FAR`.
    fn farther(self) -> Self;

    #[inline]
    fn finite(self) -> Option<u64> {
        (self != Self::FAR).then(|| self.into())
    }
}

impl Distance for u16 {
    const FAR: Self = Self::MAX;

    #[inline]
    fn farther(self) -> Self {
        self.saturating_add(1)
    }
}

impl Distance for u32 {
    const FAR: Self = Self::MAX;

    #[inline]
    fn farther(self) -> Self {
        self.saturating_add(1)
    }
}

fn transform<T, D: Distance>(grid: &Grid<T>, mut is_source: impl FnMut(&T) -> bool) -> Grid<D> {
    let mut field = grid.map(|value| if is_source(value) { D::default() } else { D::FAR });
    let cols = grid.cols().max(1);
    for row in field.values.chunks_exact_mut(cols).filter(|row| row.contains(&D::default())) {
        sweep_along(row.iter_mut());
        sweep_along(row.iter_mut().rev());
    }
    sweep_across(field.values.chunks_exact_mut(cols));
    sweep_across(field.values.chunks_exact_mut(cols).rev());
    field
}

fn sweep_along<'a, D: Distance + 'a>(row: impl Iterator<Item = &'a mut D>) {
    row.fold(D::FAR, |before, distance| {
        *distance = before.farther().min(*distance);
        *distance
    });
}

/// Sweeps all the columns at once, a row at a time, which vectorises.
fn sweep_across<'a, D: Distance + 'a>(rows: impl Iterator<Item = &'a mut [D]>) {
    rows.reduce(|previous, row| {
        for (distance, before) in row.iter_mut().zip(previous) {
            *distance = before.farther().min(*distance);
        }
        row
    });
}
