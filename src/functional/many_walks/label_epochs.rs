//! A set of labels that remembers the order in which they came, and when each was last met.
//!
//! Time is counted in *epochs* of a walk, and never runs back, so to forget everything is just to
//! move `since` up.

use std::mem;

pub(super) struct LabelEpochs {
    /// For each label, the epoch in which it was last met. It is in the set from `since` on.
    last_met: Vec<u32>,
    /// The first `len` of these are the set.
    order: Vec<u32>,
    len: u32,
    since: u32,
    now: u32,
}

impl LabelEpochs {
    #[inline]
    pub fn new(label_count: usize) -> Self {
        let (last_met, order) = (vec![0; label_count], vec![0; label_count + 1]);
        Self { last_met, order, len: 0, since: 1, now: 0 }
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.len
    }

    /// Adds `labels` to the current epoch.
    #[inline]
    pub fn extend(&mut self, labels: impl IntoIterator<Item = u32>) {
        // Whether a label is new is unpredictable, so write it anyway and keep it only if it is.
        self.len = labels.into_iter().fold(self.len, |len, label| {
            self.order[len as usize] = label;
            len + u32::from(mem::replace(&mut self.last_met[label as usize], self.now) < self.since)
        });
    }

    /// Leaves no labels and no epoch.
    #[inline]
    pub fn clear(&mut self) {
        (self.len, self.since) = (0, self.now + 1);
    }

    #[inline]
    pub fn begin_epoch(&mut self) {
        self.now = self.now.checked_add(1).expect("there are too many starts to count for");
    }

    /// For each label in the order that they came, the last epoch that met it, from 0.
    pub fn last_epochs(&self) -> impl Iterator<Item = usize> + '_ {
        let labels = self.order[..self.len as usize].iter();
        labels.map(|&label| (self.last_met[label as usize] - self.since) as usize)
    }

    /// For each epoch from `first` on, how many labels have been met since it began.
    // Inlined, so that a walk may keep the whole set in registers.
    #[inline(always)]
    pub fn counts_by_epoch(&self, first: usize) -> Vec<u32> {
        let mut counts = vec![0; (self.now - self.since) as usize + 1 - first];
        self.last_epochs()
            .filter_map(|last| last.checked_sub(first))
            .for_each(|epoch| counts[epoch] += 1);
        let mut later = 0;
        for count in counts.iter_mut().rev() {
            later += *count;
            *count = later;
        }
        counts
    }
}
