//! Finding the edges of a contraction: flood out of each stop by each of its steps, and let other
//! stops end the flood.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::iter;
use std::ops::Range;

use super::contraction::{Contraction, Corridor, Entered, FROM_THE_STOP};
use super::corridor_search::CorridorSearch;
use super::dijkstra::not_negative;
use super::record::Recorder;
use super::{Distances, Paths, Stops};
use crate::space::{Integer, SearchSpace, Space, number};

/// The most edges that one corridor becomes. Each step that is given twice doubles its ways.
const MOST_WAYS: usize = 64;

/// A contraction in the making.
pub(super) struct EdgeFinder<S: SearchSpace, C> {
    pub graph: Contraction<S, C>,
    /// The states with a repeated step, in the corridors whose ways are too many to list or differ in cost.
    pub tangled: Vec<S::State>,
    /// For each state of the current flood that has been stored, its place among those.
    places: Vec<u32>,
}

impl<S: SearchSpace<State: Copy + Eq + Debug> + Clone, C: Integer> EdgeFinder<S, C> {
    /// `flood` is any search of `space`, for its memory.
    #[track_caller]
    pub fn new<I: IntoIterator<Item = (S::State, C)>, M: CorridorSearch<Distance = C>>(
        mut space: S,
        mut flood: Distances<S, M, Paths>,
        stops: impl IntoIterator<Item = S::State>,
        mut rule: impl FnMut(S::State) -> I,
    ) -> Self {
        let graph = Contraction::without_edges(Stops::new(space.clone(), stops));
        let mut finder = Self { graph, tangled: Vec::new(), places: vec![0; space.table_len()] };
        let mut ends = Vec::new();
        for index in 0..finder.graph.stops.size() {
            let stop = finder.graph.stops.state_at(index);
            // A repeated step gets the same edges again, with no second flood.
            let mut edges_by_step: BTreeMap<(u32, C), Range<usize>> = BTreeMap::new();
            for (first, cost) in
                Vec::from_iter(rule(stop).into_iter().filter(|step| step.0 != stop))
            {
                let (step, begin) =
                    ((space.number(first), not_negative(cost)), finder.graph.corridors.len());
                if let Some(edges) = edges_by_step.get(&step) {
                    finder.graph.corridors.extend_from_within(edges.clone());
                    continue;
                }
                flood = M::search_again(flood, [first], Some(stop), |at| {
                    let is_end = finder.graph.stops.index_of(at).is_some();
                    ends.extend(is_end.then_some(at));
                    let mut onward = (!is_end).then(|| rule(at).into_iter());
                    iter::from_fn(move || onward.as_mut()?.next())
                });
                let base = finder.graph.entered.len();
                for (earlier_ends, end) in ends.drain(..).enumerate() {
                    let corridor = finder.store(&flood, base, end, cost);
                    // A flood with several ends forks on the way to each.
                    let ways =
                        if earlier_ends == 0 { finder.ways(stop, base, &mut rule) } else { 1 };
                    finder.graph.corridors.extend(iter::repeat_n(corridor, ways));
                }
                edges_by_step.insert(step, begin..finder.graph.corridors.len());
            }
            finder.graph.bounds.push(finder.graph.corridors.len());
        }
        finder
    }

    /// Stores the way to `end`, as far back as it is new to the flood that is stored from `base` on.
    #[track_caller]
    fn store(
        &mut self,
        flood: &Distances<S, impl CorridorSearch<Distance = C>, Paths>,
        base: usize,
        end: S::State,
        first_cost: C,
    ) -> Corridor<C> {
        let Contraction { stops, entered, .. } = &mut self.graph;
        let (first_new, mut joins) = (entered.len(), FROM_THE_STOP);
        for at in iter::successors(flood.locate(&end), |&at| flood.record.parent(at)) {
            // A place that an earlier flood left is told by the state that it holds now.
            let (state, place) = (flood.space.state(at), S::slot(&mut self.places, at));
            if entered.get(base + *place as usize).is_some_and(|stored| stored.state == state) {
                joins = base + *place as usize;
                break;
            }
            *place = (entered.len() - base) as u32;
            entered.push(Entered { state, before: entered.len() + 1 });
        }
        entered.last_mut().expect("no way leads through an end").before = joins;
        let cost = first_cost.plus(flood.distance(end).expect("the flood reached its ends"));
        let cost = cost.expect("cost overflow: a corridor costs too much; use a wider type");
        Corridor { to: number(stops, end), cost, last: first_new }
    }

    /// How many edges stand for the corridor from `stop` that is stored from `base` on, end first.
    fn ways<I: IntoIterator<Item = (S::State, C)>>(
        &mut self,
        stop: S::State,
        base: usize,
        mut rule: impl FnMut(S::State) -> I,
    ) -> usize {
        let (mut ways, mut repeats, mut before) = (1_usize, Vec::new(), stop);
        let mut costs = Vec::new();
        for step in self.graph.entered[base..].windows(2).rev() {
            let (next, at) = (step[0].state, step[1].state);
            costs.clear();
            for (to, cost) in rule(at) {
                if ![before, at, next].contains(&to) {
                    self.graph.fork.get_or_insert(at);
                    return 1;
                }
                costs.extend((to == next).then_some(cost));
            }
            let least = costs.iter().min();
            let cheapest = costs.iter().filter(|&cost| Some(cost) == least).count();
            if cheapest < costs.len() {
                self.graph.fork.get_or_insert(at);
                self.tangled.push(at);
            }
            repeats.extend((cheapest > 1).then_some(at));
            (ways, before) = (ways.saturating_mul(cheapest), at);
        }
        if ways > MOST_WAYS {
            self.tangled.append(&mut repeats);
            return 1;
        }
        ways
    }
}
