//! [`PointSet`]: the lattice is cut into tiles of bits, and a hash table holds those that have a member.

use std::hash::{Hash, Hasher};
use std::{fmt, vec};

use crate::lattice::geometry::{Bounds, Point, Symmetry, write_members};
use crate::space::{HashTable, hash_of, set_bits};

/// More rows make a dense set faster, and a lone point larger.
pub(super) const ROWS: usize = 16;

/// Each row holds 64 points along the last axis. The rows follow each other along the axis before that,
/// or on a line, end to end.
pub(super) type Tile = [u64; ROWS];

/// A finite set of points, on a lattice that has no edge and any number of dimensions.
///
/// It has the operations of a [`StateSet`](crate::space::StateSet) that need no box. `&`, `|`, `^` and `-`
/// take values and references alike, and have forms that assign. The whole set can [`shift`](Self::shift),
/// [`spread`](Self::spread) and [`step`](Self::step). Equal sets compare and hash alike, so one can be the
/// state of an [`Orbit`](crate::functional::Orbit). Whatever converts to a [`Point`] will do for one: an
/// array, a [`Pos`](crate::grid::Pos), or a reference.
///
/// # Complexity
/// One hash for one point. The set keeps a *tile* of 16 × 64 bits, which is 128 bytes and its place in a hash
/// table, wherever it has a member. So it does not matter how far apart the members are. An operation on
/// whole sets takes O(tiles) time.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let life = |live: PointSet<2>| Some(live.step(EIGHT, |alive, count| count == 3 || alive && count == 2));
/// let glider: PointSet<2> = [[0, 1], [1, 2], [2, 0], [2, 1], [2, 2]].into_iter().collect();
/// let later = Orbit::new(glider.clone(), life).nth(400).unwrap();
/// assert_eq!(later, glider.shift([100, 100]));
///
/// let mut both = glider | later;
/// both.insert([0, 10_i64.pow(18)]);
/// assert_eq!(both.len(), 11);
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
#[must_use]
pub struct PointSet<const N: usize> {
    /// By their least corners. None is empty, so equal sets have equal tiles.
    pub(super) tiles: HashTable<Point<N>, Tile>,
}

/// Up to 64 members along the last axis: `start`, and those for the other bits after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Run<const N: usize> {
    pub start: Point<N>,
    pub bits: u64,
}

impl<const N: usize> Run<N> {
    pub fn points(self) -> impl Iterator<Item = Point<N>> {
        set_bits(self.bits).map(move |bit| ahead(self.start, N - 1, bit.into()))
    }

    pub fn ends(self) -> [Point<N>; 2] {
        [self.start, ahead(self.start, N - 1, self.bits.ilog2().into())]
    }
}

#[inline]
pub(super) fn ahead<const N: usize>(mut point: Point<N>, axis: usize, steps: i64) -> Point<N> {
    point[axis] += steps;
    point
}

impl<const N: usize> PointSet<N> {
    /// The empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of members, counted afresh.
    #[must_use]
    pub fn len(&self) -> usize {
        self.tiles.values().flatten().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether there are no members.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    /// Whether `point` is a member.
    #[inline]
    #[must_use]
    pub fn contains(&self, point: impl Into<Point<N>>) -> bool {
        let (corner, row, bit) = Self::locate(point.into());
        self.tiles.get(&corner).is_some_and(|tile| tile[row] >> bit & 1 == 1)
    }

    /// Adds `point`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, point: impl Into<Point<N>>) -> bool {
        let (corner, row, bit) = Self::locate(point.into());
        let row = &mut self.tiles.entry(corner).or_default()[row];
        let is_new = *row >> bit & 1 == 0;
        *row |= 1 << bit;
        is_new
    }

