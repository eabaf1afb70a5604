//! Pictures of boxes of points: hexagons, and the slices of a box in any number of dimensions.

use itertools::Itertools;

use super::tiling::{Kind, Tiling};
use super::{Picture, TooLargeError};
use crate::grid::{Cells, Grid};
use crate::lattice::{Bounds, Point};

/// Small slices stand side by side up to this many cells across.
const LINE: usize = 24;

impl Picture<Point<2>> {
    /// The points of `bounds` as empty hexagons, with `title` above them.
    /// See [`HexDir`](crate::lattice::HexDir) for their coordinates, which are axial. For a rectangle of
    /// hexagons, use [`hex_map`](Picture::hex_map).
    ///
    /// # Errors
    /// If the box is too large to draw.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::draw::Picture;
    /// use gridorbit::lattice::{Bounds, HEX, Point};
    ///
    /// let svg = Picture::hexagons(Bounds::new([-2, -2], [2, 2]), "Rings")?
    ///     .heat("steps", |at| Some(at.hex_distance(Point::ORIGIN)))
    ///     .highlight("neighbours", HEX.around(Point::ORIGIN));
    /// assert!(svg.to_string().contains("steps: 0 to 4"));
    /// # Ok::<(), gridorbit::draw::TooLargeError>(())
    /// ```
    pub fn hexagons(bounds: Bounds<2>, title: &str) -> Result<Self, TooLargeError> {
        let [rows, cols] = bounds.sides();
        TooLargeError::check(rows, cols)?;
        let tiling = Tiling { plane: Cells::new(rows, cols), kind: Kind::Hexagons };
        Ok(Self::blank(title, tiling, Grid::from_fn(rows, cols, |pos| bounds.min() + pos), true))
    }
}

impl<const N: usize> Picture<Point<N>> {
    /// Every plane of `bounds` in which the axis `down` runs down and the axis `across` runs right,
    /// each under its other coordinates. The slices share their layers, so they have one scale of
    /// heat, and a walk can cross between them. For a single slice, give a box that is one point thick.
    ///
    /// # Errors
    /// If the slices, laid out in lines, make a grid that is too large to draw.
    ///
    /// # Panics
    /// Unless `down` and `across` are two different axes below `N`.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::draw::Picture;
    /// use gridorbit::lattice::{Bounds, Point};
    ///
    /// let svg = Picture::slices(Bounds::new([0, 0, 0], [2, 2, 2]), [1, 2], "A cube")?
    ///     .shade("its centre", [Point([1, 1, 1])]);
    /// assert!(svg.to_string().contains("[2, ↓, →]"));
    /// # Ok::<(), gridorbit::draw::TooLargeError>(())
    /// ```
    #[track_caller]
    pub fn slices(
        bounds: Bounds<N>,
        [down, across]: [usize; 2],
        title: &str,
    ) -> Result<Self, TooLargeError> {
        assert!(
            down != across && down.max(across) < N,
            "a slice needs two different axes below {N}"
        );
        let (rows, cols) = (bounds.sides()[down], bounds.sides()[across]);
        let mut last = bounds.max();
        for axis in [down, across] {
            last[axis] = last[axis].min(bounds.min()[axis]);
        }
        let corners = Bounds::new(bounds.min(), last);
        let count = corners.volume().unwrap_or(usize::MAX);
        let squarest = (count.saturating_mul(rows) / cols.max(1)).isqrt();
        let per_line = squarest.max(LINE / cols.max(1)).clamp(1, count.max(1));
        let lines = count.div_ceil(per_line).max(1);
        TooLargeError::check(rows.saturating_mul(lines), cols.saturating_mul(per_line))?;

        let corners = corners.points().collect_vec();
        let names = Grid::from_fn(count * rows, cols, |pos| {
            let mut point = corners[pos.row / rows];
            point[down] += (pos.row % rows) as i64;
            point[across] += pos.col as i64;
            point
        });
        let caption = |corner: &Point<N>| {
            let mut coordinates = corner.0.map(|coordinate| coordinate.to_string());
            (coordinates[down], coordinates[across]) = ("↓".to_owned(), "→".to_owned());
            format!("[{}]", coordinates.join(", "))
        };
        let kind = Kind::Slices { captions: corners.iter().map(caption).collect(), per_line };
        Ok(Self::blank(title, Tiling { plane: Cells::new(rows, cols), kind }, names, true))
    }
}
