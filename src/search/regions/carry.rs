//! What the regions of a union-find carry. The choice is a type, so carrying nothing costs nothing.

use std::fmt;

/// What each region of a [`UnionFind`](super::UnionFind) carries: [`NoValues`] or [`RegionValues`].
pub trait Carry<State> {
    /// These states get the next numbers, each as a root.
    #[doc(hidden)]
    fn add(&mut self, _states: impl Iterator<Item = State>) {}

    /// The sets of the `old_roots` have become one, whose `root` is one of those.
    #[doc(hidden)]
    fn merge(&mut self, _old_roots: [u32; 2], _root: u32) {}
}

/// What a [`UnionFind::new`](super::UnionFind::new) carries.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NoValues;

impl<State> Carry<State> for NoValues {}

/// What a [`UnionFind::with_values`](super::UnionFind::with_values) carries: a `T` for each region, and
/// the closures that make and combine them.
///
/// # Examples
/// ```
/// use gridorbit::grid::{Cells, Pos};
/// use gridorbit::search::{RegionValues, UnionFind};
///
/// // A closure that captures nothing can be a `fn`, which has a name.
/// type Deepest = UnionFind<Cells, RegionValues<usize, fn(Pos) -> usize, fn(usize, usize) -> usize>>;
///
/// let mut caves = Deepest::with_values(Cells::new(3, 3), |pos| pos.row, usize::max);
/// caves.join(Pos::new(0, 0), Pos::new(1, 0));
/// assert_eq!(*caves.value(Pos::new(0, 0)), 1);
/// ```
#[derive(Clone)]
pub struct RegionValues<T, F, C> {
    /// Only a root has one.
    by_number: Vec<Option<T>>,
    value: F,
    combine: C,
}

const LOST: &str = "a region has no value, since combining it panicked";

impl<T, F, C> RegionValues<T, F, C> {
    pub(super) fn new(value: F, combine: C) -> Self {
        Self { by_number: Vec::new(), value, combine }
    }

    #[inline]
    pub(super) fn get(&self, root: u32) -> &T {
        self.by_number[root as usize].as_ref().expect(LOST)
    }

    #[inline]
    pub(super) fn get_mut(&mut self, root: u32) -> &mut T {
        self.by_number[root as usize].as_mut().expect(LOST)
    }
}

impl<State, T, F: FnMut(State) -> T, C: FnMut(T, T) -> T> Carry<State> for RegionValues<T, F, C> {
    fn add(&mut self, states: impl Iterator<Item = State>) {
        self.by_number.extend(states.map(&mut self.value).map(Some));
    }

    #[inline]
    fn merge(&mut self, old_roots: [u32; 2], root: u32) {
        let [a, b] = old_roots.map(|root| self.by_number[root as usize].take().expect(LOST));
        self.by_number[root as usize] = Some((self.combine)(a, b));
    }
}

impl<T, F, C> fmt::Debug for RegionValues<T, F, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RegionValues").finish_non_exhaustive()
    }
}
