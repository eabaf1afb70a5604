//! The one BFS loop: a wave that advances a level at a time.

use std::borrow::Borrow;
use std::ops::Range;

use super::front::Front;
use super::marks::Marks;
use super::paths::Recorder;
use crate::space::SearchSpace;

/// How many states are expanded before the wave looks at its shape again.
const BATCH: usize = 256;

/// Room is made in advance for this many successors of each state.
const FEW: usize = 8;

#[derive(Debug)]
pub(super) struct Wave {
    /// The states of this level and of all before it.
    pub reached: Marks,
    /// The states of this level, in visit order.
    pub front: Front,
    /// What the wave has left on each state behind the front: its distance, or its region.
    pub stamps: Vec<u32>,
}

impl Wave {
    /// A wave whose first level is `sources`, less repeats.
    pub fn new<S: SearchSpace>(
        mut sources: Vec<u32>,
        mut reached: Marks,
        stamps: Vec<u32>,
    ) -> Self {
        reached.raise::<S>(&mut sources);
        reached.log(&sources);
        Self { reached, front: Front::new(sources), stamps }
    }

    /// Adds `source` to the front, unless it has been reached before.
    #[inline]
    pub fn add<S: SearchSpace>(&mut self, source: u32) {
        self.front.make_room(1);
        self.front.push_if(source, self.reached.insert::<S>(source));
    }

    /// Stamps the front, and moves it to the admitted successors that have not been reached before.
    #[inline]
    pub fn advance<S: SearchSpace, I: IntoIterator<Item = S::State>>(
        &mut self,
        stamp: u32,
        space: &mut S,
        rule: &mut impl FnMut(S::State) -> I,
        admit: impl Fn(&S::State) -> bool,
        record: &mut impl Recorder,
    ) {
        let mut level = self.front.begin_level();
        while !level.is_empty() {
            let batch = level.start..level.end.min(level.start + BATCH);
            level.start = batch.end;
            if is_straight(&self.front.slots[batch.clone()]) {
                self.expand::<true, S, I>(batch, stamp, space, rule, &admit, record);
            } else {
                self.expand::<false, S, I>(batch, stamp, space, rule, &admit, record);
            }
        }
        self.reached.log(&self.front);
    }

    /// Appends the new successors of `batch` to the front.
    ///
    /// Skipping early is fastest when it is `PREDICTABLE`. In a ragged wave the skips are
    /// mispredicted so often that it is cheaper to write every successor, and keep it only if new.
    #[inline(never)]
    fn expand<const PREDICTABLE: bool, S: SearchSpace, I: IntoIterator<Item = S::State>>(
        &mut self,
        batch: Range<usize>,
        stamp: u32,
        space: &mut S,
        rule: &mut impl FnMut(S::State) -> I,
        admit: &impl Fn(&S::State) -> bool,
        record: &mut impl Recorder,
    ) {
        let room = batch.len() * FEW;
        self.front.make_room(room);
        for at in batch {
            let from = self.front.slots[at];
            *S::slot(&mut self.stamps, from) = stamp;
            let successors = rule(space.state(from)).into_iter();
            // For most rules the compiler knows this, and then the loop is free of calls.
            let are_few = successors.size_hint().1.is_some_and(|most| most <= FEW);
            // Unlike a `for` loop, `for_each` lets chained and filtered iterators unroll.
            successors.for_each(|state| {
                if !are_few {
                    self.front.make_room(room);
                }
                let (to, state) = space.number_and_lend(state);
                let reached = S::slot(&mut self.reached.flags, to);
                if PREDICTABLE && (*reached || !admit(state.borrow())) {
                    return;
                }
                let fresh = PREDICTABLE || !*reached & admit(state.borrow());
                *reached |= fresh;
                self.front.push_if(to, fresh);
                if fresh {
                    record.link::<S>(from, to);
                }
            });
        }
    }
}

/// Whether the batch is long and begins with evenly spaced numbers, as a straight piece of the wave
/// does (or two pieces that take turns). Along those, each state finds its new successors where the
/// last one did, and branches are predicted. This is a guess about speed; no result depends on it.
#[inline]
fn is_straight(batch: &[u32]) -> bool {
    let is_even = |at: &[u32]| at[2].wrapping_sub(at[0]) == at[4].wrapping_sub(at[2]);
    batch.len() >= 32 && batch.windows(5).take(4).all(is_even)
}
