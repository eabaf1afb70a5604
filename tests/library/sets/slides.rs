//! Slides, against a look at each cell of the ray.

use fastrand::Rng;
use gridorbit::grid::{Cells, Slides};
use gridorbit::prelude::*;
use itertools::iproduct;

use super::shapes::{Case, assert_holds, cases};
use crate::support::harness::assert_panics;

#[test]
fn every_ray_before_and_after_changes() {
    let rng = &mut Rng::with_seed(1);
    for Case { cells, set, mut members } in cases(6).filter(|case| case.cells.size() > 0) {
        let mut slides = Slides::new(set);
        for _ in 0..3 {
            let starts = cells.positions().step_by(1 + cells.size() / 200);
            for (pos, dir) in iproduct!(starts, Dir::ALL) {
                let first = cells.ray(pos, dir).find(|to| members.contains(to));
                let end = cells.ray(pos, dir).take_while(|to| !members.contains(to)).last();
                assert_eq!(slides.first(pos, dir), first, "{cells:?}: {pos:?}, {dir:?}");
                assert_eq!(slides.slide(pos, dir), end.unwrap_or(pos));
            }
            for _ in 0..cells.size().div_ceil(50) {
                let [a, b] = [(); 2].map(|()| cells.state_at(rng.usize(..cells.size())));
                assert_eq!(slides.insert(a), members.insert(a));
                assert_eq!(slides.remove(b), members.remove(&b));
            }
        }
        assert_eq!(slides, Slides::new(slides.obstacles().clone()));
        assert_holds(slides.obstacles(), members);
    }
}

#[test]
fn outside_the_grid() {
    let (mut slides, stray) = (Slides::new(StateSet::full(Cells::new(2, 3))), Pos::new(0, 3));
    assert!(!slides.remove(stray));
    assert_panics("outside the 2 × 3 grid", || slides.slide(stray, Dir::Left));
    assert_panics("outside the 2 × 3 grid", || slides.insert(stray));
}
