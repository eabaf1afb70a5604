//! What a [`StateMap`] can do on a box, be it a grid or a field: the moves of its space, and printing.

use std::borrow::Borrow;
use std::fmt::{self, Display};

use crate::lattice::geometry::{
    Block, Bounds, BoxSpace, Neighbourhood, Point, around, neighbours, on_border, ray, render,
    wrapping_step, write_values,
};
use crate::space::StateMap;

/// For a map of cells, or of the points of a box.
impl<S, T> StateMap<S, T> {
    /// Its cells as a box of points, with the same numbers. For a field, that is its space.
    #[inline]
    pub fn bounds<const N: usize>(&self) -> Bounds<N>
    where
        S: BoxSpace<N> + Into<Bounds<N>>,
    {
        self.space.into()
    }

    /// The cell that a direction or another move leads to, or `None` if that is outside.
    #[inline]
    #[must_use]
    pub fn step<const N: usize>(&self, cell: S::State, by: impl Into<S::Move>) -> Option<S::State>
    where
        S: BoxSpace<N>,
    {
        self.space.step_in_box(cell, by.into().into())
    }

    /// Like [`step`](Self::step) on a torus: what leaves by one edge enters by the opposite one.
    ///
    /// # Panics
    /// If there are no cells.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn wrapping_step<const N: usize>(&self, cell: S::State, by: impl Into<S::Move>) -> S::State
    where
        S: BoxSpace<N>,
        S::State: Into<Point<N>>,
    {
        wrapping_step(self.space, cell.into(), by.into().into())
    }

    /// The value at `point` when copies of the map tile the plane, or the lattice.
    ///
    /// # Panics
    /// If there are no cells.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let garden: Grid<char> = "..\n.#".parse()?;
    /// assert_eq!(*garden.tiled(Pos::new(7, 9)), '#');
    ///
    /// let open = |at| FOUR.around(at).filter(|&next| *garden.tiled(next) == '.');
    /// let walk = Bfs::new(Hashed::new()).sources([Point([0, 1])]).limit(9).run(open);
    /// assert_eq!(walk.distance(Point([-4, 1])), Some(6));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn tiled<const N: usize>(&self, point: impl Into<Point<N>>) -> &T
    where
        S: BoxSpace<N>,
    {
        &self[wrapping_step(self.space, point.into(), Point::ORIGIN)]
    }

    /// The cells that repeating the move `by` leads to, as far as the edge, without `cell` itself.
    ///
    /// # Panics
    /// If `by` is no move at all.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let rink: Grid<char> = "...#.".parse()?;
    /// let slide = rink.ray(Pos::new(0, 0), Dir::Right).take_while(|&pos| rink[pos] != '#');
    /// assert_eq!(slide.last(), Some(Pos::new(0, 2)));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn ray<By: Into<S::Move>, const N: usize>(
        &self,
        cell: S::State,
        by: By,
    ) -> impl Iterator<Item = S::State> + Clone + use<S, T, By, N>
    where
        S: BoxSpace<N>,
    {
        ray(self.space, cell, by.into().into())
    }

    /// The cells that share a side with `cell`, clockwise from the one above. In more dimensions they come
    /// in the order of [`Bounds::neighbours`].
    ///
    /// # Panics
    /// If `cell` is outside.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let is_rock = Field::from_fn(Bounds::new([-1; 3], [1; 3]), |at| at == Point::ORIGIN);
    /// let open = |at| is_rock.neighbours(at).filter(|&next| !is_rock[next]);
    /// assert_eq!(bfs(is_rock.bounds(), [Point([0, 0, -1])], open).distance(Point([0, 0, 1])), Some(4));
    /// ```
    #[inline]
    #[track_caller]
    pub fn neighbours<const N: usize>(
        &self,
        cell: S::State,
    ) -> impl Iterator<Item = S::State> + Clone + use<S, T, N>
    where
        S: BoxSpace<N>,
    {
        neighbours(self.space, cell)
    }

    /// The neighbours of `cell` in any `neighbourhood`, in the order of its offsets.
    ///
    /// # Panics
    /// If `cell` is outside.
    #[inline]
    #[track_caller]
    pub fn around<B: Borrow<Neighbourhood<N>> + Clone, const N: usize>(
        &self,
        cell: S::State,
        neighbourhood: B,
    ) -> impl Iterator<Item = S::State> + Clone + use<S, T, B, N>
    where
        S: BoxSpace<N>,
    {
        around(self.space, cell, neighbourhood)
    }

    /// Whether `cell` is in the first or last row or column, or such a layer along any other axis.
    #[inline]
    #[must_use]
    pub fn on_border<const N: usize>(&self, cell: S::State) -> bool
    where
        S: BoxSpace<N>,
    {
        on_border(self.space, cell)
    }

    /// A picture of a map with two axes, with `symbol(value)` for each cell. Unlike `Display`, it puts
    /// symbols of any width side by side, and sets only numbers apart.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let bytes = Grid::parse("#.", |symbol| u8::try_from(symbol).ok())?;
    /// assert_eq!(bytes.to_string(), "35 46");
    /// assert_eq!(bytes.render(|&byte| char::from(byte)), "#.");
    /// assert_eq!(bytes.render(|&byte| if byte == b'#' { "[]" } else { ".." }), "[]..");
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn render<Symbol: Display>(&self, symbol: impl FnMut(&T) -> Symbol) -> String
    where
        S: BoxSpace<2>,
    {
        render(self.space.shape_of_box().sides, &self.map(symbol).values)
    }

    /// A map on the box `larger`, which has a `margin` of `value` all round this one.
    #[track_caller]
    pub(crate) fn amid<const N: usize>(&self, larger: S, margin: usize, value: T) -> Self
    where
        S: BoxSpace<N>,
        T: Clone,
    {
        let (mut padded, mut rest) = (Self::filled(larger, value), &self.values[..]);
        let sides = larger.shape_of_box().sides;
        let inside = Block { depths: sides.map(|side| margin..side - margin), striped: None };
        if !rest.is_empty() {
            inside.for_each_run(sides, |run| {
                padded.values[run.clone()].clone_from_slice(&rest[..run.len()]);
                rest = &rest[run.len()..];
            });
        }
        padded
    }
}

/// One line a row, with no final newline. Cells of one symbol stand side by side. If any is wider, they
/// are all set apart by spaces and aligned in columns. Options, such as `{:3}` or `{:.1}`, apply to each cell.
impl<S: BoxSpace<2>, T: Display> Display for StateMap<S, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_values(f, self.space.shape_of_box().sides, &self.values)
    }
}
