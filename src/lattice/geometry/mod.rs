//! Points, boxes and neighbourhoods, and where a move leads.

mod bounds;
mod box_space;
mod displacement;
mod distance;
mod hex;
mod hex_layout;
mod neighbourhood;
mod point;
mod rows;
mod shape;
mod strides;
mod symmetry;

pub use bounds::Bounds;
pub use box_space::BoxSpace;
pub(crate) use box_space::{
    BoxCells, around, counted_states, neighbours, on_border, ray, wrapping_step,
};
pub use displacement::{Displacement, HexMove};
pub(crate) use displacement::{IntoMove, Placement};
pub use hex::{HexDir, HexDirs};
pub use hex_layout::HexLayout;
pub use neighbourhood::{EIGHT, FOUR, HEX, KNIGHT, Neighbourhood};
pub use point::Point;
pub(crate) use point::exact;
pub(super) use rows::{render, write_members, write_values};
pub(super) use shape::Move;
pub(crate) use shape::{Depths, Shape};
pub(super) use strides::{Block, Stride, keep_lines, strides, strides_of};
pub(crate) use symmetry::Symmetry;
