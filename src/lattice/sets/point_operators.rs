//! The boolean operators of [`PointSet`], a tile at a time.

use std::borrow::Borrow;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use super::point_set::{PointSet, ROWS, Tile, has_members};

impl<const N: usize> PointSet<N> {
    /// Whether every member is also one of `other`.
    #[must_use]
    pub fn is_subset(&self, other: &Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether no member is also one of `other`.
    #[must_use]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        (self & other).is_empty()
    }

    /// Replaces each row with what `operator` makes of it and the row of `other`.
    fn combine(&mut self, other: &Self, operator: impl Fn(u64, u64) -> u64) {
        let apply = |tile: &mut Tile, others: &Tile| {
            tile.iter_mut().zip(others).for_each(|(a, &b)| *a = operator(*a, b));
            has_members(tile)
        };
        let adds_members = operator(0, 1) == 1;
        if adds_members {
            for (&corner, others) in &other.tiles {
                self.change_tile(corner, |tile| _ = apply(tile, others));
            }
        } else {
            self.tiles.retain(|at, tile| apply(tile, other.tiles.get(at).unwrap_or(&[0; ROWS])));
            self.tiles.shrink_to(4 * self.tiles.len() + 4);
        }
    }
}

macro_rules! point_operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, $rows:expr) => {
        impl<const N: usize, Other: Borrow<Self>> $Assign<Other> for PointSet<N> {
            fn $assign(&mut self, other: Other) {
                self.combine(other.borrow(), $rows);
            }
        }

        impl<const N: usize, Other: Borrow<Self>> $Op<Other> for PointSet<N> {
            type Output = Self;

            fn $op(mut self, other: Other) -> Self {
                self.$assign(other);
                self
            }
        }

        impl<const N: usize, Other: Borrow<PointSet<N>>> $Op<Other> for &PointSet<N> {
            type Output = PointSet<N>;

            fn $op(self, other: Other) -> PointSet<N> {
                self.clone().$op(other)
            }
        }
    };
}

point_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
point_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
point_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
point_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
