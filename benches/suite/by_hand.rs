//! The plain loops that a user would write, given the same rule as the crate gets.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, VecDeque};
use std::hash::Hash;
use std::ops::Add;

use gridorbit::grid::Pos;
use rustc_hash::FxHashMap;

pub const UNREACHED: u32 = u32::MAX;

/// The distance of each state, by its `index`.
pub fn bfs<T: Copy, I: IntoIterator<Item = T>>(
    size: usize,
    index: impl Fn(T) -> usize,
    start: T,
    rule: impl Fn(T) -> I,
) -> Vec<u32> {
    let (mut distance, mut queue) = (vec![UNREACHED; size], VecDeque::from([start]));
    distance[index(start)] = 0;
    while let Some(from) = queue.pop_front() {
        let depth = distance[index(from)];
        for to in rule(from) {
            if distance[index(to)] == UNREACHED {
                distance[index(to)] = depth + 1;
                queue.push_back(to);
            }
        }
    }
    distance
}

/// The same on a flat array of cells, with no rule and no types.
pub fn flat_bfs(open: &[bool], rows: usize, cols: usize, start: Pos) -> Vec<u32> {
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

/// The distance of each state that is reached.
pub fn hashed_bfs<T: Copy + Eq + Hash, I: IntoIterator<Item = T>>(
    start: T,
    rule: impl Fn(T) -> I,
) -> FxHashMap<T, u32> {
    let (mut distance, mut queue) =
        (FxHashMap::from_iter([(start, 0u32)]), VecDeque::from([(start, 0)]));
    while let Some((from, depth)) = queue.pop_front() {
        for to in rule(from) {
            if let Entry::Vacant(slot) = distance.entry(to) {
                slot.insert(depth + 1);
                queue.push_back((to, depth + 1));
            }
        }
    }
    distance
}

/// Dijkstra with a ring of buckets, for costs from 1 to 31.
pub fn buckets<T: Copy, I: IntoIterator<Item = (T, u32)>>(
    size: usize,
    index: impl Fn(T) -> usize,
    start: T,
    rule: impl Fn(T) -> I,
) -> Vec<u32> {
    let (mut best, mut ring) = (vec![UNREACHED; size], <[Vec<T>; 32]>::default());
    let (mut now, mut idle) = (0, 0);
    best[index(start)] = 0;
    ring[0].push(start);
    while idle < 32 {
        let mut bucket = std::mem::take(&mut ring[now as usize % 32]);
        idle = if bucket.is_empty() { idle + 1 } else { 0 };
        for from in bucket.drain(..) {
            if best[index(from)] == now {
                for (to, cost) in rule(from) {
                    if now + cost < best[index(to)] {
                        best[index(to)] = now + cost;
                        ring[(now + cost) as usize % 32].push(to);
                    }
                }
            }
        }
        ring[now as usize % 32] = bucket;
        now += 1;
    }
    best
}

/// Dijkstra with a binary heap, for any costs. A state that is not reached keeps the cost `unreached`.
pub fn heap<
    T: Copy + Ord,
    C: Copy + Ord + Default + Add<Output = C>,
    I: IntoIterator<Item = (T, C)>,
>(
    size: usize,
    index: impl Fn(T) -> usize,
    start: T,
    rule: impl Fn(T) -> I,
    unreached: C,
) -> Vec<C> {
    let (mut best, mut heap) =
        (vec![unreached; size], BinaryHeap::from([(Reverse(C::default()), start)]));
    best[index(start)] = C::default();
    while let Some((Reverse(now), from)) = heap.pop() {
        if best[index(from)] == now {
            for (to, cost) in rule(from) {
                if now + cost < best[index(to)] {
                    best[index(to)] = now + cost;
                    heap.push((Reverse(now + cost), to));
                }
            }
        }
    }
    best
}

/// Flood fill with a stack. Returns the number of regions.
pub fn flood<T: Copy, I: IntoIterator<Item = T>>(
    size: usize,
    index: impl Fn(T) -> usize,
    seeds: impl Iterator<Item = T>,
    rule: impl Fn(T) -> I,
) -> usize {
    let (mut region, mut stack, mut count) = (vec![0u32; size], Vec::new(), 0);
    for seed in seeds {
        if region[index(seed)] == 0 {
            count += 1;
            region[index(seed)] = count;
            stack.push(seed);
        }
        while let Some(from) = stack.pop() {
            for to in rule(from) {
                if region[index(to)] == 0 {
                    region[index(to)] = count;
                    stack.push(to);
                }
            }
        }
    }
    count as usize
}
