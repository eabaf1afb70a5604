//! What a [`StateSet`] can do on a box: shift, spread and step.

use std::borrow::Borrow;
use std::fmt::{self, Display};

use super::shift::shift;
use super::tally::Tally;
use super::tally_of_eight::tally_of_eight;
use crate::lattice::geometry::{
    BoxSpace, Displacement, EIGHT, Move, Neighbourhood, Point, Shape, keep_lines, write_members,
};
use crate::space::{Bits, StateSet};

/// For a set of cells, or of the points of a box.
impl<S> StateSet<S> {
    /// Every member moved `by` a direction, an offset or a point. Those that leave the box are lost.
    ///
    /// # Panics
    /// If cells are moved by a [`HexDir`](crate::lattice::HexDir) with no [layout](crate::lattice::HexDir::in_layout).
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let row: Grid<char> = "#..##".parse()?;
    /// let set = row.set_of(|&cell| cell == '#');
    /// assert!(set.shift(Dir::Right).iter().map(|pos| pos.col).eq([1, 4]));
    /// assert!(set.wrapping_shift([0, 1]).iter().map(|pos| pos.col).eq([0, 1, 4]));
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[track_caller]
    pub fn shift<const N: usize>(&self, by: impl Displacement<N>) -> Self
    where
        S: BoxSpace<N>,
    {
        let mut moved = self.clone();
        moved.shift_in_place(by);
        moved
    }

    /// Like [`shift`](Self::shift) on a torus: what leaves by one edge enters by the opposite one.
    /// On a cylinder, make the part of a move that wraps with this, and the rest with `shift`.
    #[track_caller]
    pub fn wrapping_shift<const N: usize>(&self, by: impl Displacement<N>) -> Self
    where
        S: BoxSpace<N>,
    {
        let mut moved = self.clone();
        moved.wrapping_shift_in_place(by);
        moved
    }

    /// Like [`shift`](Self::shift), and changes the set itself. It makes no copy, except in a hex layout.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let mut rain = Grid::parse("#..\n..#", Some)?.set_of(|&cell| cell == '#');
    /// rain.shift_in_place(Dir::Down);
    /// rain.wrapping_shift_in_place(Dir::Left);
    /// rain.spread_in_place(FOUR);
    /// assert_eq!(rain.to_string(), "..#\n.##");
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[track_caller]
    pub fn shift_in_place<const N: usize>(&mut self, by: impl Displacement<N>)
    where
        S: BoxSpace<N>,
    {
        self.displace(by, [false; N]);
    }

    /// Like [`wrapping_shift`](Self::wrapping_shift), and changes the set itself. What goes round an
    /// edge takes a copy.
    #[track_caller]
    pub fn wrapping_shift_in_place<const N: usize>(&mut self, by: impl Displacement<N>)
    where
        S: BoxSpace<N>,
    {
        self.displace(by, [true; N]);
    }

    #[track_caller]
    fn displace<const N: usize>(&mut self, by: impl Displacement<N>, wraps: [bool; N])
    where
        S: BoxSpace<N>,
    {
        let (by, placement) = by.into_move();
        move_by(&mut self.bits, self.space.shape_of_box().joined(wraps, placement), by);
    }

    /// The members, and all that one move of `neighbourhood` leads to from them: a dilation.
    ///
    /// For a move that may not stay put, join the [shifts](Self::shift) yourself. Where every offset has
    /// its opposite, that is also a [`step`](Self::step) by the rule `|_, count| count > 0`.
    ///
    /// # Complexity
    /// A shift for each offset.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let wood: Grid<char> = "*..\n#..".parse()?;
    /// let (fire, rock) = (wood.set_of(|&cell| cell == '*'), wood.set_of(|&cell| cell == '#'));
    /// assert_eq!((fire.spread(FOUR) - &rock).len(), 2);
    /// assert_eq!((fire.spread(EIGHT.wrapping()) - &rock).len(), 5);
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[track_caller]
    pub fn spread<const N: usize>(&self, neighbourhood: impl Borrow<Neighbourhood<N>>) -> Self
    where
        S: BoxSpace<N>,
    {
        let mut spread = self.clone();
        spread.add_moved(&self.bits, neighbourhood.borrow());
        spread
    }

