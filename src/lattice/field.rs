//! [`Field`]: a value for each point of a box.

use std::borrow::Borrow;
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use super::rows::{render, write_values};
use super::values::{copy_inside, find_all};
use super::{Bounds, Point, exact};
use crate::space::{MAX_STATES, Space, hash_cells};

/// A box of values, indexed by [`Point`]: a grid in any number of dimensions, with any corner.
///
/// # Panics
/// Indexing panics outside the box. The constructors panic on more than [`MAX_STATES`] points.
///
/// # Examples
/// ```
/// use gridorbit::lattice::{Bounds, Field, Point};
///
/// let mut solid = Field::filled(Bounds::new([-1, -1, -1], [1, 1, 1]), false);
/// solid[Point([0, -1, 1])] = true;
/// assert!(solid.find_all(true).eq([Point([0, -1, 1])]));
/// assert_eq!(solid.get(Point([0, 0, 2])), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field<T, const N: usize> {
    bounds: Bounds<N>,
    values: Vec<T>,
}

impl<T, const N: usize> Field<T, N> {
    /// A field with `value` at every point.
    #[must_use]
    #[track_caller]
    pub fn filled(bounds: Bounds<N>, value: T) -> Self
    where
        T: Clone,
    {
        Self { bounds, values: vec![value; storable(bounds)] }
    }

    /// A field of `value(point)`, called in the order of [`Bounds::points`].
    #[must_use]
    #[track_caller]
    pub fn from_fn(bounds: Bounds<N>, value: impl FnMut(Point<N>) -> T) -> Self {
        let mut values = Vec::with_capacity(storable(bounds));
        values.extend(bounds.points().map(value));
        Self { bounds, values }
    }

    /// A field of `values` in the order of [`Bounds::points`], or `None` unless there is one for
    /// each point.
    #[must_use]
    pub fn from_vec(bounds: Bounds<N>, values: Vec<T>) -> Option<Self> {
        let fits = bounds.volume() == Some(values.len()) && values.len() <= MAX_STATES;
        fits.then_some(Self { bounds, values })
    }

    /// The box, which is the space whose states are this field's points.
    #[inline]
    #[must_use]
    pub fn bounds(&self) -> Bounds<N> {
        self.bounds
    }

    /// Every value, in the order of [`Bounds::points`].
    #[inline]
    #[must_use]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Every value, for writing.
    #[inline]
    #[must_use]
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Every point with its value.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Point<N>, &T)> + Clone {
        self.bounds.points().zip(&self.values)
    }

    /// Every point with its value for writing.
    #[inline]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Point<N>, &mut T)> {
        self.bounds.points().zip(&mut self.values)
    }

    /// Whether `point` is in the box.
    #[inline]
    #[must_use]
    pub fn contains(&self, point: Point<N>) -> bool {
        self.bounds.contains(point)
    }

    /// The value at `point`, or `None` outside the box.
    #[inline]
    #[must_use]
    pub fn get(&self, point: Point<N>) -> Option<&T> {
        Some(&self.values[self.bounds.index_of(point)?])
    }

    /// The value at `point` for writing, or `None` outside the box.
    #[inline]
    #[must_use]
    pub fn get_mut(&mut self, point: Point<N>) -> Option<&mut T> {
        Some(&mut self.values[self.bounds.index_of(point)?])
    }

    /// Exchanges the values of two points.
    ///
    /// # Panics
    /// If either is outside the box.
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, a: Point<N>, b: Point<N>) {
        let (a, b) = (self.index_inside(a), self.index_inside(b));
        self.values.swap(a, b);
    }

    /// The least point that holds `value`.
    #[must_use]
    pub fn find(&self, value: impl Borrow<T>) -> Option<Point<N>>
    where
        T: PartialEq,
    {
        self.find_all(value.borrow()).next()
    }

    /// Every point that holds `value`, in sorted order.
    pub fn find_all<V: Borrow<T> + Clone>(
        &self,
        value: V,
    ) -> impl Iterator<Item = Point<N>> + Clone + use<'_, T, N, V>
    where
        T: PartialEq,
    {
        find_all(self.bounds, &self.values, value)
    }

    /// A field on the same box, with `convert` applied to each value.
    #[must_use]
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Field<U, N> {
        Field { bounds: self.bounds, values: self.values.iter().map(convert).collect() }
    }

    /// A copy with `margin` more points of `value` on every side. The box grows outwards, so each
    /// value stays at its point.
    ///
    /// # Panics
    /// If that is too many points to number, or a corner overflows.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::lattice::{Bounds, Field, Point};
    ///
    /// let walled = Field::filled(Bounds::new([0, 0], [0, 1]), '.').padded(1, '#');
    /// assert_eq!(walled.to_string(), "####\n#..#\n####");
    /// assert_eq!(walled.find('.'), Some(Point([0, 0])));
    /// ```
    #[must_use]
    #[track_caller]
    pub fn padded(&self, margin: usize, value: T) -> Self
    where
        T: Clone,
    {
        let by = [exact(i64::try_from(margin).ok()); N];
        let bounds = Bounds::new(self.bounds.min() - by, self.bounds.max() + by);
        let mut padded = Self::filled(bounds, value);
        copy_inside(&self.values, &mut padded.values, bounds.sides(), margin);
        padded
    }

    #[inline]
    #[track_caller]
    fn index_inside(&self, point: Point<N>) -> usize {
        let Some(index) = self.bounds.index_of(point) else {
            panic!("{point:?} is outside {:?}", self.bounds)
        };
        index
    }
}

impl<T> Field<T, 2> {
    /// The field as text, with `symbol(value)` for each point, as in [`Grid::render`](crate::grid::Grid::render).
    #[must_use]
    pub fn render<S: Display>(&self, symbol: impl FnMut(&T) -> S) -> String {
        render(self.bounds.sides(), &self.map(symbol).values)
    }
}

#[track_caller]
fn storable<const N: usize>(bounds: Bounds<N>) -> usize {
    let Some(volume) = bounds.volume().filter(|&volume| volume <= MAX_STATES) else {
        panic!("{bounds:?} is too large to number: the limit is {MAX_STATES} points")
    };
    volume
}

impl<T, const N: usize> Index<Point<N>> for Field<T, N> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point<N>) -> &T {
        &self.values[self.index_inside(point)]
    }
}

impl<T, const N: usize> IndexMut<Point<N>> for Field<T, N> {
    #[inline]
    fn index_mut(&mut self, point: Point<N>) -> &mut T {
        let index = self.index_inside(point);
        &mut self.values[index]
    }
}

/// One line a row, as a [`Grid`](crate::grid::Grid) is displayed.
impl<T: Display> Display for Field<T, 2> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_values(f, self.bounds.sides(), &self.values)
    }
}

impl<T: Hash, const N: usize> Hash for Field<T, N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.bounds.hash(hasher);
        hash_cells(&self.values, hasher);
    }
}
