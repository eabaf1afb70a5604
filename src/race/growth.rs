//! How an entry's time grows with the size, as far as its samples show that.

use std::time::Duration;

use super::timings::{Lap, Measurement};

/// Fewer samples say nothing of how much the times vary.
pub(super) const FEWEST_SAMPLES: usize = 3;
/// A growth is stated to one decimal, and only if the spreads cannot move it by more.
const MOST_DOUBT: f64 = 0.1;

/// An entry's times at one size.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub size: usize,
    pub times: Measurement,
}

/// The times of an entry so far, the smallest size first.
pub(super) struct Trend(Vec<Point>);

/// The k for which a time grew as sizeᵏ.
struct Growth {
    exponent: f64,
    /// How far that would move if either best time were as high as its median.
    doubt: f64,
}

impl Trend {
    pub fn of(entry: &str, laps: &[Lap]) -> Self {
        let own = laps.iter().filter(|lap| lap.entry == entry && lap.size > 0);
        Self(
            own.filter_map(|lap| Some(Point { size: lap.size, times: lap.measurement()? }))
                .collect(),
        )
    }

    /// The growth since the last size, if the samples support one.
    pub fn growth_to(&self, next: Point) -> Option<f64> {
        let growth = Growth::between(*self.0.last()?, next)?;
        (growth.doubt <= MOST_DOUBT).then_some(growth.exponent)
    }

    /// Goes on by the least growth that the latest samples allow, or linearly if they show none.
    pub fn time_at(&self, size: usize) -> Option<Duration> {
        let last = self.0.last()?;
        let growth = self.0.windows(2).rev().find_map(|pair| Growth::between(pair[0], pair[1]));
        let exponent = growth.map_or(1.0, |it| (it.exponent - it.doubt).max(0.0));
        let seconds =
            last.times.best.as_secs_f64() * (size as f64 / last.size as f64).powf(exponent);
        Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }
}

impl Growth {
    fn between(small: Point, large: Point) -> Option<Self> {
        let exponent_of = |factor: f64| factor.log(large.size as f64 / small.size as f64);
        (small.times.samples.min(large.times.samples) >= FEWEST_SAMPLES).then(|| Self {
            exponent: exponent_of(large.times.best.div_duration_f64(small.times.best)),
            doubt: exponent_of(1.0 + small.times.spread().max(large.times.spread())),
        })
    }
}
