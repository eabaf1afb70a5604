//! Connected components: flood from each seed that no earlier flood has covered.

use super::result::Regions;
use super::tiles;
use crate::search::bfs::{FastPath, Stride};
use crate::search::expand::Expand;
use crate::search::record::Recorder;
use crate::search::{Bfs, BfsStepper, Distances, Record};
use crate::space::{Groups, Moves, Partition, Rule, SearchSpace, Table};

/// The regions that hold `seeds`, where `rule` leads from a state to its neighbours.
///
/// The rule must be symmetric: if it leads from `a` to `b`, it leads back. If it is not, a state
/// belongs to the region of the first seed that reaches it.
///
/// # Complexity
/// O(seeds + steps tried) time, beside zeroed tables of 5 bytes for each state of the space. It also
/// keeps 4 bytes for each state reached, and for each region of more than one.
///
/// # Panics
/// As [`bfs`](crate::search::bfs()).
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let garden: Grid<char> = "aab.\nabbc".parse()?;
/// let alike = |pos| garden.neighbours_where(pos, |next| garden[next] == garden[pos]);
/// let planted = garden.iter().filter_map(|(pos, &plant)| (plant != '.').then_some(pos));
/// let beds = regions(garden.cells(), planted, alike);
///
/// assert!(beds.iter().map(|bed| bed.size()).eq([3, 3, 1]));
/// assert_eq!(beds.region_of(Pos::new(1, 1)).unwrap().id(), 1);
/// assert!(beds.region_of(Pos::new(0, 3)).is_none());
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
#[inline(never)]
#[track_caller]
pub fn regions<S: SearchSpace, I: IntoIterator<Item = S::State>>(
    space: S,
    seeds: impl IntoIterator<Item = S::State>,
    rule: impl FnMut(S::State) -> I,
) -> Regions<S> {
    flood_each(space, seeds, |space, seed| space.try_number(seed), Rule(rule))
}

/// The [`regions`] of every state that is not a wall, by a table of `moves`. Their ids follow the
/// order of the space, and each lists its lowest-numbered state first.
///
/// # Complexity
/// As [`regions`], with every state as a seed.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let chart: Grid<char> = "#..#\n.#.#".parse()?;
/// let is_land = |&cell: &char| cell == '#';
/// assert_eq!(regions_on(chart.moves(FOUR, is_land)).count(), 3);
/// assert_eq!(regions_on(chart.moves(EIGHT, is_land)).count(), 2);
/// assert_eq!(regions_on(chart.moves(EIGHT.wrapping(), is_land)).count(), 1);
/// # Ok::<(), gridorbit::grid::ParseGridError>(())
/// ```
pub fn regions_on<S: SearchSpace, C>(moves: impl Moves<S, C>) -> Regions<S> {
    let space = moves.space_of_table();
    let partition = match moves.plane_of_table() {
        Some(plane) => Partition::new(vec![0; space.table_len()], tiles::regions(plane), space),
        None => return flood_each(space, moves.open_in_table(), |_, seed| Ok(seed), Table(&moves)),
    };
    Regions { partition }
}

/// One search makes all the floods, so each finds the earlier regions taken. `number` numbers a
/// seed, or gives back one that is outside the space.
#[inline(always)]
#[track_caller]
fn flood_each<S: SearchSpace, Seed>(
    space: S,
    seeds: impl IntoIterator<Item = Seed>,
    number: impl Fn(&mut S, Seed) -> Result<u32, S::State>,
    mut rule: impl Expand<BfsStepper<S, Groups>> + FastPath<S>,
) -> Regions<S> {
    let mut search = Bfs::new(space).with_record(Groups::new()).start();
    for seed in seeds {
        let seed = match number(&mut search.found.space, seed) {
            Ok(seed) => seed,
            Err(stray) => S::panic_at_stray(None, stray),
        };
        if search.add_source(seed) {
            while search.advance_by(&mut rule, Stride::OneLevel) {}
            search.found.record.close();
            // Or the depths of two billion regions could add up to the greatest.
            search.found.metric.levels.depth = 0;
        }
    }
    let Distances { space, metric, record: members, .. } = search.finish();
    let marks = metric.levels.into_inner().marks.table;
    Regions { partition: Partition::new(marks, members, space) }
}

impl Record for Groups {}

/// Takes in the states of all regions, in visit order.
impl Recorder for Groups {
    const WATCHES_STEPS: bool = true;

    #[inline]
    fn visit(&mut self, state: u32) {
        self.numbers.push(state);
    }
}
