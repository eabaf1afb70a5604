//! Hexagons need no geometry of their own. In axial coordinates they are the points of the plane,
//! a walk is the sum of its steps, and only the neighbourhood differs from that of squares.
//!
//! Puzzle: Advent of Code 2020, day 24, by Eric Wastl.
//!
//! Input: lines of steps `e se sw w nw ne`, with nothing between them. Each line flips the tile to
//! which it leads from the origin. Output: the black tiles, then the same after 100 rounds.
//!
//! Space: all sets of points, unnumbered. Rule: a tile is black next if two of its six neighbours
//! are, or if it and one of them are.

use gridorbit::prelude::*;

fn destination(walk: &str) -> Option<Point<2>> {
    // Every step ends in one of these two letters.
    walk.split_inclusive(['e', 'w']).map(HexDir::from_name).sum()
}

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let mut black = PointSet::new();
        for tile in input.lines(|line| line.parse("steps e, se, sw, w, nw or ne", destination))? {
            black.toggle(tile);
        }
        let at_first = black.len();
        for _ in 0..100 {
            black = black.step(HEX, |is_black, count| count == 2 || is_black && count == 1);
        }
        Ok([at_first, black.len()])
    })
}
