//! Brute force: counts a position's solutions, up to two. Techniques never see its results. `docs/brute-force.md` gives
//! an overview.
//!
//! A *sweep* applies singles and locked candidates to a whole position at once. When a sweep fills no cell, [`guess`] picks
//! a candidate, and the position splits into one branch in which that candidate is true and one in which it is false.
//! Sweeps work on [`vector`]s, whose parts are called *lanes*, and are compiled for each instruction set. There are two
//! kinds, since the layout that is quickest for one position is not the quickest for many:
//!
//! | Positions | A lane holds | Data | Sweep |
//! |---|---|---|---|
//! | One | A digit | [`Node`] | [`rules`] |
//! | Many | A position | [`lanes`], and a [`Branch`] for each position that waits | [`lane_rules`] |
//!
//! [`Solver`] is the way in. It has three searches for counting solutions:
//!
//! - [`single`] takes one position.
//! - [`batch`] takes many puzzles.
//! - [`weighted`] is slower but hard to mislead. It takes over when the others have guessed too often.
//!
//! Three more serve only the making of puzzles: [`random_solution`] draws a solution at random, [`solvability`] tells
//! only whether there is one, and [`basics`] sweeps without ever guessing.
//!
//! Two serve researchers: [`count`] goes on past two solutions, and [`depth`] finds backdoors and the depth of trial and
//! error, with the help of [`trials`].

mod basics;
mod batch;
mod branch;
mod count;
mod depth;
mod guess;
mod lane_rules;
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

use self::batch::{BatchScratch, BatchSearch};
use self::branch::Branch;
use self::node::Node;
use self::single::SingleSearch;
pub use self::solutions::Solutions;
pub(crate) use self::solvability::{Question, SolvabilityQuestions};
use self::vector::SimdLevel;
use crate::board::{Candidates, Digits, Puzzle};

/// The brute-force solver, with the memory that it reuses from one puzzle to the next.
#[derive(Debug, Default)]
pub(crate) struct Solver {
    simd: SimdLevel,
    /// The stack of untried branches, for the searches that take one position.
    untried: Vec<Node>,
    /// The same, for counting.
    branches: Vec<Branch>,
    batch: BatchScratch,
    solvability: solvability::SolvabilityScratch,
}

impl Solver {
    /// The solutions that use only `allowed` candidates.
    pub(crate) fn solve(&mut self, allowed: &Candidates) -> Solutions {
        // The weighted search takes over if the fast one gives up.
        let found = self.simd.run(SingleSearch { root: &Node::new(allowed), untried: &mut self.untried });
        found.unwrap_or_else(|| weighted::solve(allowed))
    }

    /// The solutions of each puzzle within its pencil marks, in order: the same as `solve` gives, but sooner.
    pub(crate) fn solve_all(&mut self, puzzles: &[&Puzzle]) -> Vec<Solutions> {
        let mut found = self.simd.run(BatchSearch { puzzles, scratch: &mut self.batch });
        for (index, puzzle) in puzzles.iter().enumerate() {
            if self.batch.is_dropped(index) {
                found[index] = self.solve(&allowed_by(puzzle));
            }
        }
        found
    }
}

/// A puzzle's digits in its filled cells, and its pencil marks or else all digits in the others.
fn allowed_by(puzzle: &Puzzle) -> Candidates {
    let (grid, marks) = (puzzle.grid(), puzzle.marks().unwrap_or(&Candidates::ALL));
    grid.allowed() & (*marks | Candidates::product(Digits::ALL, grid.filled()))
}
