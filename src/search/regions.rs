//! Connected components: flood from each seed that no earlier flood has covered.

use std::borrow::Borrow;
use std::fmt;

use super::AdmitAll;
use super::marks::Marks;
use super::paths::Recorder;
use super::wave::Wave;
use crate::space::{Groups, Moves, Numbered, Rule, SearchSpace, Stepping, Table};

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
/// As [`bfs`](super::bfs()).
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
    flood_each(space, seeds, |space, seed| space.try_to_queue(seed), Rule(rule))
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
    let Some(groups) = moves.partition_of_table() else {
        let seeds = moves.open_in_table();
        return flood_each(space, seeds, |_, seed| Ok(Numbered::bare(seed)), Table(&moves));
    };
    let (mut covered, mut ids) = (vec![false; space.table_len()], vec![0; space.table_len()]);
    for id in 0..groups.count() {
        for &member in groups.group(id) {
            (covered[member as usize], ids[member as usize]) = (true, id as u32);
        }
    }
    Regions { space, covered, ids, groups }
}

/// `locate` numbers a seed, or gives back one that is outside the space.
#[inline(always)]
#[track_caller]
fn flood_each<S: SearchSpace, Seed, M: Stepping<S>>(
    mut space: S,
    seeds: impl IntoIterator<Item = Seed>,
    locate: impl Fn(&mut S, Seed) -> Result<Numbered<M::Kept>, S::State>,
    mut moves: M,
) -> Regions<S> {
    let len = space.table_len();
    let mut wave = Wave::new(Vec::new(), Marks::new(len), vec![0; len]);
    let mut groups = Groups::new();
    for seed in seeds {
        let seed = match locate(&mut space, seed) {
            Ok(seed) => seed,
            Err(stray) => S::panic_at_stray(None, stray),
        };
        if wave.add::<S>(seed) {
            let id = groups.count() as u32;
            wave.advance(u32::MAX, |_| id, &mut space, &mut moves, &AdmitAll, &mut groups);
            groups.close_at(wave.passed());
        }
    }
    let (covered, ids) = wave.finish::<S>(&mut groups);
    Regions { space, covered: covered.flags, ids, groups }
}

/// Takes in the states of all regions, in visit order.
impl Recorder for Groups {
    #[inline]
    fn visit(&mut self, states: impl Iterator<Item = u32>) {
        self.numbers.extend(states);
    }
}

/// What [`regions`] found. The ids count from 0, in the order of each region's first seed.
#[derive(Clone)]
#[must_use]
pub struct Regions<S> {
    space: S,
    covered: Vec<bool>,
    ids: Vec<u32>,
    groups: Groups,
}

impl<S: SearchSpace> Regions<S> {
    /// The number of regions.
    #[must_use]
    pub fn count(&self) -> usize {
        self.groups.count()
    }

    /// The region with this id, if there is one.
    #[must_use]
    pub fn get(&self, id: usize) -> Option<Region<'_, S>> {
        (id < self.count()).then_some(Region { regions: self, id })
    }

    /// The region that holds `state`, or `None` if no seed reaches it.
    #[must_use]
    pub fn region_of(&self, state: impl Borrow<S::State>) -> Option<Region<'_, S>> {
        let index = self.space.find(state.borrow())? as usize;
        let is_covered = self.covered.get(index) == Some(&true);
        is_covered.then(|| Region { regions: self, id: self.ids[index] as usize })
    }

    /// Every region, in the order of their ids.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Region<'_, S>> {
        (0..self.count()).map(|id| Region { regions: self, id })
    }
}

impl<S: fmt::Debug> fmt::Debug for Regions<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Regions")
            .field("space", &self.space)
            .field("count", &self.groups.count())
            .finish_non_exhaustive()
    }
}

/// One of some [`Regions`].
pub struct Region<'a, S> {
    regions: &'a Regions<S>,
    id: usize,
}

impl<'a, S: SearchSpace> Region<'a, S> {
    /// Its id, below [`Regions::count`].
    #[must_use]
    pub fn id(self) -> usize {
        self.id
    }

    /// How many states it holds.
    #[must_use]
    pub fn size(self) -> usize {
        self.members().len()
    }

    /// Its states, from its first seed on. After [`regions`], they come in order of distance from it.
    pub fn members(self) -> impl ExactSizeIterator<Item = S::State> + use<'a, S> {
        let Regions { space, groups, .. } = self.regions;
        groups.group(self.id).iter().map(|&index| space.state(index))
    }
}

// Not derived, because a region can be copied and printed even if its space cannot.
impl<S> Copy for Region<'_, S> {}

impl<S> Clone for Region<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: SearchSpace> fmt::Debug for Region<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Region").field("id", &self.id).field("size", &self.size()).finish()
    }
}
