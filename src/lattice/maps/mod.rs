//! Values on the lattice: in a box, and with no edge.

mod box_map;
mod field;
mod point_map;

pub use field::Field;
pub use point_map::PointMap;
