//! What is left to do depends on where the cursor is and on how much has been typed, so both go
//! into the state. That makes up to 25 million states, in levels that are often a few states wide.
//!
//! Puzzle: "Keyboarding", problem F of the ICPC World Finals 2015.
//!
//! Input: `rows cols`, rows of capitals, digits, `-` and `*`, then a text of such characters
//! without `*`. Equal characters form one key, and the cursor starts at the top left. Output: the
//! fewest presses that type the text and then `*`.
//!
//! Space: characters typed × the cells. Rule: an arrow jumps to the first cell of another key in
//! its direction, if there is one, and select types the key under the cursor.

use gridorbit::prelude::*;

fn fewest_presses(keys: &Grid<char>, text: &[char]) -> Option<u64> {
    let jump = |pos, dir| keys.ray(pos, dir).find(|&next| keys[next] != keys[pos]);
    let arrows = |pos| Dir::ALL.map(|dir| jump(pos, dir).unwrap_or(pos));
    let jumps = Grid::from_fn(keys.rows(), keys.cols(), arrows);
    let press = |(typed, pos): (usize, Pos)| {
        let select = (typed + usize::from(keys[pos] == text[typed]), pos);
        let [up, right, down, left] = jumps[pos].map(|next| (typed, next));
        [up, right, down, left, select]
    };
    let search = Bfs::new((0..text.len() + 1, keys.cells())).sources([(0, Pos::new(0, 0))]);
    let done = search.run_until(press, |(typed, _)| typed == text.len()).goal()?;
    Some(done.distance)
}

fn main() -> std::process::ExitCode {
    let letter = |symbol: char| matches!(symbol, 'A'..='Z' | '0'..='9' | '-').then_some(symbol);
    scan::run(|input| {
        let rows = input.number("the number of rows", 1..=50)?;
        let cols = input.number("the number of columns", 1..=50)?;
        let keys = input.grid(rows, cols, |key| letter(key).or((key == '*').then_some(key)))?;
        let mut text = input.line(|line| line.symbols(letter))?;
        if text.len() > 10_000 {
            return Err(input.error("the text is longer than 10000 characters").into());
        }
        text.push('*');
        Ok(fewest_presses(&keys, &text).ok_or("the text cannot be typed on these keys")?)
    })
}
