//! [`Point`]: signed coordinates whose arithmetic never wraps.

use std::array;
use std::hash::{Hash, Hasher};
use std::iter::Sum;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Neg, Sub, SubAssign};

/// A point of the lattice in `N` dimensions, or the move from one point to another.
///
/// In the plane it is `[row, col]`, with rows growing downwards as in a grid. Points sort by their
/// first coordinate, then their second, and so on. Whatever converts to a point can be added to
/// one: an array, or a direction.
///
/// # Panics
/// Arithmetic panics, in every build, if its result does not fit in 64 bits.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let (head, tail) = (Point([0, 0]) + Dir::Up + [-1, 1], Point::ORIGIN);
/// assert_eq!((head - tail).signum(), Point([-1, 1]));
/// assert_eq!(head.turn_right() * 10, Point([10, 20]));
/// assert_eq!(Point([1, -2, 3]).l1_distance(Point::ORIGIN), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point<const N: usize>(pub [i64; N]);

/// Unwraps checked arithmetic on coordinates.
#[inline]
#[track_caller]
pub(crate) fn exact<T>(result: Option<T>) -> T {
    result.expect("a coordinate or a distance overflows")
}

impl<const N: usize> Point<N> {
    /// The point whose coordinates are all 0.
    pub const ORIGIN: Self = Self([0; N]);

    /// The fewest steps to `other` along the axes, also called the Manhattan distance.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn l1_distance(self, other: impl Into<Self>) -> u64 {
        exact(self.gaps(other.into()).try_fold(0, u64::checked_add))
    }

    /// The fewest steps to `other` if they may be diagonal, also called the Chebyshev distance.
    #[inline]
    #[must_use]
    pub fn linf_distance(self, other: impl Into<Self>) -> u64 {
        self.gaps(other.into()).fold(0, u64::max)
    }

    /// Each coordinate's sign: one step, perhaps diagonal, in the direction of this move.
    #[inline]
    #[must_use]
    pub fn signum(self) -> Self {
        Self(self.0.map(i64::signum))
    }

    /// The lesser of the two coordinates on each axis.
    #[inline]
    #[must_use]
    pub fn min_each(self, other: Self) -> Self {
        Self(array::from_fn(|axis| self[axis].min(other[axis])))
    }

    /// The greater of the two coordinates on each axis.
    #[inline]
    #[must_use]
    pub fn max_each(self, other: Self) -> Self {
        Self(array::from_fn(|axis| self[axis].max(other[axis])))
    }

    /// A quarter turn about the origin, which takes the axis `from` to the axis `to`.
    ///
    /// # Panics
    /// Unless they are two different axes below `N`.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn turn(mut self, from: usize, to: usize) -> Self {
        assert!(from != to && from.max(to) < N, "a turn needs two different axes below {N}");
        (self[to], self[from]) = (self[from], exact(self[to].checked_neg()));
        self
    }

    /// The same point in `M` dimensions: new coordinates are 0, and surplus ones are dropped.
    #[inline]
    #[must_use]
    pub fn resized<const M: usize>(self) -> Point<M> {
        Point(array::from_fn(|axis| self.0.get(axis).copied().unwrap_or(0)))
    }

    #[inline]
    fn gaps(self, other: Self) -> impl Iterator<Item = u64> {
        (0..N).map(move |axis| self[axis].abs_diff(other[axis]))
    }

    #[inline]
    #[track_caller]
    fn combine(mut self, other: Self, with: impl Fn(i64, i64) -> Option<i64>) -> Self {
        for axis in 0..N {
            self[axis] = exact(with(self[axis], other[axis]));
        }
        self
    }
}

impl Point<2> {
    /// The first coordinate, which grows downwards.
    #[inline]
    #[must_use]
    pub const fn row(self) -> i64 {
        self.0[0]
    }

    /// The second coordinate, which grows to the right.
    #[inline]
    #[must_use]
    pub const fn col(self) -> i64 {
        self.0[1]
    }

