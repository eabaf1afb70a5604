//! Generated inputs. A random grid blinks nearly everywhere at once, so the others make waves.

use super::{Colour, Life, Query};
use crate::grid::{Grid, Pos};
use crate::puzzles::recipe::Dice;
use crate::puzzles::{PuzzleError, Recipe};

choices! {
    /// The kinds of [`Life`] grid that can be generated, at any size.
    Family: fn(usize, usize, &mut Dice) -> Grid<Colour> {
        /// Random colours: nearly every cell is a source
        Random = "random" => |rows, cols, dice| dice.noise(rows, cols, &[Colour::White, Colour::Black]),
        /// A checkerboard, which never changes
        Frozen = "frozen" => |rows, cols, _| Grid::from_fn(rows, cols, checker),
        /// A checkerboard with one corner flipped: the longest wave
        Corner = "corner" => |rows, cols, _| flawed(rows, cols, |_| [Pos::new(0, 0)]),
        /// A checkerboard with up to twenty cells flipped: waves that collide
        Specks = "specks" => |rows, cols, dice| flawed::<20>(rows, cols, |grid| std::array::from_fn(|_| dice.pos(grid))),
    }
}

pub(super) fn generate(family: Family, recipe: Recipe) -> Result<Life, PuzzleError> {
    let mut dice = recipe.dice(1)?;
    let grid = family.function()(recipe.rows, recipe.cols, &mut dice);
    // Half of the times fall while a wave may still be spreading, and half long after.
    let horizons = [(recipe.rows + recipe.cols) as u64, 10_u64.pow(18)];
    let query = |_| {
        let horizon = dice.pick(&horizons);
        Query { pos: dice.pos(&grid), time: dice.up_to(horizon) }
    };
    let queries = (0..recipe.queries).map(query).collect();
    Ok(Life { grid, queries })
}

fn checker(pos: Pos) -> Colour {
    Colour::White.flipped((pos.row + pos.col) as u64)
}

fn flawed<const N: usize>(
    rows: usize,
    cols: usize,
    flaws: impl FnOnce(&Grid<Colour>) -> [Pos; N],
) -> Grid<Colour> {
    let mut grid = Grid::from_fn(rows, cols, checker);
    for pos in flaws(&grid) {
        grid[pos] = checker(pos).flipped(1);
    }
    grid
}
