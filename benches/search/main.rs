//! The searches, beside `pathfinding`, petgraph and hand-written loops.

#[path = "../common/mod.rs"]
mod common;

mod by_hand;
mod grids;
mod many_starts;
mod unweighted;
mod weighted;

use std::time::Duration;

fn main() {
    let mut criterion = common::criterion(Duration::from_secs(1));
    for (kind, open) in
        [("open", grids::open()), ("walled", grids::walled(25)), ("maze", grids::maze())]
    {
        unweighted::breadth_first(&mut criterion, kind, &open);
    }
    weighted::whole_map(&mut criterion);
    weighted::short_trips(&mut criterion);
    many_starts::islands(&mut criterion);
    many_starts::beams(&mut criterion);
}
