//! Hexagons. Slide each row of a square lattice half a cell to the right of the row above, and
//! every cell touches six others. So a hexagon is a plain `Point<2>`, in axial coordinates.

use std::ops::{Mul, Neg};

use super::{HEX, Point, exact};

/// One of a hexagon's six directions, in clockwise order. It converts to the move of one step.
///
/// Hexagons are [`Point<2>`]s in axial coordinates: they lie in rows, `col` grows to the east, and
/// `row` to the south-east. [`HEX`] is their neighbourhood, so boxes, searches and automata work
/// on them as on squares. A box of them is a parallelogram; for a rectangle or a grid, see
/// [`HexLayout`](super::HexLayout).
///
/// # Examples
/// ```
/// use gridorbit::lattice::{HexDir, Point};
///
/// let end: Point<2> = "e se se w".split(' ').filter_map(HexDir::from_name).sum();
/// assert_eq!(end, Point([2, 0]));
/// assert_eq!((end + HexDir::West).hex_distance(Point::ORIGIN), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HexDir {
    /// The move `[-1, 1]`.
    NorthEast,
    /// The move `[0, 1]`.
    East,
    /// The move `[1, 0]`.
    SouthEast,
    /// The move `[1, -1]`.
    SouthWest,
    /// The move `[0, -1]`.
    West,
    /// The move `[-1, 0]`.
    NorthWest,
}

const NAMES: [&str; 6] = ["ne", "e", "se", "sw", "w", "nw"];

impl HexDir {
    /// All six, clockwise from [`NorthEast`](Self::NorthEast).
    pub const ALL: [Self; 6] = [
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// Reads `ne`, `e`, `se`, `sw`, `w` or `nw`, in either case.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::named(name, NAMES)
    }

    /// Reads `ne`, `se`, `s`, `sw`, `nw` or `n`, in either case: the directions of hexagons with
    /// flat tops, which lie in columns. That is this lattice turned by 30°, so `n` gives
    /// [`NorthWest`](Self::NorthWest), and all distances hold.
    #[must_use]
    pub fn from_flat_name(name: &str) -> Option<Self> {
        Self::named(name, ["ne", "se", "s", "sw", "nw", "n"])
    }

    /// What [`from_name`](Self::from_name) reads, in lower case.
    #[must_use]
    pub const fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// A sixth of a turn clockwise.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        self.turn_by(1)
    }

    /// A sixth of a turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        self.turn_by(-1)
    }

    /// So many sixths of a turn clockwise, or anticlockwise if the number is negative.
    #[inline]
    #[must_use]
    pub const fn turn_by(self, turns: i64) -> Self {
        Self::ALL[(self as usize + turns.rem_euclid(6) as usize) % 6]
    }

    /// A half turn.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turn_by(3)
    }

    /// The move of `steps` steps in this direction. For a signed number, write `dir * steps`.
    ///
    /// # Panics
    /// If `steps` exceeds `i64::MAX`.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn times(self, steps: usize) -> Point<2> {
        self * exact(steps.try_into().ok())
    }

    fn named(name: &str, names: [&str; 6]) -> Option<Self> {
        Self::ALL.into_iter().find(|&dir| names[dir as usize].eq_ignore_ascii_case(name))
    }
}

/// The space of the six directions, in the order of [`HexDir::ALL`], for use in a product.
///
/// # Examples
/// ```
/// use gridorbit::lattice::HexDirs;
/// use gridorbit::prelude::*;
///
/// let heading_and_speed = (HexDirs, 0..3);
/// assert_eq!(heading_and_speed.index_of((HexDir::East, 2)), Some(5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HexDirs;

impl Neg for HexDir {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self.opposite()
    }
}

impl Mul<i64> for HexDir {
    type Output = Point<2>;

    #[inline]
    #[track_caller]
    fn mul(self, steps: i64) -> Point<2> {
        Point::from(self) * steps
    }
}

impl From<HexDir> for Point<2> {
    #[inline]
    fn from(dir: HexDir) -> Self {
        HEX.offsets()[dir as usize]
    }
}

impl Point<2> {
    /// The fewest steps to `other` between hexagons in axial coordinates: see [`HexDir`]. On a map with
    /// a layout, use [`Neighbourhood::distance_to`](super::Neighbourhood::distance_to).
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn hex_distance(self, other: impl Into<Self>) -> u64 {
        let other = other.into();
        let (rows, cols) = (self.row().abs_diff(other.row()), self.col().abs_diff(other.col()));
        // One step changes both coordinates only if they go opposite ways.
        let is_opposed = (self.row() < other.row()) != (self.col() < other.col());
        if is_opposed { rows.max(cols) } else { exact(rows.checked_add(cols)) }
    }
}
