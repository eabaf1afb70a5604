//! The numbers of the states that a search has reached, as a space for further work on them.

use super::Metric;
use crate::space::{Listed, Space};

/// Its size follows that of the search, whatever the size of the space that was searched.
pub(super) enum Reached {
    /// So many that a table of all the numbers costs less than hashing them.
    Many {
        table_len: usize,
    },
    Few(Listed<u32>),
}

impl Reached {
    pub fn new(metric: &impl Metric) -> Self {
        match metric.table_len_if_crowded() {
            Some(table_len) => Self::Many { table_len },
            None => Self::Few(metric.reached().collect()),
        }
    }
}

impl Space for Reached {
    type State = u32;

    #[inline]
    fn size(&self) -> usize {
        match self {
            Self::Many { table_len } => *table_len,
            Self::Few(few) => few.size(),
        }
    }

    #[inline]
    fn index_of(&self, number: u32) -> Option<usize> {
        match self {
            Self::Many { .. } => Some(number as usize),
            Self::Few(few) => few.index_of(number),
        }
    }

    #[inline]
    fn state_at(&self, index: usize) -> u32 {
        match self {
            Self::Many { .. } => index as u32,
            Self::Few(few) => few.state_at(index),
        }
    }
}
