//! The distance that a neighbourhood makes in an empty box.

use std::collections::BTreeSet;

use super::{BoxSpace, Neighbourhood, Point, exact};

/// A distance on the endless lattice.
type Formula<const N: usize> = fn(Point<N>, Point<N>) -> u64;

impl<const N: usize> Neighbourhood<N> {
    /// A function that gives each cell of the box `space` its fewest moves to `goal` if nothing is in
    /// the way. It wraps and keeps to a layout as the moves do, so it is an
    /// [estimate](crate::search::Dijkstra::estimate) for a search in which each costs at least 1.
    ///
    /// # Panics
    /// - Unless the offsets are those of [`faces`](Self::faces), [`shell`](Self::shell) or
    ///   [`HEX`](super::HEX), in any order. For others, such as a knight's, search the empty box.
    /// - If `goal`, or a cell that the function is given, is outside the box.
    ///
    /// # Complexity
    /// The function takes O(2ᵂ × `N`) time, where W axes wrap.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::lattice::HexLayout;
    /// use gridorbit::prelude::*;
    ///
    /// let (world, hexes) = (Cells::new(4, 10), HEX.in_layout(HexLayout::OddRows).wrapping_axis(1));
    /// let (start, goal) = (Pos::new(0, 1), Pos::new(0, 8));
    /// let voyage = Dijkstra::new(world)
    ///     .sources([start])
    ///     .estimate(hexes.distance_to(world, goal))
    ///     .run_on_until(world.moves(&hexes).with_costs(|_| 1), |pos| pos == goal);
    /// assert_eq!(voyage.distance(goal), Some(3));
    /// ```
    #[track_caller]
    pub fn distance_to<S: BoxSpace<N>>(
        &self,
        space: S,
        goal: S::State,
    ) -> impl Fn(S::State) -> u64 + Clone + use<S, N> {
        let shape = space.shape_of_box().joined_by(self);
        let formula = self.formula().expect(
            "only the moves through faces, through the whole shell or between hexagons have a \
             formula for their distance: search the empty box instead",
        );
        let signed = |depths: [usize; N]| Point(depths.map(|it| exact(it.try_into().ok())));
        let (sides, goal) = (signed(shape.sides), signed(space.depths_in_box(goal)));
        let wrapping = Vec::from_iter((0..N).filter(|&axis| shape.wraps[axis]));
        move |cell| {
            let from = signed(space.depths_in_box(cell));
            let (apart, axial_from) = (from - goal, shape.axial(from));
            // On each axis that wraps, the way may also lead to the goal's copy on the other side.
            let to_copy = |choices: u64| {
                let mut copy = goal;
                for (place, &axis) in wrapping.iter().enumerate() {
                    if choices >> place & 1 == 1 {
                        copy[axis] += apart[axis].signum() * sides[axis];
                    }
                }
                formula(axial_from, shape.axial(copy))
            };
            (1..1 << wrapping.len()).map(to_copy).fold(to_copy(0), u64::min)
        }
    }

    /// The distance by which the offsets are just the points at 1 from the origin, if there is one.
    fn formula(&self) -> Option<Formula<N>> {
        let mut offsets = BTreeSet::from_iter(self.offsets().iter().copied());
        offsets.remove(&Point::ORIGIN);
        let on_squares = self.placement.layout().is_none();
        let formulas: [(bool, Option<usize>, Formula<N>); 3] = [
            (on_squares, Some(2 * N), Point::l1_distance),
            (on_squares, 3_usize.checked_pow(N as u32).map(|all| all - 1), Point::linf_distance),
            (N == 2, Some(6), |a, b| a.resized::<2>().hex_distance(b.resized::<2>())),
        ];
        formulas.into_iter().find_map(|(applies, neighbours, formula)| {
            let is_step = |&by: &Point<N>| formula(by, Point::ORIGIN) == 1;
            let fits = applies && neighbours == Some(offsets.len()) && offsets.iter().all(is_step);
            fits.then_some(formula)
        })
    }
}
