//! Answers the question "has this position any solution?" for many askers at once. The generator asks it to learn
//! whether a clue is needed.
//!
//! What an asker asks next depends on the last answer, so its questions cannot be collected into a batch beforehand.
//! Instead, each asker has one vector lane to itself until it has no more questions, and then the next asker gets the
//! lane.
//!
//! Unlike in a batch, the lanes do not share their untried branches. A question is settled by the first solution, so
//! work that other lanes did on its other branches would often be wasted.

use super::guess::MAX_GUESSES;
use super::lanes::{Lanes, each_lane, pushed};
use super::node::Node;
use super::rules::SweepOutcome;
use super::solutions::Solutions;
use super::vector::{MAX_LANES, Task, Vector};
use super::{Solver, weighted};
use crate::board::Candidates;

/// An asker of a series of questions. Each is a set of candidates, and asks whether some solution uses only those.
pub(crate) trait SolvabilityQuestions {
    /// The question that awaits its answer, or `None` if there are no more. Until it is answered, each call must give
    /// the same one.
    fn current_question(&mut self) -> Option<Candidates>;

    /// Takes the answer to the current question.
    fn answer(&mut self, has_solution: bool);
}

/// For each lane, the stack of untried branches. It is kept between runs to spare allocations.
#[derive(Debug, Default)]
pub(super) struct SolvabilityScratch([Vec<Node>; MAX_LANES]);

impl Solver {
    /// Answers until no asker has a question left.
    pub(crate) fn answer_all(&mut self, askers: &mut [impl SolvabilityQuestions]) {
        self.simd.run(SolvabilitySearch { askers, untried: &mut self.solvability.0 });
    }
}

struct SolvabilitySearch<'a, I> {
    askers: &'a mut [I],
    untried: &'a mut [Vec<Node>; MAX_LANES],
}

impl<I: SolvabilityQuestions> Task for SolvabilitySearch<'_, I> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self, simd: V::Simd) {
        let Self { askers, untried } = self;
        let (mut lanes, mut guesses_left) = (Lanes::default(), [0; MAX_LANES]);
        // The first askers get a lane each. `needs_question` has a bit for each lane that is due to start a question.
        let mut unstarted = V::LEN..askers.len();
        lanes.owners = std::array::from_fn(|lane| lane);
        let mut needs_question = (1 << V::LEN.min(askers.len())) - 1;
        loop {
            // Start the next question in each of those lanes. An asker that has none left gives way to a new asker.
            lanes.busy &= !needs_question;
            for lane in each_lane(needs_question) {
                let mut asker = Some(lanes.owners[lane]);
                while let Some(index) = asker {
                    if let Some(allowed) = askers[index].current_question() {
                        lanes.start(lane, index, &Node::new(&allowed));
                        untried[lane].clear();
                        guesses_left[lane] = MAX_GUESSES;
                        break;
                    }
                    asker = unstarted.next();
                }
            }
            if lanes.busy == 0 {
                return;
            }

            // Sweep all the lanes at once, and then attend to those that cannot simply be swept again.
            let SweepOutcome { dead, solved, stuck } = lanes.sweep::<V>(simd);
            needs_question = 0;
            for lane in each_lane((dead | solved | stuck) & lanes.busy) {
                let index = lanes.owners[lane];
                let has_solution = if stuck >> lane & 1 != 0 {
                    // Guess and go on, unless this question has taken too many guesses.
                    guesses_left[lane] -= 1;
                    if guesses_left[lane] > 0 {
                        lanes.split(lane, pushed(&mut untried[lane], Node::default()));
                        continue;
                    }
                    answer_by_weighted_search(&mut askers[index])
                } else if solved >> lane & 1 != 0 {
                    true
                } else if let Some(node) = untried[lane].last() {
                    // A dead end, but there is another branch to try.
                    lanes.start(lane, index, node);
                    untried[lane].pop();
                    continue;
                } else {
                    // A dead end, and it was the last branch.
                    false
                };
                askers[index].answer(has_solution);
                needs_question |= 1 << lane;
            }
        }
    }
}

#[cold]
fn answer_by_weighted_search(asker: &mut dyn SolvabilityQuestions) -> bool {
    asker.current_question().is_some_and(|allowed| weighted::solve(&allowed) != Solutions::None)
}
