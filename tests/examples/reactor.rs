use itertools::Itertools;

use crate::program::{agrees, refuses};

type Links = Vec<(&'static str, Vec<&'static str>)>;

fn paths(links: &Links, from: &'static str) -> Vec<Vec<&'static str>> {
    if from == "out" {
        return vec![vec![from]];
    }
    let targets = links.iter().filter(|link| link.0 == from).flat_map(|link| &link.1);
    targets.flat_map(|to| paths(links, to)).map(|rest| [vec![from], rest].concat()).collect()
}

#[test]
fn agrees_with_a_list_of_all_paths() {
    agrees("reactor", |rng| {
        let mut names = vec!["you", "dac", "fft", "a", "bb", "ccc", "ddd"];
        rng.shuffle(&mut names);
        names.truncate(rng.usize(5..=7));
        let names = [vec!["svr"], names, vec!["out"]].concat();
        let mut links = Links::new();
        for (place, &name) in names[..names.len() - 1].iter().enumerate() {
            links.push((
                name,
                names[place + 1..].iter().copied().filter(|_| rng.u8(..4) > 0).collect(),
            ));
        }
        rng.shuffle(&mut links);

        let passes_both = |path: &&Vec<_>| path.contains(&"dac") && path.contains(&"fft");
        let second = paths(&links, "svr").iter().filter(passes_both).count();
        let input = links.iter().map(|(name, targets)| format!("{name}: {}\n", targets.join(" ")));
        (input.collect(), Some(format!("{}\n{second}\n", paths(&links, "you").len())))
    });
}

#[test]
fn refuses_bad_input() {
    let doubling = (0..64).map(|n| format!("n{n}: n{0} n{0}\n", n + 1)).join("");
    refuses(
        "reactor",
        &[
            ("you out\n", "line 1"),
            ("you: a\nyou: out\n", "line 2, column 1: expected one new name"),
            ("you: a b: out\n", "expected a name"),
            ("you: a\na: you, out\n", r#"a cycle: ("you", 0) → ("a", 0) → ("you", 0)"#),
            (&format!("you: n0\n{doubling}n64: out\n"), "does not fit"),
        ],
    );
}
