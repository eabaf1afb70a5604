//! The moves of [`Bounds`](super::Bounds) on a [`Field`], so that a rule need not say `.bounds()`.

use std::borrow::Borrow;

use super::{Field, Neighbourhood, Point};

impl<T, const N: usize> Field<T, N> {
    /// The point that the move `by` leads to, or `None` if that is outside the box.
    #[inline]
    #[must_use]
    pub fn step(&self, point: Point<N>, by: impl Into<Point<N>>) -> Option<Point<N>> {
        self.bounds().step(point, by)
    }

    /// Like [`step`](Self::step) on a torus: what leaves by one face enters by the opposite one.
    ///
    /// # Panics
    /// If the box is empty.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn wrapping_step(&self, point: Point<N>, by: impl Into<Point<N>>) -> Point<N> {
        self.bounds().wrapping_step(point, by)
    }

    /// The points that repeating the move `by` leads to, as far as the edge, without `point` itself.
    ///
    /// # Panics
    /// If `by` is no move at all.
    #[inline]
    #[track_caller]
    pub fn ray<By: Into<Point<N>>>(
        &self,
        point: Point<N>,
        by: By,
    ) -> impl Iterator<Item = Point<N>> + Clone + use<T, By, N> {
        self.bounds().ray(point, by)
    }

    /// The neighbours of `point` in any `neighbourhood`, in the order of its offsets.
    ///
    /// # Panics
    /// If `point` is outside the box.
    #[inline]
    #[track_caller]
    pub fn around<B: Borrow<Neighbourhood<N>> + Clone>(
        &self,
        point: Point<N>,
        neighbourhood: B,
    ) -> impl Iterator<Item = Point<N>> + Clone + use<T, B, N> {
        self.bounds().around(point, neighbourhood)
    }

    /// The points that share a face with `point`, in the order of
    /// [`Bounds::neighbours`](super::Bounds::neighbours).
    ///
    /// # Panics
    /// If `point` is outside the box.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::lattice::{Bounds, Field, Point};
    /// use gridorbit::prelude::*;
    ///
    /// let is_rock = Field::from_fn(Bounds::new([-1; 3], [1; 3]), |at| at == Point::ORIGIN);
    /// let open = |at| is_rock.neighbours(at).filter(|&next| !is_rock[next]);
    /// assert_eq!(bfs(is_rock.bounds(), [Point([0, 0, -1])], open).distance(Point([0, 0, 1])), Some(4));
    /// ```
    #[inline]
    #[track_caller]
    pub fn neighbours(
        &self,
        point: Point<N>,
    ) -> impl Iterator<Item = Point<N>> + Clone + use<T, N> {
        self.bounds().neighbours(point)
    }

    /// Whether `point` is in the first or last layer along some axis.
    #[inline]
    #[must_use]
    pub fn on_border(&self, point: Point<N>) -> bool {
        self.bounds().on_border(point)
    }

    /// The value at `point` when copies of the field tile the lattice.
    ///
    /// # Panics
    /// If the box is empty.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn tiled(&self, point: Point<N>) -> &T {
        &self[self.bounds().wrap(point)]
    }
}
