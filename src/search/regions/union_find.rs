//! [`UnionFind`]: disjoint sets of the user's own states.

use std::borrow::Borrow;
use std::fmt;
use std::hash::Hash;

use super::carry::{Carry, NoValues, RegionValues};
use super::disjoint_sets::{DisjointSets, Merge};
use crate::space::{Hashed, SearchSpace};

/// Regions that merge as you join their states: a disjoint-set union. At first each state is a region
/// of its own. If all the joins are known in advance, [`regions`](super::regions()) is shorter.
///
/// [`Hashed`] holds the states that have been joined or [inserted](Self::insert), and only those are
/// counted and listed. Asking about another adds nothing, and finds it alone.
///
/// # Complexity
/// O(n) time to build, and 4 bytes a state, beside any values and the table of a hashed space. A join takes
/// nearly O(1) amortised: the inverse of Ackermann's function. A question changes nothing, and takes O(log n) at worst.
///
/// # Panics
/// Every method that takes a state panics if it is outside the space, or would be a hashed space's 2³¹-th.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let mut towns = UnionFind::new(1..=5);
/// assert!(towns.join(1, 2) && towns.join(4, 2));
/// assert!(!towns.join(1, 4)); // That road closes a cycle.
/// assert!(towns.joined(4, 1) && !towns.joined(4, 5));
/// assert_eq!((towns.size(2), towns.count()), (3, 3));
///
/// let mut friends = UnionFind::new(Hashed::new());
/// friends.join("Ada", "Mary");
/// assert!(friends.joined("Mary", "Ada") && !friends.joined("Ada", "Emmy"));
/// ```
#[derive(Clone)]
pub struct UnionFind<S, V = NoValues> {
    space: S,
    sets: DisjointSets,
    count: usize,
    values: V,
}

impl<S: SearchSpace> UnionFind<S> {
    /// Every state of `space`, each in a region of its own.
    ///
    /// # Panics
    /// If the space has 2³¹ states or more.
    #[must_use]
    #[track_caller]
    pub fn new(space: S) -> Self {
        Self::carrying(space, NoValues)
    }
}

impl<S: SearchSpace, T, F: FnMut(S::State) -> T, C: FnMut(T, T) -> T>
    UnionFind<S, RegionValues<T, F, C>>
{
    /// Like [`new`](UnionFind::new), where each region carries a value. A state alone has `value(state)`, and
    /// when [`join(a, b)`](Self::join) merges two regions, they get `combine(of_a, of_b)`.
    ///
    /// Values are moved, and never cloned. If they are collections, pour the smaller into the larger.
    ///
    /// `value` is called once for each state: at once, or when a hashed space takes the state in. So it is
    /// kept, with all that it borrows. For a value from a map that changes, use [`value_mut`](Self::value_mut).
    /// [`RegionValues`] shows how to name the type.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // Rocks fall into a river, one by one. Which is the first to make a crossing?
    /// let mut is_rock = Grid::filled(3, 3, false);
    /// let banks = |pos: Pos| [pos.row == 0, pos.row == 2];
    /// let mut dams = UnionFind::with_values(is_rock.cells(), banks, |a, b| [a[0] || b[0], a[1] || b[1]]);
    /// let rocks = [(0, 0), (2, 1), (1, 2), (1, 0), (1, 1), (0, 2)].map(|(row, col)| Pos::new(row, col));
    /// let crossing = rocks.into_iter().find(|&rock| {
    ///     is_rock[rock] = true;
    ///     for near in is_rock.neighbours_where(rock, |near| is_rock[near]) {
    ///         dams.join(rock, near);
    ///     }
    ///     *dams.value(rock) == [true, true]
    /// });
    /// assert_eq!(crossing, Some(Pos::new(1, 1)));
    /// ```
    #[must_use]
    #[track_caller]
    pub fn with_values(space: S, value: F, combine: C) -> Self {
        Self::carrying(space, RegionValues::new(value, combine))
    }

    /// The value of the region of `state`.
    ///
    /// # Panics
    /// Also if the space is [`Hashed`] and does not hold `state` yet.
    #[must_use]
    #[track_caller]
    pub fn value(&self, state: impl Borrow<S::State>) -> &T {
        let root = self.root_of(state.borrow());
        self.values.get(root.expect("a hashed state has no value until it is joined or inserted"))
    }

    /// The value of the region of `state`, to change. [`Hashed`] holds the state from then on.
    #[track_caller]
    pub fn value_mut(&mut self, state: S::State) -> &mut T {
        let node = self.take_in(state);
        self.values.get_mut(self.sets.root(node))
    }
}