    /// A quarter turn clockwise about the origin.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn turn_right(self) -> Self {
        self.turn(1, 0)
    }

    /// A quarter turn anticlockwise about the origin.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn turn_left(self) -> Self {
        self.turn(0, 1)
    }
}

impl Point<3> {
    /// Where each of the 24 rotations of a cube about the origin takes it. They come in the same order for
    /// every point, and the first is no rotation at all.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // Two scanners see the same pair of beacons. How is the second one turned?
    /// let (first_sees, second_sees) = (Point([1, 2, 3]), Point([-3, 1, -2]));
    /// let turn = second_sees.rotations().iter().position(|&gap| gap == first_sees).unwrap();
    /// assert_eq!(Point([0, 7, 0]).rotations()[turn], Point([7, 0, 0]));
    /// ```
    #[must_use]
    pub fn rotations(self) -> [Self; 24] {
        let turned = |point: Self, times, to| (0..times).fold(point, |it, _| it.turn(1, to));
        array::from_fn(|number| {
            // Any of the three axes can come first, either way round, and then there are four turns about it.
            let mut point = self;
            point.0.rotate_left(number / 8);
            turned(turned(point, 2 * (number / 4 % 2), 0), number % 4, 2)
        })
    }
}

impl<const N: usize> Default for Point<N> {
    fn default() -> Self {
        Self::ORIGIN
    }
}

// An array would hash its length and then its bytes, which is slower than `N` words.
impl<const N: usize> Hash for Point<N> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&coordinate| hasher.write_i64(coordinate));
    }
}

impl<const N: usize> From<[i64; N]> for Point<N> {
    #[inline]
    fn from(coordinates: [i64; N]) -> Self {
        Self(coordinates)
    }
}

/// A point of the line.
impl From<i64> for Point<1> {
    #[inline]
    fn from(coordinate: i64) -> Self {
        Self([coordinate])
    }
}

impl<const N: usize> From<&[i64; N]> for Point<N> {
    #[inline]
    fn from(coordinates: &[i64; N]) -> Self {
        Self(*coordinates)
    }
}

impl<const N: usize> From<&Self> for Point<N> {
    #[inline]
    fn from(point: &Self) -> Self {
        *point
    }
}

impl<const N: usize> Index<usize> for Point<N> {
    type Output = i64;

    #[inline]
    fn index(&self, axis: usize) -> &i64 {
        &self.0[axis]
    }
}

impl<const N: usize> IndexMut<usize> for Point<N> {
    #[inline]
    fn index_mut(&mut self, axis: usize) -> &mut i64 {
        &mut self.0[axis]
    }
}

impl<const N: usize, By: Into<Self>> Add<By> for Point<N> {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn add(self, by: By) -> Self {
        self.combine(by.into(), i64::checked_add)
    }
}

impl<const N: usize, By: Into<Self>> Sub<By> for Point<N> {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn sub(self, by: By) -> Self {
        self.combine(by.into(), i64::checked_sub)
    }
}

impl<const N: usize, By: Into<Self>> AddAssign<By> for Point<N> {
    #[inline]
    #[track_caller]
    fn add_assign(&mut self, by: By) {
        *self = *self + by;
    }
}

impl<const N: usize, By: Into<Self>> SubAssign<By> for Point<N> {
    #[inline]
    #[track_caller]
    fn sub_assign(&mut self, by: By) {
        *self = *self - by;
    }
}

impl<const N: usize> Mul<i64> for Point<N> {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn mul(self, factor: i64) -> Self {
        self.combine(Self([factor; N]), i64::checked_mul)
    }
}

impl<const N: usize> Neg for Point<N> {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn neg(self) -> Self {
        Self::ORIGIN - self
    }
}

/// Where a series of moves leads from the origin.
impl<const N: usize, By: Into<Self>> Sum<By> for Point<N> {
    fn sum<I: Iterator<Item = By>>(moves: I) -> Self {
        moves.fold(Self::ORIGIN, Add::add)
    }
}
