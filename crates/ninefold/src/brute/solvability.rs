//! Answers the question "has this position any solution?" for many askers at once. The generator asks it to learn
//! whether a clue is needed.
//!
//! What an asker asks next depends on the last answer, so its questions cannot be collected into a batch beforehand.
//! Instead, the askers stand in a queue. An idle lane takes the question of the first, and once that is answered the
//! asker goes to the back. So they all finish at about the same time, and few lanes idle at the end.
//!
//! Unlike in a batch, the lanes do not share their untried branches. A question is settled by the first solution, so
//! work that other lanes did on its other branches would often be wasted.

use std::collections::VecDeque;

use super::branch::{Branch, Choice};
use super::guess::MAX_GUESSES;
use super::lanes::{Lanes, MAX_POSITIONS, pushed};
use super::rules::SweepOutcome;
use super::solutions::Solutions;
use super::vector::{Simd, Task};
use super::{Solver, weighted};
use crate::board::{Candidate, Candidates, Grid, ones};

/// Most questions are answered within this many guesses however those are chosen, so choosing them well does not pay.
const QUICK_GUESSES: u32 = 16;

/// Most questions have many solutions, and a guess gets to one sooner than sweeps that settle fewer cells than this.
const LEAST_PROGRESS: u16 = 4;

/// Asks whether some solution keeps the `clues` and lacks the candidate `denied`.
#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    pub(crate) clues: &'a Grid,
    pub(crate) denied: Candidate,
}

/// An asker of a series of questions.
pub(crate) trait SolvabilityQuestions {
    /// The question that awaits its answer, or `None` if there are no more. Until it is answered, each call must give
    /// the same one.
    fn current_question(&mut self) -> Option<Question<'_>>;

    /// Takes the answer to the current question.
    fn answer(&mut self, has_solution: bool);
}

/// For each lane, the stack of untried branches. It is kept between runs to spare allocations.
#[derive(Debug, Default)]
pub(super) struct SolvabilityScratch([Vec<Branch>; MAX_POSITIONS]);

impl Solver {
    /// Answers until no asker has a question left.
    pub(crate) fn answer_all(&mut self, askers: &mut [impl SolvabilityQuestions]) {
        self.simd.run(SolvabilitySearch { askers, untried: &mut self.solvability.0 });
    }
}

struct SolvabilitySearch<'a, I> {
    askers: &'a mut [I],
    untried: &'a mut [Vec<Branch>; MAX_POSITIONS],
}

impl<I: SolvabilityQuestions> Task for SolvabilitySearch<'_, I> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { askers, untried } = self;
        let (mut lanes, mut guesses) = (Lanes::new(simd), [0; MAX_POSITIONS]);
        let mut queue = VecDeque::from_iter(0..askers.len());
        loop {
            // Start a question in each idle lane. An asker that has none left drops out of the queue.
            for lane in ones(lanes.idle()) {
                while let Some(index) = queue.pop_front() {
                    if let Some(Question { clues, denied }) = askers[index].current_question() {
                        lanes.start_grid(lane, index, clues);
                        lanes.remove(lane, denied);
                        untried[lane].clear();
                        guesses[lane] = 0;
                        break;
                    }
                }
            }
            if lanes.busy == 0 {
                return;
            }

            // Sweep all the lanes at once, and then attend to those that cannot simply be swept again.
            let SweepOutcome { dead, solved, stuck } = lanes.sweep(LEAST_PROGRESS);
            for lane in ones(dead | solved | stuck) {
                let index = lanes.owners[lane];
                let has_solution = if stuck >> lane & 1 != 0 {
                    // Guess and go on, unless this question has taken too many guesses.
                    guesses[lane] += 1;
                    if guesses[lane] < MAX_GUESSES {
                        let choice =
                            if guesses[lane] <= QUICK_GUESSES { Choice::First } else { Choice::Best };
                        lanes.split(lane, choice, pushed(&mut untried[lane], Branch::EMPTY));
                        continue;
                    }
                    answer_by_weighted_search(&mut askers[index])
                } else if solved >> lane & 1 != 0 {
                    true
                } else if let Some(branch) = untried[lane].last() {
                    // A dead end, but there is another branch to try.
                    lanes.start(lane, index, branch);
                    untried[lane].pop();
                    continue;
                } else {
                    // A dead end, and it was the last branch.
                    false
                };
                askers[index].answer(has_solution);
                queue.push_back(index);
                lanes.busy &= !(1 << lane);
            }
        }
    }
}

#[cold]
fn answer_by_weighted_search(asker: &mut dyn SolvabilityQuestions) -> bool {
    asker.current_question().is_some_and(|Question { clues, denied }| {
        weighted::solve(&(clues.allowed() - Candidates::of(denied))) != Solutions::None
    })
}
