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

use std::collections::BTreeMap;

use gridorbit::paths::CountError;
use gridorbit::prelude::*;
use gridorbit::scan;

type Links<'a> = BTreeMap<&'a str, Vec<&'a str>>;

fn count_paths<'a>(
    links: &Links<'a>,
    start: &'a str,
    required: &[&str],
) -> Result<u64, CountError<(&'a str, u8)>> {
    let names = Listed::new(links.values().flatten().copied().chain([start]));
    let bit = |name| required.iter().position(|&it| it == name).map_or(0, |place| 1 << place);
    let all = (1 << required.len()) - 1;
    let follow = |(name, passed)| {
        links.get(name).into_iter().flatten().map(move |&next| (next, passed | bit(next)))
    };
    Acyclic::new((names, 0..=all), [(start, 0)], follow).count_paths(|state| state == ("out", all))
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let mut links = Links::new();
        input.split_words_at_commas().lines(|line| {
            let name = line.until(":")?;
            if name.is_empty() || name.contains(char::is_whitespace) || links.contains_key(name) {
                return Err(line.error("expected one new name before the colon"));
            }
            let targets = links.entry(name).or_default();
            while !line.is_done() {
                targets.push(line.parse("a name", |name| (!name.contains(':')).then_some(name))?);
            }
            Ok(())
        })?;
        Ok([count_paths(&links, "you", &[])?, count_paths(&links, "svr", &["dac", "fft"])?])
    })
}
