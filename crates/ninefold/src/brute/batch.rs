//! Searches many puzzles at once, with one node in each lane.
//!
//! ```text
//!                    lane 0     lane 1     lane 2           last lane
//!                 +----------+----------+----------+     +----------+
//!  band 1, digit 1| puzzle 4 | puzzle 9 | puzzle 4 | ... | puzzle 7 |  one vector
//!  band 1, digit 2|    "     |    "     |    "     |     |    "     |
//!        ...      :          :          :          :     :          :  30 vectors in all
//!                 +----------+----------+----------+     +----------+
//! ```
//!
//! A lane that is stuck guesses, and leaves the opposite of its guess on a stack that all lanes share. A lane
//! that is done takes from the stack, or else starts the next puzzle. So a hard puzzle spreads over the
//! lanes, and none idles at the end of a batch. The order does not matter: showing that there is no second
//! solution takes the whole tree anyway.

use super::guess::MAX_GUESSES;
use super::lanes::{Lanes, each_lane, pushed};
use super::node::Node;
use super::rules::SweepOutcome;
use super::solutions::Solutions;
use super::vector::{Task, Vector};
use crate::board::Puzzle;

/// What a [`BatchSearch`] reuses from one run to the next.
#[derive(Debug, Default)]
pub(super) struct BatchScratch {
    /// Nodes that wait for a lane, each with the index of its puzzle.
    untried: Vec<(usize, Node)>,
    /// How many more guesses each puzzle may take. At zero it is dropped.
    guesses_left: Vec<u32>,
}

impl BatchScratch {
    /// Whether the last batch left a puzzle unanswered: it took too many guesses, or it has several
    /// solutions, and which two come first depends on the lanes.
    pub(super) fn is_dropped(&self, puzzle: usize) -> bool {
        self.guesses_left[puzzle] == 0
    }
}

/// Finds the solutions of each puzzle, except for those that it [drops](BatchScratch::is_dropped).
pub(super) struct BatchSearch<'a> {
    pub(super) puzzles: &'a [&'a Puzzle],
    pub(super) scratch: &'a mut BatchScratch,
}

impl Task for BatchSearch<'_> {
    type Output = Vec<Solutions>;

    #[inline(always)]
    fn run<V: Vector>(self, simd: V::Simd) -> Vec<Solutions> {
        let Self { puzzles, scratch: BatchScratch { untried, guesses_left } } = self;
        let mut found = vec![Solutions::None; puzzles.len()];
        guesses_left.clear();
        guesses_left.resize(puzzles.len(), MAX_GUESSES);
        let mut unstarted = 0..puzzles.len();
        let mut lanes = Lanes::default();
        loop {
            // Give each idle lane a node: an untried branch if there is one, or else the next puzzle.
            for lane in each_lane(!lanes.busy & ((1 << V::LEN) - 1)) {
                if let Some((puzzle, node)) = untried.last() {
                    lanes.start(lane, *puzzle, node);
                    untried.pop();
                } else if let Some(puzzle) = unstarted.next() {
                    lanes.start(lane, puzzle, &Node::of_puzzle(puzzles[puzzle]));
                }
            }
            if lanes.busy == 0 {
                return found;
            }

            // Sweep all the lanes at once.
            let SweepOutcome { dead, solved, stuck } = lanes.sweep::<V>(simd);
            let mut any_dropped = false;

            // Record the solutions. A second solution drops its puzzle from the batch.
            for lane in each_lane(solved & lanes.busy) {
                let puzzle = lanes.owners[lane];
                if matches!(found[puzzle], Solutions::None) {
                    let mut node = Node::default();
                    lanes.copy_out(lane, &mut node);
                    found[puzzle] = Solutions::One(node.solution());
                } else {
                    (guesses_left[puzzle], any_dropped) = (0, true);
                }
            }

            // A lane that is stuck goes on with a guess, and stacks the branch in which the guess is false.
            for lane in each_lane(stuck & lanes.busy) {
                let puzzle = lanes.owners[lane];
                lanes.split(lane, &mut pushed(untried, (puzzle, Node::default())).1);
                guesses_left[puzzle] = guesses_left[puzzle].saturating_sub(1);
                any_dropped |= guesses_left[puzzle] == 0;
            }

            // Free the lanes whose branch has ended, and clear away all that belongs to a dropped puzzle.
            lanes.busy &= !(dead | solved);
            if any_dropped {
                untried.retain(|&(puzzle, _)| guesses_left[puzzle] > 0);
                for lane in each_lane(lanes.busy).filter(|&lane| guesses_left[lanes.owners[lane]] == 0) {
                    lanes.busy &= !(1 << lane);
                }
            }
        }
    }
}
