use itertools::Itertools;

use crate::program::{agrees, answers, refuses, run};

struct Flight {
    from: usize,
    to: usize,
    price: u64,
}

/// The price and the flights of every route that visits no city twice.
fn routes(flights: &[Flight], visited: &[usize], last: usize) -> Vec<(u64, usize)> {
    let here = visited[visited.len() - 1];
    if here == last {
        return vec![(0, visited.len() - 1)];
    }
    let onward = flights.iter().filter(|it| it.from == here && !visited.contains(&it.to));
    let after = |flight: &Flight| {
        let rests = routes(flights, &[visited, &[flight.to]].concat(), last);
        rests.into_iter().map(|(price, count)| (price + flight.price, count)).collect_vec()
    };
    onward.flat_map(after).collect()
}

#[test]
fn agrees_with_a_list_of_all_routes() {
    agrees("investigation", |rng| {
        let cities = rng.usize(1..=6);
        let mut flights = Vec::new();
        for _ in 0..rng.usize(..30) {
            let (from, to) = (rng.usize(1..=cities), rng.usize(1..=cities));
            flights.push(Flight {
                from,
                to,
                price: from.abs_diff(to) as u64 + rng.u64(..2).max((from == to).into()),
            });
        }
        let lines =
            flights.iter().map(|it| format!("{} {} {}\n", it.from, it.to, it.price)).join("");
        let best = routes(&flights, &[1], cities).into_iter().sorted().min_set_by_key(|it| it.0);
        let output = best.first().zip(best.last()).map(|((price, fewest), (_, most))| {
            format!("{price} {} {fewest} {most}\n", best.len())
        });
        (format!("{cities} {}\n{lines}", flights.len()), output)
    });
}

#[test]
fn doubled_flights_at_full_size_give_a_power_of_two() {
    let lines =
        (1..100_000).map(|city| format!("{city} {} 1000000000\n", city + 1).repeat(2)).join("");
    let count = (1..100_000).fold(1_u64, |count, _| 2 * count % 1_000_000_007);
    let output = run("investigation", &[], format!("100000 199998\n{lines}"));
    assert_eq!(answers(output, "a chain"), format!("99999000000000 {count} 99999 99999\n"));
}

#[test]
fn refuses_bad_input() {
    refuses(
        "investigation",
        &[
            ("2 1\n1 3 5\n", "line 2, column 3: expected a node (1, 2), found `3`"),
            ("2 1\n1 2 0\n", "expected a cost"),
            ("2 2\n1 2 5\n", "expected a node"),
            ("2 1\n2 1 5\n", "no route"),
        ],
    );
}
