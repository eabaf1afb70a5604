//! [`PointMap`]: the lattice is cut into tiles of values, and a hash table finds those that were written to.

use std::borrow::Borrow;
use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use super::Field;
use crate::lattice::geometry::{Bounds, BoxSpace, Point};
use crate::lattice::sets::PointSet;
use crate::space::{HashTable, StateMap};

/// A tile has 2⁶ points, and is as near to a cube as can be.
const TILE_BITS: usize = 6;
const TILE_LEN: usize = 1 << TILE_BITS;

/// A value for every point of a lattice that has no edge and any number of dimensions. All but finitely many
/// points hold one value, the *background*.
///
/// It can be indexed anywhere, for reading or writing, by whatever converts to a [`Point`]. A value that
/// equals the background counts as the background, so maps compare and hash by what they hold, and one can be
/// the state of an [`Orbit`](crate::functional::Orbit). To begin with a grid, use its
/// [`with_background`](StateMap::with_background). [Automata](crate::lattice#automata) step one, with its background.
///
/// # Complexity
/// One hash for one point, and none near the latest writes. The map keeps a *tile* of 64 values, in the plane
/// 8 × 8, wherever a value differs from the background. So it does not matter how far apart those are. A tile
/// that holds only background again is reused. Whatever looks at the whole map takes O(tiles) time, and sorts
/// what it finds.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// // Langton's ant turns right on white and left on black, and flips each cell that it leaves.
/// let mut is_black = PointMap::with_background(false);
/// let (mut ant, mut dir) = (Point::ORIGIN, Dir::Up);
/// for _ in 0..10_000 {
///     dir = if is_black[ant] { dir.turn_left() } else { dir.turn_right() };
///     is_black[ant] ^= true;
///     ant += dir;
/// }
/// assert_eq!(is_black.find_all(true).count(), 720);
/// assert!(!is_black[[i64::MAX, -7]]);
/// ```
#[derive(Clone)]
#[must_use]
pub struct PointMap<T, const N: usize> {
    background: T,
    /// Where in `values` each tile starts, by its least corner.
    starts: HashTable<Point<N>, usize>,
    values: Vec<T>,
    /// The starts of tiles that are not in use, and are all background.
    spare: Vec<usize>,
    /// A cache of `starts`, in which tiles near each other have different slots. It is empty until a write.
    recent: Vec<(Point<N>, usize)>,
}

impl<T, const N: usize> PointMap<T, N> {
    /// The map that holds `background` everywhere.
    pub fn with_background(background: T) -> Self {
        let (starts, values, spare, recent) = Default::default();
        Self { background, starts, values, spare, recent }
    }

    /// The value of all but finitely many points.
    #[must_use]
    pub fn background(&self) -> &T {
        &self.background
    }

    /// A map with `convert` applied to every value, and so to the background. It is called for some points
    /// that hold the background too.
    pub fn map<U>(&self, convert: impl Fn(&T) -> U) -> PointMap<U, N> {
        let (background, values) =
            (convert(&self.background), self.values.iter().map(convert).collect());
        PointMap {
            background,
            values,
            starts: self.starts.clone(),
            spare: self.spare.clone(),
            recent: Vec::new(),
        }
    }

    /// The corner of the tile that holds `point`, and its place there.
    #[inline]
    fn locate(mut point: Point<N>) -> (Point<N>, usize) {
        let mut place = 0;
        for axis in 0..N {
            let depth = point[axis] & ((1 << Self::side_bits(axis)) - 1);
            (point[axis], place) = (point[axis] - depth, place << Self::side_bits(axis) | depth);
        }
        (point, place as usize)
    }

    #[inline]
    const fn side_bits(axis: usize) -> usize {
        (TILE_BITS + axis) / N
    }

    #[inline]
    fn cached_start(&self, corner: Point<N>) -> Option<usize> {
        let (cached, start) = *self.recent.get(Self::slot(corner))?;
        (cached == corner).then_some(start)
    }

    #[inline]
    fn slot(corner: Point<N>) -> usize {
        Self::locate(Point(std::array::from_fn(|axis| corner[axis] >> Self::side_bits(axis)))).1
    }

    /// What the tiles hold, in an order that depends on hashing.
    fn stored(&self) -> impl Iterator<Item = (Point<N>, &T)> {
        let span = std::array::from_fn(|axis| (1 << Self::side_bits(axis)) - 1);
        self.starts.iter().flat_map(move |(&corner, &start)| {
            Bounds::new(corner, corner + Point(span)).points().zip(&self.values[start..])
        })
    }

    /// The set of the points whose value passes `test`.
    ///
    /// # Panics
    /// If the background passes, since that set would be endless.
    #[track_caller]
    pub fn set_of(&self, test: impl Fn(&T) -> bool) -> PointSet<N> {
        assert!(!test(&self.background), "the background passes, so the points are endless");
        self.stored().filter(|(_, value)| test(value)).map(|(point, _)| point).collect()
    }
}