    /// Takes `point` out, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, point: impl Into<Point<N>>) -> bool {
        let point = point.into();
        self.contains(point).then(|| self.toggle(point)).is_some()
    }

    /// Takes `point` out if it is there, and otherwise adds it.
    #[inline]
    pub fn toggle(&mut self, point: impl Into<Point<N>>) {
        let (corner, row, bit) = Self::locate(point.into());
        self.change_tile(corner, |tile| tile[row] ^= 1 << bit);
    }

    /// The members, in sorted order. They are all listed and sorted by this call.
    pub fn iter(&self) -> vec::IntoIter<Point<N>> {
        let mut runs = Vec::from_iter(self.runs());
        runs.sort_unstable();
        Vec::from_iter(runs.into_iter().flat_map(Run::points)).into_iter()
    }

    /// The least box that holds the members.
    pub fn bounds(&self) -> Bounds<N> {
        Bounds::enclosing(self.runs().flat_map(Run::ends))
    }

    /// The corner of the tile that has a bit for `point`, and the row and the place of that bit.
    #[inline]
    pub(super) fn locate(point: Point<N>) -> (Point<N>, usize, i64) {
        let bit = point[N - 1] & 63;
        let row = (if N > 1 { point[N - 2] } else { point[0] >> 6 }) & (ROWS as i64 - 1);
        (Self::rows_on(ahead(point, N - 1, -bit), -row), row as usize, bit)
    }

    #[inline]
    pub(super) fn rows_on(point: Point<N>, rows: i64) -> Point<N> {
        ahead(point, N.saturating_sub(2), if N > 1 { rows } else { 64 * rows })
    }

    /// The members, in an order that depends on hashing.
    pub(super) fn runs(&self) -> impl Iterator<Item = Run<N>> + '_ {
        self.tiles.iter().flat_map(|(&corner, tile)| {
            (0..).zip(tile).filter(|(_, bits)| **bits != 0).map(move |(row, bits)| {
                let first = bits.trailing_zeros();
                Run {
                    start: ahead(Self::rows_on(corner, row), N - 1, first.into()),
                    bits: bits >> first,
                }
            })
        })
    }

    #[inline]
    pub(super) fn change_tile(&mut self, corner: Point<N>, change: impl FnOnce(&mut Tile)) {
        let tile = self.tiles.entry(corner).or_default();
        change(tile);
        if !has_members(tile) {
            self.tiles.remove(&corner);
            self.tiles.shrink_to(4 * self.tiles.len() + 4);
        }
    }
}

#[inline]
pub(super) fn has_members(rows: &[u64]) -> bool {
    rows.iter().fold(0, |any, row| any | row) != 0
}

impl PointSet<2> {
    /// The eight ways to turn and mirror it, in the order of
    /// [`Grid::symmetries`](crate::grid::Grid::symmetries). Each has the least corner of its
    /// [`bounds`](Self::bounds) at the origin, so two that look alike are equal, wherever their patterns lay.
    /// The first is this one, only moved there.
    ///
    /// # Panics
    /// If the distance between two coordinates overflows.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    /// use std::collections::HashSet;
    ///
    /// let tee = PointSet::from_iter([[0, 0], [0, 1], [0, 2], [1, 1]]);
    /// let tees = HashSet::<_>::from_iter(tee.symmetries());
    /// assert_eq!(tees.len(), 4);
    ///
    /// let island = PointSet::from_iter([[5, -3], [6, -3], [6, -2], [7, -3]]);
    /// assert!(island.symmetries().all(|image| tees.contains(&image)));
    /// ```
    pub fn symmetries(&self) -> impl ExactSizeIterator<Item = Self> + Clone + '_ {
        let bounds = self.bounds();
        let image = move |it: Symmetry| self.iter().map(|at| it.of_point(bounds, at)).collect();
        Symmetry::ALL.into_iter().map(image)
    }
}

/// Points, or whatever converts to them. Repeats count once.
impl<const N: usize, P: Into<Point<N>>> FromIterator<P> for PointSet<N> {
    fn from_iter<I: IntoIterator<Item = P>>(points: I) -> Self {
        let mut set = Self::new();
        set.extend(points);
        set
    }
}

impl<const N: usize, P: Into<Point<N>>> Extend<P> for PointSet<N> {
    fn extend<I: IntoIterator<Item = P>>(&mut self, points: I) {
        points.into_iter().for_each(|point| _ = self.insert(point));
    }
}

impl<const N: usize> IntoIterator for &PointSet<N> {
    type Item = Point<N>;
    type IntoIter = vec::IntoIter<Point<N>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<const N: usize> Hash for PointSet<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // A sum does not depend on the order of the tiles.
        hasher.write_u64(self.tiles.iter().map(|it| hash_of(&it)).fold(0, u64::wrapping_add));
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
/// use gridorbit::prelude::*;
///
/// assert_eq!(PointSet::from_iter([[-5, 7], [-4, 9]]).to_string(), "#..\n..#");
/// ```
impl fmt::Display for PointSet<2> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bounds = self.bounds();
        write_members(f, bounds.sides(), bounds.points().map(|point| self.contains(point)))
    }
}
