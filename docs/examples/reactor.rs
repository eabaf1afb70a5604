//! The paths from a device are those from its successors, added up. To count only the paths that
//! pass certain devices, make "has passed it" a part of the state.
//!
//! Puzzle: Advent of Code 2025, day 11, by Eric Wastl.
//!
//! Input: lines `name: name name …`, the one-way links of a network with no cycles. Output: the
//! number of paths from `you` to `out`, then of those from `svr` to `out` that pass both `dac` and
//! `fft`. A name that does not occur gives 0.
//!
//! Space: the listed names × which of the required ones have been passed. Rule: the links.

use std::collections::BTreeSet;

use gridorbit::paths::CountError;
use gridorbit::prelude::*;

fn count_paths<'a>(
    network: &Graph<Listed<&'a str>>,
    start: &'a str,
    required: &[&str],
) -> Result<u64, CountError<(&'a str, u8)>> {
    let bit = |name| required.iter().position(|&it| it == name).map_or(0, |place| 1 << place);
    let all = (1 << required.len()) - 1;
    let follow = |(name, passed)| network.successors(name).map(move |to| (to, passed | bit(to)));
    let starts = network.space().index_of(start).map(|_| (start, 0));
    Acyclic::new((network.space(), 0..=all), starts, follow).count_paths(|it| it == ("out", all))
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let (mut names, mut links) = (BTreeSet::new(), Vec::new());
        input.split_words_at_commas().lines(|line| {
            let from = line.until(":")?;
            if from.is_empty() || from.contains(char::is_whitespace) || !names.insert(from) {
                return Err(line.error("expected one new name before the colon"));
            }
            while !line.is_done() {
                links.push((from, line.parse("a name", |to| (!to.contains(':')).then_some(to))?));
            }
            Ok(())
        })?;
        let network = Graph::directed(Listed::of_edges(&links), &links);
        Ok([count_paths(&network, "you", &[])?, count_paths(&network, "svr", &["dac", "fft"])?])
    })
}
