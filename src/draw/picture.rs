//! [`Picture`]: what to draw, as data.

use crate::grid::{Dir, Grid, Pos, Pose};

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

/// One or more grids with layers. It displays as an SVG document, in which all text is escaped.
///
/// # Panics
/// A layer panics on a position outside the grid.
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture {
    /// The panels that are finished, from the left.
    pub(super) earlier: Vec<Panel>,
    pub(super) panel: Panel,
}

#[derive(Clone, Debug)]
pub(super) struct Panel {
    pub title: String,
    pub symbols: Grid<Option<char>>,
    pub shades: Vec<Labelled<Vec<Pos>>>,
    pub heat: Option<Labelled<Grid<Option<i128>>>>,
    pub animated: bool,
    pub highlights: Vec<Labelled<Vec<Pos>>>,
    pub walks: Vec<Labelled<Walk>>,
}

#[derive(Clone, Debug)]
pub(super) struct Labelled<T> {
    pub label: String,
    pub layer: T,
}

#[derive(Clone, Debug)]
pub(super) struct Walk {
    pub cells: Vec<Pos>,
    /// Where it heads after its last cell.
    pub onward: Option<Dir>,
}

impl Picture {
    /// An empty grid in the shape of `grid`, with `title` above it.
    ///
    /// # Errors
    /// If the grid is too large to draw.
    pub fn new<T>(grid: &Grid<T>, title: &str) -> Result<Self, TooLargeError> {
        let (rows, cols) = (grid.rows(), grid.cols());
        if rows.max(cols) > MAX_SIDE {
            return Err(TooLargeError { rows, cols });
        }
        let panel = Panel {
            title: title.to_owned(),
            symbols: grid.map(|_| None),
            shades: Vec::new(),
            heat: None,
            animated: false,
            highlights: Vec::new(),
            walks: Vec::new(),
        };
        Ok(Self { earlier: Vec::new(), panel })
    }

    /// Writes `symbol(pos)` in each cell that has one. `/`, `\`, `-` and `|` are drawn as mirrors.
    pub fn symbols(mut self, symbol: impl FnMut(Pos) -> Option<char>) -> Self {
        self.panel.symbols = self.tabulate(symbol);
        self
    }

    /// Fills `cells` in dark grey, as for walls.
    pub fn shade(mut self, label: &str, cells: impl IntoIterator<Item = Pos>) -> Self {
        let layer = self.inside(cells);
        self.panel.shades.push(Labelled { label: label.to_owned(), layer });
        self
    }

    /// Colours each cell by the integer `value(pos)`, from light to dark, and writes values of up to
    /// four characters in the cells. It replaces any earlier heat map.
    pub fn heat<V: TryInto<i128>>(
        mut self,
        label: &str,
        mut value: impl FnMut(Pos) -> Option<V>,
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
    pub fn highlight(mut self, label: &str, cells: impl IntoIterator<Item = Pos>) -> Self {
        let layer = self.inside(cells);
        self.panel.highlights.push(Labelled { label: label.to_owned(), layer });
        self
    }

    /// Joins `cells` by a line with a dot at its start and an arrowhead on each step. Only the
    /// first 160,000 steps are drawn, so the walk may be endless.
    pub fn walk(self, label: &str, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.with_walk(label, cells.into_iter().take(MAX_WALK), None)
    }

    /// Like [`walk`](Self::walk), and goes on from the last pose to the edge of its cell, which
    /// shows where a ray leaves.
    pub fn ray(self, label: &str, poses: impl IntoIterator<Item = Pose>) -> Self {
        let poses: Vec<_> = poses.into_iter().take(MAX_WALK).collect();
        self.with_walk(label, poses.iter().map(|pose| pose.pos), poses.last().map(|pose| pose.dir))
    }

    /// Puts `other` on the right. Later layers go on its last grid.
    pub fn beside(mut self, other: Self) -> Self {
        self.earlier.push(self.panel);
        self.earlier.extend(other.earlier);
        Self { earlier: self.earlier, panel: other.panel }
    }

    fn with_walk(
        mut self,
        label: &str,
        cells: impl Iterator<Item = Pos>,
        onward: Option<Dir>,
    ) -> Self {
        let layer = Walk { cells: self.inside(cells), onward };
        self.panel.walks.push(Labelled { label: label.to_owned(), layer });
        self
    }

    fn tabulate<T>(&self, value: impl FnMut(Pos) -> T) -> Grid<T> {
        Grid::from_fn(self.panel.symbols.rows(), self.panel.symbols.cols(), value)
    }

    fn inside(&self, cells: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
        let check = |&pos: &Pos| {
            assert!(self.panel.symbols.contains(pos), "{pos:?} is outside the picture")
        };
        cells.into_iter().inspect(check).collect()
    }
}
