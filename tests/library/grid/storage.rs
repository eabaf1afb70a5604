//! Building a grid, and reading and writing its cells.

use std::hash::{DefaultHasher, Hash, Hasher};

use gridorbit::lattice::Field;
use gridorbit::prelude::*;
use gridorbit::race::{Race, every_grid};
use itertools::Itertools;

use crate::support::harness::assert_panics;

fn letters() -> Grid<char> {
    "aba\ncab".parse().unwrap()
}

#[test]
fn the_constructors_fill_in_reading_order() {
    let mut symbols = "abacab".chars();
    assert_eq!(Grid::from_vec(2, 3, symbols.clone().collect()), Some(letters()));
    assert_eq!(Grid::from_fn(2, 3, |_| symbols.next().unwrap()), letters());
    assert_eq!(Grid::filled(2, 3, '.').to_string(), "...\n...");
}

#[test]
fn the_constructors_refuse_an_impossible_shape() {
    assert_eq!(Grid::from_vec(2, 3, vec![0; 5]), None);
    // This product wraps to 0, the length of the list.
    assert_eq!(Grid::<u8>::from_vec(usize::MAX / 2 + 1, 2, Vec::new()), None);

    let message = "a 65536 × 65536 grid is too large to number: the limit is 4294967294 cells";
    assert_panics(message, || Grid::filled(65_536, 65_536, 0));
    assert_panics(message, || Grid::from_fn(65_536, 65_536, |_| 0));
}

#[test]
fn cells_can_be_written_one_by_one_or_by_the_row() {
    let mut grid = letters();
    grid[Pos::new(0, 1)] = 'x';
    *grid.get_mut(Pos::new(0, 2)).unwrap() = 'y';
    grid.row_mut(1).reverse();
    assert_eq!(grid.to_string(), "axy\nbac");
}

#[test]
fn a_column_out_of_range_never_lands_in_the_next_row() {
    let (mut grid, beyond) = (letters(), Pos::new(0, 3));
    assert_eq!(grid.get(beyond), None);
    assert_eq!(grid.get_mut(beyond), None);
    assert_panics("Pos { row: 0, col: 3 } is outside the 2 × 3 grid", || grid[beyond]);
    assert_panics("Pos { row: 0, col: 3 } is outside the 2 × 3 grid", || grid[beyond] = 'x');
    assert_panics("row 2 is outside a grid of 2 rows", || grid.row(2));
}

#[test]
fn values_are_found_in_reading_order() {
    let grid = letters();
    assert_eq!(grid.find('b'), Some(Pos::new(0, 1)));
    assert_eq!(grid.find('z'), None);
    assert!(grid.find_all('a').eq([Pos::new(0, 0), Pos::new(0, 2), Pos::new(1, 1)]));
}

#[test]
fn finding_agrees_with_a_scan_on_grids_of_several_words() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (cols, kinds) in (1..=70).zip([1, 2, 30].into_iter().cycle()) {
        let grid = Grid::from_fn(3, cols, |_| rng.u8(..kinds));
        assert!(grid.find_all(0).eq(grid.positions().filter(|&pos| grid[pos] == 0)), "{grid}");
    }
}

#[test]
fn iterating_pairs_each_position_with_its_value() {
    let grid = Grid::from_fn(2, 3, |pos| pos);
    assert_eq!(grid.iter().filter(|&(pos, &value)| pos == value && grid.contains(pos)).count(), 6);
    assert!(!grid.contains(Pos::new(0, 3)) && !grid.contains(Pos::new(2, 0)));
}

#[test]
fn rotating_makes_the_left_column_the_top_row() {
    assert_eq!(letters().rotated_right().to_string(), "ca\nab\nba");
    assert_eq!(Grid::filled(0, 3, '.').rotated_right(), Grid::filled(3, 0, '.'));
}

#[test]
fn format_options_apply_to_each_cell() {
    let codes = letters().map(|&letter| letter as u32 + 1);
    assert_eq!(format!("{codes:4}"), "  98  99  98\n 100  98  99");
}

#[test]
fn cells_can_be_written_by_the_column_or_all_at_once() {
    let mut grid = letters();
    assert_eq!(String::from_iter(grid.column(2).rev()), "ba");
    grid.column_mut(0).zip("xy".chars()).for_each(|(cell, symbol)| *cell = symbol);
    grid.swap(Pos::new(0, 0), Pos::new(1, 2));
    grid.iter_mut()
        .filter(|(pos, _)| pos.row == 0)
        .for_each(|(_, cell)| cell.make_ascii_uppercase());
    grid.values_mut().rotate_left(1);
    assert_eq!(String::from_iter(grid.values()), "BAyaxB");

    assert_eq!(Grid::filled(0, 3, '.').column(2).len(), 0);
    assert_panics("column 3 is outside a grid of 3 columns", || grid.column(3).count());
    assert_panics("is outside the 2 × 3 grid", || grid.swap(Pos::new(0, 0), Pos::new(0, 3)));
}

