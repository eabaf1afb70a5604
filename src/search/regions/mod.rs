//! Connected components: flood from each seed that no earlier flood has covered.

mod flood;
mod result;
mod tiles;

pub use flood::{regions, regions_on};
pub use result::{Region, Regions};
