use fastrand::Rng;
use itertools::Itertools;

use crate::program::{agrees, answers, refuses, run};

type Edge = (usize, usize, u64);

fn text(nodes: usize, edges: &[Edge], start: usize, goal: usize) -> String {
    let lines = edges.iter().map(|(from, to, cost)| format!("{from} {to} {cost}\n")).join("");
    format!("{nodes} {} {start} {goal}\n{lines}", edges.len())
}

/// The cost and the nodes of every path that enters no node twice.
fn paths(edges: &[Edge], so_far: (u64, Vec<usize>), goal: usize) -> Vec<(u64, Vec<usize>)> {
    let (cost, nodes) = &so_far;
    if nodes.last() == Some(&goal) {
        return vec![so_far];
    }
    let onward = edges.iter().filter(|it| nodes.last() == Some(&it.0) && !nodes.contains(&it.1));
    onward.flat_map(|it| paths(edges, (cost + it.2, [nodes, &[it.1][..]].concat()), goal)).collect()
}

#[test]
fn agrees_with_a_list_of_all_paths() {
    agrees("route", |rng| {
        let nodes = rng.usize(1..=7);
        // Different powers of two leave one best path.
        let mut costs = (0..rng.u32(..22)).map(|bit| 1 << bit).collect_vec();
        rng.shuffle(&mut costs);
        let mut node = || rng.usize(..nodes);
        let edges = costs.into_iter().map(|cost| (node(), node(), cost)).collect_vec();
        let (start, goal) = (node(), node());
        let output = match paths(&edges, (0, vec![start]), goal).into_iter().min() {
            None => "-1\n".to_owned(),
            Some((cost, path)) => {
                let steps = path.windows(2).map(|step| format!("{} {}\n", step[0], step[1]));
                format!("{cost} {}\n{}", path.len() - 1, String::from_iter(steps))
            }
        };
        (text(nodes, &edges, start, goal), Some(output))
    });
}

#[test]
fn a_path_through_free_cycles_enters_no_node_twice() {
    let (nodes, rng) = (3000, &mut Rng::with_seed(1));
    let ring = (0..nodes).map(|at| (at, (at + 1) % nodes, 0)).collect_vec();
    let others = (0..9000).map(|_| (rng.usize(..nodes), rng.usize(..nodes), rng.u64(..2)));
    let edges = [ring, others.collect()].concat();
    let output = answers(run("route", &[], text(nodes, &edges, 7, 6)), "free cycles");
    let pair = |line: &str| line.split(' ').map(|it| it.parse().unwrap()).collect_tuple().unwrap();
    let lines: Vec<(usize, usize)> = output.lines().map(pair).collect();
    let (head, steps) = lines.split_first().unwrap();
    assert_eq!((*head, steps[0].0, steps[steps.len() - 1].1), ((0, steps.len()), 7, 6));
    assert!(steps.iter().all(|&(from, to)| edges.contains(&(from, to, 0))));
    assert!(steps.windows(2).all(|two| two[0].1 == two[1].0));
    assert!(steps.iter().map(|step| step.0).all_unique());
}

#[test]
fn refuses_bad_input() {
    refuses(
        "route",
        &[
            ("2 1 0 2\n0 1 5\n", "line 1, column 7: expected a node (0, 1), found `2`"),
            (
                "9 2 0 1\n0 1 5\n9 1 5\n",
                "line 3, column 1: expected a node (0, 1, …, 8), found `9`",
            ),
            ("2 1 0 1\n0 1 -5\n", "line 2, column 5: expected a cost"),
            ("2 2 0 1\n0 1 5\n", "found the end of the input"),
        ],
    );
}
