//! Each primitive on a chain of four million states, with a small stack.

use gridorbit::paths::strong_components;
use gridorbit::prelude::*;
use gridorbit::search::{contract, contract_corridors};

use crate::support::harness::on_a_small_stack;

const LAST: u32 = 4_000_000;

fn up(n: u32) -> Option<u32> {
    (n < LAST).then(|| n + 1)
}

fn round(n: u32) -> Option<u32> {
    up(n).or(Some(0))
}

#[test]
#[ignore = "slow"]
fn components_and_reach() {
    on_a_small_stack(|| {
        assert_eq!(strong_components(0..=LAST, [0], up).count(), 4_000_001);
        assert_eq!(strong_components(0..=LAST, [0], round).count(), 1);
        let steps =
            Reach::new(0..=LAST, [0], up).distinct_step_labels(0..LAST, |from, _| Some(from));
        assert_eq!(steps, [4_000_000]);
    });
}

#[test]
#[ignore = "slow"]
fn orders_and_acyclic_folds() {
    on_a_small_stack(|| {
        let chain = || Acyclic::new(0..=LAST, [0], up);
        assert!(chain().order().unwrap().into_iter().eq(0..=LAST));
        assert_eq!(chain().count_paths(|_| true), Ok(4_000_001));
        assert_eq!(chain().fold_paths(|_| Some(0), |rest, _| rest + 1, u32::max), Ok(Some(LAST)));
        let cycle = Acyclic::new(0..=LAST, [0], round).order().unwrap_err();
        assert_eq!(cycle.states().len(), 4_000_001);
    });
}

#[test]
#[ignore = "slow"]
fn best_paths() {
    on_a_small_stack(|| {
        let search = Bfs::new(0..=LAST).sources([0]).with_all_paths().run(up);
        assert_eq!(search.count_best_paths([LAST]), Ok(1));
        assert_eq!(search.fold_best_paths([LAST], |_| 0, |n, _| n + 1, u32::min), Ok(Some(LAST)));
        assert!(search.best_paths([LAST]).map(|path| path.len()).eq([4_000_001]));
        assert_eq!((search.equidistant(), search.nearest_sources(LAST)), (vec![], vec![0]));
    });
}

#[test]
#[ignore = "slow"]
fn simple_paths() {
    on_a_small_stack(|| {
        let chain = || SimplePaths::new(0..=LAST, [0], up);
        assert_eq!(chain().to(LAST).count(), 1);
        // Every step sets a new record.
        assert!(chain().longest_to_any(|_| true).unwrap().states.into_iter().eq(0..=LAST));
    });
}

#[test]
#[ignore = "slow"]
fn contraction() {
    on_a_small_stack(|| {
        let ends = contract(0..=LAST, [0, LAST], up);
        assert!(ends.expand(&[0, LAST]).unwrap().into_iter().eq(0..=LAST));
        let ends = contract_corridors(0..=LAST, [0, LAST], up);
        assert_eq!(ends.longest_simple_path(0, LAST).unwrap().length, 4_000_000);
    });
}
