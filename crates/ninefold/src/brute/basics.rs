//! Sweeps without guessing, which is the quickest way to apply singles and locked candidates.

use super::Solver;
use super::node::{Node, join};
use super::rules::Verdict;
use super::single::sweep;
use super::vector::{Task, Vector};
use crate::board::{Candidates, Cells};

impl Solver {
    /// What is left of `allowed`, which has a solution, once a sweep fills no cell; and the cells that are still open.
    /// Singles and locked candidates may have a little more to remove.
    pub(crate) fn sweep_basics(&self, allowed: &Candidates) -> (Candidates, Cells) {
        let node = self.level.run(Basics(Node::new(allowed)));
        (Candidates::from_fn(|digit| node.cells(digit)), join(node.open))
    }
}

struct Basics(Node);

impl Task for Basics {
    type Output = Node;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Node {
        loop {
            let (Verdict { dead, solved, stuck }, _) = sweep::<V>(&mut self.0);
            if (dead | solved | stuck) & 1 != 0 {
                return self.0;
            }
        }
    }
}
