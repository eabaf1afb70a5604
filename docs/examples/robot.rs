//! The robot makes one move from each cell that it visits, whether its walk exits or loops. Walks
//! merge, so one decomposition of the board measures all of them in linear time.
//!
//! Puzzle: "Robot on the Board 2", Codeforces problem 1607F.
//!
//! Input: a case count; per case `rows cols` and rows of `L R U D`. Output: per case `row col moves`
//! for the first start that makes the most moves before leaving the board or meeting a cell again.
//!
//! Space: the cells. Rule: step the way that the cell points.

use std::cmp::Reverse;

use gridorbit::prelude::*;

fn longest_walk(board: &Grid<Dir>) -> (Pos, u64) {
    let graph = FunctionalGraph::new(board.cells(), |pos| board.step(pos, board[pos]));
    let walks = board.positions().map(|start| (start, graph.fate(start).distinct_states()));
    walks.max_by_key(|&(start, moves)| (moves, Reverse(start))).expect("a board has a cell")
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let letter = |symbol| Dir::from_char(symbol).filter(|dir| dir.letter() == symbol);
        let mut answers = Vec::new();
        for _ in 0..input.number("the number of cases", 1_u32..)? {
            let (rows, cols) = input.read()?;
            let (start, moves) = longest_walk(&input.grid(rows, cols, letter)?);
            answers.push((start.row + 1, start.col + 1, moves));
        }
        Ok(answers)
    })
}
