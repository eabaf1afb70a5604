//! Everywhere that you could be is one set, and so is each wind. In a minute the winds shift, your set
//! spreads, and what they cover is taken out of it. If all five sets ever repeat, there is no route.
//!
//! Puzzle: Advent of Code 2022, day 24, by Eric Wastl.
//!
//! Input: rows of `.` and blizzards `^ v < >`, walled with `#` but for a gap at the top (start) and
//! one at the bottom (goal). Output: the least time to the goal, then for goal, start, goal.
//!
//! Space: five sets of the valley's cells, unnumbered. Rule: step or wait, into a cell that is calm.

use gridorbit::prelude::*;

/// The time of arrival at each gap after the first, in a `map` with its walls.
pub(crate) fn arrival_times(map: &Grid<char>, gaps: [Pos; 4]) -> Result<Vec<usize>, String> {
    let valley = map.sub_grid(1..map.rows() - 1, 1..map.cols() - 1);
    let beside = |gap: Pos| Pos::new(gap.row.clamp(1, valley.rows()) - 1, gap.col - 1);
    let wind_at = |time: usize, dir: Dir| {
        (valley.set_of(|&cell| cell == dir.arrow()).wrapping_shift(dir.times(time)), dir)
    };

    // Waiting in a gap is safe, so you can set out at any time, and it never hurts to arrive early.
    let (mut time, mut arrivals) = (0, Vec::new());
    for (&from, &to) in gaps.iter().zip(&gaps[1..]) {
        let start = (StateSet::new(valley.cells()), Dir::ALL.map(|dir| wind_at(time, dir)));
        let crossing = Orbit::new(start, |(you, winds)| {
            let winds = winds.map(|(wind, dir)| (wind.wrapping_shift(dir), dir));
            let mut next = you.spread(FOUR);
            next.insert(beside(from));
            winds.iter().for_each(|(wind, _)| next -= wind);
            (!you.contains(beside(to))).then_some((next, winds))
        });
        let Fate::Exits { steps } = crossing.fate() else {
            return Err(format!("no route leads to {}", place(to)));
        };
        time += steps as usize + 1;
        arrivals.push(time);
    }
    Ok(arrivals)
}

fn place(pos: Pos) -> String {
    format!("row {}, column {}", pos.row + 1, pos.col + 1)
}

/// Checks the walls, and finds the start and the goal.
fn gaps(map: &Grid<char>) -> Result<(Pos, Pos), String> {
    if map.rows() < 3 || map.cols() < 3 {
        return Err("a valley needs at least 3 rows and 3 columns".into());
    }
    let gap = |row, side| {
        let mut between_corners = (1..map.cols() - 1).map(|col| Pos::new(row, col));
        between_corners.find(|&pos| map[pos] == '.').ok_or(format!("the {side} wall has no gap"))
    };
    let (start, goal) = (gap(0, "top")?, gap(map.rows() - 1, "bottom")?);
    let needs_wall = |pos| map.on_border(pos) && pos != start && pos != goal;
    match map.positions().find(|&pos| needs_wall(pos) != (map[pos] == '#')) {
        Some(pos) if needs_wall(pos) => Err(format!("{}: expected a wall", place(pos))),
        Some(pos) => Err(format!("{}: a wall inside the valley", place(pos))),
        None => Ok((start, goal)),
    }
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let map = input.bare_grid(one_of(".#^v<>"))?;
        let (start, goal) = gaps(&map)?;
        let times = arrival_times(&map, [start, goal, start, goal])?;
        Ok([times[0], times[2]])
    })
}
