//! A neighbourhood as a table of moves. In a box, an offset adds the same *stride* to the number of
//! every point, so one bit for each point and stride says all that a rule would: whether the move
//! stays inside, and whether it is allowed.

use std::borrow::Borrow;
use std::{fmt, iter};

use super::strides::{Stride, strides};
use super::{Bounds, BoxSpace, FOUR, Field, Neighbourhood};
use crate::space::{Bits, MoveTable, Plane, Space, StateSet, checked_size};

/// The moves of a [`Neighbourhood`] in a box or a grid, ready for
/// [`Bfs::run_on`](crate::search::Bfs::run_on), [`regions_on`](crate::search::regions_on) and all
/// else that takes [`Moves`](crate::space::Moves).
///
/// Make one with `moves` or `moves_between` on a [`Grid`](crate::grid::Grid::moves) or a
/// [`Field`](Field::moves), or from a [set](StateSet::moves) of open cells. It is a snapshot, so it does not borrow the grid. A search finds what it
/// would find with the closure `|at| around(at, neighbourhood)` and the same test, and breaks ties
/// in the same way.
///
/// # Complexity
/// Making it takes a vectorised pass over the box for each offset. It holds a bit for each point
/// and offset, rounded up to bytes. An offset that wraps counts twice for each axis along which
/// it moves. For many small searches, make the table once and pass it by reference.
#[derive(Clone)]
pub struct LatticeMoves<S> {
    space: S,
    /// The points that are not walls, if the moves are just those that lead into them.
    open: Option<Bits>,
    /// Eight strides at a time, the first eight apart because they are usually all.
    first: Octet,
    rest: Vec<Octet>,
    /// The sides of the box, if these are the four moves of the plane.
    plane: Option<[usize; 2]>,
}

#[derive(Clone)]
struct Octet {
    strides: [u32; 8],
    /// For each point, a bit for each stride that it may take.
    allowed: Vec<u8>,
}

impl<S> LatticeMoves<S> {
    /// Every move that stays in the box.
    pub(crate) fn everywhere<const N: usize>(space: S, neighbourhood: &Neighbourhood<N>) -> Self
    where
        S: BoxSpace<N>,
    {
        let moves = Self::between(space, neighbourhood, &vec![(); space.size()], |_, _| true);
        Self { open: Some(Bits::full(space.size())), ..moves }
    }

    /// The moves from one of `values` to another that `allows`.
    pub(crate) fn between<T, const N: usize>(
        space: S,
        neighbourhood: &Neighbourhood<N>,
        values: &[T],
        allows: impl Fn(&T, &T) -> bool,
    ) -> Self
    where
        S: BoxSpace<N>,
    {
        let sides = space.sides_of_box();
        let octet = |eight: &[Stride<N>]| {
            let mut octet = Octet { strides: [0; 8], allowed: vec![0; values.len()] };
            for (place, stride) in eight.iter().enumerate() {
                octet.strides[place] = stride.length as u32;
                stride.for_each_run(sides, |run| {
                    let targets = &values[run.start.wrapping_add_signed(stride.length)..];
                    let pairs = values[run.clone()].iter().zip(targets);
                    for (bits, (from, to)) in octet.allowed[run].iter_mut().zip(pairs) {
                        *bits |= if allows(from, to) { 1 << place } else { 0 };
                    }
                });
            }
            octet
        };
        let strides = strides(sides, neighbourhood);
        let (first, rest) = strides.split_at(strides.len().min(8));
        let (first, rest) = (octet(first), rest.chunks(8).map(octet).collect());
        let is_four = !neighbourhood.wraps()
            && neighbourhood
                .offsets()
                .iter()
                .map(|by| &by.0[..])
                .eq(FOUR.offsets().iter().map(|by| &by.0));
        let plane = sides[..].try_into().ok().filter(|_| is_four && strides.len() == 4);
        Self { space, open: None, first, rest, plane }
    }
}

impl<S: Space + Copy + PartialEq + fmt::Debug> MoveTable<S> for LatticeMoves<S> {
    type StepCost = ();

    fn space_of_table(&self) -> S {
        self.space
    }

    fn assert_table_fits(&self, space: &S) {
        assert!(*space == self.space, "the moves are for {:?}, not {space:?}", self.space);
    }

