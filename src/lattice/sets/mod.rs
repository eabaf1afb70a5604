//! Sets that move as a whole: in a box, and on the lattice with no edge.

mod clusters;
mod in_a_box;
mod point_operators;
mod point_set;
mod shift;
mod tally;
mod tally_of_eight;
mod unbounded;

pub(super) use clusters::Clusters;
pub use point_set::PointSet;
