//! A step of a map with no edge. A point that sees only background, and holds it, becomes what the background
//! does. So only the other points, and those that see them, are looked at.

use crate::lattice::geometry::Neighbourhood;
use crate::lattice::maps::{Field, PointMap};
use crate::lattice::sets::{Clusters, PointSet};

/// A field is the quicker way to step while it has at most this many cells for each that is no background.
const CELLS_PER_VALUE: usize = 32;

/// `next(cell, neighbours)` is the rule. `step_torus` applies it to a whole field, whose edges wrap.
pub(super) fn step_unbounded<T: Clone + PartialEq, const N: usize>(
    map: &PointMap<T, N>,
    neighbourhood: &Neighbourhood<N>,
    next: impl Fn(&T, &[&T]) -> T,
    step_torus: impl Fn(Field<T, N>) -> Field<T, N>,
) -> PointMap<T, N> {
    let background = map.background();
    let mut seen = vec![background; neighbourhood.offsets().len()];
    let mut later = PointMap::with_background(next(background, &seen));
    let mut write = |point, value: &T| {
        if value != later.background() {
            later[point] = value.clone();
        }
    };

    let foreground = map.set_of(|value| value != background);
    let Clusters { dense, loose } = Clusters::new(&foreground, neighbourhood, CELLS_PER_VALUE);
    let affected = loose.into_iter().flat_map(|point| neighbourhood.seeing(point).chain([point]));
    for point in &PointSet::from_iter(affected) {
        seen.clear();
        seen.extend(neighbourhood.around(point).map(|at| &map[at]));
        write(point, &next(&map[point], &seen));
    }
    for (room, runs) in dense {
        // What wraps round an edge meets the opposite margin, which is background as it should be.
        let mut field = Field::filled(room, background.clone());
        runs.into_iter().flat_map(|run| run.points()).for_each(|at| field[at] = map[at].clone());
        room.points()
            .zip(step_torus(field).values())
            .for_each(|(point, value)| write(point, value));
    }
    later
}
