//! Counting on demand, where time can be reversed: one pass over each cycle or chain that holds a
//! start answers all the starts on it.

use super::half_chains::{End, HalfChains};
use super::label_epochs::LabelEpochs;
use crate::space::{Bits, NONE, Space, number};

/// The count of each of `starts` in turn. `listed` holds the same states, in any order.
///
/// Call a state's reversal its *twin*. The half behind a state is the half ahead of its twin. A state
/// on either half heads outwards, and its twin heads inwards and on through the other half. A walk
/// that is its own twin turns somewhere and retraces its steps, so its half ends at the turn.
#[inline(never)]
#[track_caller]
pub(super) fn count_by_reversal<S: Space>(
    space: &S,
    (listed, starts): (&[u32], &Bits),
    rule: &impl Fn(S::State) -> Option<S::State>,
    reverse: &impl Fn(S::State) -> Option<S::State>,
    label_count: usize,
    label: &impl Fn(S::State, Option<S::State>) -> Option<u32>,
) -> Vec<u32> {
    let is_retraced = |from, to| match (reverse(from), reverse(to)) {
        (Some(end), Some(back)) => is(space, rule(back), end) && is(space, reverse(end), from),
        (end, _) => end.is_some() && rule(to).is_none(),
    };
    let forwards = |from| {
        let to = rule(from)?;
        debug_assert!(
            is_retraced(from, to),
            "the reversal does not retrace the step from {from:?}"
        );
        Some(to)
    };

    let mut marked = starts.clone();
    for twin in listed.iter().filter_map(|&start| reverse(space.state_at(start as usize))) {
        marked.insert(number(space, twin));
    }
    let halves = HalfChains { space, marked: &marked, step: forwards, reverse, label };

    let (mut passed, mut seen) = (Vec::new(), LabelEpochs::new(label_count));
    let (rank, mut counts) = (starts.ranks(), vec![NONE; listed.len()]);
    for (place, first) in starts.iter().enumerate() {
        if counts[place] != NONE {
            continue;
        }
        let mut answer = |start: Option<u32>, count| {
            if let Some(start) = start.filter(|&start| starts.contains(start)) {
                counts[rank(start)] = count;
            }
        };
        passed.clear();
        seen.clear();
        let front_end = halves.walk(first, &mut passed, &mut seen);
        let split = passed.len();
        let front_counts = (front_end == End::Exits).then(|| seen.counts_by_epoch(0));
        let back_end = match halves.twin(first) {
            Some(twin) if front_end != End::Loops => {
                Some(halves.walk(twin, &mut passed, &mut seen))
            }
            _ => None,
        };

        // A walk that loops or turns sees every label. Those that exit are put right below.
        if (front_end, back_end) != (End::Exits, Some(End::Exits)) {
            for start in &passed {
                answer(Some(start.index), seen.len());
                answer(halves.twin(start.index), seen.len());
            }
        }
        let (front, back) = passed.split_at(split);
        if let Some(outwards) = front_counts {
            front.iter().zip(outwards).for_each(|(start, count)| answer(Some(start.index), count));
            back.iter().for_each(|start| answer(halves.twin(start.index), start.seen));
        }
        if back_end == Some(End::Exits) {
            let outwards = seen.counts_by_epoch(split);
            back.iter().zip(&outwards).for_each(|(start, &count)| answer(Some(start.index), count));
            // Inwards from the front: the back half, and the labels on the way that it lacks.
            let (mut lasts, mut met, mut count) = (seen.last_epochs(), 0, outwards[0]);
            for start in front {
                let on_the_way = lasts.by_ref().take((start.seen - met) as usize);
                count += on_the_way.filter(|&last| last < split).count() as u32;
                met = start.seen;
                answer(halves.twin(start.index), count);
            }
        }
    }
    counts
}

fn is<S: Space>(space: &S, state: Option<S::State>, other: S::State) -> bool {
    state.and_then(|state| space.index_of(state)) == space.index_of(other)
}
