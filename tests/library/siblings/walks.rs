//! An orbit, its recording, a functional graph and a fate answer the same questions alike.

use std::cell::Cell;

use gridorbit::functional::FixedPoint;
use gridorbit::prelude::*;

use crate::support::graphs::functions;
use crate::support::harness::for_all;
use crate::support::naive::Walk;

#[test]
fn all_agree_with_the_walk_written_down() {
    for_all(functions(), |function| {
        let graph = FunctionalGraph::new(function.space(), function.rule());
        for start in function.starts() {
            let (walk, orbit) = (Walk::new(&function, start), Orbit::new(start, function.rule()));
            let (recording, fate) = (orbit.record(), orbit.fate());
            let loops = [orbit.loops(), recording.loops(), graph.loops(start), fate.loops()];
            assert_eq!(loops, [walk.back_to.is_some(); 4]);
            assert_eq!(fate.tail(), walk.back_to.map(|tail| tail as u64));
            assert_eq!(fate.period(), walk.back_to.map(|_| walk.ending().len() as u64));

            let entries =
                [orbit.cycle_entry(), recording.cycle_entry().copied(), graph.cycle_entry(start)];
            assert_eq!(entries, [walk.back_to.map(|tail| walk.states[tail]); 3]);

            let mut visits =
                (0..).zip(&walk.states).map(|(steps, &state)| FixedPoint { state, steps });
            let fixed = visits.find(|it| function.next[it.state] == Some(it.state));
            let recorded =
                recording.fixed_point().map(|it| FixedPoint { state: *it.state, steps: it.steps });
            assert_eq!([orbit.fixed_point(), recorded, graph.fixed_point(start)], [fixed; 3]);
        }
    });
}

#[test]
fn a_fixed_point_costs_one_call_for_each_state() {
    for steps in 0..70 {
        let calls = Cell::new(0);
        let countdown = Orbit::new(steps, |left: u64| {
            calls.update(|calls| calls + 1);
            Some(left.saturating_sub(1))
        });
        assert_eq!(countdown.fixed_point(), Some(FixedPoint { state: 0, steps }));
        assert_eq!(calls.get(), steps + 1);
    }
}
