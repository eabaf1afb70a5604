//! A bare-bones grid, so that the brute forces share no code with the library.

use std::collections::BTreeMap;
use std::fmt;

use fastrand::Rng;
use itertools::iproduct;

/// A row and a column, or a move in them.
pub type Cell = (i32, i32);

pub const UP: Cell = (-1, 0);
pub const RIGHT: Cell = (0, 1);
pub const DOWN: Cell = (1, 0);
pub const LEFT: Cell = (0, -1);

pub fn add(cell: Cell, by: Cell) -> Cell {
    (cell.0 + by.0, cell.1 + by.1)
}

pub fn around(cell: Cell) -> [Cell; 4] {
    [UP, RIGHT, DOWN, LEFT].map(|by| add(cell, by))
}

#[derive(Clone, PartialEq)]
pub struct Board {
    pub rows: i32,
    pub cols: i32,
    pub cells: BTreeMap<Cell, char>,
}

impl Board {
    /// Sides of up to `max`, and two cells at least. Repeat a symbol to make it likelier.
    pub fn random(rng: &mut Rng, max: i32, symbols: &str) -> Self {
        let rows = rng.i32(1..=max);
        let cols = rng.i32(if rows == 1 { 2 } else { 1 }..=max);
        let mut symbol = || rng.choice(symbols.as_bytes()).copied().unwrap().into();
        let cells = iproduct!(0..rows, 0..cols).map(|cell| (cell, symbol())).collect();
        Self { rows, cols, cells }
    }

    /// Writes each symbol into a random cell of its own.
    pub fn place<const N: usize>(&mut self, rng: &mut Rng, symbols: [char; N]) -> [Cell; N] {
        let mut free: Vec<_> = self.cells.keys().copied().collect();
        symbols.map(|symbol| {
            let cell = free.swap_remove(rng.usize(..free.len()));
            self.cells.insert(cell, symbol);
            cell
        })
    }

    pub fn get(&self, cell: Cell) -> Option<char> {
        self.cells.get(&cell).copied()
    }

    /// The cells that hold any of `symbols`, in reading order.
    pub fn find(&self, symbols: &str) -> impl Iterator<Item = Cell> {
        self.cells.keys().copied().filter(|cell| symbols.contains(self.cells[cell]))
    }

    /// Each border cell with a heading into it from outside: from the north, east, south, west.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Cell)> {
        iproduct!([DOWN, LEFT, UP, RIGHT], self.cells.keys())
            .filter(|&(dir, &cell)| self.get(add(cell, (-dir.0, -dir.1))).is_none())
            .map(|(dir, &cell)| (cell, dir))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.rows).try_for_each(|row| {
            writeln!(f, "{}", String::from_iter((0..self.cols).map(|col| self.cells[&(row, col)])))
        })
    }
}
