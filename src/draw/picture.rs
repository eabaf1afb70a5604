//! [`Picture`]: what to draw, as data.

use std::collections::BTreeMap;
use std::fmt::{self, Debug};

use super::tiling::{Kind, Tiling};
use crate::grid::{Cells, Dir, Grid, Pos, Pose};
use crate::lattice::HexLayout;
use crate::space::Items;

/// The most rows, and the most columns, of a grid that can be drawn.
pub const MAX_SIDE: usize = 200;

/// Enough for a walk to use every pose of the largest grid.
const MAX_WALK: usize = 4 * MAX_SIDE * MAX_SIDE + 1;

/// A grid has more than [`MAX_SIDE`] rows or columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid of {rows} × {cols} is too large to draw: the limit is {MAX_SIDE} × {MAX_SIDE}")]
#[non_exhaustive]
pub struct TooLargeError {
    /// The grid's rows.
    pub rows: usize,
    /// The grid's columns.
    pub cols: usize,
}

impl TooLargeError {
    pub(super) fn check(rows: usize, cols: usize) -> Result<(), Self> {
        if rows.max(cols) > MAX_SIDE { Err(Self { rows, cols }) } else { Ok(()) }
    }
}

/// One or more grids with layers. It displays as an SVG document, in which all text is escaped.
///
/// `P` is what its layers call a cell: a [`Pos`] of a grid, or a [`Point`](crate::lattice::Point)
/// in a picture of [`hexagons`](Picture::hexagons) or [`slices`](Picture::slices).
///
/// # Panics
/// A layer panics on a position outside the grid. A box of points is a window on its lattice, so
/// points outside it are left out.
#[derive(Clone)]
#[must_use]
pub struct Picture<P = Pos> {
    /// The panels that are finished, from the left.
    pub(super) earlier: Vec<Panel>,
    pub(super) panel: Panel,
    names: Names<P>,
}

/// What the layers of the last panel call its cells.
#[derive(Clone)]
struct Names<P> {
    of_cells: Grid<P>,
    cells: BTreeMap<P, Pos>,
    /// Whether other names are left out, and not refused.
    is_window: bool,
}

#[derive(Clone)]
pub(super) struct Panel {
    pub title: String,
    pub tiling: Tiling,
    pub symbols: Grid<Option<char>>,
    pub shades: Vec<Labelled<Vec<Pos>>>,
    pub heat: Option<Labelled<Grid<Option<i128>>>>,
    pub animated: bool,
    pub highlights: Vec<Labelled<Vec<Pos>>>,
    pub walks: Vec<Labelled<Walk>>,
}

#[derive(Clone)]
pub(super) struct Labelled<T> {
    pub label: String,
    pub layer: T,
}

#[derive(Clone)]
pub(super) struct Walk {
    /// `None` where it is out of the window.
    pub cells: Vec<Option<Pos>>,
    /// Where it heads after its last cell.
    pub onward: Option<Dir>,
}

impl Picture {
    /// An empty grid in the shape of `grid`, with `title` above it.
    ///
    /// # Errors
    /// If the grid is too large to draw.
    pub fn new<T>(grid: &Grid<T>, title: &str) -> Result<Self, TooLargeError> {
        Self::of_cells(grid.cells(), Kind::Squares, title)
    }

    /// Like [`new`](Self::new), for a grid that stores hexagons in `layout`.
    ///
    /// # Errors
    /// If the grid is too large to draw.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::draw::Picture;
    /// use gridorbit::lattice::HexLayout;
    /// use gridorbit::prelude::*;
    ///
    /// let (map, layout) = ("S#.\n.#.\n...".parse::<Grid<char>>()?, HexLayout::OddRows);
    /// let open = map.moves(HEX.in_layout(layout), |&cell| cell != '#');
    /// let wave = Bfs::new(map.cells()).sources(map.find('S')).run_on(open);
    /// let svg = Picture::hex_map(&map, layout, "Round the wall")?
    ///     .shade("wall", map.find_all('#'))
    ///     .heat("steps", |pos| wave.distance(pos));
    /// assert!(svg.to_string().contains("steps: 0 to 5"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hex_map<T>(
        grid: &Grid<T>,
        layout: HexLayout,
        title: &str,
    ) -> Result<Self, TooLargeError> {
        let kind = if layout == HexLayout::Axial { Kind::Hexagons } else { Kind::HexMap(layout) };
        Self::of_cells(grid.cells(), kind, title)
    }

    fn of_cells(plane: Cells, kind: Kind, title: &str) -> Result<Self, TooLargeError> {
        TooLargeError::check(plane.rows(), plane.cols())?;
        let names = Grid::from_fn(plane.rows(), plane.cols(), |pos| pos);
        Ok(Self::blank(title, Tiling { plane, kind }, names, false))
    }

    /// Like [`walk`](Self::walk), and goes on from the last pose to the edge of its cell, which
    /// shows where a ray leaves.
    pub fn ray<Form>(self, label: &str, poses: impl Items<Pose, Form>) -> Self {
        let poses: Vec<_> = poses.into_items().take(MAX_WALK).collect();
        self.with_walk(label, poses.iter().map(|pose| pose.pos), poses.last().map(|pose| pose.dir))
    }
}

