//! The search by which a contraction finds its ways: a BFS if steps are counted, and Dijkstra's if they
//! have costs.

use super::{Bfs, Costs, Dijkstra, Distances, Metric, Paths, Steps};
use crate::space::{Integer, SearchSpace};

pub(super) trait CorridorSearch: Metric<Distance: Integer> + Sized {
    /// A search that has found nothing.
    #[track_caller]
    fn blank_search<S: SearchSpace>(space: S) -> Distances<S, Self, Paths>;

    /// A new search in the memory of the `last`.
    #[track_caller]
    fn search_again<S: SearchSpace, I: IntoIterator<Item = (S::State, Self::Distance)>>(
        last: Distances<S, Self, Paths>,
        sources: impl IntoIterator<Item = S::State>,
        avoided: Option<S::State>,
        rule: impl FnMut(S::State) -> I,
    ) -> Distances<S, Self, Paths>;
}

impl CorridorSearch for Steps {
    fn blank_search<S: SearchSpace>(space: S) -> Distances<S, Self, Paths> {
        Bfs::new(space).with_paths().start().finish()
    }

    #[inline]
    fn search_again<S: SearchSpace, I: IntoIterator<Item = (S::State, u64)>>(
        last: Distances<S, Self, Paths>,
        sources: impl IntoIterator<Item = S::State>,
        avoided: Option<S::State>,
        mut rule: impl FnMut(S::State) -> I,
    ) -> Distances<S, Self, Paths> {
        last.reuse()
            .sources(sources)
            .avoid(avoided)
            .run(|at| rule(at).into_iter().map(|(to, _)| to))
    }
}

impl<C: Integer> CorridorSearch for Costs<C> {
    fn blank_search<S: SearchSpace>(space: S) -> Distances<S, Self, Paths> {
        Dijkstra::new(space).with_paths().start().finish()
    }

    #[inline]
    fn search_again<S: SearchSpace, I: IntoIterator<Item = (S::State, C)>>(
        last: Distances<S, Self, Paths>,
        sources: impl IntoIterator<Item = S::State>,
        avoided: Option<S::State>,
        rule: impl FnMut(S::State) -> I,
    ) -> Distances<S, Self, Paths> {
        last.reuse().sources(sources).avoid(avoided).run(rule)
    }
}
