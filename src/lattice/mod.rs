//! Lattices in any number of dimensions, and the neighbourhoods that join their points.
//!
//! A [`Point`] says where, and a [`Neighbourhood`] says what is next to it. Because the
//! neighbourhood is a value and not a closure, an algorithm can see that its moves are the same
//! everywhere, and turn each into one addition on a flat array.
//!
//! | | In a box | Unbounded |
//! |---|---|---|
//! | the states | [`Bounds`] | [`Hashed`](crate::space::Hashed) |
//! | what they hold | [`Field`] | |
//! | some of them | [`StateSet`](crate::space::StateSet) | [`PointSet`] |
//! | one point's neighbours | [`Bounds::around`] | [`Neighbourhood::around`] |
//! | searches and regions | [`Field::moves`] | a closure |
//!
//! A hex lattice is the plane with another neighbourhood, [`HEX`], and a [`HexLayout`] stores one as a
//! rectangle. A [`Grid`](crate::grid::Grid) is a box in the plane, and takes the same neighbourhoods;
//! [Siblings](crate::manual::siblings) sets the two kits side by side.
//!
//! ```
//! use gridorbit::lattice::{KNIGHT, Point};
//! use gridorbit::prelude::*;
//!
//! // On a board with no edge, a knight needs four moves to go two squares diagonally.
//! let knight = Bfs::new(Hashed::new()).sources([Point::ORIGIN]).limit(4);
//! assert_eq!(knight.run(|at| KNIGHT.around(at)).distance(Point([2, 2])), Some(4));
//! ```
//!
//! # Automata
//!
//! | Cells | The rule sees | Use |
//! |---|---|---|
//! | two states, in a box | a count | [`StateSet::step`](crate::space::StateSet::step) |
//! | two states, with no edge | a count | [`PointSet::step`] |
//! | any values, in a box | a sum | [`Automaton`] |
//! | any values, in a box | each neighbour, in order | [`OrderedAutomaton`] |
//! | any values, on any space | the neighbours that a closure gives | [`GraphAutomaton`] |

mod allowed;
mod automaton;
mod board;
mod bounds;
mod box_space;
mod costed_moves;
mod displacement;
mod distance;
mod field;
mod graph_automaton;
mod hex;
mod hex_layout;
mod moves;
mod moves_on_field;
mod neighbour_counts;
mod neighbourhood;
mod ordered_automaton;
mod padded_band;
mod point;
mod point_set;
mod rows;
mod set_moves;
mod shape;
mod shift;
mod strides;
mod symmetry;
mod tally;
mod tally_of_eight;
mod values;
mod weight;

pub use automaton::Automaton;
pub use board::{Board, BoardOver};
pub(crate) use board::{FlatBoard, ValuesOver, assert_same_box};
pub use bounds::Bounds;
pub use box_space::BoxSpace;
pub(crate) use box_space::{BoxCells, around, neighbours, on_border};
pub use costed_moves::CostedMoves;
pub use displacement::{Displacement, HexMove};
pub(crate) use displacement::{IntoMove, Placement};
pub use field::Field;
pub use graph_automaton::GraphAutomaton;
pub use hex::{HexDir, HexDirs};
pub use hex_layout::HexLayout;
pub use moves::LatticeMoves;
pub use neighbourhood::{EIGHT, FOUR, HEX, KNIGHT, Neighbourhood};
pub use ordered_automaton::OrderedAutomaton;
pub use point::Point;
pub(crate) use point::exact;
pub use point_set::PointSet;
pub(crate) use rows::{render, write_values};
pub(crate) use shape::{Depths, Shape, wrapped};
pub(crate) use symmetry::Symmetry;
pub(crate) use values::{copy_inside, find_all};
pub use weight::Weight;
