//! The walk from one start, whose states need no numbers.

mod orbit;
mod recording;

pub(super) use orbit::Scouted;
pub use orbit::{Orbit, StepLimitError};
pub use recording::Recording;