#[test]
fn copies_are_turned_flipped_padded_and_cut() {
    let grid: Grid<char> = "abc\ndef".parse().unwrap();
    assert_eq!(grid.rotated_left().to_string(), "cf\nbe\nad");
    assert_eq!(grid.transposed().to_string(), "ad\nbe\ncf");
    assert_eq!(grid.flipped_up_down().to_string(), "def\nabc");
    assert_eq!(grid.flipped_left_right().to_string(), "cba\nfed");
    assert_eq!(grid.padded(1, '.').to_string(), ".....\n.abc.\n.def.\n.....");
    assert_eq!(grid.sub_grid(0..2, 1..3).to_string(), "bc\nef");
    assert_eq!(grid.sub_grid(2..2, 0..3).padded(2, '.'), Grid::filled(4, 7, '.'));

    assert_panics("0..2 × 1..4 is no part of the 2 × 3 grid", || grid.sub_grid(0..2, 1..4));
    assert_panics("too large to number", || grid.padded(usize::MAX, '.'));
}

#[test]
fn a_grid_is_rendered_with_any_symbols() {
    assert_eq!(letters().render(|&cell| if cell == 'a' { "[]" } else { ".." }), "[]..[]\n..[]..");
}

#[test]
fn debug_shows_the_rows() {
    let rows = "Grid(2 × 3) [['a', 'b', 'a'], ['c', 'a', 'b']]";
    assert_eq!(format!("{:?}", letters()), rows);
    let lines = "Grid(2 × 3) [\n    ['a', 'b', 'a'],\n    ['c', 'a', 'b'],\n]";
    assert_eq!(format!("{:#?}", letters()), lines);
    assert_eq!(format!("{:?}", Grid::filled(4, 0, 0)), "Grid(4 × 0) []");
    let spaces = (letters().cells(), letters().poses());
    assert_eq!(format!("{spaces:?}"), "(Cells(2 × 3), Poses(2 × 3))");

    let race = Race::new(|_, _| letters()).oracle("a", |_| 1).entry("b", |_| 2);
    assert!(race.check([1], 1).unwrap_err().to_string().contains(rows));
}

#[test]
fn small_cells_reach_a_hasher_in_bulk() {
    struct Writes(u64);

    impl Hasher for Writes {
        fn write(&mut self, _: &[u8]) {
            self.0 += 1;
        }

        fn finish(&self) -> u64 {
            self.0
        }
    }

    fn assert_bulk(cell: impl Hash + Clone) {
        let (grid, mut writes) = (Grid::filled(100, 100, cell), Writes(0));
        (&grid, Field::from(grid.clone())).hash(&mut writes);
        assert!(writes.finish() < 100, "{}", writes.finish());
    }
    assert_bulk(true);
    assert_bulk('#');
    assert_bulk(Some(Dir::Up));
}

#[test]
fn different_grids_hash_differently() {
    fn assert_distinct<T: Hash + Clone>(values: &[T]) {
        let hash = |grid: Grid<T>| {
            let mut hasher = DefaultHasher::new();
            grid.hash(&mut hasher);
            hasher.finish()
        };
        let changed = |at| Grid::from_fn(1, 600, |pos| values[usize::from(pos.col == at)].clone());
        assert!(every_grid(values, 4).chain((0..600).map(changed)).map(hash).all_unique());
    }
    assert_distinct(&[None, Some(false), Some(true)]);
    assert_distinct(&[None, Some(Dir::Up), Some(Dir::Right), Some(Dir::Left)]);
    assert_distinct(&['.', '\u{12e}', '\u{1002e}']);
    assert_distinct(&[[0_u8, 1], [1, 0], [0, 0]]);
    assert_distinct(&["a", "", "aa"]);
}

/// It ignores any width that it is asked for.
struct Heedless(i32);

impl std::fmt::Display for Heedless {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.0)
    }
}

#[test]
fn cells_wider_than_one_symbol_are_set_apart() {
    let row = |values: &[i32]| Grid::from_vec(1, values.len(), values.to_vec()).unwrap();
    assert_eq!([[1, 23], [12, 3], [1, 2]].map(|it| row(&it).to_string()), ["1 23", "12 3", "12"]);

    let table = Grid::from_vec(2, 2, vec![1, -23, 40, 5]).unwrap();
    let field = gridorbit::lattice::Field::from(table.clone());
    for text in
        [table.to_string(), table.render(|&it| it), field.to_string(), field.render(|&it| it)]
    {
        assert_eq!(text, " 1 -23\n40   5");
    }
    assert_eq!(format!("{table:4}"), "   1 -23\n  40   5");
    assert_eq!(format!("{table:3}"), "  1 -23\n 40   5");
    assert_eq!(format!("{:2}|{0:02}", row(&[1, 2])), " 1 2|01 02");
    assert_eq!(format!("{:.1}", table.map(|&it| f64::from(it) / 3.0)), " 0.3 -7.7\n13.3  1.7");
    assert_eq!(row(&[0, 1]).map(|&it| ["", "é"][it as usize]).to_string(), " é");
    let heedless = row(&[1, 23]).map(|&it| Heedless(it));
    assert_eq!(format!("{heedless:3}"), "1 23");
    assert_eq!(row(&[0, 1]).render(|&it| ["..", "\x1b[1m#"][it as usize]), "..\x1b[1m#");
}
