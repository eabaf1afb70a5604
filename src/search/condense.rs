//! Tarjan's strongly connected components, with the recursion turned into an explicit stack.

use crate::space::{NONE, SearchSpace};

/// The part of a graph that some starts reach, with each strongly connected component shrunk to
/// one node. Every edge leads to a lower-numbered component.
#[derive(Debug)]
pub(super) struct Condensation {
    /// The states reached, component by component.
    pub members: Vec<Member>,
    /// Sorted by `from`.
    pub edges: Vec<Edge>,
    /// The component of each start.
    pub starts: Vec<u32>,
    pub components: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub state: u32,
    pub component: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
}

#[derive(Clone, Copy, Default)]
enum Status {
    #[default]
    Unseen,
    /// At this height on the stack of states whose component is not known yet.
    Open(u32),
    /// In this component.
    Closed(u32),
}

/// One suspended call of the depth-first search.
struct Frame {
    state: u32,
    height: u32,
    /// The lowest height on the open stack that this state is known to reach.
    low: u32,
    /// The lengths of `pending` and `exits` when the call began.
    pending: usize,
    exits: usize,
}

pub(super) fn condense<S: SearchSpace, I: IntoIterator<Item = S::State>>(
    space: &mut S,
    starts: &[u32],
    mut rule: impl FnMut(S::State) -> I,
) -> Condensation {
    let mut dag =
        Condensation { members: Vec::new(), edges: Vec::new(), starts: Vec::new(), components: 0 };
    let mut status = vec![Status::Unseen; space.table_len()];
    let mut open = Vec::new();
    // The starts are the successors of a bottom frame that never closes, and so its exits.
    let mut frames = vec![Frame { state: NONE, height: 0, low: 0, pending: 0, exits: 0 }];
    // Successors not yet dealt with, and closed components that open states lead to.
    let mut pending: Vec<u32> = starts.iter().rev().copied().collect();
    let mut exits = Vec::new();

    while let Some(frame) = frames.last_mut() {
        if let Some(&next) = pending[frame.pending..].last() {
            match *S::slot(&mut status, next) {
                // `next` stays pending, and is looked at again when its call returns.
                Status::Unseen => {
                    let height = open.len() as u32;
                    let (state, low) = (next, height);
                    frames.push(Frame {
                        state,
                        height,
                        low,
                        pending: pending.len(),
                        exits: exits.len(),
                    });
                    status[state as usize] = Status::Open(height);
                    open.push(state);
                    rule(space.state(state))
                        .into_iter()
                        .for_each(|to| pending.push(space.number(to)));
                    continue;
                }
                Status::Open(height) => frame.low = frame.low.min(height),
                Status::Closed(component) => exits.push(component),
            }
            pending.pop();
            continue;
        }
        if frame.state == NONE {
            break;
        }
        if frame.low < frame.height {
            status[frame.state as usize] = Status::Open(frame.low);
        } else {
            let component = dag.components;
            for state in open.drain(frame.height as usize..) {
                status[state as usize] = Status::Closed(component);
                dag.members.push(Member { state, component });
            }
            dag.edges.extend(exits.drain(frame.exits..).map(|to| Edge { from: component, to }));
            dag.components += 1;
        }
        frames.pop();
    }
    dag.starts = exits;
    dag
}
