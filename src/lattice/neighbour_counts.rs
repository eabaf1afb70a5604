//! Counting live neighbours on a lattice with no edge. Where the live points are close together,
//! each adds to its neighbours' tallies in a flat array. Where that array would be mostly empty, the
//! region is halved, and each half shrinks to the points that matter to it. What neither way suits
//! is tallied by hashing.

use std::borrow::Cow;

use super::{Bounds, Point};
use crate::space::{Hashed, Space};

/// An array may have this many tallies for each addition that is made to it.
const SPARSENESS: usize = 8;

/// A tally is twice the number of a point's live neighbours, plus one if it is alive itself.
pub(super) struct NeighbourCounter<'a, const N: usize> {
    offsets: &'a [Point<N>],
    /// The box round the offsets and the origin.
    reach: Corners<N>,
    /// Whether a point lives, by its tally.
    lives: Vec<bool>,
    // Scattered points make many tiny arrays, which share these buffers.
    jumps: Vec<isize>,
    tallies: Vec<u32>,
    cols: Vec<usize>,
}

/// A box that is not empty. Unlike [`Bounds`], it may be as wide as the lattice.
#[derive(Clone, Copy)]
struct Corners<const N: usize> {
    min: Point<N>,
    max: Point<N>,
}

impl<const N: usize> Corners<N> {
    fn enclosing(first: Point<N>, others: &[Point<N>]) -> Self {
        let widen =
            |Self { min, max }, &point| Self { min: min.min_each(point), max: max.max_each(point) };
        others.iter().fold(Self { min: first, max: first }, widen)
    }

    /// The steps from one face to the other.
    fn width(self, axis: usize) -> u64 {
        self.max[axis].abs_diff(self.min[axis])
    }

    fn has_at_most(self, points: usize) -> bool {
        let times_side = |volume: u64, axis| volume.checked_mul(self.width(axis).checked_add(1)?);
        (0..N).try_fold(1, times_side).is_some_and(|volume| volume <= points as u64)
    }

    fn contains(self, point: Point<N>) -> bool {
        (0..N).all(|axis| (self.min[axis]..=self.max[axis]).contains(&point[axis]))
    }

    fn bounds(self) -> Bounds<N> {
        Bounds::new(self.min, self.max)
    }
}

/// A region, and the live points that count in it.
struct Part<'a, const N: usize> {
    region: Corners<N>,
    live: Cow<'a, [Point<N>]>,
}

impl<'a, const N: usize> NeighbourCounter<'a, N> {
    pub fn new(offsets: &'a [Point<N>], rule: impl Fn(bool, usize) -> bool) -> Self {
        let reach = Corners::enclosing(Point::ORIGIN, offsets);
        let lives = (0..2 * offsets.len() + 2).map(|tally| rule(tally % 2 == 1, tally / 2));
        Self {
            offsets,
            reach,
            lives: lives.collect(),
            jumps: vec![],
            tallies: vec![],
            cols: vec![],
        }
    }

    /// The generation after `live`, sorted.
    #[track_caller]
    pub fn survivors(mut self, live: &[Point<N>]) -> Vec<Point<N>> {
        let mut next = Vec::with_capacity(live.len());
        let region = Corners { min: Point([i64::MIN; N]), max: Point([i64::MAX; N]) };
        // The regions never overlap, but a point near a cut counts in both halves. In many
        // dimensions nearly all points are, so only this many may be copied.
        let (mut pending, mut spare) = (vec![Part { region, live: live.into() }], live.len() / 2);
        while let Some(Part { region, live }) = pending.pop() {
            let Some((&first, others)) = live.split_first() else { continue };
            let hull = Corners::enclosing(first, others);
            let touched =
                Corners { min: hull.min - self.reach.max, max: hull.max - self.reach.min };
            let (min, max) = (touched.min.max_each(region.min), touched.max.min_each(region.max));
            let region = Corners { min, max };
            if touched
                .has_at_most((SPARSENESS * (self.offsets.len() + 1)).saturating_mul(live.len()))
            {
                self.tally_in_array(&live, touched.bounds(), region.bounds(), &mut next);
            } else if let Some(halves) = self.halves(region, &live, &mut spare) {
                pending.extend(halves);
            } else {
                self.tally_by_hashing(&live, region, &mut next);
            }
        }
        // This sort merges the runs that it finds, and each array has left one.
        next.sort();
        next
    }

    /// The upper and the lower half, unless more points count in both than it can `spare`.
    fn halves(
        &self,
        region: Corners<N>,
        live: &[Point<N>],
        spare: &mut usize,
    ) -> Option<[Part<'static, N>; 2]> {
        let room = |&axis: &usize| region.width(axis) / self.reach.width(axis).saturating_add(1);
        let axis = (0..N).max_by_key(room).filter(|axis| room(axis) >= 2)?;
        let (mut upper, mut lower) = (region, region);
        lower.max[axis] = region.min[axis] + (region.width(axis) / 2) as i64;
        upper.min[axis] = lower.max[axis] + 1;
        let halves = [upper, lower].map(|region| {
            let touches = |point: &&Point<N>| {
                point[axis] - self.reach.min[axis] >= region.min[axis]
                    && point[axis] - self.reach.max[axis] <= region.max[axis]
            };
            Part { region, live: live.iter().filter(touches).copied().collect() }
        });
        *spare = spare.checked_sub(halves[0].live.len() + halves[1].live.len() - live.len())?;
        Some(halves)
    }

    fn tally_in_array(
        &mut self,
        live: &[Point<N>],
        touched: Bounds<N>,
        region: Bounds<N>,
        next: &mut Vec<Point<N>>,
    ) {
        let Self { offsets, lives, jumps, tallies, cols, .. } = self;
        jumps.clear();
        jumps.extend(offsets.iter().map(|&offset| -touched.jump(offset)));
        tallies.clear();
        tallies.resize(touched.size(), 0);
        let tallies = &mut tallies[..];
        for place in live.iter().filter_map(|&point| touched.index_of(point)) {
            tallies[place] += 1;
            for &jump in &*jumps {
                tallies[place.wrapping_add_signed(jump)] += 2;
            }
        }

        let width = region.sides()[N - 1];
        cols.resize(width, 0);
        let (cols, lives) = (&mut cols[..], &lives[..]);
        for (start, place) in touched.rows_of(region) {
            // Who lives is hard to predict, so note every column, and keep it by counting it.
            let mut kept = 0;
            for (col, &tally) in tallies[place..][..width].iter().enumerate() {
                cols[kept] = col;
                kept += usize::from(lives[tally as usize]);
            }
            next.extend(cols[..kept].iter().map(|&col| {
                let mut point = start;
                point[N - 1] += col as i64;
                point
            }));
        }
    }

    /// For offsets so long, or in so many dimensions, that no array is small enough.
    fn tally_by_hashing(&self, live: &[Point<N>], region: Corners<N>, next: &mut Vec<Point<N>>) {
        let (mut met, mut tallies) = (Hashed::new(), Vec::new());
        for &point in live {
            let neighbours = self.offsets.iter().map(|&offset| (point - offset, 2));
            for (at, amount) in neighbours.chain([(point, 1)]).filter(|it| region.contains(it.0)) {
                let place = met.intern(at) as usize;
                tallies.resize(met.len(), 0);
                tallies[place] += amount;
            }
        }
        let survivors = met.iter().zip(tallies).filter(|&(_, tally)| self.lives[tally]);
        next.extend(survivors.map(|(&point, _)| point));
    }
}
