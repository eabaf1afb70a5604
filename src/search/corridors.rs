//! Finding the edges of a contraction: flood out of each stop by each of its steps, and let other
//! stops end the flood.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::iter;
use std::ops::Range;

use super::contraction::{Contraction, Corridor, Entered};
use super::record::Recorder;
use super::{Bfs, Distances, Paths, Steps, Stops};
use crate::space::{SearchSpace, Space, number};

/// The most edges that one corridor becomes. Each step that is given twice doubles its ways.
const MOST_WAYS: usize = 64;

/// A contraction in the making.
pub(super) struct EdgeFinder<S: SearchSpace> {
    pub graph: Contraction<S>,
    /// The states with a repeated step, in the corridors that have too many ways to list.
    pub tangled: Vec<S::State>,
    /// For each state of the current flood that has been stored, its place among those.
    places: Vec<u32>,
}

impl<S: SearchSpace<State: Copy + Eq + Debug> + Clone> EdgeFinder<S> {
    /// `search` is a search of `space`, with no sources.
    #[track_caller]
    pub fn new<I: IntoIterator<Item = S::State>>(
        mut space: S,
        mut search: Bfs<S, Paths>,
        stops: impl IntoIterator<Item = S::State>,
        mut rule: impl FnMut(S::State) -> I,
    ) -> Self {
        let graph = Contraction::without_edges(Stops::new(space.clone(), stops));
        let mut finder = Self { graph, tangled: Vec::new(), places: vec![0; space.table_len()] };
        let mut ends = Vec::new();
        for index in 0..finder.graph.stops.size() {
            let stop = finder.graph.stops.state_at(index);
            // A repeated step gets the same edges again, with no second flood.
            let mut edges_by_step: BTreeMap<u32, Range<usize>> = BTreeMap::new();
            for first in Vec::from_iter(rule(stop).into_iter().filter(|&first| first != stop)) {
                let (step, begin) = (space.number(first), finder.graph.corridors.len());
                if let Some(edges) = edges_by_step.get(&step) {
                    finder.graph.corridors.extend_from_within(edges.clone());
                    continue;
                }
                let flood = search.sources([first]).avoid([stop]).run(|at| {
                    let is_end = finder.graph.stops.index_of(at).is_some();
                    ends.extend(is_end.then_some(at));
                    let mut onward = (!is_end).then(|| rule(at).into_iter());
                    iter::from_fn(move || onward.as_mut()?.next())
                });
                finder.add_edges(stop, &flood, ends.drain(..), &mut rule);
                edges_by_step.insert(step, begin..finder.graph.corridors.len());
                search = flood.reuse();
            }
            finder.graph.bounds.push(finder.graph.corridors.len());
        }
        finder
    }

    /// Adds the edges from `stop` to the `ends` of one flood.
    fn add_edges<I: IntoIterator<Item = S::State>>(
        &mut self,
        stop: S::State,
        flood: &Distances<S, Steps, Paths>,
        ends: impl Iterator<Item = S::State>,
        mut rule: impl FnMut(S::State) -> I,
    ) {
        let base = self.graph.entered.len();
        for (earlier_ends, end) in ends.enumerate() {
            let corridor = self.store(flood, base, end);
            // A flood with several ends forks on the way to each.
            let ways = if earlier_ends == 0 { self.ways(stop, base, &mut rule) } else { 1 };
            self.graph.corridors.extend(iter::repeat_n(corridor, ways));
        }
    }

    /// Stores the way to `end`, as far back as it is new to the flood that is stored from `base` on.
    fn store(
        &mut self,
        flood: &Distances<S, Steps, Paths>,
        base: usize,
        end: S::State,
    ) -> Corridor {
        let Contraction { stops, entered, .. } = &mut self.graph;
        let (first_new, mut joins) = (entered.len(), 0);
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
        let steps = 1 + flood.distance(end).expect("the flood reached its ends");
        Corridor { to: number(stops, end), steps, last: first_new }
    }

    /// How many edges stand for the corridor from `stop` that is stored from `base` on, end first.
    fn ways<I: IntoIterator<Item = S::State>>(
        &mut self,
        stop: S::State,
        base: usize,
        mut rule: impl FnMut(S::State) -> I,
    ) -> usize {
        let (mut ways, mut repeats, mut before) = (1_usize, Vec::new(), stop);
        for step in self.graph.entered[base..].windows(2).rev() {
            let (next, at, mut onward) = (step[0].state, step[1].state, 0);
            for to in rule(at) {
                if ![before, at, next].contains(&to) {
                    self.graph.fork.get_or_insert(at);
                    return 1;
                }
                onward += usize::from(to == next);
            }
            repeats.extend((onward > 1).then_some(at));
            (ways, before) = (ways.saturating_mul(onward), at);
        }
        if ways > MOST_WAYS {
            self.tangled.append(&mut repeats);
            return 1;
        }
        ways
    }
}
