//! Brute force: counts a position's solutions, up to two. Techniques never see its results. `docs/brute-force.md` gives
//! an overview.
//!
//! A [`Node`] is a position, packed into bits. A *sweep* applies singles and locked candidates to all of it at once
//! ([`rules`]). When a sweep fills no cell, [`guess`] picks a candidate, and the node splits into one branch in which
//! that candidate is true and one in which it is false. The rules are written once over [`vector`]s of 32-bit *lanes*,
//! and compiled for each instruction set.
//!
//! [`Solver`] is the way in. It has three searches for counting solutions:
//!
//! - [`single`] takes one position, with one digit in each lane.
//! - [`batch`] takes many puzzles, with one whole node in each of its [`lanes`].
//! - [`weighted`] is slower but hard to mislead. It takes over when the others have guessed too often.
//!
//! Three more serve only the making of puzzles: [`random_solution`] draws a solution at random, [`solvability`] tells
//! only whether there is one, and [`basics`] sweeps without ever guessing.
//!
//! Two serve researchers: [`count`] goes on past two solutions, and [`depth`] finds backdoors and the depth of trial and
//! error, with the help of [`trials`].

mod accelerate;
mod basics;
mod batch;
mod count;
mod depth;
mod guess;
mod lanes;
mod node;
mod random_solution;
#[cfg(test)]
mod reference;
mod rules;
mod single;
mod solutions;
mod solvability;
#[cfg(test)]
mod tests;
mod trials;
mod vector;
mod weighted;

pub(crate) use self::accelerate::accelerated;
use self::batch::{BatchScratch, BatchSearch};
use self::node::Node;
use self::single::SingleSearch;
pub use self::solutions::Solutions;
pub(crate) use self::solvability::SolvabilityQuestions;
use self::vector::SimdLevel;
use crate::board::{Candidates, Puzzle};

/// The brute-force solver, with the memory that it reuses from one puzzle to the next.
#[derive(Debug, Default)]
pub(crate) struct Solver {
    simd: SimdLevel,
    /// The stack of untried branches, for the searches that take one position.
    untried: Vec<Node>,
    batch: BatchScratch,
    solvability: solvability::SolvabilityScratch,
}

impl Solver {
    /// The solutions that use only `allowed` candidates.
    pub(crate) fn solve(&mut self, allowed: &Candidates) -> Solutions {
        self.solve_node(&Node::new(allowed))
    }

    /// The solutions of each puzzle within its pencil marks, in order: the same as `solve` gives, but sooner.
    pub(crate) fn solve_all(&mut self, puzzles: &[&Puzzle]) -> Vec<Solutions> {
        let mut found = self.simd.run(BatchSearch { puzzles, scratch: &mut self.batch });
        for (index, puzzle) in puzzles.iter().enumerate() {
            if self.batch.is_dropped(index) {
                found[index] = self.solve_node(&Node::of_puzzle(puzzle));
            }
        }
        found
    }

    /// Tries the fast search, and the weighted one if that gives up.
    fn solve_node(&mut self, root: &Node) -> Solutions {
        let found = self.simd.run(SingleSearch { root, untried: &mut self.untried });
        found.unwrap_or_else(|| weighted::solve(&Candidates::from_fn(|digit| root.cells(digit))))
    }
}
