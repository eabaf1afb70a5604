//! The boolean operators of [`StateSet`]. A result takes the memory of an operand that is given by
//! value, if there is one.

use std::fmt::Debug;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::StateSet;

macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<S: PartialEq + Debug> $Assign<&Self> for StateSet<S> {
            #[track_caller]
            fn $assign(&mut self, other: &Self) {
                self.bits.combine(other.bits_over(&self.space), |$a, $b| $word);
            }
        }

        impl<S: PartialEq + Debug> $Assign for StateSet<S> {
            #[track_caller]
            fn $assign(&mut self, other: Self) {
                self.$assign(&other);
            }
        }

        impl<S: PartialEq + Debug> $Op<&Self> for StateSet<S> {
            type Output = Self;

            #[track_caller]
            fn $op(mut self, other: &Self) -> Self {
                self.$assign(other);
                self
            }
        }

        impl<S: PartialEq + Debug> $Op for StateSet<S> {
            type Output = Self;

            #[track_caller]
            fn $op(self, other: Self) -> Self {
                self.$op(&other)
            }
        }

        impl<S: PartialEq + Debug> $Op<StateSet<S>> for &StateSet<S> {
            type Output = StateSet<S>;

            #[track_caller]
            fn $op(self, mut other: StateSet<S>) -> StateSet<S> {
                other.bits.combine(self.bits_over(&other.space), |$b, $a| $word);
                other
            }
        }

        impl<S: PartialEq + Debug + Clone> $Op<&StateSet<S>> for &StateSet<S> {
            type Output = StateSet<S>;

            #[track_caller]
            fn $op(self, other: &StateSet<S>) -> StateSet<S> {
                self.clone().$op(other)
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl<S> Not for StateSet<S> {
    type Output = Self;

    fn not(self) -> Self {
        Self { space: self.space, bits: self.bits.complement() }
    }
}

impl<S: Clone> Not for &StateSet<S> {
    type Output = StateSet<S>;

    fn not(self) -> StateSet<S> {
        !self.clone()
    }
}
