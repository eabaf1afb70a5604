//! An array of spaces as their product, for several pieces of one kind. The last varies fastest.

use std::array;

use super::{Space, assert_index, countable};

/// The states are arrays, with a state of each space: `[grid.cells(); 4]` places four pieces on a grid.
impl<S: Space, const K: usize> Space for [S; K] {
    type State = [S::State; K];

    #[inline]
    fn size(&self) -> usize {
        countable(self.iter().try_fold(1_usize, |size, space| size.checked_mul(space.size())))
    }

    #[inline]
    fn index_of(&self, states: Self::State) -> Option<usize> {
        self.iter().zip(states).try_fold(0, |major: usize, (space, state)| {
            let minor = space.index_of(state)?;
            Some(countable(major.checked_mul(space.size()).and_then(|it| it.checked_add(minor))))
        })
    }

    #[inline]
    fn state_at(&self, mut index: usize) -> Self::State {
        assert_index(index, self.size());
        let mut indices = [0; K];
        for (own, space) in indices.iter_mut().zip(self).rev() {
            (index, *own) = (index / space.size(), index % space.size());
        }
        array::from_fn(|place| self[place].state_at(indices[place]))
    }
}
