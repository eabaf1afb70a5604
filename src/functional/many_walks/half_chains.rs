//! Where walks never merge, each lies on a bare cycle or a bare chain. From any of its states a chain
//! has two *halves*, one ahead and one behind. Their labels go straight into a set as they are
//! walked, and no run of them is stored. The states that someone will ask about are *marked*.

use super::label_epochs::LabelEpochs;
use crate::functional::successor::step_to;
use crate::space::{Bits, Space, number};

/// A marked state on a half.
#[derive(Clone, Copy)]
pub(super) struct Passed {
    pub index: u32,
    /// How many labels had been met by then, its own included.
    pub seen: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Exits,
    /// It comes back to where it began.
    Loops,
    /// It begins to retrace its steps.
    Turns,
}

/// What it takes to walk a half.
pub(super) struct HalfChains<'a, S, F, G, L> {
    pub space: &'a S,
    /// The reversal of a marked state must be marked too.
    pub marked: &'a Bits,
    pub step: F,
    pub reverse: G,
    /// The label of a step, or of a state alone.
    pub label: L,
}

impl<S: Space, F, G, L> HalfChains<'_, S, F, G, L>
where
    F: Fn(S::State) -> Option<S::State>,
    G: Fn(S::State) -> Option<S::State>,
    L: Fn(S::State, Option<S::State>) -> Option<u32>,
{
    /// The reversal of a state, if it has one.
    #[inline(always)]
    pub fn twin(&self, index: u32) -> Option<u32> {
        (self.reverse)(self.space.state_at(index as usize)).map(|twin| number(self.space, twin))
    }

    /// Walks from the marked state `first`. Each state that it adds to `passed` begins an epoch of
    /// `seen`.
    #[inline(always)]
    #[track_caller]
    pub fn walk(&self, first: u32, passed: &mut Vec<Passed>, seen: &mut LabelEpochs) -> End {
        let Self { space, marked, step, reverse, label } = self;
        let (mut index, mut state) = (first, space.state_at(first as usize));
        // A half with more steps than there are states is caught in a cycle that `first` is not on.
        let mut steps_left = space.size();
        loop {
            seen.begin_epoch();
            seen.extend(label(state, None));
            passed.push(Passed { index, seen: seen.len() });
            let twin = reverse(state).map(|twin| number(space, twin));
            if twin == Some(index) && index != first {
                return End::Turns;
            }
            loop {
                let Some(left) = steps_left.checked_sub(1) else { merges(*space, first) };
                steps_left = left;
                let back = reverse(state);
                let Some(next) = step(state) else {
                    seen.extend(label(state, None));
                    return End::Exits;
                };
                seen.extend(label(state, Some(next)));
                (index, state) = (step_to(space, index, next), next);
                if back.and_then(|back| space.index_of(back)) == Some(index as usize) {
                    return End::Turns;
                }
                if marked.contains(index) {
                    break;
                }
            }
            if index == first {
                return End::Loops;
            }
            // It has turned on a state that is its own twin, and is not marked.
            if Some(index) == twin {
                return End::Turns;
            }
        }
    }
}

#[cold]
#[track_caller]
fn merges(space: &impl Space, first: u32) -> ! {
    let first = space.state_at(first as usize);
    panic!("the reversal does not retrace the rule: the walk from {first:?} merges with itself")
}
