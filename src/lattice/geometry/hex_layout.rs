//! [`HexLayout`]: hexagons stored as a rectangle, and the way between that and axial coordinates.

use super::{Point, exact};

/// How a map of hexagons is stored. In a rectangle, every other line is shifted by half a cell, and the
/// rows and columns are called *offset coordinates*.
///
/// ```text
///  OddRows    EvenRows    OddCols    EvenCols    Axial
///  a b c       a b c      a   c        b         a b c
///   d e f     d e f         b        a   c        d e f
///  g h i       g h i      d   f        e           g h i
///                           e        d   f
/// ```
///
/// The cells of a grid have no layout until you name one, with [`HEX.in_layout`](super::Neighbourhood::in_layout)
/// or [`HexDir::in_layout`](super::HexDir::in_layout). Points are axial unless you name another. Hexagons in
/// columns have flat tops, and their directions are those that
/// [`HexDir::from_flat_name`](super::HexDir::from_flat_name) reads.
///
/// Lines are odd or even by their coordinate, so name the layout that the map has now. A margin or a cut of an
/// odd number of lines swaps odd and even, and the turns and flips of a grid are those of squares.
///
/// # Panics
/// If a coordinate overflows.
///
/// # Examples
/// ```
/// use gridorbit::lattice::HexLayout;
/// use gridorbit::prelude::*;
///
/// let (map, layout) = ("..\n#.\n.#".parse::<Grid<char>>()?, HexLayout::OddRows);
/// assert_eq!(regions_on(map.moves(HEX.in_layout(layout), |&cell| cell == '#')).count(), 1);
///
/// let ahead = layout.to_offset(layout.to_axial(Pos::new(1, 0)) + HexDir::SouthEast);
/// assert_eq!(ahead.try_into(), Ok(Pos::new(2, 1)));
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HexLayout {
    /// Rows 1, 3, … are shifted right: "odd-r".
    OddRows,
    /// Rows 0, 2, … are shifted right: "even-r".
    EvenRows,
    /// Columns 1, 3, … are shifted down: "odd-q".
    OddCols,
    /// Columns 0, 2, … are shifted down: "even-q".
    EvenCols,
    /// Each row lies half a cell to the right of the one above, so the map is a parallelogram.
    Axial,
}

impl HexLayout {
    /// The axial coordinates of `cell`, which is a position or a point. The origin stays where it is.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn to_axial(self, cell: impl Into<Point<2>>) -> Point<2> {
        let mut point = cell.into();
        let (along, slant) = (1 - self.axis(), self.slant(0, point[self.axis()]));
        point[along] = exact(point[along].checked_sub(slant));
        point
    }

    /// The row and the column at which the hexagon `axial` is stored.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn to_offset(self, axial: Point<2>) -> Point<2> {
        self.move_from(Point::ORIGIN, axial)
    }

    /// The axis that numbers the lines: 0 for rows, and 1 for columns.
    #[inline]
    pub(crate) fn axis(self) -> usize {
        usize::from(matches!(self, Self::OddCols | Self::EvenCols))
    }

    /// Needs a layout whose lines alternate.
    #[inline]
    pub(crate) fn is_shifted(self, line: i64) -> bool {
        (line ^ self as i64) & 1 == 1
    }

    /// What the axial move `by` adds to the row and the column of `cell`. `N` is 2.
    #[inline]
    #[track_caller]
    pub(crate) fn move_from<const N: usize>(self, cell: Point<N>, mut by: Point<N>) -> Point<N> {
        // With constant axes, the points stay in registers.
        match self.axis() {
            0 => by[1] = exact(by[1].checked_add(self.slant(cell[0], by[0]))),
            _ => by[0] = exact(by[0].checked_add(self.slant(cell[1], by[1]))),
        }
        by
    }

    /// How far an axis of the lattice drifts along the stored lines as it crosses some from `line`: half
    /// a cell each, rounded up if `line` is shifted.
    #[inline]
    fn slant(self, line: i64, crossed: i64) -> i64 {
        match self {
            Self::Axial => 0,
            _ => (crossed >> 1) + (crossed & i64::from(self.is_shifted(line))),
        }
    }
}
