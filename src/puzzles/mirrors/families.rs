//! Generated inputs. No path in a random maze is long, so most families are built to have one.
//!
//! A diagonal mirror is an edge between two corners of its cell. Call a corner *even* if its row
//! and column add up to an even number. If the edges between even corners form a tree, one ray runs
//! all the way round it, and so meets nearly every cell.

use super::Mirror::{self, Backslash, Horizontal, Slash, Vertical};
use super::{Mirrors, Query};
use crate::grid::{Dir, Grid, Pos, Pose};
use crate::puzzles::recipe::Dice;
use crate::puzzles::{PuzzleError, Recipe};

choices! {
    /// The kinds of [`Mirrors`] maze that can be generated. The first four come in any size, and the
    /// others from 4 × 4 up.
    Family: fn(usize, usize, &mut Dice) -> Grid<Mirror> {
        /// All four mirrors at random: short paths
        Random = "random" => |rows, cols, dice| dice.noise(rows, cols, &[Slash, Backslash, Horizontal, Vertical]),
        /// The two diagonal mirrors at random: paths of every length
        Diagonals = "diagonals" => |rows, cols, dice| dice.noise(rows, cols, &[Slash, Backslash]),
        /// Horizontal mirrors only: straight runs and two-step cycles
        Dashes = "dashes" => |rows, cols, _| Grid::filled(rows, cols, Horizontal),
        /// A tiling in which a ray passes along a mirror that reflects it later
        PassAndReflect = "pass-and-reflect" => pass_and_reflect,
        /// One chain down and up every column
        Serpentine = "serpentine" => serpentine,
        /// One cycle round a random tree
        TreeCycle = "tree-cycle" => tree,
        /// A chain round a comb, which changes row at nearly every step
        CombChain = "comb-chain" => |rows, cols, _| with_corner(comb(rows, cols), &[Backslash]),
        /// A chain round a random tree and back again: the longest
        TreeRetrace = "tree-retrace" => |rows, cols, dice| with_corner(tree(rows, cols, dice), &[Horizontal]),
        /// A cycle round a comb and back again
        CombRetraceCycle = "comb-retrace-cycle" => |rows, cols, _| with_corner(comb(rows, cols), &[Vertical; 2]),
    }
}

pub(super) fn generate(family: Family, recipe: Recipe) -> Result<Mirrors, PuzzleError> {
    let any_size = [Family::Random, Family::Diagonals, Family::Dashes, Family::PassAndReflect];
    let mut dice = recipe.dice(if any_size.contains(&family) { 1 } else { 4 })?;
    let maze = family.function()(recipe.rows, recipe.cols, &mut dice);
    let query = |_| Query { ray: Pose::new(dice.pos(&maze), dice.pick(&Dir::ALL)) };
    let queries = (0..recipe.queries).map(query).collect();
    Ok(Mirrors { maze, queries })
}

fn pass_and_reflect(rows: usize, cols: usize, _: &mut Dice) -> Grid<Mirror> {
    let tile = [[Slash, Horizontal, Vertical], [Backslash, Slash, Slash]];
    Grid::from_fn(rows, cols, |pos| tile[pos.row % 2][pos.col % 3])
}

fn serpentine(rows: usize, cols: usize, _: &mut Dice) -> Grid<Mirror> {
    let is_end = |pos: Pos| pos.row == 0 || pos.row == rows - 1;
    Grid::from_fn(
        rows,
        cols,
        |pos| if is_end(pos) { [Backslash, Slash][pos.col % 2] } else { Vertical },
    )
}

/// The diagonal that joins the cell's even corners if it is `in_tree`, and otherwise the odd ones.
fn diagonal(pos: Pos, in_tree: bool) -> Mirror {
    if (pos.row + pos.col).is_multiple_of(2) == in_tree { Backslash } else { Slash }
}

fn comb(rows: usize, cols: usize) -> Grid<Mirror> {
    Grid::from_fn(rows, cols, |pos @ Pos { row, col }| {
        let is_inner = (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col);
        let is_spine_or_tooth = row == 1 || col % 2 == 1 || (col == cols - 2 && row % 2 == 1);
        diagonal(pos, is_inner && is_spine_or_tooth)
    })
}

/// Kruskal's algorithm on the inner cells in random order.
fn tree(rows: usize, cols: usize, dice: &mut Dice) -> Grid<Mirror> {
    let mut maze = Grid::from_fn(rows, cols, |pos| diagonal(pos, false));
    let mut inner: Vec<Pos> = maze.positions().filter(|&pos| !maze.on_border(pos)).collect();
    dice.shuffle(&mut inner);

    let mut leaders = Grid::from_fn(rows, cols, |corner| corner);
    for pos @ Pos { row, col } in inner {
        let odd = (row + col) % 2;
        let top = leader(&mut leaders, Pos::new(row, col + odd));
        let bottom = leader(&mut leaders, Pos::new(row + 1, col + 1 - odd));
        if top != bottom {
            leaders[top] = bottom;
            maze[pos] = diagonal(pos, true);
        }
    }
    maze
}

/// The corner that stands for all those joined to `corner`.
fn leader(leaders: &mut Grid<Pos>, mut corner: Pos) -> Pos {
    while leaders[corner] != corner {
        let grandparent = leaders[leaders[corner]];
        leaders[corner] = grandparent;
        corner = grandparent;
    }
    corner
}

/// Puts `mirrors` down the left edge from the top, which opens or reverses the long cycle.
fn with_corner(mut maze: Grid<Mirror>, mirrors: &[Mirror]) -> Grid<Mirror> {
    for (row, &mirror) in mirrors.iter().enumerate() {
        maze[Pos::new(row, 0)] = mirror;
    }
    maze
}
