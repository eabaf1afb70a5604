//! Connected components: flood from each seed that no earlier flood has covered, or merge them a step at a time.

mod carry;
mod disjoint_sets;
mod flood;
mod result;
mod symmetry;
mod union_find;

pub use carry::{Carry, NoValues, RegionValues};
pub use flood::{regions, regions_on};
pub use result::Regions;
pub use union_find::UnionFind;
