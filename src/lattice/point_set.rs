//! [`PointSet`]: the live cells of an automaton on a lattice with no edge.

use std::borrow::Borrow;
use std::fmt;

use super::neighbour_counts::NeighbourCounter;
use super::rows::write_members;
use super::{Bounds, Neighbourhood, Point};

/// A finite set of points, which can [`step`](Self::step) as the live cells of an automaton.
///
/// It is a sorted list, so equal sets compare and hash alike, and one can be the state of an
/// [`Orbit`](crate::functional::Orbit).
///
/// # Complexity
/// A look-up takes O(log n) time. Changing one point takes O(n), so `collect` a large set.
///
/// # Examples
/// ```
/// use gridorbit::lattice::{Point, PointSet};
/// use gridorbit::prelude::*;
///
/// let life = |live: PointSet<2>| Some(live.step(EIGHT, |alive, count| count == 3 || alive && count == 2));
/// let glider: PointSet<2> = [[0, 1], [1, 2], [2, 0], [2, 1], [2, 2]].into_iter().collect();
/// let later = Orbit::new(glider, life).nth(400).unwrap();
/// assert_eq!((later.len(), later.bounds().min()), (5, Point([100, 100])));
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct PointSet<const N: usize> {
    points: Vec<Point<N>>,
}

impl<const N: usize> PointSet<N> {
    /// The empty set.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of points.
    #[must_use]
    pub fn len(&self) -> usize {
        self.points.len()
    }

    /// Whether there are no points.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    /// Whether `point` is in the set.
    #[must_use]
    pub fn contains(&self, point: Point<N>) -> bool {
        self.points.binary_search(&point).is_ok()
    }

    /// Adds `point`, and says whether it is new.
    pub fn insert(&mut self, point: Point<N>) -> bool {
        self.points.binary_search(&point).map_err(|place| self.points.insert(place, point)).is_err()
    }

    /// Takes `point` out, and says whether it was there.
    pub fn remove(&mut self, point: Point<N>) -> bool {
        self.points.binary_search(&point).map(|place| self.points.remove(place)).is_ok()
    }

    /// Takes `point` out if it is there, and otherwise adds it.
    pub fn toggle(&mut self, point: Point<N>) {
        if !self.remove(point) {
            self.insert(point);
        }
    }

    /// The points, in sorted order.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = Point<N>> + ExactSizeIterator + Clone + '_ {
        self.points.iter().copied()
    }

    /// The least box that holds the points.
    #[must_use]
    pub fn bounds(&self) -> Bounds<N> {
        Bounds::enclosing(&self.points)
    }

    /// The next generation: the points for which `rule(alive, count)` holds, where `alive` is
    /// whether the point is in this set, and `count` is how many of its neighbours are. There is no
    /// edge, so it makes no difference whether the neighbourhood wraps.
    ///
    /// # Panics
    /// If `rule(false, 0)` holds, which would fill the lattice, or if a point that could come to life
    /// has a coordinate that overflows.
    ///
    /// # Complexity
    /// For m = points × offsets, O(m) operations on points if they are close together. Otherwise,
    /// O(m log m), and a look at each point for each time that the box round them is halved. Memory is
    /// O(m), however far apart they are. The rule is tabulated beforehand.
    #[must_use]
    #[track_caller]
    pub fn step(
        &self,
        neighbourhood: impl Borrow<Neighbourhood<N>>,
        rule: impl Fn(bool, usize) -> bool,
    ) -> Self {
        assert!(!rule(false, 0), "a rule that gives life with no live neighbour fills the lattice");
        let counter = NeighbourCounter::new(neighbourhood.borrow().offsets(), rule);
        let Some(layout) = neighbourhood.borrow().placement.layout() else {
            return Self { points: counter.survivors(&self.points) };
        };
        let axial = Vec::from_iter(self.iter().map(|at| layout.to_axial(at.resized()).resized()));
        counter
            .survivors(&axial)
            .into_iter()
            .map(|at| layout.move_from(Point::ORIGIN, at))
            .collect()
    }
}

/// Points, or whatever converts to them. Repeats count once.
impl<const N: usize, P: Into<Point<N>>> FromIterator<P> for PointSet<N> {
    fn from_iter<I: IntoIterator<Item = P>>(points: I) -> Self {
        let mut points: Vec<_> = points.into_iter().map(Into::into).collect();
        points.sort_unstable();
        points.dedup();
        Self { points }
    }
}

impl<const N: usize> fmt::Debug for PointSet<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|point| point.0)).finish()
    }
}

/// The whole of its [`bounds`](PointSet::bounds), a line for each row, with `#` for a member and `.` for
/// any other point.
///
/// # Examples
/// ```
/// use gridorbit::lattice::PointSet;
///
/// assert_eq!(PointSet::from_iter([[-5, 7], [-4, 9]]).to_string(), "#..\n..#");
/// ```
impl fmt::Display for PointSet<2> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bounds = self.bounds();
        write_members(f, bounds.sides(), bounds.points().map(|point| self.contains(point)))
    }
}