impl<T: PartialEq, const N: usize> PointMap<T, N> {
    /// The points that differ from the background, in sorted order, with their values.
    pub fn iter(&self) -> std::vec::IntoIter<(Point<N>, &T)> {
        let mut entries = Vec::from_iter(self.stored().filter(|it| *it.1 != self.background));
        entries.sort_unstable_by_key(|&(point, _)| point);
        entries.into_iter()
    }

    /// Every point that holds `value`, in sorted order.
    ///
    /// # Panics
    /// If that is the background.
    #[track_caller]
    pub fn find_all(&self, value: impl Borrow<T>) -> std::vec::IntoIter<Point<N>> {
        self.set_of(|it| it == value.borrow()).iter()
    }

    /// The least box that holds the points that differ from the background.
    pub fn bounds(&self) -> Bounds<N> {
        Bounds::enclosing(self.iter().map(|(point, _)| point))
    }
}

impl<T: Clone + PartialEq, const N: usize> PointMap<T, N> {
    /// A copy of what is within its [`bounds`](Self::bounds).
    ///
    /// # Panics
    /// If those are more than [`MAX_STATES`](crate::space::MAX_STATES) points.
    #[track_caller]
    pub fn to_field(&self) -> Field<T, N> {
        Field::from_fn(self.bounds(), |point| self[point].clone())
    }

    /// Finds or makes the tile at `corner`, and gives its start.
    #[cold]
    fn cache_tile(&mut self, corner: Point<N>) -> usize {
        let start = self.starts.get(&corner).copied().unwrap_or_else(|| self.add_tile(corner));
        self.recent.resize(TILE_LEN, (corner, start));
        self.recent[Self::slot(corner)] = (corner, start);
        start
    }

    fn add_tile(&mut self, corner: Point<N>) -> usize {
        if self.spare.is_empty() {
            self.recent.clear();
            // Keep half as many spare tiles as are in use, so that this pass over them all is rare.
            self.starts.retain(|_, &mut start| {
                let is_blank =
                    self.values[start..][..TILE_LEN].iter().all(|it| *it == self.background);
                self.spare.extend(is_blank.then_some(start));
                !is_blank
            });
            while self.spare.len() <= self.starts.len() / 2 {
                self.spare.push(self.values.len());
                self.values.resize(self.values.len() + TILE_LEN, self.background.clone());
            }
        }
        let start = self.spare.pop().expect("there is a spare tile now");
        *self.starts.entry(corner).or_insert(start)
    }
}

impl<S, T: Clone + PartialEq> StateMap<S, T> {
    /// A copy of a grid or a field, amid an endless `background`.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let mut sea = "~#\n#~".parse::<Grid<char>>()?.with_background('~');
    /// sea[[-1, 3]] = 'X';
    /// assert_eq!(sea.to_string(), "~~~X\n~#~~\n#~~~");
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    pub fn with_background<const N: usize>(&self, background: T) -> PointMap<T, N>
    where
        S: BoxSpace<N>,
        S::State: Into<Point<N>>,
    {
        let mut map = PointMap::with_background(background);
        map.extend(self.iter().map(|(cell, value)| (cell, value.clone())));
        map
    }
}

impl<T, const N: usize, P: Into<Point<N>>> Index<P> for PointMap<T, N> {
    type Output = T;

    #[inline]
    fn index(&self, point: P) -> &T {
        let (corner, place) = Self::locate(point.into());
        let start = self.cached_start(corner).or_else(|| self.starts.get(&corner).copied());
        start.map_or(&self.background, |start| &self.values[start + place])
    }
}

impl<T: Clone + PartialEq, const N: usize, P: Into<Point<N>>> IndexMut<P> for PointMap<T, N> {
    #[inline]
    fn index_mut(&mut self, point: P) -> &mut T {
        let (corner, place) = Self::locate(point.into());
        let start = self.cached_start(corner).unwrap_or_else(|| self.cache_tile(corner));
        &mut self.values[start + place]
    }
}

/// Writes each value at its point.
impl<T: Clone + PartialEq, const N: usize, P: Into<Point<N>>> Extend<(P, T)> for PointMap<T, N> {
    fn extend<I: IntoIterator<Item = (P, T)>>(&mut self, entries: I) {
        entries.into_iter().for_each(|(point, value)| self[point] = value);
    }
}

impl<T: PartialEq, const N: usize> PartialEq for PointMap<T, N> {
    fn eq(&self, other: &Self) -> bool {
        let agrees = |a: &Self, b: &Self| a.stored().all(|(point, value)| *value == b[point]);
        self.background == other.background && agrees(self, other) && agrees(other, self)
    }
}

impl<T: Eq, const N: usize> Eq for PointMap<T, N> {}

impl<T: PartialEq + Hash, const N: usize> Hash for PointMap<T, N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.background, self.iter().as_slice()).hash(hasher);
    }
}

impl<T: PartialEq + Debug, const N: usize> Debug for PointMap<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter().map(|(point, value)| (point.0, value))).finish()?;
        write!(f, " amid {:?}", self.background)
    }
}

/// The whole of its [`bounds`](PointMap::bounds), as a grid is displayed.
impl<T: Clone + PartialEq + Display> Display for PointMap<T, 2> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.to_field(), f)
    }
}