impl<T: Clone + Eq + Hash, V: Carry<T>> UnionFind<Hashed<T>, V> {
    /// Gives `state` a region of its own, unless it has one. Says whether it did.
    pub fn insert(&mut self, state: T) -> bool {
        let before = self.count;
        self.take_in(state);
        self.count > before
    }

    /// Whether `state` has been joined or inserted.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // Land rises from an endless sea. How many islands are there after each piece?
    /// let mut land = UnionFind::new(Hashed::new());
    /// let islands = [0, 2, 7, 1].map(|place: i64| {
    ///     land.insert(place);
    ///     for near in [place - 1, place + 1] {
    ///         if land.contains(near) {
    ///             land.join(place, near);
    ///         }
    ///     }
    ///     land.count()
    /// });
    /// assert_eq!(islands, [1, 2, 3, 2]);
    /// ```
    #[must_use]
    pub fn contains(&self, state: impl Borrow<T>) -> bool {
        self.space.number_of(state.borrow()).is_some()
    }
}

impl<S: SearchSpace, V: Carry<S::State>> UnionFind<S, V> {
    #[track_caller]
    fn carrying(space: S, mut values: V) -> Self {
        let count = space.table_len();
        let sets = DisjointSets::new(count);
        values.add((0..count as u32).map(|number| space.state(number)));
        Self { space, sets, count, values }
    }

    /// Merges the regions of `a` and `b`. Says whether they were apart.
    #[inline]
    #[track_caller]
    pub fn join(&mut self, a: S::State, b: S::State) -> bool {
        let (a, b) = (self.take_in(a), self.take_in(b));
        let Some(Merge { old_roots, root }) = self.sets.union(a, b) else { return false };
        self.count -= 1;
        self.values.merge(old_roots, root);
        true
    }

    /// Whether `a` and `b` are in one region.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn joined(&self, a: impl Borrow<S::State>, b: impl Borrow<S::State>) -> bool
    where
        S::State: PartialEq,
    {
        match (self.space.number_so_far(a.borrow()), self.space.number_so_far(b.borrow())) {
            (Some(a), Some(b)) => self.sets.same_set(a, b),
            _ => a.borrow() == b.borrow(),
        }
    }

    /// How many states the region of `state` holds.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn size(&self, state: impl Borrow<S::State>) -> usize {
        self.root_of(state.borrow()).map_or(1, |root| self.sets.size_at(root))
    }

    /// The number of regions, in O(1).
    #[inline]
    #[must_use]
    pub fn count(&self) -> usize {
        self.count
    }

    /// The state that stands for the region of `state`, until that merges with another. Which member it
    /// is, is unspecified.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn representative(&self, state: impl Borrow<S::State>) -> S::State {
        let state = state.borrow();
        self.root_of(state).map_or_else(|| state.clone(), |root| self.space.state(root))
    }

    /// The [`representative`](Self::representative) of each region, in the order of the space. Listing
    /// them takes O(n).
    ///
    /// # Examples
    /// ```
    /// use gridorbit::search::UnionFind;
    ///
    /// let mut pairs = UnionFind::new(0..5);
    /// pairs.join(0, 1);
    /// pairs.join(3, 4);
    /// assert!(pairs.representatives().map(|state| pairs.size(state)).eq([2, 1, 2]));
    /// ```
    pub fn representatives(&self) -> impl Iterator<Item = S::State> + '_ {
        self.sets.roots().map(|root| self.space.state(root))
    }

    /// `None` for a state that a hashed space does not hold.
    #[inline]
    #[track_caller]
    fn root_of(&self, state: &S::State) -> Option<u32> {
        self.space.number_so_far(state).map(|node| self.sets.root(node))
    }

    /// The number of `state`, which gets a region if it is new to a hashed space.
    #[inline]
    #[track_caller]
    fn take_in(&mut self, state: S::State) -> u32 {
        let node = self.space.number(state);
        if S::GROWS_AS_IT_GOES && node as usize == self.sets.len() {
            self.add(node);
        }
        node
    }

    #[cold]
    fn add(&mut self, node: u32) {
        self.sets.grow_to(node as usize + 1);
        self.values.add([node].into_iter().map(|node| self.space.state(node)));
        self.count += 1;
    }
}

impl<S: fmt::Debug, V> fmt::Debug for UnionFind<S, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("UnionFind")
            .field("space", &self.space)
            .field("count", &self.count)
            .finish_non_exhaustive()
    }
}
