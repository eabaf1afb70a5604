//! What a [`PointSet`] can do as a whole: shift, spread and step.

use std::borrow::Borrow;

use super::clusters::Clusters;
use super::point_set::{PointSet, ROWS, Run, Tile, ahead, has_members};
use super::tally::Tally;
use super::tally_of_eight::tally_of_eight;
use crate::lattice::geometry::{Bounds, Displacement, EIGHT, Neighbourhood, Placement, Point};
use crate::space::{Bits, HashTable, Space, low_bits};

/// A box of bits is the quicker way to step while it has at most this many cells for each member.
const CELLS_PER_MEMBER: usize = 512;

impl<const N: usize> PointSet<N> {
    /// Every member moved `by` a direction, an offset or a point.
    ///
    /// # Panics
    /// If a coordinate overflows.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // The front of each queue steps up.
    /// let queues = PointSet::from_iter([[0, 0], [1, 0], [1, 1]]);
    /// let fronts = &queues - queues.shift(Dir::Down);
    /// assert_eq!(((queues - &fronts) | fronts.shift(Dir::Up)).to_string(), "#.\n.#\n#.");
    /// ```
    #[track_caller]
    pub fn shift(&self, by: impl Displacement<N>) -> Self {
        let ((by, placement), mut moved) = (by.into_move(), Self::new());
        moved.tiles.reserve(self.tiles.len() * 3 / 2);
        moved.add_moved(self, by, placement);
        moved
    }

    /// Like [`shift`](Self::shift), and changes the set itself. It works from a copy.
    #[track_caller]
    pub fn shift_in_place(&mut self, by: impl Displacement<N>) {
        *self = self.shift(by);
    }

    /// The members, and all that one move of `neighbourhood` leads to from them: a dilation.
    ///
    /// # Panics
    /// If a coordinate overflows.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let drop = PointSet::from_iter([Point::ORIGIN]);
    /// assert_eq!(drop.spread(FOUR).spread(FOUR).len(), 13);
    /// ```
    #[track_caller]
    pub fn spread(&self, neighbourhood: impl Borrow<Neighbourhood<N>>) -> Self {
        let (neighbourhood, mut spread) = (neighbourhood.borrow(), self.clone());
        for &by in neighbourhood.offsets() {
            spread.add_moved(self, by, neighbourhood.placement);
        }
        spread
    }

    /// Like [`spread`](Self::spread), and changes the set itself. It works from a copy.
    #[track_caller]
    pub fn spread_in_place(&mut self, neighbourhood: impl Borrow<Neighbourhood<N>>) {
        *self = self.spread(neighbourhood);
    }

    /// The next generation: the points for which `rule(alive, count)` holds, where `alive` is
    /// whether the point is in this set, and `count` is how many of its neighbours are. There is no
    /// edge, so it makes no difference whether the neighbourhood wraps.
    ///
    /// # Panics
    /// If `rule(false, 0)` holds, which would fill the lattice: such a rule needs a
    /// [`PointMap`](crate::lattice::PointMap). Also if a point that could come to life has a coordinate
    /// that overflows.
    ///
    /// # Complexity
    /// O(members × offsets) hashes and memory at most, however far apart the members are. Where many are close
    /// together, they are stepped 64 at a time, except in a hex layout whose lines alternate.
    #[track_caller]
    pub fn step(
        &self,
        neighbourhood: impl Borrow<Neighbourhood<N>>,
        rule: impl Fn(bool, usize) -> bool,
    ) -> Self {
        assert!(!rule(false, 0), "a rule that gives life with no live neighbour fills the lattice");
        let neighbourhood = neighbourhood.borrow();
        let Clusters { dense, loose } = Clusters::new(self, neighbourhood, CELLS_PER_MEMBER);
        let mut counts = HashTable::<Point<N>, (bool, u32)>::default();
        for point in loose {
            counts.entry(point).or_default().0 = true;
            neighbourhood.seeing(point).for_each(|at| counts.entry(at).or_default().1 += 1);
        }
        let mut next = Self::new();
        next.tiles.reserve(self.tiles.len());
        let lives = |&(_, (alive, count)): &(_, (bool, u32))| rule(alive, count as usize);
        next.extend(counts.into_iter().filter(lives).map(|(point, _)| point));
        for (room, runs) in dense {
            next.add_box(room, &step_in_room(room, &runs, neighbourhood, &rule));
        }
        next
    }

