use itertools::Itertools;

use crate::program::{agrees, answers, refuses, run};

#[test]
fn agrees_with_a_list_of_all_orders() {
    agrees("courses", |rng| {
        let courses = rng.usize(1..=6);
        let mut hidden = (1..=courses).collect_vec();
        rng.shuffle(&mut hidden);
        let mut rules = Vec::new();
        for _ in 0..rng.usize(..9) {
            let (a, b) = (rng.usize(..courses), rng.usize(..courses));
            // Now and then one goes against the hidden order, and may close a cycle.
            rules.extend((a < b || rng.u8(..9) == 0).then_some((hidden[a], hidden[b])));
        }
        let times = |order: &Vec<usize>| {
            (1..=courses).map(|course| order.iter().position(|&it| it == course)).collect_vec()
        };
        let obeys =
            |order: &_| rules.iter().all(|&(a, b)| times(order)[a - 1] < times(order)[b - 1]);
        let best = (1..=courses).permutations(courses).filter(obeys).min_by_key(times);
        let lines = rules.iter().map(|(a, b)| format!("{a} {b}\n")).join("");
        (format!("{courses} {}\n{lines}", rules.len()), best.map(|it| it.iter().join(" ") + "\n"))
    });
}

#[test]
fn a_chain_at_full_size() {
    let lines = (1..100_000).map(|course| format!("{} {course}\n", course + 1).repeat(2)).join("");
    let output = answers(run("courses", &[], format!("100000 199998\n{lines}")), "a chain");
    assert!(output == (1..=100_000).rev().join(" ") + "\n");
}

#[test]
fn refuses_bad_input() {
    refuses(
        "courses",
        &[
            ("4 4\n1 2\n2 3\n3 4\n4 2\n", "there is a cycle: 2 → 3 → 4 → 2"),
            ("2 1\n2 2\n", "there is a cycle: 2 → 2"),
            ("5 2\n1 2\n0 1\n", "line 3, column 1: expected a node (1, 2, …, 5), found `0`"),
            ("2 1\n1 2 7\n", "line 2, column 5: expected the end of the input"),
        ],
    );
}
