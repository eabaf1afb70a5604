//! [`Slides`]: the first obstacle along a ray. A row is a run of bits, so one instruction finds the
//! first of 64 cells. A second copy, column by column, does the same for the other two directions.

use std::fmt;

use super::{Cells, Dir, Pos};
use crate::space::{Bits, StateSet};

/// A set of obstacles that says which of them a straight move meets first: the move of a guard, a
/// rolling rock or a skater.
///
/// # Complexity
/// A question takes O(1 + the cells passed / 64) time, and a change O(1). Making it takes
/// O(cells / 64 + obstacles), and it holds two bits a cell.
///
/// # Panics
/// If a move starts outside the grid, or an obstacle is put there.
///
/// # Examples
/// ```
/// use gridorbit::grid::Slides;
/// use gridorbit::prelude::*;
///
/// let rink: Grid<char> = "S...#\n#....\n...#.".parse()?;
/// let mut rocks = Slides::new(rink.set_of(|&cell| cell == '#'));
/// let start = Pos::new(0, 0);
/// assert_eq!(rocks.first(start, Dir::Right), Some(Pos::new(0, 4)));
/// assert_eq!(rocks.slide(start, Dir::Right), Pos::new(0, 3));
///
/// // A skater cannot turn until something stops her.
/// let pushes = bfs(rink.cells(), [start], |pos| Dir::ALL.map(|dir| rocks.slide(pos, dir)));
/// assert_eq!(pushes.distance(Pos::new(1, 1)), Some(3));
///
/// rocks.remove(Pos::new(0, 4));
/// assert_eq!(rocks.first(start, Dir::Right), None);
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Slides {
    by_rows: StateSet<Cells>,
    by_cols: Bits,
}

impl Slides {
    /// The slides among these `obstacles`.
    #[must_use]
    pub fn new(obstacles: StateSet<Cells>) -> Self {
        let numbers = obstacles.iter().map(|pos| number_by_cols(obstacles.space, pos));
        Self { by_cols: Bits::from_numbers(obstacles.bits.size(), numbers), by_rows: obstacles }
    }

    /// The obstacles as they are now.
    #[inline]
    pub fn obstacles(&self) -> &StateSet<Cells> {
        &self.by_rows
    }

    /// Adds an obstacle, and says whether it is new.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, pos: Pos) -> bool {
        let cells = self.by_rows.space;
        cells.index_inside(pos);
        self.by_rows.insert(pos) && self.by_cols.insert(number_by_cols(cells, pos))
    }

    /// Takes an obstacle away, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, pos: Pos) -> bool {
        self.by_rows.remove(pos) && self.by_cols.remove(number_by_cols(self.by_rows.space, pos))
    }

    /// The first obstacle on the [`ray`](Cells::ray) from `pos`, which leaves out `pos` itself.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn first(&self, pos: Pos, dir: Dir) -> Option<Pos> {
        let cells = self.by_rows.space;
        cells.index_inside(pos);
        let (bits, line, len, at) = match dir.is_vertical() {
            true => (&self.by_cols, pos.col, cells.rows, pos.row),
            false => (&self.by_rows.bits, pos.row, cells.cols, pos.col),
        };
        let start = line * len;
        let met = match dir {
            Dir::Right | Dir::Down => bits.first_in(start + at + 1..start + len),
            Dir::Left | Dir::Up => bits.last_in(start..start + at),
        }? - start;
        Some(if dir.is_vertical() { Pos::new(met, line) } else { Pos::new(line, met) })
    }

    /// Where a slide from `pos` ends: just before the [`first`](Self::first) obstacle, or at the edge.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn slide(&self, pos: Pos, dir: Dir) -> Pos {
        let cells = self.by_rows.space;
        match (self.first(pos, dir), dir) {
            (Some(obstacle), _) => obstacle + dir.opposite(),
            (None, Dir::Up) => Pos { row: 0, ..pos },
            (None, Dir::Right) => Pos { col: cells.cols - 1, ..pos },
            (None, Dir::Down) => Pos { row: cells.rows - 1, ..pos },
            (None, Dir::Left) => Pos { col: 0, ..pos },
        }
    }
}

#[inline]
fn number_by_cols(cells: Cells, pos: Pos) -> u32 {
    (pos.col * cells.rows + pos.row) as u32
}

impl fmt::Debug for Slides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Slides").field(&self.by_rows).finish()
    }
}
