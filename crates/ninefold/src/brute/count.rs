//! Counts one position's solutions, with one node in each lane.
//!
//! It is the search of `batch.rs` for a single position: the lanes share a stack of untried branches, and a solved lane
//! only adds one to the count. Every solution is met once whatever the order, so the count is the same on every
//! processor.

use super::guess::MAX_GUESSES;
use super::lanes::{Lanes, each_lane, pushed};
use super::node::Node;
use super::rules::SweepOutcome;
use super::solutions::Solutions;
use super::vector::{Task, Vector};
use super::{Solver, weighted};
use crate::board::Candidates;

impl Solver {
    /// How many solutions use only `allowed` candidates, or `limit` if there are more.
    pub(crate) fn count(&mut self, allowed: &Candidates, limit: u64) -> u64 {
        self.untried.clear();
        self.untried.push(Node::new(allowed));
        self.simd.run(CountSearch { untried: &mut self.untried, limit })
    }
}

struct CountSearch<'a> {
    untried: &'a mut Vec<Node>,
    limit: u64,
}

impl Task for CountSearch<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Vector>(self, simd: V::Simd) -> u64 {
        let Self { untried, limit } = self;
        let (mut lanes, mut count, mut fruitless_guesses) = (Lanes::default(), 0, 0);
        while count < limit {
            for lane in each_lane(!lanes.busy & ((1 << V::LEN) - 1)) {
                let Some(node) = untried.last() else { break };
                lanes.start(lane, 0, node);
                untried.pop();
            }
            if lanes.busy == 0 {
                return count;
            }

            let SweepOutcome { dead, solved, stuck } = lanes.sweep::<V>(simd);
            for lane in each_lane(stuck & lanes.busy) {
                lanes.split(lane, pushed(untried, Node::default()));
                fruitless_guesses += 1;
            }
            let found = (solved & lanes.busy).count_ones();
            count += u64::from(found);
            lanes.busy &= !(dead | solved);

            if found > 0 {
                fruitless_guesses = 0;
            } else if fruitless_guesses > MAX_GUESSES {
                drop_unsolvable_branches(&mut lanes, untried);
                fruitless_guesses = 0;
            }
        }
        limit
    }
}

/// A branch can hold a contradiction that guessing takes for ever to find, as `weighted.rs` explains. So when no solution
/// has come for long, that search says which branches are worth going on with.
#[cold]
fn drop_unsolvable_branches(lanes: &mut Lanes, untried: &mut Vec<Node>) {
    for lane in each_lane(std::mem::take(&mut lanes.busy)) {
        lanes.copy_out(lane, pushed(untried, Node::default()));
    }
    untried
        .retain(|node| weighted::solve(&Candidates::from_fn(|digit| node.cells(digit))) != Solutions::None);
}
