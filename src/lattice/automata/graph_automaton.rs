//! An automaton on any space. It asks for each state's neighbours once, and keeps their numbers.

use std::fmt;

use crate::space::{Graph, Items, Space, StateMap};

/// The neighbours of this many states are looked up in one loop, which is quicker than many short ones.
const STATES_AT_ONCE: usize = 256;

/// Like an [`Automaton`](super::Automaton), on any [`Space`], where a closure says who the neighbours are.
///
/// `rule(value, neighbours)` gives a state's next value from a slice of its neighbours' values, in the
/// order in which the closure gave them. It steps a [`StateMap`] on that space, or for `cells()` a grid.
///
/// # Complexity
/// Making it calls the closure once for each state, and keeps 4 bytes for each state and each neighbour. A
/// step takes O(states + neighbours) time, and a copy of the map.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// // A lamp is lit next if it can see exactly one lit lamp. It sees the nearest in each direction.
/// let hall: &Grid<char> = &"*..o\n....\no..o".parse()?;
/// let in_sight = |pos| {
///     Dir::ALL.into_iter().filter_map(move |dir| hall.ray(pos, dir).find(|&to| hall[to] != '.'))
/// };
/// let lamps = GraphAutomaton::new(hall.cells(), in_sight, |&cell, seen| match cell {
///     '.' => '.',
///     _ if seen.iter().filter(|&&lamp| lamp == '*').count() == 1 => '*',
///     _ => 'o',
/// });
/// assert_eq!(lamps.step(hall.clone()).to_string(), "o..*\n....\n*..o");
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[derive(Clone)]
pub struct GraphAutomaton<S, Rule> {
    neighbours: Graph<S>,
    rule: Rule,
}

impl<S: Space, Rule> GraphAutomaton<S, Rule> {
    /// The automaton in which the value of a state becomes `rule(value, those of its neighbours)`.
    ///
    /// # Panics
    /// If a neighbour is outside `space`, or the space has more than
    /// [`MAX_STATES`](crate::space::MAX_STATES) states.
    #[must_use]
    #[track_caller]
    pub fn new<T, I: Items<S::State, RuleForm>, RuleForm>(
        space: S,
        neighbours: impl FnMut(S::State) -> I,
        rule: Rule,
    ) -> Self
    where
        Rule: Fn(&T, &[T]) -> T,
    {
        Self { neighbours: Graph::from_rule(space, neighbours), rule }
    }

    /// A map or a grid one step later, in the same memory.
    ///
    /// # Panics
    /// If it is over another space.
    #[must_use]
    #[track_caller]
    pub fn step<T: Clone, B: AsMut<StateMap<S, T>>>(&self, mut board: B) -> B
    where
        S: PartialEq + fmt::Debug,
        Rule: Fn(&T, &[T]) -> T,
    {
        let (StateMap { space, values }, own) = (board.as_mut(), self.neighbours.space_ref());
        assert!(space == own, "the board is over {space:?}, but the space is {own:?}");
        let (before, mut seen) = (values.to_vec(), Vec::new());
        let batches = self.neighbours.targets().chunks(STATES_AT_ONCE);
        for (values, (neighbours, degrees)) in values.chunks_mut(STATES_AT_ONCE).zip(batches) {
            gather(&before, neighbours, &mut seen);
            let mut rest = &seen[..];
            for (value, degree) in values.iter_mut().zip(degrees) {
                let own;
                (own, rest) = rest.split_at(degree);
                *value = (self.rule)(value, own);
            }
        }
        board
    }
}

/// Makes `found` begin with the `values` at these `numbers`.
#[inline(never)]
fn gather<T: Clone>(values: &[T], numbers: &[u32], found: &mut Vec<T>) {
    if found.len() < numbers.len() {
        found.resize(numbers.len(), values[0].clone());
    }
    // The compiler unrolls a loop that checks bounds only if its length is fixed.
    let (whole, rest) = numbers.split_at(numbers.len() / 8 * 8);
    let copy = |found: &mut [T], numbers: &[u32]| {
        found.iter_mut().zip(numbers).for_each(|(it, &at)| it.clone_from(&values[at as usize]));
    };
    found
        .chunks_exact_mut(8)
        .zip(whole.chunks_exact(8))
        .for_each(|(found, eight)| copy(found, eight));
    copy(&mut found[whole.len()..], rest);
}

impl<S, Rule> fmt::Debug for GraphAutomaton<S, Rule> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GraphAutomaton")
            .field("states", &self.neighbours.targets().count())
            .finish_non_exhaustive()
    }
}
