//! Searches many puzzles at once, with one position in each lane.
//!
//! ```text
//!          lane 0     lane 1     lane 2           last lane
//!       +----------+----------+----------+     +----------+
//!  r1c1 | puzzle 4 | puzzle 9 | puzzle 4 | ... | puzzle 7 |  one vector, of 8 to 32 lanes
//!  r1c2 |    "     |    "     |    "     |     |    "     |
//!   ... :          :          :          :     :          :  81 vectors in all
//!       +----------+----------+----------+     +----------+
//! ```
//!
//! A lane that is stuck guesses, and leaves the opposite of its guess on a stack that all lanes share. A lane
//! that is done takes from the stack, or else starts the next puzzle. So a hard puzzle spreads over the
//! lanes, and none idles at the end of a batch. The order does not matter: showing that there is no second
//! solution takes the whole tree anyway.

use super::allowed_by;
use super::branch::{Branch, Choice};
use super::guess::MAX_GUESSES;
use super::lanes::{Lanes, pushed};
use super::rules::SweepOutcome;
use super::solutions::Solutions;
use super::vector::{Simd, Task};
use crate::board::{Puzzle, ones};

/// What a [`BatchSearch`] reuses from one run to the next.
#[derive(Debug, Default)]
pub(super) struct BatchScratch {
    /// Positions that wait for a lane, each with the index of its puzzle.
    untried: Vec<(usize, Branch)>,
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
    fn run<S: Simd>(self, simd: S) -> Vec<Solutions> {
        let Self { puzzles, scratch: BatchScratch { untried, guesses_left } } = self;
        let mut found = Vec::from_iter(puzzles.iter().map(|_| Solutions::None));
        guesses_left.clear();
        guesses_left.resize(puzzles.len(), MAX_GUESSES);
        let mut unstarted = 0..puzzles.len();
        let mut lanes = Lanes::new(simd);
        loop {
            // Give each idle lane a position: an untried branch if there is one, or else the next puzzle.
            for lane in ones(lanes.idle()) {
                if let Some((puzzle, branch)) = untried.last() {
                    lanes.start(lane, *puzzle, branch);
                    untried.pop();
                } else if let Some(puzzle) = unstarted.next() {
                    match puzzles[puzzle].marks() {
                        None => lanes.start_grid(lane, puzzle, puzzles[puzzle].as_grid()),
                        Some(_) => {
                            lanes.start(lane, puzzle, &Branch::new(simd, &allowed_by(puzzles[puzzle])))
                        }
                    }
                }
            }
            if lanes.busy == 0 {
                return found;
            }

            // Sweep all the lanes at once.
            let SweepOutcome { dead, solved, stuck } = lanes.sweep(1);
            let mut any_dropped = false;

            // Record the solutions. A second solution drops its puzzle from the batch.
            for lane in ones(solved) {
                let puzzle = lanes.owners[lane];
                if matches!(found[puzzle], Solutions::None) {
                    found[puzzle] = Solutions::One(lanes.solution(lane));
                } else {
                    (guesses_left[puzzle], any_dropped) = (0, true);
                }
            }

            // A lane that is stuck goes on with a guess, and stacks the branch in which the guess is false.
            for lane in ones(stuck) {
                let puzzle = lanes.owners[lane];
                lanes.split(lane, Choice::Best, &mut pushed(untried, (puzzle, Branch::EMPTY)).1);
                guesses_left[puzzle] = guesses_left[puzzle].saturating_sub(1);
                any_dropped |= guesses_left[puzzle] == 0;
            }

            // Free the lanes whose branch has ended, and clear away all that belongs to a dropped puzzle.
            lanes.busy &= !(dead | solved);
            if any_dropped {
                untried.retain(|&(puzzle, _)| guesses_left[puzzle] > 0);
                for lane in ones(lanes.busy).filter(|&lane| guesses_left[lanes.owners[lane]] == 0) {
                    lanes.busy &= !(1 << lane);
                }
            }
        }
    }
}
