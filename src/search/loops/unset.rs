//! A search holds its filter and its estimate in an `Option`, which needs a type even when it is
//! `None`.

use crate::space::SearchSpace;

pub(in crate::search) type NoFilter<S, D> = fn(<S as SearchSpace>::State, D) -> bool;
pub(in crate::search) type NoEstimate<S, C> = fn(<S as SearchSpace>::State) -> C;
