//! The space of the things in a list.

use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Hashed, Space, assert_index};

/// A space of the things that you list, numbered in the order in which each first appears.
///
/// It turns names from the input into states, for any algorithm. States are `Copy`, so list `&str`
/// and not `String`. To use it more than once, pass `&listed`, or a clone, which shares its memory.
///
/// # Complexity
/// One hash to find a state's number.
///
/// # Panics
/// If there are more than [`MAX_STATES`](super::MAX_STATES) distinct things.
///
/// # Examples
/// ```
/// use std::collections::HashMap;
///
/// use gridorbit::prelude::*;
///
/// let beats = [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")];
/// let hands = Listed::new(beats.iter().flat_map(|&(winner, loser)| [winner, loser]));
/// assert_eq!((hands.size(), hands.index_of("paper")), (3, Some(2)));
///
/// let loser = HashMap::from(beats);
/// let game = FunctionalGraph::new(&hands, |hand| Some(loser[hand]));
/// assert_eq!(game.nth("rock", 1_000_000), Some("scissors"));
/// ```
#[derive(Clone, Debug)]
pub struct Listed<T>(Arc<Hashed<T>>);

impl<T: Copy + Eq + Hash + Debug> Listed<T> {
    /// The space of `things`. Repeats are harmless.
    pub fn new(things: impl IntoIterator<Item = T>) -> Self {
        let mut listed = Hashed::new();
        for thing in things {
            listed.intern(thing);
        }
        Self(Arc::new(listed))
    }
}

impl<T: Copy + Eq + Hash + Debug> FromIterator<T> for Listed<T> {
    fn from_iter<I: IntoIterator<Item = T>>(things: I) -> Self {
        Self::new(things)
    }
}

/// Two are equal if they give the same things the same numbers.
impl<T: Copy + Eq + Hash + Debug> PartialEq for Listed<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.states().eq(other.states())
    }
}

impl<T: Copy + Eq + Hash + Debug> Eq for Listed<T> {}

impl<T> Hash for Listed<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.len().hash(hasher);
    }
}

impl<T: Copy + Eq + Hash + Debug> Space for Listed<T> {
    type State = T;

    #[inline]
    fn size(&self) -> usize {
        self.0.len()
    }

    #[inline]
    fn index_of(&self, state: T) -> Option<usize> {
        self.0.number_of(&state).map(|number| number as usize)
    }

    #[inline]
    fn state_at(&self, index: usize) -> T {
        assert_index(index, self.size());
        *self.0.get(index as u32)
    }
}
