//! Counts one position's solutions, with one branch in each lane.
//!
//! It is the search of `batch.rs` for a single position: the lanes share a stack of untried branches, and a solved lane
//! only adds one to the count. Every solution is met once whatever the order, so the count is the same on every
//! processor.

use super::branch::{Branch, Choice};
use super::guess::MAX_GUESSES;
use super::lanes::{Lanes, pushed};
use super::rules::SweepOutcome;
use super::solutions::Solutions;
use super::vector::{Simd, Task};
use super::{Solver, weighted};
use crate::board::{Candidates, ones};

impl Solver {
    /// How many solutions use only `allowed` candidates, or `limit` if there are more.
    pub(crate) fn count(&mut self, allowed: &Candidates, limit: u64) -> u64 {
        self.simd.run(CountSearch { allowed, untried: &mut self.branches, limit })
    }
}

struct CountSearch<'a> {
    allowed: &'a Candidates,
    untried: &'a mut Vec<Branch>,
    limit: u64,
}

impl Task for CountSearch<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> u64 {
        let Self { allowed, untried, limit } = self;
        untried.clear();
        untried.push(Branch::new(simd, allowed));
        let (mut lanes, mut count, mut fruitless_guesses) = (Lanes::new(simd), 0, 0);
        while count < limit {
            for lane in ones(lanes.idle()) {
                let Some(branch) = untried.last() else { break };
                lanes.start(lane, 0, branch);
                untried.pop();
            }
            if lanes.busy == 0 {
                return count;
            }

            let SweepOutcome { dead, solved, stuck } = lanes.sweep(1);
            // Where solutions come thick and fast, a well chosen guess spares few dead ends.
            let choice = if solved == 0 { Choice::Best } else { Choice::First };
            for lane in ones(stuck) {
                lanes.split(lane, choice, pushed(untried, Branch::EMPTY));
                fruitless_guesses += 1;
            }
            let found = solved.count_ones();
            count += u64::from(found);
            lanes.busy &= !(dead | solved);

            if found > 0 {
                fruitless_guesses = 0;
            } else if fruitless_guesses > MAX_GUESSES {
                drop_unsolvable_branches(simd, &mut lanes, untried);
                fruitless_guesses = 0;
            }
        }
        limit
    }
}

/// A branch can hold a contradiction that guessing takes for ever to find, as `weighted.rs` explains. So when no solution
/// has come for long, that search says which branches are worth going on with.
#[cold]
fn drop_unsolvable_branches<S: Simd>(simd: S, lanes: &mut Lanes<S>, untried: &mut Vec<Branch>) {
    for lane in ones(std::mem::take(&mut lanes.busy)) {
        lanes.copy_out(lane, pushed(untried, Branch::EMPTY));
    }
    untried.retain(|branch| weighted::solve(&branch.candidates(simd)) != Solutions::None);
}
