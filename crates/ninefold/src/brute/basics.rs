//! Sweeps without guessing, which is the quickest way to apply singles and locked candidates.

use super::Solver;
use super::node::{Node, join_bands};
use super::rules::SweepOutcome;
use super::single::sweep;
use super::vector::{Simd, Task};
use crate::board::{Candidates, Cells};

impl Solver {
    /// Sweeps `allowed`, which must have a solution, until a sweep fills no cell. Returns the candidates that are left,
    /// those of filled cells included, and the cells that are still open.
    ///
    /// The last sweep may still have removed candidates, so singles and locked candidates may find a little more.
    pub(crate) fn sweep_basics(&self, allowed: &Candidates) -> (Candidates, Cells) {
        let node = self.simd.run(SweepUntilStuck(Node::new(allowed)));
        (Candidates::from_fn(|digit| node.cells(digit)), join_bands(node.open))
    }
}

struct SweepUntilStuck(Node);

impl Task for SweepUntilStuck {
    type Output = Node;

    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) -> Node {
        loop {
            let (SweepOutcome { dead, solved, stuck }, _) = sweep(simd, &mut self.0);
            if (dead | solved | stuck) & 1 != 0 {
                return self.0;
            }
        }
    }
}
