//! The eight ways to turn and mirror a rectangle. Each swaps the axes or not, and then reverses some.

use super::box_space::BoxCells;
use super::shape::Depths;
use super::{Bounds, Point};

#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    transposes: bool,
    flips: [bool; 2],
}

impl Symmetry {
    pub const TURN_RIGHT: Self = Self { transposes: true, flips: [false, true] };
    pub const TURN_LEFT: Self = Self { transposes: true, flips: [true, false] };
    pub const TRANSPOSE: Self = Self { transposes: true, flips: [false, false] };
    pub const FLIP_UP_DOWN: Self = Self { transposes: false, flips: [true, false] };
    pub const FLIP_LEFT_RIGHT: Self = Self { transposes: false, flips: [false, true] };

    /// No turn to three turns clockwise, and the same after a flip from left to right.
    pub const ALL: [Self; 8] = [
        Self { transposes: false, flips: [false, false] },
        Self::TURN_RIGHT,
        Self { transposes: false, flips: [true, true] },
        Self::TURN_LEFT,
        Self::FLIP_LEFT_RIGHT,
        Self { transposes: true, flips: [true, true] },
        Self::FLIP_UP_DOWN,
        Self::TRANSPOSE,
    ];

    /// What becomes of something for each axis, such as the sides.
    #[inline]
    pub fn swapped<T>(self, [rows, cols]: [T; 2]) -> [T; 2] {
        if self.transposes { [cols, rows] } else { [rows, cols] }
    }

    /// The values of the image of a rectangle with these `sides`.
    #[inline]
    pub fn of_values<T: Clone>(self, sides: [usize; 2], values: &[T]) -> Vec<T> {
        let ([rows, cols], mut image) = (self.swapped(sides), Vec::with_capacity(values.len()));
        for row in (0..rows).take(values.len()) {
            image.extend((0..cols).map(|col| {
                let [row, col] = self.swapped(self.flipped([row, col], [rows, cols]));
                values[row * sides[1] + col].clone()
            }));
        }
        image
    }

    /// The image of a box, with its least corner at the origin.
    pub fn of_bounds(self, bounds: Bounds<2>) -> Bounds<2> {
        Bounds::new(Point::ORIGIN, self.swapped((bounds.max() - bounds.min()).0))
    }

    /// Where a `point` of the box `before` lies in [the image of that](Self::of_bounds).
    pub fn of_point(self, before: Bounds<2>, point: Point<2>) -> Point<2> {
        let after = self.of_bounds(before);
        after.cell_in_box(self.flipped(self.swapped(before.depths_in_box(point)), after.sides()))
    }

    #[inline]
    fn flipped(self, at: Depths<2>, sides: [usize; 2]) -> Depths<2> {
        [0, 1].map(|axis| if self.flips[axis] { sides[axis] - 1 - at[axis] } else { at[axis] })
    }
}
