//! Hashed spaces that are large enough to be looked up in batches, or whose keys are awkward.

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use gridorbit::grid::Cells;
use gridorbit::prelude::*;

#[test]
fn a_large_hashed_search_finds_what_a_numbered_one_does() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let open = Grid::from_fn(400, 400, |_| rng.u8(..10) > 1);
    let rule = |pos| open.neighbours(pos).filter(|&next| open[next]);
    let sources = || open.find_all(true).step_by(40_000);
    let is_goal = |pos: Pos| pos.row > 390 && pos.col > 250;
    let hashed = Bfs::new(Hashed::new()).sources(sources()).run_until(rule, is_goal);
    let numbered = Bfs::new(Cells::new(400, 400)).sources(sources()).run_until(rule, is_goal);
    assert_eq!(hashed.goal(), numbered.goal());

    let hashed = Bfs::new(Hashed::new()).sources(sources()).run(rule);
    let numbered = Bfs::new(open.cells()).sources(sources()).run(rule);
    assert!(hashed.count() > 100_000);
    assert!(open.positions().all(|pos| hashed.distance(pos) == numbered.distance(pos)));

    let hashed = regions(Hashed::new(), open.find_all(true), rule);
    let numbered = regions(open.cells(), open.find_all(true), rule);
    assert_eq!(hashed.count(), numbered.count());
    assert!(hashed.iter().zip(numbered.iter()).all(|(a, b)| a.members().eq(b.members())));
}

#[test]
fn a_large_hashed_search_heeds_avoided_states_late_sources_and_a_limit() {
    let rng = &mut fastrand::Rng::with_seed(2);
    let open = Grid::from_fn(400, 400, |_| rng.u8(..10) > 1);
    let (rule, middle) = (|pos| open.neighbours(pos), Pos::new(200, 200));
    let walls = || open.find_all(false);
    let mut hashed = Bfs::new(Hashed::new()).avoid(walls()).sources([middle]).limit(190).start();
    let mut numbered = Bfs::new(open.cells()).avoid(walls()).sources([middle]).limit(190).start();
    for late in open.positions().step_by(797).take(200) {
        assert_eq!(hashed.advance(rule), numbered.advance(rule));
        hashed.add_sources([late]);
        numbered.add_sources([late]);
        assert!(hashed.frontier().eq(numbered.frontier()));
    }
    assert!(hashed.depth() == 190 && hashed.distances().count() > 50_000);
}

thread_local! {
    static HASHES: Cell<u64> = const { Cell::new(0) };
    static COMPARISONS: Cell<u64> = const { Cell::new(0) };
}

/// Two words that count how often they are hashed and compared.
#[derive(Clone, Copy, Eq)]
struct Key(u64, u64);

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        HASHES.set(HASHES.get() + 1);
        (self.0, self.1).hash(state);
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        COMPARISONS.set(COMPARISONS.get() + 1);
        (self.0, self.1) == (other.0, other.1)
    }
}

#[test]
fn keys_spread_out_in_whichever_bits_they_differ() {
    for shift in (0..=48).step_by(4) {
        let layouts: [&dyn Fn(u64) -> Key; 3] =
            [&|n| Key(n << shift, 0), &|n| Key(0, n << shift), &|n| {
                Key((n / 256) << (shift + 8), (n % 256) << (shift + 8))
            }];
        for layout in layouts {
            let search = bfs(Hashed::new(), (0..1 << 15).map(layout), |_| None);
            assert_eq!(search.count(), 1 << 15);
            let mistakes = COMPARISONS.take();
            assert!(mistakes < 1 << 12, "{mistakes} comparisons at shift {shift}");
        }
    }
}

#[test]
fn a_step_costs_one_hash() {
    let search = bfs(Hashed::new(), [Key(0, 0)], |_| (0..300).map(|n| Key(n, 0)));
    let for_growing = HASHES.take() - 300 * 300;
    assert!(search.count() == 300 && for_growing < 2 * 300, "{for_growing}");
}
