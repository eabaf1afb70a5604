//! The filter that a search applies to each arrival.

/// A search's filter: [`AdmitAll`], or a closure from a state and its distance. Sealed.
pub trait Admit<State, Distance>: Filter<State, Distance> {}

impl<State, Distance, F: Filter<State, Distance>> Admit<State, Distance> for F {}

/// The filter of a search that was given none.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AdmitAll;

/// Takes the state lazily, so that having no filter costs no clone.
pub(crate) trait Filter<State, Distance> {
    #[inline]
    fn admits_all(&self) -> bool {
        false
    }

    fn admits(&self, state: impl FnOnce() -> State, distance: Distance) -> bool
    where
        Self: Sized;
}

impl<State, Distance> Filter<State, Distance> for AdmitAll {
    #[inline]
    fn admits_all(&self) -> bool {
        true
    }

    #[inline]
    fn admits(&self, _: impl FnOnce() -> State, _: Distance) -> bool {
        true
    }
}

impl<State, Distance, F: Fn(State, Distance) -> bool> Filter<State, Distance> for F {
    #[inline]
    fn admits(&self, state: impl FnOnce() -> State, distance: Distance) -> bool {
        self(state(), distance)
    }
}
