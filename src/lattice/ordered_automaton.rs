//! An automaton whose rule tells its neighbours apart. For each offset it makes a copy of the board,
//! moved by that offset, so a cell finds its neighbours at its own place in the copies.

use std::borrow::Borrow;
use std::{array, fmt};

use super::strides::strides_of;
use super::{Board, Neighbourhood};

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
/// use gridorbit::lattice::OrderedAutomaton;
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
///
/// A table with an entry for each 3 × 3 block. On an endless plane, pad the image before each step, and
/// let the background follow the rule too.
///
/// ```
/// use gridorbit::lattice::{Bounds, OrderedAutomaton};
/// use gridorbit::prelude::*;
///
/// let table = Vec::from_iter((0..512).map(|block| usize::from(block < 256))); // Not the top left.
/// let look_up = |block: [usize; 9]| table[block.iter().fold(0, |bits, bit| 2 * bits + bit)];
/// let block = Neighbourhood::new(Bounds::new([-1, -1], [1, 1]).points());
///
/// let (mut image, mut background) = (Grid::from_fn(1, 1, |_| 1), 0);
/// for _ in 0..2 {
///     let enhance = OrderedAutomaton::new(&block, background, |_, block| look_up(block));
///     image = enhance.step(image.padded(1, background));
///     background = look_up([background; 9]);
/// }
/// assert!(image.find_all(1).eq([Pos::new(4, 4)]));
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

    /// The `board` one step later, in the same memory.
    #[must_use]
    #[track_caller]
    pub fn step<B: Board<T, N>>(&self, mut board: B) -> B {
        let (shape, cells) = board.flat_board();
        let (len, shape) = (cells.len(), shape.joined_by(&self.neighbourhood));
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
}

impl<T, Rule, const N: usize, const K: usize> fmt::Debug for OrderedAutomaton<T, Rule, N, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OrderedAutomaton")
            .field("neighbourhood", &self.neighbourhood)
            .finish_non_exhaustive()
    }
}
