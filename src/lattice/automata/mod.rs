//! Rules by which all the values of a map change at once.

mod automaton;
mod graph_automaton;
mod ordered_automaton;
mod padded_band;
mod unbounded;
mod weight;

pub use automaton::Automaton;
pub use graph_automaton::GraphAutomaton;
pub use ordered_automaton::OrderedAutomaton;
pub use weight::Weight;