    #[inline]
    fn open_in_table(&self) -> impl Iterator<Item = u32> {
        let is_open = |&point: &u32| self.open.as_ref().is_none_or(|open| open.contains(point));
        (0..self.first.allowed.len() as u32).filter(is_open)
    }

    #[inline(always)]
    fn moves_in_table(&self, from: u32) -> impl Iterator<Item = (u32, ())> {
        let (mut octet, mut rest) = (&self.first, self.rest.iter());
        let mut bits = octet.allowed[from as usize];
        iter::from_fn(move || {
            while bits == 0 {
                octet = rest.next()?;
                bits = octet.allowed[from as usize];
            }
            let stride = octet.strides[bits.trailing_zeros() as usize];
            bits &= bits - 1;
            Some((from.wrapping_add(stride), ()))
        })
    }

    #[inline]
    fn plane_of_table(&self) -> Option<Plane<'_>> {
        let [rows, cols] = self.plane?;
        Some(Plane { rows, cols, exits: &self.first.allowed, open: self.open.as_ref() })
    }
}

impl<S: fmt::Debug> fmt::Debug for LatticeMoves<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LatticeMoves").field("space", &self.space).finish_non_exhaustive()
    }
}

impl<S> StateSet<S> {
    /// The moves of `neighbourhood` into the members, as a table for a search. A source need not be one.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // Keep a cell away from every mine.
    /// let field: Grid<char> = "...*...\n.......\n.......".parse()?;
    /// let safe = !field.set_of(|&cell| cell == '*').spread(EIGHT);
    /// let walk = Bfs::new(field.cells()).sources([Pos::new(0, 0)]).run_on(safe.moves(FOUR));
    /// assert_eq!(walk.distance(Pos::new(0, 6)), Some(10));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn moves<const N: usize>(
        &self,
        neighbourhood: impl Borrow<Neighbourhood<N>>,
    ) -> LatticeMoves<S>
    where
        S: BoxSpace<N>,
    {
        let open = self.bits.to_bools();
        let moves = LatticeMoves::between(self.space, neighbourhood.borrow(), &open, |_, &to| to);
        LatticeMoves { open: Some(self.bits.clone()), ..moves }
    }
}

impl<const N: usize> Bounds<N> {
    /// Every move of `neighbourhood` in the box, as a table for a search.
    ///
    /// # Panics
    /// If the box has more than [`MAX_STATES`](crate::space::MAX_STATES) points.
    #[must_use]
    #[track_caller]
    pub fn moves(self, neighbourhood: impl Borrow<Neighbourhood<N>>) -> LatticeMoves<Self> {
        checked_size(&self);
        LatticeMoves::everywhere(self, neighbourhood.borrow())
    }
}

impl<T, const N: usize> Field<T, N> {
    /// The moves of `neighbourhood` into the points whose value `is_open`, as a table for a search.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::lattice::{Bounds, FOUR, Field, Neighbourhood, Point};
    /// use gridorbit::prelude::*;
    ///
    /// // A hollow cube parts the air round it from the air inside.
    /// let distance_to_centre = |Point(at): Point<3>| at.map(i64::abs).into_iter().max();
    /// let solid = Field::from_fn(Bounds::new([-3; 3], [3; 3]), |at| distance_to_centre(at) == Some(2));
    /// let air = regions_on(solid.moves(Neighbourhood::faces(), |&solid| !solid));
    /// assert!(air.iter().map(|part| part.size()).eq([7 * 7 * 7 - 5 * 5 * 5, 3 * 3 * 3]));
    /// ```
    #[must_use]
    pub fn moves(
        &self,
        neighbourhood: impl Borrow<Neighbourhood<N>>,
        is_open: impl Fn(&T) -> bool,
    ) -> LatticeMoves<Bounds<N>> {
        self.set_of(is_open).moves(neighbourhood)
    }

    /// The moves of `neighbourhood` for whose two values `allows(from, to)`, as a table for a search.
    #[must_use]
    pub fn moves_between(
        &self,
        neighbourhood: impl Borrow<Neighbourhood<N>>,
        allows: impl Fn(&T, &T) -> bool,
    ) -> LatticeMoves<Bounds<N>> {
        LatticeMoves::between(self.bounds(), neighbourhood.borrow(), self.values(), allows)
    }
}
