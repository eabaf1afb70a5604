//! A walker's future depends on its node and on its place in the list of turns, so those are its state. Few
//! of the states are ever reached, so follow each walk alone, as an orbit. It is home at a few early times, and
//! then at certain moments of every lap. The least common multiple of the first such times is right only for
//! a kind network; the Chinese remainder theorem is for all.
//!
//! Puzzle: Advent of Code 2023, day 8, by Eric Wastl.
//!
//! Input: a line of turns `L` and `R`, which repeats for ever, then lines `name = (left, right)`. Output: the
//! fewest steps from `AAA` to `ZZZ`, then the fewest after which walkers from all the names that end in `A` are
//! all on names that end in `Z`. Either may be `never`.
//!
//! Space: node × the place in the list of turns, unnumbered. Rule: take the turn.

use std::collections::BTreeMap;

use gridorbit::functional::TimeOverflowError;
use gridorbit::prelude::*;

/// Each name's left and right.
type Network<'a> = BTreeMap<&'a str, [&'a str; 2]>;

fn first_times(turns: &[usize], network: &Network) -> Result<[Option<u64>; 2], TimeOverflowError> {
    // A step on numbers compares no text.
    let names = Vec::from_iter(network.keys().copied());
    let number = |name| names.partition_point(|&it| it < name);
    let ways = Vec::from_iter(network.values().map(|ways| ways.map(number)));
    let step = |(at, place): (usize, usize)| {
        Some((ways[at][turns[place]], if place + 1 < turns.len() { place + 1 } else { 0 }))
    };
    let homes = |end| Vec::from_iter(names.iter().map(|name| name.ends_with(end)));
    let (is_zzz, ends_in_z) = (homes("ZZZ"), homes("Z"));
    let times = |start, is_home: &[bool]| {
        Orbit::new((number(start), 0), step).times(|&(at, _)| is_home[at])
    };
    let alone = network.contains_key("AAA").then(|| times("AAA", &is_zzz));
    let ghosts =
        names.iter().filter(|name| name.ends_with('A')).map(|start| times(start, &ends_in_z));
    Ok([alone.and_then(|times| times.first()), first_common_time(ghosts)?])
}

/// The name before `end`, and the scanner as it stands there, to blame if the name proves wrong.
fn name<'a>(line: &mut Scanner<'a>, end: &str) -> scan::Result<(&'a str, Scanner<'a>)> {
    let name = line.until(end)?;
    if name.len() != 3 || !name.bytes().all(|it| matches!(it, b'0'..=b'9' | b'A'..=b'Z')) {
        return Err(line.error("expected a name of three capitals or digits"));
    }
    Ok((name, line.clone()))
}

fn read_network<'a>(input: &mut Scanner<'a>) -> scan::Result<Network<'a>> {
    let mut network = Network::new();
    let ways = input.lines(|line| {
        let (from, here) = name(line, "=")?;
        if !line.until("(")?.is_empty() {
            return Err(line.error("expected `(`"));
        }
        let ways = [name(line, ",")?, name(line, ")")?];
        match network.insert(from, [ways[0].0, ways[1].0]) {
            Some(_) => Err(here.error(format!("`{from}` has a line already"))),
            None => Ok(ways),
        }
    })?;
    match ways.iter().flatten().find(|(to, _)| !network.contains_key(to)) {
        Some((to, there)) => Err(there.error(format!("`{to}` has no line of its own"))),
        None => Ok(network),
    }
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let turns = input.line(|line| line.symbols(|turn| "LR".find(turn)))?;
        let times = first_times(&turns, &read_network(input)?)?;
        Ok(times.map(|time| time.map_or("never".to_owned(), |time| time.to_string())))
    })
}
