use std::collections::BTreeSet;

use crate::board::{Board, Cell, DOWN, LEFT, RIGHT, UP, add, around};
use crate::program::{agrees, answers, refuses, run};

/// Moves every blizzard, and tracks everywhere that you could be. The gaps are outside `valley`.
fn trips(valley: &Board, start: Cell, goal: Cell) -> Option<String> {
    let mut winds = Vec::new();
    for (symbol, dir) in [("^", UP), ("v", DOWN), ("<", LEFT), (">", RIGHT)] {
        winds.extend(valley.find(symbol).map(|cell| (cell, dir)));
    }
    let mut leg = |from, to| {
        let mut you = BTreeSet::from([from]);
        // No best route is longer than the number of pairs of a cell and a weather.
        (1..=(valley.cells.len() + 2).pow(2)).find(|_| {
            you.extend(you.clone().into_iter().flat_map(around));
            you.retain(|&cell| cell == start || cell == goal || valley.get(cell).is_some());
            for (cell, dir) in &mut winds {
                let (row, col) = add(*cell, *dir);
                *cell = (row.rem_euclid(valley.rows), col.rem_euclid(valley.cols));
                you.remove(cell);
            }
            you.contains(&to)
        })
    };
    let there = leg(start, goal)?;
    Some(format!("{there}\n{}\n", there + leg(goal, start)? + leg(start, goal)?))
}

#[test]
fn agrees_with_simulation() {
    agrees("blizzards", |rng| {
        let valley = Board::random(rng, 6, "....^v<>");
        let (start, goal) = (rng.i32(0..valley.cols), rng.i32(0..valley.cols));
        let wall = |gap| {
            String::from_iter((-1..=valley.cols).map(|col| if col == gap { '.' } else { '#' }))
        };
        let rows = String::from_iter(valley.to_string().lines().map(|row| format!("#{row}#\n")));
        let input = format!("{}\n{rows}{}\n", wall(start), wall(goal));
        (input, trips(&valley, (-1, start), (valley.rows, goal)))
    });
}

/// With no wind, each crossing is 300 + 299 steps. A search of phase × cell would have 8 billion states.
#[test]
fn the_period_of_the_weather_is_no_limit() {
    let (wall, rows) = ("#".repeat(300), format!("#{}#\n", ".".repeat(300)).repeat(299));
    let valley = format!("#.{wall}\n{rows}{wall}.#\n");
    assert_eq!(answers(run("blizzards", &[], valley), ""), "599\n1797\n");
}

#[test]
fn refuses_bad_input() {
    refuses(
        "blizzards",
        &[
            ("#.#\n#.#\n", "at least 3 rows"),
            ("###\n#.#\n#.#\n", "the top wall has no gap"),
            ("#.#\n#.#\n#v#\n", "the bottom wall has no gap"),
            ("#..#\n#..#\n#.##\n", "row 1, column 3: expected a wall"),
            ("#.##\n#.##\n#.##\n", "row 2, column 3: a wall inside"),
            (
                "#.#\n#x#\n#.#\n",
                "line 2, column 2: expected `#`, `.`, `<`, `>`, `^` or `v`, found `x`",
            ),
            ("#.#\n#>#\n#.#\n", "no route leads to row 3, column 2"),
        ],
    );
}