impl<P: Copy + Ord + Debug> Picture<P> {
    pub(super) fn blank(title: &str, tiling: Tiling, names: Grid<P>, is_window: bool) -> Self {
        let panel = Panel {
            title: title.to_owned(),
            tiling,
            symbols: names.map(|_| None),
            shades: Vec::new(),
            heat: None,
            animated: false,
            highlights: Vec::new(),
            walks: Vec::new(),
        };
        let cells = names.iter().map(|(pos, &name)| (name, pos)).collect();
        Self { earlier: Vec::new(), panel, names: Names { of_cells: names, cells, is_window } }
    }

    /// Writes `symbol(pos)` in each cell that has one. `/`, `\`, `-` and `|` are drawn as mirrors.
    pub fn symbols(mut self, symbol: impl FnMut(P) -> Option<char>) -> Self {
        self.panel.symbols = self.tabulate(symbol);
        self
    }

    /// Fills `cells` in dark grey, as for walls.
    pub fn shade<Form>(mut self, label: &str, cells: impl Items<P, Form>) -> Self {
        let layer = self.locate(cells).flatten().collect();
        self.panel.shades.push(Labelled { label: label.to_owned(), layer });
        self
    }

    /// Colours each cell by the integer `value(pos)`, from light to dark, and writes values of up to
    /// four characters in the cells. It replaces any earlier heat map.
    pub fn heat<V: TryInto<i128>>(
        mut self,
        label: &str,
        mut value: impl FnMut(P) -> Option<V>,
    ) -> Self {
        let layer = self.tabulate(|pos| Some(value(pos)?.try_into().unwrap_or(i128::MAX)));
        self.panel.heat = Some(Labelled { label: label.to_owned(), layer });
        self
    }

    /// Sends a wave over the heat map, from its least value to its greatest, again and again. The
    /// first frame is the still picture.
    pub fn animated(mut self) -> Self {
        self.panel.animated = true;
        self
    }

    /// Rings `cells`. Each highlight has a colour and a dash pattern of its own; after three they
    /// repeat.
    pub fn highlight<Form>(mut self, label: &str, cells: impl Items<P, Form>) -> Self {
        let layer = self.locate(cells).flatten().collect();
        self.panel.highlights.push(Labelled { label: label.to_owned(), layer });
        self
    }

    /// Joins `cells` by a line with a dot at its start and an arrowhead on each step. Only the
    /// first 160,000 steps are drawn, so the walk may be endless.
    pub fn walk<Form>(self, label: &str, cells: impl Items<P, Form>) -> Self {
        self.with_walk(label, cells.into_items().take(MAX_WALK), None)
    }

    /// Puts `other` on the right. Later layers go on its last grid.
    pub fn beside(mut self, other: Self) -> Self {
        self.earlier.push(self.panel);
        self.earlier.extend(other.earlier);
        Self { earlier: self.earlier, ..other }
    }

    fn with_walk(
        mut self,
        label: &str,
        cells: impl Iterator<Item = P>,
        onward: Option<Dir>,
    ) -> Self {
        let layer = Walk { cells: self.locate(cells).collect(), onward };
        self.panel.walks.push(Labelled { label: label.to_owned(), layer });
        self
    }

    fn tabulate<T>(&self, mut value: impl FnMut(P) -> T) -> Grid<T> {
        self.names.of_cells.map(|&name| value(name))
    }

    fn locate<Form>(&self, cells: impl Items<P, Form>) -> impl Iterator<Item = Option<Pos>> {
        cells.into_items().map(|name| {
            let pos = self.names.cells.get(&name).copied();
            assert!(pos.is_some() || self.names.is_window, "{name:?} is outside the picture");
            pos
        })
    }
}

impl<P> Debug for Picture<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let titles =
            Vec::from_iter(self.earlier.iter().chain([&self.panel]).map(|panel| &panel.title));
        f.debug_struct("Picture").field("titles", &titles).finish_non_exhaustive()
    }
}
