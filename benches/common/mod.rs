//! What every benchmark shares: its settings, and the rule that answers are checked first.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};

/// Each contestant gets ten samples, and about `time` in all if it is quick.
pub fn criterion(time: Duration) -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(50))
        .measurement_time(time)
        .nresamples(2000)
        .configure_from_args()
}

/// Contestants that all work on the same `states` states.
pub struct Race<'a> {
    criterion: &'a mut Criterion,
    name: String,
    states: usize,
}

impl<'a> Race<'a> {
    pub fn new(criterion: &'a mut Criterion, name: impl Into<String>, states: usize) -> Self {
        Self { criterion, name: name.into(), states }
    }

    /// Times `work`, dropping its result included, once `is_right` has accepted that result.
    pub fn time<T>(
        &mut self,
        contestant: &str,
        mut work: impl FnMut() -> T,
        is_right: impl FnOnce(T) -> bool,
    ) {
        let mut group = self.criterion.benchmark_group(&self.name);
        group
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(self.states as u64));
        // Checking inside lets a filter on the command line skip it too.
        let mut unchecked = Some(is_right);
        group.bench_function(contestant, |bencher| {
            if let Some(is_right) = unchecked.take() {
                assert!(is_right(work()), "{contestant} is wrong on {}", self.name);
            }
            bencher.iter(&mut work);
        });
    }
}
