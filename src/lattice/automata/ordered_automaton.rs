//! An automaton whose rule tells its neighbours apart. For each offset it makes a copy of the board,
//! moved by that offset, so a cell finds its neighbours at its own place in the copies.

use std::borrow::Borrow;
use std::{array, fmt};

use super::unbounded::step_unbounded;
use crate::lattice::geometry::{BoxSpace, Neighbourhood, strides_of};
use crate::lattice::maps::PointMap;
use crate::space::StateMap;

/// Like an [`Automaton`](super::Automaton), for a rule that sees each neighbour, and not just their sum.
///
/// `rule(cell, neighbours)` gives a cell's next value from an array of `K` values, in the order of the
/// offsets. To see the cell among them, as a look-up table does, make `[0, 0]` one of the offsets.
///
/// # Complexity
/// A step takes O(cells × offsets) time, and as much memory while it lasts.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// // A car moves right if there is room ahead. Beyond the ends, the road is empty.
/// let road = Neighbourhood::new([Dir::Left, Dir::Right]);
/// let traffic = OrderedAutomaton::new(road, '.', |&cell, [behind, ahead]| {
///     if cell == '>' { ahead } else { behind }
/// });
/// assert_eq!(traffic.step(">>.>..>".parse::<Grid<char>>()?).to_string(), ">.>.>..");
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[derive(Clone)]
pub struct OrderedAutomaton<T, Rule, const N: usize, const K: usize> {
    neighbourhood: Neighbourhood<N>,
    outside: T,
    rule: Rule,
}

impl<T, Rule, const N: usize, const K: usize> OrderedAutomaton<T, Rule, N, K>
where
    T: Copy,
    Rule: Fn(&T, [T; K]) -> T,
{
    /// The automaton in which a cell becomes `rule(cell, neighbours)`. Beyond an edge it sees the
    /// value `outside`, unless the `neighbourhood` wraps.
    ///
    /// # Panics
    /// Unless the neighbourhood has as many offsets as the rule takes neighbours.
    #[must_use]
    #[track_caller]
    pub fn new(neighbourhood: impl Borrow<Neighbourhood<N>>, outside: T, rule: Rule) -> Self {
        let neighbourhood = neighbourhood.borrow().clone();
        let offsets = neighbourhood.offsets().len();
        assert!(offsets == K, "the rule takes {K} neighbours, but the neighbourhood has {offsets}");
        Self { neighbourhood, outside, rule }
    }

    /// A grid or a field one step later, in the same memory. For a [`PointMap`], use
    /// [`step_unbounded`](Self::step_unbounded).
    #[must_use]
    #[track_caller]
    pub fn step<S: BoxSpace<N>, B: AsMut<StateMap<S, T>>>(&self, mut board: B) -> B {
        let StateMap { space, values: cells } = board.as_mut();
        let (len, shape) = (cells.len(), space.shape_of_box().joined_by(&self.neighbourhood));
        let mut copies = vec![self.outside; K * len];
        for (copy, &offset) in copies.chunks_mut(len.max(1)).zip(self.neighbourhood.offsets()) {
            for stride in strides_of(offset, shape) {
                stride.block.for_each_run(shape.sides, |run| {
                    let neighbours = &cells[run.start.wrapping_add_signed(stride.length)..];
                    copy[run.clone()].copy_from_slice(&neighbours[..run.len()]);
                });
            }
        }
        let copies: [&[T]; K] = array::from_fn(|offset| &copies[offset * len..][..len]);
        for (at, cell) in cells.iter_mut().enumerate() {
            *cell = (self.rule)(cell, array::from_fn(|offset| copies[offset][at]));
        }
        board
    }

    /// Like [`Automaton::step_unbounded`](super::Automaton::step_unbounded). There is no edge, so the value
    /// for what is outside plays no part.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // A lamp is lit next if the one on its left is dark. So the whole endless row blinks.
    /// let blink = OrderedAutomaton::new(Neighbourhood::new([-1]), false, |_, [left]| !left);
    /// let mut lamps = PointMap::with_background(false);
    /// lamps[0] = true;
    /// let later = blink.step_unbounded(lamps);
    /// assert!(*later.background() && later.find_all(false).eq([Point([1])]));
    /// ```
    pub fn step_unbounded(&self, map: impl Borrow<PointMap<T, N>>) -> PointMap<T, N>
    where
        T: PartialEq,
    {
        let next =
            |cell: &T, seen: &[&T]| (self.rule)(cell, array::from_fn(|offset| *seen[offset]));
        let torus =
            OrderedAutomaton::new(self.neighbourhood.clone().wrapping(), self.outside, &self.rule);
        step_unbounded(map.borrow(), &self.neighbourhood, next, |field| torus.step(field))
    }
}

impl<T, Rule, const N: usize, const K: usize> fmt::Debug for OrderedAutomaton<T, Rule, N, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OrderedAutomaton")
            .field("neighbourhood", &self.neighbourhood)
            .finish_non_exhaustive()
    }
}
