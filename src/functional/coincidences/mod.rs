//! The times at which a walk is at its goals, and the first time that several walks have in common.

mod chinese_remainder;
mod common_time;
mod congruence;
mod times;

pub use common_time::{TimeOverflowError, common_period, first_common_time};
pub use times::Times;
