//! The three kinds of direction, and the places that they move.

use gridorbit::grid::{Dir8, Dir8s, Dirs};
use gridorbit::lattice::{HexDir, HexDirs, Point};
use gridorbit::prelude::*;
use gridorbit::scan::Scanner;

use crate::support::harness::assert_panics;

macro_rules! behaves_as_a_direction {
    ($test:ident, $Dir:ident, $space:expr) => {
        #[test]
        fn $test() {
            assert!($space.states().eq($Dir::ALL));
            assert_panics("not below the size", || $space.state_at($Dir::ALL.len()));
            for (number, dir) in $Dir::ALL.into_iter().enumerate() {
                assert_eq!($space.index_of(dir), Some(number));
                let thrice: Point<2> = [dir; 3].into_iter().sum();
                assert_eq!(
                    [dir * 3, dir.times(3), dir.opposite() * -3].map(Point::from),
                    [thrice; 3]
                );
                for name in [dir.name().to_lowercase(), dir.name().to_uppercase()] {
                    assert_eq!($Dir::from_name(&name), Some(dir));
                    assert_eq!(Scanner::new(&name).read(), Ok(dir));
                }
            }
            assert_eq!($Dir::from_name("nn"), None);
            let error = Scanner::new("\n nn").read::<$Dir>().unwrap_err().to_string();
            assert!(error.starts_with("line 2, column 2: expected a direction: "), "{error}");
            assert_panics("", || $Dir::ALL[0].times(usize::MAX));
        }
    };
}

behaves_as_a_direction!(four, Dir, Dirs);
behaves_as_a_direction!(eight, Dir8, Dir8s);
behaves_as_a_direction!(six, HexDir, HexDirs);

#[test]
fn directions_move_positions_offsets_and_points_alike() {
    let (pos, by) = (Pos::new(2, 7), Offset::new(2, 7));
    assert_eq!((pos - Dir::Up, pos - Dir8::DownLeft), (Pos::new(3, 7), Pos::new(1, 8)));
    assert_eq!((by + Dir::Up, by + Dir8::DownLeft), (Offset::new(1, 7), Offset::new(3, 6)));
    assert_eq!((Dir::Up * 3, Dir8::DownLeft * 2), (Offset::new(-3, 0), Offset::new(2, -2)));
    assert_eq!(Point::from(pos) - Dir::Up, (pos - Dir::Up).into());

    assert_panics("leads to no position", || Pos::new(0, 3) - Dir::Down);
    assert_panics("overflows", || Offset::new(isize::MAX, 0) + Dir::Down);
    assert_panics("overflows", || Dir::Up * isize::MIN);
}
