//! The vocabulary and the rule that Mirror Maze's formulations share.
//!
//! A ray's state is the cell that it has just left and its heading. That cell's mirror has already
//! acted, which is just how a query starts.

use crate::grid::{Dir, Grid, Pos, Pose};

/// What a cell holds. It displays as its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mirror {
    /// `/` turns every ray.
    Slash,
    /// `\` turns every ray.
    Backslash,
    /// `-` sends a vertical ray back, and lets a horizontal one pass.
    Horizontal,
    /// `|` sends a horizontal ray back, and lets a vertical one pass.
    Vertical,
}

impl Mirror {
    /// The heading of a ray after it meets this mirror.
    #[inline]
    #[must_use]
    pub const fn deflect(self, dir: Dir) -> Dir {
        use Dir::{Down, Left, Right, Up};
        match (self, dir) {
            (Self::Slash, Up) | (Self::Backslash, Down) => Right,
            (Self::Slash, Right) | (Self::Backslash, Left) => Up,
            (Self::Slash, Down) | (Self::Backslash, Up) => Left,
            (Self::Slash, Left) | (Self::Backslash, Right) => Down,
            (Self::Horizontal, Up | Down) | (Self::Vertical, Left | Right) => dir.opposite(),
            (Self::Horizontal, Left | Right) | (Self::Vertical, Up | Down) => dir,
        }
    }
}

/// How many different mirrors ever reflect this ray?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    /// The cell that the ray leaves, and its heading.
    pub ray: Pose,
}

/// The ray one cell on, after that cell's mirror has acted, or `None` if it leaves the maze.
#[inline]
#[must_use]
pub fn advance(maze: &Grid<Mirror>, ray: Pose) -> Option<Pose> {
    let pos = maze.step(ray.pos, ray.dir)?;
    Some(Pose { pos, dir: maze[pos].deflect(ray.dir) })
}

/// The label of a step: the mirror that turned the ray, if one did.
#[inline]
#[must_use]
pub fn reflector(from: Pose, to: Pose) -> Option<Pos> {
    (from.dir != to.dir).then_some(to.pos)
}
