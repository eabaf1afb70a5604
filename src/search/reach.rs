//! When the rule branches, counts cannot be shared between starts, but work can: all the states of
//! a strongly connected component reach the same things, and one machine word can say which of 64
//! starts reach a component.

use std::fmt;

use crate::paths::{StrongComponents, condense};
use crate::space::{
    Items, Moves, Partition, Rule, SearchSpace, Space, Stepping, Table, checked_size, number,
    number_all,
};

/// Counts the distinct labels that each of many starts can reach, under a rule that branches.
///
/// For a rule with at most one successor, [`Walks`](crate::functional::Walks) answers the same
/// question in linear time.
///
/// # Complexity
/// One sweep over the part of the graph that the starts reach, and over the labels, for every 64
/// starts. Memory is linear in that part and the labels, beside a zeroed table of 4 bytes for each
/// state of the space. Nothing recurses.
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
pub struct Reach<S, M> {
    space: S,
    starts: Vec<u32>,
    rule: M,
}

impl<S: SearchSpace, I: Items<S::State, RuleForm>, F: FnMut(S::State) -> I, RuleForm>
    Reach<S, Rule<F, RuleForm>>
{
    /// What `rule` leads to from each of `starts`.
    #[track_caller]
    pub fn new<Form>(mut space: S, starts: impl Items<S::State, Form>, rule: F) -> Self {
        Self { starts: number_all(&mut space, starts), space, rule: Rule::new(rule) }
    }
}

impl<S: SearchSpace, T> Reach<S, Table<T>> {
    /// Like [`new`](Reach::new), with a table of `moves` in place of a space and a rule.
    #[track_caller]
    pub fn on<C, Form>(moves: T, starts: impl Items<S::State, Form>) -> Self
    where
        T: Moves<S, C>,
    {
        let mut space = moves.space_of_table();
        Self { starts: number_all(&mut space, starts), space, rule: Table(moves) }
    }
}

impl<S: SearchSpace, M: Stepping<S>> Reach<S, M> {
    /// For each start in turn, how many distinct labels are on the states that it reaches, itself
    /// included. Labels are states of the space `labels`.
    #[must_use]
    #[track_caller]
    pub fn distinct_state_labels<L: Space>(
        self,
        labels: L,
        mut label: impl FnMut(S::State) -> Option<L::State>,
    ) -> Vec<usize> {
        let Self { space, starts, mut rule } = self;
        let label_count = checked_size(&labels);
        let parts = condense(space, &starts, &mut rule);
        let mut sites = Vec::new();
        for part in parts.iter() {
            for label in part.members().filter_map(&mut label) {
                sites.push(Site { label: number(&labels, label), component: part.id() as u32 });
            }
        }
        sweep(&parts, &starts, &sites, label_count)
    }

    /// Like [`distinct_state_labels`](Self::distinct_state_labels), for labels on the steps that
    /// each start can take: `label(from, to)`. It calls the rule twice for each state.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // 6 falls by 3 or 4; then 3 falls by 2, and 2 by 1.
    /// let divide = |n: u32| [2, 3].into_iter().filter(move |d| n % d == 0).map(move |d| n / d);
    /// let falls = Reach::new(1..10, [6, 7], divide).distinct_step_labels(0..10, |from, to| Some(from - to));
    /// assert_eq!(falls, [4, 0]);
    /// ```
    #[must_use]
    #[track_caller]
    pub fn distinct_step_labels<L: Space>(
        self,
        labels: L,
        mut label: impl FnMut(S::State, S::State) -> Option<L::State>,
    ) -> Vec<usize> {
        let Self { space, starts, mut rule } = self;
        let label_count = checked_size(&labels);
        let mut parts = condense(space, &starts, &mut rule);
        let Partition { space, members, .. } = &mut parts.partition;
        let (mut sites, mut found) = (Vec::new(), Vec::new());
        for id in 0..members.count() {
            for &member in members.list(id) {
                rule.for_each_step(space, member, |space, to, _| {
                    found.extend(label(space.state(member), space.state(to)));
                });
                for label in found.drain(..) {
                    sites.push(Site { label: number(&labels, label), component: id as u32 });
                }
            }
        }
        sweep(&parts, &starts, &sites, label_count)
    }
}

/// For each start, how many distinct labels are at the sites that it reaches.
fn sweep<S: SearchSpace>(
    parts: &StrongComponents<S>,
    starts: &[u32],
    sites: &[Site],
    labels: usize,
) -> Vec<usize> {
    let (mut reach_component, mut reach_label) = (vec![0_u64; parts.count()], vec![0_u64; labels]);
    // Backwards, so that every link into a component comes before those out of it.
    let steps = parts.iter().rev().flat_map(|from| from.successors().map(move |to| (from, to)));
    let links =
        Vec::from_iter(steps.map(|(from, to)| Link { from: from.id() as u32, to: to.id() as u32 }));
    let mut counts = Vec::with_capacity(starts.len());
    for batch in starts.chunks(64) {
        for (bit, id) in batch.iter().filter_map(|&start| parts.partition.id_at(start)).enumerate()
        {
            reach_component[id] |= 1 << bit;
        }
        for link in &links {
            reach_component[link.to as usize] |= reach_component[link.from as usize];
        }
        for site in sites {
            reach_label[site.label as usize] |= reach_component[site.component as usize];
        }
        counts.extend(&count_each_bit(&reach_label)[..batch.len()]);
        reach_component.fill(0);
        reach_label.fill(0);
    }
    counts
}

/// A step from one component to another.
struct Link {
    from: u32,
    to: u32,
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

impl<S: fmt::Debug, M> fmt::Debug for Reach<S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reach").field("space", &self.space).finish_non_exhaustive()
    }
}
