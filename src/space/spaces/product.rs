//! Tuples of spaces as their product. The last coordinate varies fastest.

use super::{Space, assert_index, countable};

impl<A: Space, B: Space> Space for (A, B) {
    type State = (A::State, B::State);

    #[inline]
    fn size(&self) -> usize {
        countable(self.0.size().checked_mul(self.1.size()))
    }

    #[inline]
    fn index_of(&self, (a, b): Self::State) -> Option<usize> {
        let (major, minor) = (self.0.index_of(a)?, self.1.index_of(b)?);
        let index = major as u128 * self.1.size() as u128 + minor as u128;
        Some(countable(index.try_into().ok()))
    }

    #[inline]
    fn state_at(&self, index: usize) -> Self::State {
        assert_index(index, self.size());
        let stride = self.1.size();
        (self.0.state_at(index / stride), self.1.state_at(index % stride))
    }
}

impl<A: Space, B: Space, C: Space> Space for (A, B, C) {
    type State = (A::State, B::State, C::State);

    #[inline]
    fn size(&self) -> usize {
        (&self.0, (&self.1, &self.2)).size()
    }

    #[inline]
    fn index_of(&self, (a, b, c): Self::State) -> Option<usize> {
        (&self.0, (&self.1, &self.2)).index_of((a, (b, c)))
    }

    #[inline]
    fn state_at(&self, index: usize) -> Self::State {
        let (a, (b, c)) = (&self.0, (&self.1, &self.2)).state_at(index);
        (a, b, c)
    }
}

impl<A: Space, B: Space, C: Space, D: Space> Space for (A, B, C, D) {
    type State = (A::State, B::State, C::State, D::State);

    #[inline]
    fn size(&self) -> usize {
        (&self.0, &self.1, (&self.2, &self.3)).size()
    }

    #[inline]
    fn index_of(&self, (a, b, c, d): Self::State) -> Option<usize> {
        (&self.0, &self.1, (&self.2, &self.3)).index_of((a, b, (c, d)))
    }

    #[inline]
    fn state_at(&self, index: usize) -> Self::State {
        let (a, b, (c, d)) = (&self.0, &self.1, (&self.2, &self.3)).state_at(index);
        (a, b, c, d)
    }
}
