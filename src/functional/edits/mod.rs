//! A graph whose successors change.

mod dynamic;
mod link_cut;

pub use dynamic::DynamicFunctionalGraph;
