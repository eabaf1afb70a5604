//! The saved benchmark results, `docs/benchmarks.tsv`.

use itertools::Itertools;

pub struct Results(Vec<Timing>);

pub struct Timing {
    pub race: String,
    pub contestant: String,
    pub states: f64,
    pub millis: f64,
}

impl Results {
    pub fn read() -> Self {
        let timing = |line: &str| {
            let (race, contestant, states, nanos) = line.split('\t').collect_tuple().unwrap();
            let (states, millis) = (states.parse().unwrap(), nanos.parse::<f64>().unwrap() / 1e6);
            Timing { race: race.to_owned(), contestant: contestant.to_owned(), states, millis }
        };
        Self(crate::read("docs/benchmarks.tsv").lines().skip(1).map(timing).collect())
    }

    /// The timings of the races whose names begin with `prefix`.
    pub fn of(&self, prefix: &str) -> impl Iterator<Item = &Timing> + Clone {
        self.0.iter().filter(move |timing| timing.race.starts_with(prefix))
    }

    pub fn races(&self, prefix: &str) -> Vec<&str> {
        self.of(prefix).map(|timing| &*timing.race).unique().collect()
    }

    /// Those who ran in these races, the fastest first.
    pub fn contestants(&self, prefix: &str) -> Vec<&str> {
        let typical = |name| geometric_mean(self.times(prefix, name));
        let names = self.of(prefix).map(|timing| &*timing.contestant).unique();
        names.sorted_by(|&a, &b| typical(a).total_cmp(&typical(b))).collect()
    }

    /// One contestant's time in each of these races that it ran.
    pub fn times(&self, prefix: &str, contestant: &str) -> Vec<f64> {
        self.of(prefix).filter(|it| it.contestant == contestant).map(|it| it.millis).collect()
    }
}

pub fn geometric_mean(values: Vec<f64>) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}
