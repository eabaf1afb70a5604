//! When the rule branches, counts cannot be shared between starts, but work can: all the states of
//! a strongly connected component reach the same things, and one machine word can say which of 64
//! starts reach a component.

use std::fmt;

use super::condense::{Member, condense};
use crate::space::{SearchSpace, Space, checked_size, number};

/// Counts the distinct labels that each of many starts can reach, under a rule that branches.
///
/// For a rule with at most one successor, [`Walks`](crate::functional::Walks) answers the same
/// question in linear time.
///
/// # Complexity
/// One sweep over the part of the graph that the starts reach, and over the labels, for every 64
/// starts. Memory is linear in the graph, and nothing recurses.
///
/// # Panics
/// If a state or a label is outside its space, or a space has more than
/// [`MAX_STATES`](crate::space::MAX_STATES) states.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// // How many different last digits can each number reach by halving or by dividing by three?
/// let divide = |n: u32| [2, 3].into_iter().filter(move |d| n % d == 0).map(move |d| n / d);
/// let digits = Reach::new(1..=100, [7, 12, 64], divide).distinct_state_labels(0..10, |n| Some(n % 10));
/// assert_eq!(digits, [1, 5, 5]);
/// ```
#[derive(Clone)]
#[must_use = "nothing is searched until labels are counted"]
pub struct Reach<S, F> {
    space: S,
    starts: Vec<u32>,
    rule: F,
}

impl<S: SearchSpace, I: IntoIterator<Item = S::State>, F: FnMut(S::State) -> I> Reach<S, F> {
    /// What `rule` leads to from each of `starts`.
    pub fn new(mut space: S, starts: impl IntoIterator<Item = S::State>, rule: F) -> Self {
        space.table_len(); // Checks the size before any number is stored.
        let starts = starts.into_iter().map(|start| space.number(start)).collect();
        Self { space, starts, rule }
    }

    /// For each start in turn, how many distinct labels are on the states that it reaches, itself
    /// included. Labels are states of the space `labels`.
    #[must_use]
    pub fn distinct_state_labels<L: Space>(
        mut self,
        labels: L,
        mut label: impl FnMut(S::State) -> Option<L::State>,
    ) -> Vec<usize> {
        let mut reach_label = vec![0_u64; checked_size(&labels)];
        let dag = condense(&mut self.space, &self.starts, self.rule);
        let mut reach_component = vec![0_u64; dag.components as usize];
        let site = |Member { state, component }| {
            Some(Site { label: number(&labels, label(self.space.state(state))?), component })
        };
        let sites: Vec<_> = dag.members.into_iter().filter_map(site).collect();

        let mut counts = Vec::with_capacity(dag.starts.len());
        for batch in dag.starts.chunks(64) {
            for (bit, &start) in batch.iter().enumerate() {
                reach_component[start as usize] |= 1 << bit;
            }
            // Backwards, so that every edge into a component comes before those out of it.
            for edge in dag.edges.iter().rev() {
                reach_component[edge.to as usize] |= reach_component[edge.from as usize];
            }
            for site in &sites {
                reach_label[site.label as usize] |= reach_component[site.component as usize];
            }
            counts.extend(&count_each_bit(&reach_label)[..batch.len()]);
            reach_component.fill(0);
            reach_label.fill(0);
        }
        counts
    }
}

/// A label that occurs in a component.
struct Site {
    label: u32,
    component: u32,
}

/// For each of the 64 bits, how many of `words` have it set.
fn count_each_bit(words: &[u64]) -> [usize; 64] {
    // Tallying bytes takes 8 additions a word, where tallying bits would take 64.
    let mut tallies = [[0_u32; 256]; 8];
    for word in words.iter().filter(|&&word| word != 0) {
        for (tally, byte) in tallies.iter_mut().zip(word.to_le_bytes()) {
            tally[usize::from(byte)] += 1;
        }
    }
    std::array::from_fn(|bit| {
        let with_bit = (0..256).filter(|byte| byte >> (bit % 8) & 1 == 1);
        with_bit.map(|byte| tallies[bit / 8][byte] as usize).sum()
    })
}

impl<S: fmt::Debug, F> fmt::Debug for Reach<S, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reach").field("space", &self.space).finish_non_exhaustive()
    }
}
