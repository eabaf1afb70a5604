//! The sources of a breadth-first search, or the states that it is to avoid.

use crate::space::Bits;

/// A set is not turned into a list, since a fast path may take it whole. It is boxed, since a
/// builder is moved often.
#[derive(Clone, Default)]
pub(super) struct GivenStates {
    pub listed: Vec<u32>,
    pub set: Option<Box<Bits>>,
}

impl GivenStates {
    pub fn add_set(&mut self, more: &Bits) {
        self.set.get_or_insert_with(|| Bits::new(more.size()).into()).combine(more, |a, b| a | b);
    }

    /// Those that were listed come first.
    #[inline]
    pub fn for_each(&self, mut take: impl FnMut(u32)) {
        self.listed.iter().copied().for_each(&mut take);
        if let Some(set) = &self.set {
            set.iter().for_each(take);
        }
    }
}
