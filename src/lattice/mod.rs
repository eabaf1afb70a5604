//! Lattices in any number of dimensions, and the neighbourhoods that join their points.
//!
//! A [`Point`] says where, and a [`Neighbourhood`] says what is next to it. Because the
//! neighbourhood is a value and not a closure, an algorithm can see that its moves are the same
//! everywhere, and turn each into one addition on a flat array.
//!
//! | | On a grid | In a box | With no edge |
//! |---|---|---|---|
//! | a place | [`Pos`](crate::grid::Pos) | [`Point`] | [`Point`] |
//! | the space to search | [`Cells`](crate::grid::Cells) | [`Bounds`] | [`Hashed`](crate::space::Hashed) |
//! | a value for each place | [`Grid`](crate::grid::Grid) | [`Field`] | [`PointMap`] |
//! | some of the places | [`StateSet`](crate::space::StateSet) | [`StateSet`](crate::space::StateSet) | [`PointSet`] |
//! | one place's neighbours | [`around`](crate::grid::Cells::around) | [`around`](Bounds::around) | [`Neighbourhood::around`] |
//! | a table of moves | [`moves`](crate::space::StateMap::moves) | [`moves`](crate::space::StateMap::moves) | none: use a closure |
//!
//! Choose a grid for a map that comes as text: a rectangle whose corner is row 0, column 0. Only a grid has rows
//! and columns, headings, slides and the distance transform. Choose a box when coordinates may be negative, or
//! there are not two of them. To convert, there are `Field::from(grid)`, `grid.with_background(value)`, and
//! [`to_grid`](crate::space::StateMap::to_grid) on a field or on any map of cells.
//!
//! ```
//! use gridorbit::prelude::*;
//!
//! // On a board with no edge, a knight needs four moves to go two squares diagonally.
//! let knight = Bfs::new(Hashed::new()).sources([Point::ORIGIN]).limit(4);
//! assert_eq!(knight.run(|at| KNIGHT.around(at)).distance(Point([2, 2])), Some(4));
//! ```
//!
//! # Neighbourhoods
//!
//! The same [`Neighbourhood`] serves one cell, a search, an automaton and a set. So the shape of the world is
//! said once, and changing it changes one line.
//!
//! | The map | Its neighbourhood |
//! |---|---|
//! | squares, by their sides or their corners too | `FOUR`, `EIGHT` |
//! | cubes, likewise | `Neighbourhood::faces()`, `Neighbourhood::shell()` |
//! | a torus | `FOUR.wrapping()` |
//! | a cylinder, joined left to right; top to bottom | `FOUR.wrapping_axis(1)`; `FOUR.wrapping_axis(0)` |
//! | hexagons as points, in axial coordinates | `HEX` |
//! | the same in a grid, as a parallelogram | `HEX.in_layout(HexLayout::Axial)` |
//! | hexagons stored as a rectangle, in a [`HexLayout`] | `HEX.in_layout(HexLayout::OddRows)` |
//!
//! Here is a world of hexagons that goes round from east to west. Hills, `^`, take three days to enter.
//! The neighbourhood also knows its own distance, which steers the search.
//!
//! ```
//! use gridorbit::lattice::HexLayout;
//! use gridorbit::prelude::*;
//!
//! let world: Grid<char> = "S.~~.^\n~^~~.~\n~~~.E~".parse().unwrap();
//! let hexes = HEX.in_layout(HexLayout::OddRows).wrapping_axis(1);
//! let (start, goal) = (world.find('S').unwrap(), world.find('E').unwrap());
//! assert_eq!(world.around(start, &hexes).count(), 4);
//!
//! let land = world.set_of(|&cell| cell != '~');
//! assert_eq!(((!&land).spread(&hexes) & &land).len(), 8); // All of it is coast.
//!
//! let days = land.moves(&hexes).with_costs(|pos| if world[pos] == '^' { 3 } else { 1 });
//! let march = Dijkstra::new(world.cells()).estimate(hexes.distance_to(world.cells(), goal));
//! let march = march.sources([start]).run_on_until(days, |pos| pos == goal);
//! assert_eq!(march.distance(goal), Some(5));
//! ```
//!
//! # Automata
//!
//! | Cells | The rule sees | On a grid or in a box | With no edge |
//! |---|---|---|---|
//! | two states | a count | [`StateSet::step`](crate::space::StateSet::step) | [`PointSet::step`] |
//! | any values | a sum | [`Automaton::step`] | [`Automaton::step_unbounded`] |
//! | any values | each neighbour, in order | [`OrderedAutomaton::step`] | [`OrderedAutomaton::step_unbounded`] |
//!
//! On any other space, or where a closure says who the neighbours are, use a [`GraphAutomaton`].

mod automata;
mod geometry;
mod maps;
mod sets;
mod tables;

pub use automata::{Automaton, GraphAutomaton, OrderedAutomaton, Weight};
pub use geometry::{Bounds, BoxSpace, Displacement, HexDir, HexDirs, HexLayout, HexMove, Point};
pub(crate) use geometry::{BoxCells, Depths, IntoMove, Placement, Shape, Symmetry, exact};
pub use geometry::{EIGHT, FOUR, HEX, KNIGHT, Neighbourhood};
pub(crate) use geometry::{around, counted_states, neighbours, on_border, ray, wrapping_step};
pub use maps::{Field, PointMap};
pub use sets::PointSet;
pub use tables::{CostedMoves, LatticeMoves};
