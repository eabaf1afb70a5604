//! Positions, directions and moves, which need no grid.

mod arithmetic;
mod dir;
mod dir8;
mod dir_spaces;
mod points;
mod pos;

pub use dir::{Dir, Offset};
pub use dir_spaces::{Dir8s, Dirs};
pub use dir8::Dir8;
pub use pos::{Pos, Pose};
