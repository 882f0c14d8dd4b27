//! Tells whether positions have a solution at all, for many askers at once.
//!
//! Each asker has a lane to itself until it has no more questions, since what it asks next depends on the answer.
//! The search stops at the first solution, so other lanes would only waste their time on its branches.

use super::batch::{Lanes, each};
use super::node::Node;
use super::rules::Verdict;
use super::vector::{MAX_LANES, Task, Vector};
use super::{PATIENCE, Solutions, Solver, weighted};
use crate::board::Candidates;

/// A series of questions, each whether some solution uses only certain candidates.
pub(crate) trait Inquiry {
    /// The next question, if there is one. It stays the same until it is answered.
    fn question(&mut self) -> Option<Candidates>;

    fn answer(&mut self, has_solution: bool);
}

/// For each lane, the opposites of the guesses made so far.
#[derive(Debug, Default)]
pub(super) struct Memory([Vec<Node>; MAX_LANES]);

impl Solver {
    /// Answers until no inquiry has a question left.
    pub(crate) fn answer_all(&mut self, inquiries: &mut [impl Inquiry]) {
        self.level.run(Answering { inquiries, waiting: &mut self.inquiries.0 });
    }
}

struct Answering<'a, I> {
    inquiries: &'a mut [I],
    waiting: &'a mut [Vec<Node>; MAX_LANES],
}

impl<I: Inquiry> Task for Answering<'_, I> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { inquiries, waiting } = self;
        let (mut lanes, mut patience) = (Lanes::default(), [0; MAX_LANES]);
        let mut unstarted = V::LANES..inquiries.len();
        lanes.puzzles = std::array::from_fn(|lane| lane);
        let mut ready = (1 << V::LANES.min(inquiries.len())) - 1;
        loop {
            lanes.busy &= !ready;
            for lane in each(ready) {
                let mut asker = Some(lanes.puzzles[lane]);
                while let Some(index) = asker {
                    if let Some(allowed) = inquiries[index].question() {
                        lanes.start(lane, index, &Node::new(&allowed));
                        waiting[lane].clear();
                        patience[lane] = PATIENCE;
                        break;
                    }
                    asker = unstarted.next();
                }
            }
            if lanes.busy == 0 {
                return;
            }

            let Verdict { dead, solved, stuck } = lanes.sweep::<V>();
            ready = 0;
            for lane in each((dead | solved | stuck) & lanes.busy) {
                let index = lanes.puzzles[lane];
                let has_solution = if stuck >> lane & 1 != 0 {
                    patience[lane] -= 1;
                    if patience[lane] > 0 {
                        lanes.split(lane, waiting[lane].push_mut(Node::default()));
                        continue;
                    }
                    answer_slowly(&mut inquiries[index])
                } else if solved >> lane & 1 != 0 {
                    true
                } else if let Some(node) = waiting[lane].last() {
                    lanes.start(lane, index, node);
                    waiting[lane].pop();
                    continue;
                } else {
                    false
                };
                inquiries[index].answer(has_solution);
                ready |= 1 << lane;
            }
        }
    }
}

#[cold]
fn answer_slowly(inquiry: &mut dyn Inquiry) -> bool {
    inquiry.question().is_some_and(|allowed| weighted::solve(&allowed) != Solutions::None)
}
