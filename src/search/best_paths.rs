//! A search that keeps its ties knows every best step into each state. Followed backwards, those
//! steps are a rule like any other, and one with no cycles unless some steps are free.

use std::borrow::Borrow;
use std::ops::Range;

use super::builders::bfs;
use super::result::{AllPaths, Distances, Ties};
use crate::paths::{Acyclic, CountError, CycleError, SimplePaths, Step};
use crate::space::{Integer, Items, Lists, SearchSpace};

/// After a search `with_all_paths`.
///
/// A best path leads from a source to a target, at that target's distance. Repeated targets count
/// once, and those that were not reached have no paths. Parallel steps make different paths.
///
/// If a cycle of free steps lies on a best path, there are endlessly many. Then counts and folds
/// are an error that shows the cycle, and lists hold the paths that enter no state twice.
impl<S: SearchSpace, D: Integer> Distances<S, D, AllPaths> {
    /// Every goal that is as near as [`goal`](Self::goal), that one first.
    pub fn goals(&self) -> impl Iterator<Item = S::State> + '_ {
        self.all_ties().goals.iter().map(|&goal| self.space.state(goal))
    }

    /// The state before `state` for each best step into it, with [`parent`](Self::parent) first.
    pub fn parents(&self, state: impl Borrow<S::State>) -> impl Iterator<Item = S::State> + '_ {
        let parents = self.place_of(state.borrow()).map(|place| self.all_parents(place));
        parents.into_iter().flatten().map(|place| self.state_at(place))
    }

    /// Every state on any best path to one of `targets`, once each, in unspecified order. Where
    /// steps are free, a best path may come back to a state.
    ///
    /// # Complexity
    /// O(the states returned + the best steps between them), however many paths there are.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let grid = Cells::new(100, 100);
    /// let search = Dijkstra::new(grid)
    ///     .sources([Pos::new(0, 0)])
    ///     .with_all_paths()
    ///     .run_until(|pos| grid.neighbours(pos).map(|next| (next, 1)), |pos| pos == Pos::new(29, 39));
    /// assert_eq!(search.on_best_paths(search.goals()).len(), 30 * 40);
    /// ```
    #[must_use]
    pub fn on_best_paths<Form>(&self, targets: impl Items<S::State, Form>) -> Vec<S::State> {
        self.behind(self.places_of(targets), |_| true)
    }

    /// Every source that is as near to `state` as [`nearest_source`](Self::nearest_source), in
    /// unspecified order. It costs as much as [`on_best_paths`](Self::on_best_paths).
    #[must_use]
    pub fn nearest_sources(&self, state: impl Borrow<S::State>) -> Vec<S::State> {
        self.behind(self.place_of(state.borrow()), |place| self.is_source(place))
    }

    /// Every state that is equally near two or more sources, in unspecified order.
    ///
    /// # Complexity
    /// O(the states reached + the best steps).
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let land: Grid<char> = "A..\n...\n..B".parse()?;
    /// let towns = land.find('A').into_iter().chain(land.find('B'));
    /// let search = Bfs::new(land.cells()).sources(towns).with_all_paths().run(|pos| land.neighbours(pos));
    ///
    /// let mut border = search.equidistant();
    /// border.sort();
    /// assert_eq!(border, [Pos::new(0, 2), Pos::new(1, 1), Pos::new(2, 0)]);
    /// # Ok::<(), gridorbit::grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn equidistant(&self) -> Vec<S::State> {
        // Those are where two sources' paths meet, and all that best steps lead to from there.
        let steps = self.places().flat_map(|to| self.all_parents(to).map(move |from| (from, to)));
        let meetings =
            steps.clone().filter(|&(from, to)| self.visits.source(from) != self.visits.source(to));
        let children = Lists::by_key(self.count(), steps);
        let beyond = bfs(self.places(), meetings.map(|(_, to)| to), |from| {
            children.list(from as usize).iter().copied()
        });
        beyond.iter().map(|it| self.state_at(it.state)).collect()
    }

    /// Every best path to one of `targets`, both ends included, in unspecified order.
    ///
    /// # Complexity
    /// There may be exponentially many. After O(the states reached) to begin, each is found as it is
    /// asked for, in O(its length) and one look at the best steps into each state that is new. With a
    /// free cycle, the wait is that of [`SimplePaths`].
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let search = Bfs::new(Hashed::new()).sources([1]).with_all_paths();
    /// let search = search.run_until(|n| [n + 3, n * 2], |n| n == 8);
    /// assert!(search.best_paths([8]).eq([[1, 4, 8]]));
    /// ```
    pub fn best_paths<Form>(
        &self,
        targets: impl Items<S::State, Form>,
    ) -> impl Iterator<Item = Vec<S::State>> + '_ {
        let parents = |place| self.all_parents(place);
        SimplePaths::new(self.places(), self.places_of(targets), parents)
            .to_any(|place| self.is_source(place))
            .map(|path| path.states.iter().rev().map(|&place| self.state_at(place)).collect())
    }

    /// How many best paths lead to one of `targets`.
    ///
    /// # Errors
    /// If a free cycle lies on one, or the count does not fit.
    ///
    /// # Complexity
    /// As [`fold_best_paths`](Self::fold_best_paths).
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let grid = Cells::new(2, 3);
    /// let search = Bfs::new(grid).sources([Pos::new(0, 0)]).with_all_paths();
    /// let search = search.run(|pos| grid.neighbours(pos));
    /// assert_eq!(search.count_best_paths([Pos::new(1, 2)]), Ok(3));
    /// ```
    pub fn count_best_paths<Form>(
        &self,
        targets: impl Items<S::State, Form>,
    ) -> Result<u64, CountError<S::State>> {
        let parents = |place| self.all_parents(place);
        let backwards = Acyclic::new(self.places(), self.places_of(targets), parents);
        backwards.count_paths(|place| self.is_source(place)).map_err(|error| match error {
            CountError::Cycle(cycle) => self.forwards(cycle).into(),
            CountError::Overflow => CountError::Overflow,
        })
    }

    /// The remainder of [`count_best_paths`](Self::count_best_paths), however large, by `modulus`.
    ///
    /// # Errors
    /// If a free cycle lies on a best path.
    ///
    /// # Panics
    /// If `modulus` is 0.
    #[track_caller]
    pub fn count_best_paths_modulo<Form>(
        &self,
        targets: impl Items<S::State, Form>,
        modulus: u64,
    ) -> Result<u64, CycleError<S::State>> {
        let parents = |place| self.all_parents(place);
        Acyclic::new(self.places(), self.places_of(targets), parents)
            .count_paths_modulo(|place| self.is_source(place), modulus)
            .map_err(|cycle| self.forwards(cycle))
    }

    /// Combines a value of every best path to one of `targets`, without listing the paths. `None`
    /// if there is no such path.
    ///
    /// `begin(source)` is the value of a path with no steps. `combine` must be associative and
    /// commutative, and it must not matter whether two values are extended before or after they are
    /// combined.
    ///
    /// `extend(value, step)` extends a path at its **end**: it puts `step` after the rest. That is the
    /// reverse of [`Acyclic::fold_paths`], which extends one at its start.
    ///
    /// # Errors
    /// If a free cycle lies on a best path.
    ///
    /// # Complexity
    /// O(the states reached + the best steps on the paths), whatever the size of the space.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// // The most coins that a shortest route can collect.
    /// let coins = Grid::parse("031\n250", |digit| digit.to_digit(10))?;
    /// let search = Bfs::new(coins.cells()).sources([Pos::new(0, 0)]).with_all_paths();
    /// let most = search.run(|pos| coins.neighbours(pos)).fold_best_paths(
    ///     [Pos::new(1, 2)],
    ///     |source| coins[source],
    ///     |held, step| held + coins[step.to],
    ///     u32::max,
    /// )?;
    /// assert_eq!(most, Some(3 + 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fold_best_paths<T, Form>(
        &self,
        targets: impl Items<S::State, Form>,
        mut begin: impl FnMut(S::State) -> T,
        mut extend: impl FnMut(&T, Step<S::State, D>) -> T,
        combine: impl FnMut(T, T) -> T,
    ) -> Result<Option<T>, CycleError<S::State>> {
        let parents = |place| self.all_parents(place);
        let distances = Vec::from_iter(self.numbered_order().map(|(_, distance)| distance));
        let turned = |back: Step<u32>| Step {
            from: self.state_at(back.to),
            to: self.state_at(back.from),
            cost: distances[back.from as usize].less_in_range(distances[back.to as usize]),
        };
        Acyclic::new(self.places(), self.places_of(targets), parents)
            .fold_paths(
                |place| self.is_source(place).then(|| begin(self.state_at(place))),
                |value, back| extend(value, turned(back)),
                combine,
            )
            .map_err(|cycle| self.forwards(cycle))
    }

    /// The states on the best paths to `targets` that `is_wanted`.
    fn behind(
        &self,
        targets: impl IntoIterator<Item = u32>,
        is_wanted: impl Fn(u32) -> bool,
    ) -> Vec<S::State> {
        let backwards = bfs(self.places(), targets, |place| self.all_parents(place));
        let wanted = backwards.iter().map(|visit| visit.state).filter(|&place| is_wanted(place));
        wanted.map(|place| self.state_at(place)).collect()
    }

    /// The space in which those questions are asked: the places of the states in the visits.
    fn places(&self) -> Range<u32> {
        0..self.visits.len()
    }

    fn places_of<Form>(&self, states: impl Items<S::State, Form>) -> Vec<u32> {
        states.into_items().filter_map(|state| self.place_of(&state)).collect()
    }

    fn all_ties(&self) -> &Ties {
        self.ties.as_ref().expect("all paths are kept")
    }

    fn all_parents(&self, place: u32) -> impl Iterator<Item = u32> + Clone + '_ {
        self.visits
            .parent(place)
            .into_iter()
            .chain(self.all_ties().of(self.visits.states[place as usize]))
    }

    fn is_source(&self, place: u32) -> bool {
        self.visits.parent(place).is_none()
    }

    fn forwards(&self, cycle: CycleError<u32>) -> CycleError<S::State> {
        CycleError(cycle.states().iter().rev().map(|&place| self.state_at(place)).collect())
    }
}
