//! What a breadth-first search lends to a fast path, and what it gets back.

use super::numbering::Numbered;

/// A wave that nothing watches step by step. A fast path may advance it by any number of whole
/// levels, and leaves each in any order.
#[derive(Debug)]
pub struct Flood<'a, Kept = ()> {
    /// The newest level, which is flagged but not stamped.
    pub front: &'a mut Vec<Numbered<Kept>>,
    /// The number of that level, which may not pass `stop`.
    pub depth: &'a mut u32,
    pub stop: u32,
    /// The flags of all that must not be entered: what has been reached, and what is avoided.
    pub reached: &'a mut [bool],
    /// The level of each state behind the front.
    pub stamps: &'a mut [u32],
}

/// One level of such a wave, to be expanded in order.
#[derive(Debug)]
pub struct Level<'a, Kept = ()> {
    /// The level is `queue[start..]`, and the next one goes behind it.
    pub queue: &'a mut Vec<Numbered<Kept>>,
    pub start: usize,
    pub reached: &'a mut Vec<bool>,
    pub stamps: &'a mut Vec<u32>,
    /// What the states of the level get in `stamps`.
    pub stamp: u32,
}
