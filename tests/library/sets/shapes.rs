//! The sets on which every operation is tried, each beside a `BTreeSet` of its members.

use std::collections::BTreeSet;

use fastrand::Rng;
use gridorbit::grid::Cells;
use gridorbit::prelude::*;
use itertools::iproduct;

pub struct Case {
    pub cells: Cells,
    pub set: StateSet<Cells>,
    pub members: BTreeSet<Pos>,
}

impl Case {
    pub fn new(cells: Cells, mut is_member: impl FnMut(Pos) -> bool) -> Self {
        let grid = Grid::from_fn(cells.rows(), cells.cols(), &mut is_member);
        let members = cells.positions().filter(|&pos| grid[pos]).collect();
        Self { cells, set: grid.set_of(|&is_member| is_member), members }
    }

    pub fn random(cells: Cells, rng: &mut Rng) -> Self {
        let percent = [1, 30, 50, 90, 100][rng.usize(..5)];
        Self::new(cells, |_| rng.u8(..100) < percent)
    }
}

/// Every set of every grid with at most six cells, and seeded ones with sides round multiples of 8 and 64.
pub fn cases(seed: u64) -> impl Iterator<Item = Case> {
    let tiny = iproduct!(0..=6, 0..=6).filter(|(rows, cols)| rows * cols <= 6);
    let tiny = tiny.flat_map(|(rows, cols)| {
        (0..1_u32 << (rows * cols)).map(move |bits| {
            Case::new(Cells::new(rows, cols), |pos| bits >> (pos.row * cols + pos.col) & 1 == 1)
        })
    });
    let (sides, mut rng) = ([1, 2, 7, 8, 9, 63, 64, 65, 127, 128, 129], Rng::with_seed(seed));
    let larger = iproduct!(sides, sides).filter(|(rows, cols)| rows * cols < 4300);
    let larger = larger.chain([(1, 1000), (1000, 1), (3, 700), (700, 3)]);
    tiny.chain(larger.map(move |(rows, cols)| Case::random(Cells::new(rows, cols), &mut rng)))
}

/// Equality looks at whole words, so this also finds bits that are set beyond the last cell.
#[track_caller]
pub fn assert_holds(set: &StateSet<Cells>, members: impl IntoIterator<Item = Pos>) {
    let (cells, members) = (*set.space(), BTreeSet::from_iter(members));
    assert!(set.iter().eq(members.iter().copied()), "on {cells:?}: {set:?} is not {members:?}");
    assert_eq!(*set, StateSet::from_states(cells, members));
}
