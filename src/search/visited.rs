//! The numbers of the states that a search has visited, as a space for further work on them.

use super::marks::Marks;
use crate::space::{Listed, Space};

/// Its size follows that of the search, whatever the size of the space that was searched.
pub(super) enum Visited {
    /// So many that a table of all the numbers costs less than hashing them.
    Many {
        table_len: usize,
    },
    Few(Listed<u32>),
}

impl Visited {
    pub fn new(reached: &Marks) -> Self {
        match reached.would_be_crowded_by(0) {
            true => Self::Many { table_len: reached.flags.len() },
            false => Self::Few(reached.iter().collect()),
        }
    }
}

impl Space for Visited {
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
