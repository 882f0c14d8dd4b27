//! Finds a solution at random, and if asked one with a symmetry.

use super::Solver;
use super::node::{Node, join};
use super::rules::Verdict;
use super::single::sweep;
use super::vector::{Task, Vector};
use crate::board::{Candidate, Candidates, Grid};
use crate::random::Random;

/// The guesses after which it is quicker to start afresh than to undo an early one.
const PATIENCE: u32 = 200;

impl Solver {
    /// Any solution that holds the `image` of each of its digits, unless none turns up soon. `image` must be a map
    /// of the grid that sends `allowed` onto itself.
    pub(crate) fn draw(
        &mut self,
        allowed: &Candidates,
        image: impl Fn(Candidate) -> Candidate,
        random: &mut Random,
    ) -> Option<Grid> {
        self.level.run(Draw { root: Node::new(allowed), image, random, waiting: &mut self.waiting })
    }
}

struct Draw<'a, F> {
    root: Node,
    image: F,
    random: &'a mut Random,
    waiting: &'a mut Vec<Node>,
}

impl<F: Fn(Candidate) -> Candidate> Task for Draw<'_, F> {
    type Output = Option<Grid>;

    // A guess is made or denied together with its images. The map then keeps all that is assumed, and so keeps the
    // one solution that this finally forces.
    #[inline(always)]
    fn run<V: Vector>(self) -> Option<Grid> {
        let Self { root: mut node, image, random, waiting } = self;
        waiting.clear();
        let mut patience = PATIENCE;
        loop {
            let (Verdict { dead, solved, stuck }, pairs) = sweep::<V>(&mut node);
            if solved & 1 != 0 {
                return Some(node.solution());
            } else if dead & 1 != 0 {
                node = waiting.pop()?;
            } else if stuck & 1 != 0 {
                patience = patience.checked_sub(1)?;
                let cell = join(pairs).first().or(join(node.open).first())?;
                let guess = Candidate { cell, digit: random.choose(node.digits(cell).iter())? };
                let (opposite, mut next) = (waiting.push_mut(node), guess);
                loop {
                    opposite.deny(next, [0; 3]);
                    node.assume(next);
                    next = image(next);
                    if next == guess {
                        break;
                    }
                }
            }
        }
    }
}
