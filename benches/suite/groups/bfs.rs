//! The distance of every cell from the centre of a grid, numbered and hashed.

use gridorbit::prelude::*;
use gridorbit::race::Race;
use pathfinding::prelude::bfs_reach;
use petgraph::graph::NodeIndex;
use petgraph::visit::Walker;

use crate::by_hand::{self, UNREACHED};
use crate::grids::{Floor, SHAPES, SIZES, centre, numbering, open_neighbours};
use crate::harness::Suite;
use crate::tuned;

pub fn run(suite: &mut Suite) {
    for (shape, generate) in SHAPES {
        let race = || Race::new(move |cells, seed| Floor::new(generate(cells, seed)));
        suite.race(&format!("BFS/{shape}"), SIZES, numbered(race()));
        suite.race(&format!("BFS to a goal/{shape}"), SIZES, to_a_goal(race()));
        suite.race(&format!("BFS on Hashed/{shape}"), SIZES, hashed(race()));
    }
}

fn numbered(race: Race<'_, Floor, Reached>) -> Race<'_, Floor, Reached> {
    let from_table =
        |_: &Floor, table: Vec<u32>| Reached::of(table.into_iter().filter(|&it| it != UNREACHED));
    let from_one = |_: &Floor, table: Vec<u32>| {
        Reached::of(table.into_iter().filter_map(|it| it.checked_sub(1)))
    };
    race.entry_with(
        "by hand, same rule",
        |Floor { open, flat, .. }| {
            by_hand::bfs(flat.len(), numbering(open), centre(open), |pos| {
                open_neighbours(open, pos)
            })
        },
        from_table,
    )
    .entry_with(
        "by hand, flat arrays",
        |Floor { open, flat, .. }| by_hand::flat_bfs(flat, open.rows(), open.cols(), centre(open)),
        from_table,
    )
    .entry_with(
        "ours, walls in the rule",
        |Floor { open, .. }| bfs(open.cells(), [centre(open)], |pos| open_neighbours(open, pos)),
        |_, wave| Reached::of(wave.iter().map(|visit| visit.distance)),
    )
    .entry_with(
        "ours, walls avoided",
        |Floor { open, .. }| {
            let search = Bfs::new(open.cells()).sources([centre(open)]).avoid(open.find_all(false));
            search.run(|pos| open.neighbours(pos))
        },
        |_, wave| Reached::of(wave.iter().map(|visit| visit.distance)),
    )
    .entry_with(
        "ours, by a neighbourhood",
        |Floor { open, .. }| {
            let search = Bfs::new(open.cells()).sources([centre(open)]);
            search.run_on(open.moves(FOUR, |&is_open| is_open))
        },
        |_, wave| Reached::of(wave.iter().map(|visit| visit.distance)),
    )
    .entry_with(
        "tuned, offsets",
        |Floor { open, .. }| tuned::offsets(open, &[centre(open)]),
        from_one,
    )
    .entry_with(
        "tuned, bit tiles",
        |Floor { open, .. }| tuned::tiles(open, &[centre(open)]),
        from_one,
    )
    .entry("petgraph Bfs", |Floor { open, graph, .. }| {
        let start = NodeIndex::new(numbering(open)(centre(open)));
        Reached::only(petgraph::visit::Bfs::new(graph, start).iter(graph).count())
    })
    .entry("pathfinding bfs_reach", by_pathfinding)
}

/// No wall is ever reached, so each search tests every cell that it comes to.
fn to_a_goal(race: Race<'_, Floor, Reached>) -> Race<'_, Floor, Reached> {
    let search = |open: &Grid<bool>| Bfs::new(open.cells()).sources([centre(open)]).with_paths();
    race.entry("ours, with paths", move |Floor { open, .. }| {
        let wave = search(open).run_until(|pos| open_neighbours(open, pos), |pos| !open[pos]);
        Reached::only(wave.count())
    })
    .entry("ours, with paths, by a neighbourhood", move |Floor { open, .. }| {
        let wave = search(open).run_on_until(open.moves(FOUR, |&it| it), |pos| !open[pos]);
        Reached::only(wave.count())
    })
    .entry_with(
        "by hand, with no goal or paths",
        |Floor { open, flat, .. }| {
            by_hand::bfs(flat.len(), numbering(open), centre(open), |pos| {
                open_neighbours(open, pos)
            })
        },
        |_, table| Reached::of(table.into_iter().filter(|&it| it != UNREACHED)),
    )
}

fn hashed(race: Race<'_, Floor, Reached>) -> Race<'_, Floor, Reached> {
    race.entry_with(
        "by hand",
        |Floor { open, .. }| by_hand::hashed_bfs(centre(open), |pos| open_neighbours(open, pos)),
        |_, distances| Reached::of(distances.into_values()),
    )
    .entry_with(
        "ours",
        |Floor { open, .. }| bfs(Hashed::new(), [centre(open)], |pos| open_neighbours(open, pos)),
        |_, wave| Reached::of(wave.iter().map(|visit| visit.distance)),
    )
    .entry("pathfinding bfs_reach", by_pathfinding)
}

fn by_pathfinding(Floor { open, .. }: &Floor) -> Reached {
    Reached::only(bfs_reach(centre(open), |&pos| open_neighbours(open, pos)).count())
}

/// What is compared. The libraries' fastest calls visit the cells, and give no distances.
struct Reached {
    cells: usize,
    total_distance: Option<u64>,
}

impl Reached {
    fn of(distances: impl Iterator<Item: Into<u64>>) -> Self {
        let (cells, total) =
            distances.fold((0, 0), |(cells, total), it| (cells + 1, total + it.into()));
        Self { cells, total_distance: Some(total) }
    }

    fn only(cells: usize) -> Self {
        Self { cells, total_distance: None }
    }
}

impl PartialEq for Reached {
    fn eq(&self, other: &Self) -> bool {
        let totals = self.total_distance.zip(other.total_distance);
        self.cells == other.cells && totals.is_none_or(|(own, others)| own == others)
    }
}
