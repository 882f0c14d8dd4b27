//! Finds a solution at random, and if asked one that a map sends onto itself. The generator starts its puzzles from
//! these.
//!
//! This is a depth-first search that guesses a random digit and stops at the first solution. Not all solutions are
//! equally likely.
//!
//! For a symmetric solution, each guess is assumed together with all its images, or else denied together with them. So
//! the map always sends the set of assumptions onto itself. The search ends when the assumptions leave exactly one
//! solution, and the map must then send that solution onto itself too, since its image fits the same assumptions.

use super::Solver;
use super::node::{Node, join_bands};
use super::rules::SweepOutcome;
use super::single::sweep;
use super::vector::{Simd, Task};
use crate::board::{Candidate, Candidates, Grid};
use crate::random::Random;

/// The search gives up after this many guesses, since starting afresh is then quicker than undoing an early bad guess.
const MAX_GUESSES: u32 = 200;

impl Solver {
    /// A random solution within `allowed`, or `None` if there is none or the search gives up.
    ///
    /// With each of its candidates, the solution also holds that candidate's `image`. So `image` must be a map of the
    /// grid that sends `allowed` onto itself. For no symmetry, pass the identity.
    pub(crate) fn random_solution(
        &mut self,
        allowed: &Candidates,
        image: impl Fn(Candidate) -> Candidate,
        random: &mut Random,
    ) -> Option<Grid> {
        self.simd.run(RandomSearch { root: Node::new(allowed), image, random, untried: &mut self.untried })
    }
}

struct RandomSearch<'a, F> {
    root: Node,
    image: F,
    random: &'a mut Random,
    untried: &'a mut Vec<Node>,
}

impl<F: Fn(Candidate) -> Candidate> Task for RandomSearch<'_, F> {
    type Output = Option<Grid>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Option<Grid> {
        let Self { root: mut node, image, random, untried } = self;
        untried.clear();
        let mut guesses_left = MAX_GUESSES;
        loop {
            let (SweepOutcome { dead, solved, stuck }, pairs) = sweep(simd, &mut node);
            if solved & 1 != 0 {
                return Some(node.solution());
            } else if dead & 1 != 0 {
                node = untried.pop()?;
            } else if stuck & 1 != 0 {
                guesses_left = guesses_left.checked_sub(1)?;
                // Guess in a cell with two candidates if there is one, or else in any open cell.
                let cell = join_bands(pairs).first().or(join_bands(node.open).first())?;
                let guess = Candidate { cell, digit: random.choose(node.digits(cell).iter())? };
                // Assume the guess and all its images here, and deny them all in the branch that is stacked.
                let (mut opposite, mut next) = (node, guess);
                loop {
                    opposite.deny(next, [0; 3]);
                    node.assume(next);
                    next = image(next);
                    if next == guess {
                        break;
                    }
                }
                untried.push(opposite);
            }
        }
    }
}
