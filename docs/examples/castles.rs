//! Each player is a search that stops when the turn ends, and goes on from its frontier in the next.
//! All of them take cells from one map.
//!
//! Puzzle: "Kilani and the Game", Codeforces problem 1105D.
//!
//! Input: `rows cols players`, each player's speed, and rows of `.`, `#` (wall) and the players'
//! digits. In turn, a player takes every `.` within that many steps of their cells, through other `.`.
//! Output: on one line, how many cells each has when none can move.
//!
//! Space: the cells, once for each player. Rule: step to a neighbour that is still empty, and take it.

use gridorbit::prelude::*;

fn cells_owned(mut map: Grid<u8>, speeds: &[u32]) -> Vec<usize> {
    let cells = map.cells();
    let start = |(digit, _)| Bfs::new(cells).sources(map.find_all(digit)).start();
    let mut players = Vec::from_iter((b'1'..).zip(speeds).map(start));
    while players.iter().any(|player| player.frontier().len() > 0) {
        for (player, &speed) in players.iter_mut().zip(speeds) {
            for _ in 0..speed {
                let has_grown = player.advance_with(|from, next| {
                    for to in cells.neighbours(from) {
                        if map[to] == b'.' {
                            map[to] = b'#';
                            next.push(to);
                        }
                    }
                });
                if !has_grown {
                    break;
                }
            }
        }
    }
    players.into_iter().map(|player| player.finish().count()).collect()
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let (rows, cols) = input.read()?;
        let players: u8 = input.number("the number of players", 1..=9)?;
        let speeds = input.repeat(players.into(), |input| input.number("a speed", 1..))?;
        let is_cell = |byte: &u8| b".#".contains(byte) || (b'1'..=b'0' + players).contains(byte);
        let map = input.grid(rows, cols, |symbol| u8::try_from(symbol).ok().filter(is_cell))?;
        Ok(spaced(cells_owned(map, &speeds)))
    })
}