    /// Adds the members of `set`, moved `by` an offset.
    #[track_caller]
    fn add_moved(&mut self, set: &Self, by: Point<N>, placement: Placement) {
        // Near the end of the lattice a tile may overflow, though its members do not.
        let stays_clear = |corner: &Point<N>| {
            let far = i64::MAX as u64 - 256 * ROWS as u64;
            (0..N).all(|axis| corner[axis].saturating_add(by[axis]).unsigned_abs() < far)
        };
        if placement.layout().is_some() || !set.tiles.keys().all(stays_clear) {
            return self.extend(set.iter().map(|point| point + placement.move_from(point, by)));
        }
        let bits = by[N - 1] & 63;
        for (&corner, tile) in &set.tiles {
            // What leaves a row by its end goes into the row of the next tile.
            let start = ahead(corner + by, N - 1, -bits);
            self.add_rows(start, tile.map(|row| row << bits));
            if bits > 0 {
                self.add_rows(ahead(start, N - 1, 64), tile.map(|row| row >> (64 - bits)));
            }
        }
    }

    /// Adds `rows`, of which the first is the row of some tile that begins at `start`.
    #[inline]
    fn add_rows(&mut self, start: Point<N>, rows: Tile) {
        let (corner, first, _) = Self::locate(start);
        if first == 0 {
            return self.add_tile(corner, &rows);
        }
        let mut two_tiles = [0; 2 * ROWS];
        two_tiles[first..][..ROWS].copy_from_slice(&rows);
        self.add_tile(corner, &two_tiles[..ROWS]);
        self.add_tile(Self::rows_on(corner, ROWS as i64), &two_tiles[ROWS..]);
    }

    #[inline(always)]
    fn add_tile(&mut self, corner: Point<N>, rows: &[u64]) {
        if has_members(rows) {
            let tile = self.tiles.entry(corner).or_default();
            tile.iter_mut().zip(rows).for_each(|(row, more)| *row |= more);
        }
    }

    /// Adds the points of `room` that have these numbers.
    fn add_box(&mut self, room: Bounds<N>, members: &Bits) {
        let (mut done, last) = (0, room.max()[N - 1]);
        while let Some(number) = members.first_in(done..members.size()) {
            let point = room.state_at(number);
            let (corner, row, bit) = Self::locate(point);
            let len = (64 - bit).min(last - point[N - 1] + 1) as usize;
            let run = members.word_from(number) & low_bits(len);
            self.tiles.entry(corner).or_default()[row] |= run << bit;
            done = number + len;
        }
    }
}

/// The numbers of the points in `room` that live on after `runs`.
fn step_in_room<const N: usize>(
    room: Bounds<N>,
    runs: &[Run<N>],
    neighbourhood: &Neighbourhood<N>,
    rule: impl Fn(bool, usize) -> bool,
) -> Bits {
    let mut alive = Bits::new(room.size());
    runs.iter()
        .for_each(|run| alive.insert_word(room.jump(run.start - room.min()) as usize, run.bits));
    if neighbourhood.is_reordered(&EIGHT) {
        return tally_of_eight(&alive, room.sides()[N - 1], rule);
    }
    // No member is within reach of an edge, so an offset just adds to every number.
    let mut tally = Tally::new(&alive);
    for &offset in neighbourhood.offsets() {
        tally.add(|seeing| seeing.add_to_each(-room.jump(offset)));
    }
    tally.survivors(rule)
}
