//! A fast path for a step with no edge. Points that are too far apart to share a neighbour can be stepped
//! separately. So cut the set at such gaps, and step each part that is dense in a box of its own.

use std::mem;

use super::point_set::{PointSet, Run};
use crate::lattice::geometry::{Bounds, Neighbourhood, Point};
use crate::space::MAX_STATES;

/// A part with fewer neighbours than this is not worth a box.
const FEWEST_NEIGHBOURS: usize = 128;

/// The members of a set, in parts that do not affect each other.
pub(in crate::lattice) struct Clusters<const N: usize> {
    /// Each box has a margin as wide as the neighbourhood reaches.
    pub dense: Vec<(Bounds<N>, Vec<Run<N>>)>,
    /// These are left to the plain loop.
    pub loose: Vec<Point<N>>,
}

impl<const N: usize> Clusters<N> {
    /// A box may have up to `sparseness` cells for each of its members.
    pub fn new(set: &PointSet<N>, neighbourhood: &Neighbourhood<N>, sparseness: usize) -> Self {
        let offsets = neighbourhood.offsets();
        let farthest = |axis| offsets.iter().fold(0, |far, by| by[axis].unsigned_abs().max(far));
        let reach: [u64; N] = std::array::from_fn(farthest);
        let (mut dense, mut loose) = (Vec::new(), Vec::new());
        let mut parts = vec![Vec::from_iter(set.runs())];
        for axis in 0..=N {
            for mut runs in mem::take(&mut parts) {
                let members: usize = runs.iter().map(|run| run.bits.count_ones() as usize).sum();
                let may_pay = members * offsets.len() >= FEWEST_NEIGHBOURS
                    && neighbourhood.placement.layout().is_none();
                let most_cells = MAX_STATES.min(members.saturating_mul(sparseness));
                if let Some(room) = may_pay.then(|| room_for(&runs, reach, most_cells)).flatten() {
                    dense.push((room, runs));
                } else if may_pay && axis < N {
                    runs.sort_unstable_by_key(|run| run.start[axis]);
                    let run_reach = if axis == N - 1 { 63 } else { 0 };
                    let widest = reach[axis].saturating_mul(2).saturating_add(run_reach);
                    for at in (1..runs.len()).rev() {
                        if runs[at].start[axis].abs_diff(runs[at - 1].start[axis]) > widest {
                            parts.push(runs.split_off(at));
                        }
                    }
                    parts.push(runs);
                } else {
                    loose.extend(runs.into_iter().flat_map(Run::points));
                }
            }
        }
        Self { dense, loose }
    }
}

/// The box round `runs` with a margin of `reach`, unless it overflows or is too large.
fn room_for<const N: usize>(
    runs: &[Run<N>],
    reach: [u64; N],
    most_cells: usize,
) -> Option<Bounds<N>> {
    let widen = |[min, max]: [Point<N>; 2], [first, last]: [_; 2]| {
        [min.min_each(first), max.max_each(last)]
    };
    let ([mut min, mut max], mut cells) = (runs.iter().map(|run| run.ends()).reduce(widen)?, 1_u64);
    for axis in 0..N {
        min[axis] = min[axis].checked_sub_unsigned(reach[axis])?;
        max[axis] = max[axis].checked_add_unsigned(reach[axis])?;
        cells = cells.checked_mul(max[axis].abs_diff(min[axis]).checked_add(1)?)?;
    }
    (cells <= most_cells as u64).then(|| Bounds::new(min, max))
}
