//! The baselines: BFS as one would write it on flat arrays, plainly and then with every trick.

use std::collections::VecDeque;
use std::hint::select_unpredictable;

use gridorbit::grid::Pos;

pub const UNREACHED: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

pub fn plain(open: &[bool], rows: usize, cols: usize, start: Pos) -> Vec<u32> {
    let mut distances = vec![UNREACHED; rows * cols];
    distances[start.row * cols + start.col] = 0;
    let mut queue = VecDeque::from([(start.row, start.col)]);
    while let Some((row, col)) = queue.pop_front() {
        let distance = distances[row * cols + col] + 1;
        let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (row, col) in [(above, col), (row, col + 1), (row + 1, col), (row, left)] {
            if row < rows
                && col < cols
                && open[row * cols + col]
                && distances[row * cols + col] == UNREACHED
            {
                distances[row * cols + col] = distance;
                queue.push_back((row, col));
            }
        }
    }
    distances
}

/// A border of walls replaces the edge checks, and the loop has no branch on the data.
/// The result has the border too: see [`padded_distance`].
pub fn padded(open: &[bool], rows: usize, cols: usize, start: Pos) -> Vec<u32> {
    let width = cols + 2;
    let mut distances = vec![WALL; (rows + 2) * width];
    for (padded, row) in distances.chunks_mut(width).skip(1).zip(open.chunks(cols)) {
        for (distance, &open) in padded[1..].iter_mut().zip(row) {
            *distance = if open { UNREACHED } else { WALL };
        }
    }
    let mut queue = vec![0; rows * cols + 1];
    queue[0] = ((start.row + 1) * width + start.col + 1) as u32;
    distances[queue[0] as usize] = 0;
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let at = queue[head] as usize;
        let distance = distances[at] + 1;
        for next in [at - width, at + 1, at + width, at - 1] {
            let fresh = distances[next] == UNREACHED;
            distances[next] = select_unpredictable(fresh, distance, distances[next]);
            queue[tail] = next as u32;
            tail += usize::from(fresh);
        }
        head += 1;
    }
    distances
}

pub fn padded_distance(distances: &[u32], cols: usize, pos: Pos) -> Option<u64> {
    let distance = distances[(pos.row + 1) * (cols + 2) + pos.col + 1];
    (distance < WALL).then_some(distance.into())
}
