use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;

use crate::program::{agrees_on, answers, assert_refused, refuses, run};

type Network = BTreeMap<String, [String; 2]>;

/// Steps until all are home, or all are where they have been at the same turn.
fn simulate(turns: &str, network: &Network, start: &str, home: &str) -> String {
    let mut walkers = network.keys().filter(|name| name.ends_with(start)).collect_vec();
    let mut seen = HashSet::new();
    for (time, (place, turn)) in turns.chars().enumerate().cycle().enumerate() {
        if walkers.is_empty() && start == "AAA" || !seen.insert((place, walkers.clone())) {
            break;
        } else if walkers.iter().all(|name| name.ends_with(home)) {
            return time.to_string();
        }
        walkers.iter_mut().for_each(|name| *name = &network[*name][usize::from(turn == 'R')]);
    }
    "never".to_owned()
}

fn text(turns: &str, network: &Network) -> String {
    let lines = network.iter().map(|(name, [left, right])| format!("{name} = ({left}, {right})\n"));
    format!("{turns}\n\n{}", String::from_iter(lines))
}

#[test]
fn agrees_with_simulation() {
    agrees_on(300, "ghosts", |rng| {
        let turns =
            String::from_iter((0..rng.usize(1..=4)).map(|_| if rng.bool() { 'L' } else { 'R' }));
        // Most ways go round a ring, so that walks have long cycles of different lengths.
        let mut network = Network::new();
        for ring in 0..rng.u8(1..=4) {
            let mut names = (0..rng.u8(1..=7))
                .map(|at| format!("{ring}{at}{}", rng.choice(['A', 'B', 'Z', 'Z']).unwrap()))
                .collect_vec();
            names.extend(
                ["AAA", "ZZZ"]
                    .map(String::from)
                    .into_iter()
                    .filter(|_| ring == 0 && rng.u8(..9) > 0),
            );
            rng.shuffle(&mut names);
            for (name, next) in names.iter().circular_tuple_windows() {
                let way = |()| {
                    if rng.u8(..5) > 0 { next } else { &names[rng.usize(..names.len())] }.clone()
                };
                network.insert(name.clone(), [(); 2].map(way));
            }
        }
        let times = [("AAA", "ZZZ"), ("A", "Z")]
            .map(|(start, home)| simulate(&turns, &network, start, home));
        (text(&turns, &network), Some(times.join("\n") + "\n"))
    });
}

#[test]
fn a_time_beyond_64_bits_is_an_error() {
    // Each walker is home just before it is back at its start.
    let rings = |primes: &[usize]| {
        let mut network = Network::new();
        for (ring, &prime) in ('B'..).zip(primes) {
            let inner = (0..prime - 2).map(|at| format!("{ring}{at:02}"));
            let names = [format!("{ring}XA")]
                .into_iter()
                .chain(inner)
                .chain([format!("{ring}XZ")])
                .collect_vec();
            let ways =
                |(name, next): (&String, &String)| (name.clone(), [next.clone(), next.clone()]);
            network.extend(names.iter().circular_tuple_windows().map(ways));
        }
        text("L", &network)
    };
    let primes = [53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101];
    let (fits, too_long) = (rings(&primes[..10]), rings(&primes));
    let product: u64 = primes[..10].iter().map(|&prime| prime as u64).product();
    assert_eq!(answers(run("ghosts", &[], &*fits), &fits), format!("never\n{}\n", product - 1));
    assert_refused(&run("ghosts", &[], &*too_long), "period is more than", &too_long);
}

#[test]
fn refuses_bad_input() {
    refuses(
        "ghosts",
        &[
            ("LX\n\nAAA = (AAA, AAA)\n", "line 1, column 2: expected `L` or `R`, found `X`"),
            (",\n\nAAA = (AAA, AAA)\n", "line 1, column 1: expected `L` or `R`, found `,`"),
            ("L\n\nAA = (AAA, AAA)\n", "line 3, column 1: expected a name"),
            ("L\n\nAAA = (AAA, aaa)\n", "line 3, column 13: expected a name"),
            ("L\n\nAAA = (AAA, AAA\n", "line 3, column 13: expected text and then `)`"),
            (
                "L\n\nAAA = (AAA, AAA)\nAAA = (AAA, AAA)\n",
                "line 4, column 1: `AAA` has a line already",
            ),
            ("L\n\nAAA = (AAA, BBB)\n", "line 3, column 13: `BBB` has no line"),
        ],
    );
}
