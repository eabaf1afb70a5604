//! [`Field`]: a value for each point of a box.

use crate::lattice::geometry::{Bounds, Symmetry, exact};
use crate::space::{StateMap, StateSet};

/// A box of values, indexed by [`Point`](crate::lattice::Point): a grid in any number of dimensions, with any
/// corner. It is a [`StateMap`], whose page lists all that it can do.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let mut solid = Field::filled(Bounds::new([-1, -1, -1], [1, 1, 1]), false);
/// solid[Point([0, -1, 1])] = true;
/// assert!(solid.find_all(true).eq([Point([0, -1, 1])]));
/// assert_eq!(solid.get(Point([0, 0, 2])), None);
/// ```
pub type Field<T, const N: usize> = StateMap<Bounds<N>, T>;

impl<T: Clone, const N: usize> Field<T, N> {
    /// A copy with `margin` more points of `value` on every side. The box grows outwards, so each
    /// value stays at its point.
    ///
    /// # Panics
    /// If that is too many points to number, or a corner overflows.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let walled = Field::filled(Bounds::new([0, 0], [0, 1]), '.').padded(1, '#');
    /// assert_eq!(walled.to_string(), "####\n#..#\n####");
    /// assert_eq!(walled.find('.'), Some(Point([0, 0])));
    /// ```
    #[track_caller]
    pub fn padded(&self, margin: usize, value: T) -> Self {
        let by = [exact(i64::try_from(margin).ok()); N];
        self.amid(Bounds::new(self.space.min() - by, self.space.max() + by), margin, value)
    }
}

impl<T: Clone> Field<T, 2> {
    /// The eight ways to turn and mirror it, in the order of
    /// [`Grid::symmetries`](crate::grid::Grid::symmetries). Like a grid, each has its least corner at the
    /// origin, so two that look alike are equal.
    pub fn symmetries(&self) -> impl ExactSizeIterator<Item = Self> + Clone + '_ {
        Symmetry::ALL.into_iter().map(|symmetry| Self {
            space: symmetry.of_bounds(self.space),
            values: symmetry.of_values(self.space.sides(), &self.values),
        })
    }
}

impl<const N: usize> StateSet<Bounds<N>> {
    /// A field that says of each point whether it is a member.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let line = Field::from_fn(Bounds::new(-2, 2), |Point([x])| x * x);
    /// let ones = line.set_of(|&square| square == 1);
    /// assert_eq!(ones.shift(1).to_field().values(), [false, false, true, false, true]);
    /// ```
    pub fn to_field(&self) -> Field<bool, N> {
        StateMap { space: self.space, values: self.bits.to_bools() }
    }
}
