//! The one BFS loop: a wave that advances a level at a time.

use std::borrow::Borrow;
use std::mem;

use super::level::Level;
use super::marks::Marks;
use super::paths::Recorder;
use crate::space::{NONE, SearchSpace};

/// How many states are expanded before the wave looks at its shape again.
const BATCH: usize = 256;

/// Room is made in advance for this many successors of each state.
const FEW: usize = 8;

#[derive(Debug)]
pub(super) struct Wave {
    /// The states of this level and of all before it.
    pub reached: Marks,
    /// The states of this level, in visit order.
    pub front: Level,
    behind: Level,
}

impl Wave {
    pub fn new(reached: Marks) -> Self {
        Self { reached, front: Level::default(), behind: Level::default() }
    }

    /// Makes level 0 of `sources`, less repeats and states reached before.
    pub fn start<S: SearchSpace>(&mut self, mut sources: Vec<u32>, record: &mut impl Recorder) {
        sources.retain(|&source| !mem::replace(S::slot(&mut self.reached.flags, source), true));
        self.front = sources.into();
        self.front.iter().for_each(|&source| record.link::<S>(NONE, source));
        self.reached.log(&self.front);
    }

    /// Moves the front to the admitted successors that have not been reached before.
    #[inline]
    pub fn advance<S: SearchSpace, I: IntoIterator<Item = S::State>>(
        &mut self,
        space: &mut S,
        rule: &mut impl FnMut(S::State) -> I,
        admit: impl Fn(&S::State) -> bool,
        record: &mut impl Recorder,
    ) {
        mem::swap(&mut self.front, &mut self.behind);
        self.front.len = 0;
        for batch in self.behind.chunks(BATCH) {
            let (flags, front) = (&mut self.reached.flags, &mut self.front);
            if is_straight(batch) {
                expand::<true, S, I>(batch, space, rule, &admit, record, flags, front);
            } else {
                expand::<false, S, I>(batch, space, rule, &admit, record, flags, front);
            }
        }
        self.reached.log(&self.front);
    }
}

/// Whether the batch begins with evenly spaced numbers, as a straight piece of the wave does (or
/// two pieces that take turns). Along those, each state finds its new successors where the last
/// one did, and branches are predicted. This is a guess about speed; no result depends on it.
#[inline]
fn is_straight(batch: &[u32]) -> bool {
    batch.len() >= 8 && batch.windows(5).take(4).all(|at| at[2].wrapping_sub(at[0]) == at[4].wrapping_sub(at[2]))
}

/// Appends the new successors of `batch` to `front`.
///
/// Skipping early is fastest when it is `PREDICTABLE`. In a ragged wave the skips are mispredicted
/// so often that it is cheaper to push every successor and take it back unless it is new.
#[inline(never)]
fn expand<const PREDICTABLE: bool, S: SearchSpace, I: IntoIterator<Item = S::State>>(
    batch: &[u32],
    space: &mut S,
    rule: &mut impl FnMut(S::State) -> I,
    admit: &impl Fn(&S::State) -> bool,
    record: &mut impl Recorder,
    flags: &mut Vec<bool>,
    front: &mut Level,
) {
    let room = batch.len() * FEW;
    front.make_room(room);
    for &from in batch {
        let successors = rule(space.state(from)).into_iter();
        // For most rules the compiler knows this, and then the loop is free of calls.
        let are_few = successors.size_hint().1.is_some_and(|most| most <= FEW);
        // Unlike a `for` loop, `for_each` lets chained and filtered iterators unroll.
        successors.for_each(|state| {
            if !are_few {
                front.make_room(room);
            }
            let (to, state) = space.number_and_lend(state);
            let reached = S::slot(flags, to);
            if PREDICTABLE && (*reached || !admit(state.borrow())) {
                return;
            }
            let fresh = PREDICTABLE || !*reached & admit(state.borrow());
            *reached |= fresh;
            front.push_if(to, fresh);
            if fresh {
                record.link::<S>(from, to);
            }
        });
    }
}