    /// Like [`spread`](Self::spread), and changes the set itself. It works from two copies.
    #[track_caller]
    pub fn spread_in_place<const N: usize>(&mut self, neighbourhood: impl Borrow<Neighbourhood<N>>)
    where
        S: BoxSpace<N>,
    {
        self.add_moved(&self.bits.clone(), neighbourhood.borrow());
    }

    /// Adds all that one move leads to from `starts`.
    #[track_caller]
    fn add_moved<const N: usize>(&mut self, starts: &Bits, neighbourhood: &Neighbourhood<N>)
    where
        S: BoxSpace<N>,
    {
        let shape = self.space.shape_of_box().joined_by(neighbourhood);
        let mut moved = Bits::new(starts.size());
        for &offset in neighbourhood.offsets() {
            moved.combine(starts, |_, start| start);
            move_by(&mut moved, shape, offset);
            self.bits.combine(&moved, |a, b| a | b);
        }
    }

    /// The next generation of a two-state automaton: the states for which `rule(alive, count)` holds,
    /// where `alive` is whether the state is a member, and `count` is how many of its neighbours are.
    /// A state's neighbours are where its offsets lead, so `[Dir::Right]` looks right, and carries a
    /// pattern left. Beyond an edge there is nothing to count, unless the neighbourhood wraps.
    ///
    /// # Complexity
    /// O(offsets × log offsets) operations on whole sets. The rule is tabulated beforehand.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let life = |alive, count| count == 3 || alive && count == 2;
    /// let blinker = Grid::parse("...\n###\n...", Some)?.set_of(|&cell| cell == '#');
    /// assert!(blinker.step(EIGHT, life).iter().all(|pos| pos.col == 1));
    ///
    /// let blinking = Orbit::new(blinker, |live| Some(live.step(EIGHT, life)));
    /// assert_eq!(blinking.fate(), Fate::Loops { tail: 0, period: 2 });
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[track_caller]
    pub fn step<const N: usize>(
        &self,
        neighbourhood: impl Borrow<Neighbourhood<N>>,
        rule: impl Fn(bool, usize) -> bool,
    ) -> Self
    where
        S: BoxSpace<N>,
    {
        let neighbourhood = neighbourhood.borrow();
        let shape @ Shape { sides, wraps, .. } = self.space.shape_of_box().joined_by(neighbourhood);
        if self.bits.size() == 0 {
            return self.clone();
        }
        if neighbourhood.is_reordered(&EIGHT) {
            let bits = tally_of_eight(&self.bits, sides[N - 1], rule);
            return Self { space: self.space, bits };
        }
        let mut tally = Tally::new(&self.bits);
        let back = |bits: &mut Bits, Move { by, lines }| {
            shift(bits, sides, reversed(by, sides), wraps);
            keep_lines(bits, sides, lines);
        };
        for &offset in neighbourhood.offsets() {
            tally.add(|seeing| by_each_move(seeing, shape, offset, back));
        }
        Self { space: self.space, bits: tally.survivors(rule) }
    }
}

/// Moves each member to where `offset` leads from it.
fn move_by<const N: usize>(bits: &mut Bits, shape: Shape<N>, offset: Point<N>) {
    by_each_move(bits, shape, offset, |bits, Move { by, lines }| {
        keep_lines(bits, shape.sides, lines);
        shift(bits, shape.sides, by, shape.wraps);
    });
}

/// Lets `change` work on the set for each of an offset's one or two moves, and joins the results.
fn by_each_move<const N: usize>(
    bits: &mut Bits,
    shape: Shape<N>,
    offset: Point<N>,
    change: impl Fn(&mut Bits, Move<N>),
) {
    let mut moves = shape.moves(offset);
    let first = moves.next().expect("an offset has a move");
    let second = moves.next().map(|second| (second, bits.clone()));
    change(bits, first);
    if let Some((second, mut others)) = second {
        change(&mut others, second);
        bits.combine(&others, |a, b| a | b);
    }
}

/// A move that undoes `by` in a box of `sides`, with edges or without, even where `-by` overflows.
fn reversed<const N: usize>(mut by: Point<N>, sides: [usize; N]) -> Point<N> {
    for (length, side) in by.0.iter_mut().zip(sides) {
        *length = length.checked_neg().unwrap_or_else(|| -(*length + side as i64));
    }
    by
}

/// The whole box, a line for each row, with `#` for a member and `.` for any other cell.
impl<S: BoxSpace<2>> Display for StateSet<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_members(f, self.space.shape_of_box().sides, self.bits.to_bools().into_iter())
    }
}
