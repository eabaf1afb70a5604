//! A run need not pass a cell that is no further from the start than its own first cell, because a
//! run from there gets at least as far, as soon. So each cell is passed once in each direction,
//! however long the runs are.
//!
//! Puzzle: "Olya and Energy Drinks", Codeforces problem 877D.
//!
//! Input: `rows cols k`, rows of `.` and `#` (wall), then a start and a goal as `row col row col`.
//! Output: the fewest straight runs of 1 to k cells that lead there, or `-1`.
//!
//! Space: the cells. Rule: push the cells of each ray, up to a wall or one that is as near.

use gridorbit::prelude::*;

fn fewest_runs(is_open: &Grid<bool>, longest: usize, start: Pos, goal: Pos) -> Option<u64> {
    let runs = Bfs::new(is_open.cells()).sources([start]).run_with_until(
        |from, next| {
            for dir in Dir::ALL {
                for to in is_open.ray(from, dir).take(longest) {
                    if !is_open[to] || next.distance(to).is_some_and(|runs| runs <= next.depth()) {
                        break;
                    }
                    next.push(to);
                }
            }
        },
        |pos| pos == goal,
    );
    runs.distance(goal)
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let (rows, cols) = input.read()?;
        let longest = input.number("the longest run", 1..)?;
        let is_open = input.grid(rows, cols, |cell| ".#".contains(cell).then_some(cell == '.'))?;
        let mut open_cell = || match input.pos(&is_open)? {
            pos if is_open[pos] => Ok(pos),
            _ => Err(input.error("this cell is a wall")),
        };
        Ok(fewest_runs(&is_open, longest, open_cell()?, open_cell()?))
    })
}
