//! A neighbourhood in a box, as a table of moves for a search.

mod allowed;
mod costed_moves;
mod moves;

pub use costed_moves::CostedMoves;
pub use moves::LatticeMoves;
