//! The grid kit: positions, directions and rectangular grids, with the spaces that number them.
//!
//! Coordinates are named and 0-based. Row 0 is the top row, so [`Dir::Up`] lowers `row`. For
//! negative coordinates, hexagons or more dimensions, see [`lattice`](crate::lattice).
//! [Siblings](crate::manual::siblings) sets the two kits side by side.
//!
//! ```
//! use gridorbit::prelude::*;
//!
//! let grid: Grid<char> = "S.#\n..E".parse()?;
//! let start = grid.find('S').unwrap();
//! assert_eq!(grid.step(start, Dir::Right), Some(Pos::new(0, 1)));
//! assert_eq!(grid.step(start, Dir::Up), None);
//! assert_eq!(grid[grid.wrapping_step(start, Dir::Left)], '#');
//! assert_eq!(grid.neighbours(start).count(), 2);
//! # Ok::<(), gridorbit::grid::ParseGridError>(())
//! ```

mod arithmetic;
mod cells;
mod dir;
mod dir8;
mod fold_neighbours;
mod moves;
mod moves_on_grid;
mod parse;
mod points;
mod pos;
mod reshape;
mod sets;
mod slides;
mod storage;
mod tables;
mod transform;

pub use cells::{Cells, Poses};
pub use dir::{Dir, Dirs, Offset};
pub use dir8::{Dir8, Dir8s};
pub use moves::Neighbours;
pub use parse::ParseGridError;
pub use pos::{Pos, Pose};
pub use slides::Slides;
pub use storage::Grid;
pub use transform::L1Distances;
