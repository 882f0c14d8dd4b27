//! Which candidates ALS-XZ and ALS Chains remove, worked out for all of them at once and without the patterns.
//!
//! This follows the same inferences as the [search for chains](super::chain), turned inside out. That search takes one
//! target at a time, and keeps bit sets of the sets that lose a digit. Here each [node](super::nodes) has a bit set of the
//! targets that take its digit from it. A target is refuted once some set loses two digits.

use super::nodes::NodeGraph;
use super::visibility::SetIds;
use crate::accelerate::accelerated;
use crate::board::Candidates;
use crate::technique::chains::{SuppositionBatch, Suppositions, follow_links};

#[derive(Default)]
pub(super) struct RefutedTargets {
    /// For each node, the targets that take the digit from its cells.
    lost: Vec<Suppositions>,
    /// For each node, the targets that put the digit in its cells.
    held: Vec<Suppositions>,
    /// For each node, the sets that it belongs to.
    owners: Vec<SetIds>,
    /// For each node, the sets that a linked node belongs to.
    neighbours: Vec<SetIds>,
}

impl RefutedTargets {
    /// The candidates that make some set lose two digits, each within `depth` restricted common digits.
    pub(super) fn by_chains(
        &mut self,
        graph: &NodeGraph,
        batches: &[SuppositionBatch],
        depth: usize,
    ) -> Candidates {
        batches.iter().fold(Candidates::NONE, |all, batch| {
            let refuted = accelerated(
                #[inline(always)]
                || {
                    let mut losing_two = self.suppose(graph, batch);
                    for _ in 0..depth {
                        follow_links(&graph.links, &self.held, &mut self.lost);
                        losing_two = self.lock_sets(graph);
                    }
                    losing_two
                },
            );
            all | batch.candidates(refuted)
        })
    }

    /// The candidates that [ALS-XZ](super::xz) removes.
    pub(super) fn by_pairs(&mut self, graph: &NodeGraph, batches: &[SuppositionBatch]) -> Candidates {
        batches.iter().fold(Candidates::NONE, |all, batch| {
            let refuted = accelerated(
                #[inline(always)]
                || {
                    self.suppose(graph, batch);
                    self.by_one_link(graph) | self.by_two_links(graph)
                },
            );
            all | batch.candidates(refuted)
        })
    }

    /// The targets that put a restricted common digit in both its sets.
    #[inline(always)]
    fn by_one_link(&self, graph: &NodeGraph) -> Suppositions {
        let mut refuted = Suppositions::NONE;
        for &[one, other] in &graph.links {
            refuted |= self.held[usize::from(one)] & self.held[usize::from(other)];
        }
        refuted
    }

    /// The targets that take a third digit from a set that is doubly linked to another.
    #[inline(always)]
    fn by_two_links(&mut self, graph: &NodeGraph) -> Suppositions {
        for sets in [&mut self.owners, &mut self.neighbours] {
            sets.clear();
            sets.resize(graph.nodes.len(), SetIds::NONE);
        }
        for (set, nodes) in graph.sets().enumerate() {
            nodes.iter().for_each(|&node| self.owners[usize::from(node)].insert(set));
        }
        follow_links(&graph.links, &self.owners, &mut self.neighbours);
        let mut refuted = Suppositions::NONE;
        for nodes in graph.sets().filter(|nodes| nodes.len() > 2) {
            let (mut linked, mut doubly_linked) = (SetIds::NONE, SetIds::NONE);
            for &node in nodes {
                doubly_linked |= linked & self.neighbours[usize::from(node)];
                linked |= self.neighbours[usize::from(node)];
            }
            if doubly_linked.is_empty() {
                continue;
            }
            for &node in nodes {
                if !(doubly_linked - self.neighbours[usize::from(node)]).is_empty() {
                    refuted |= self.lost[usize::from(node)];
                }
            }
        }
        refuted
    }

    /// Lets each target take its digit from the nodes that it sees, and locks their sets.
    #[inline(always)]
    fn suppose(&mut self, graph: &NodeGraph, batch: &SuppositionBatch) -> Suppositions {
        self.lost.clear();
        for &node in &graph.nodes {
            self.lost.push(batch.peers(node));
        }
        self.held.clear();
        self.held.resize(graph.nodes.len(), Suppositions::NONE);
        self.lock_sets(graph)
    }

    /// Lets each set that has lost one digit hold its others. Returns the targets for which some set has lost two.
    #[inline(always)]
    fn lock_sets(&mut self, graph: &NodeGraph) -> Suppositions {
        let (lost, held, mut losing_two) =
            (self.lost.as_slice(), self.held.as_mut_slice(), Suppositions::NONE);
        for nodes in graph.sets() {
            let mut losing_any = Suppositions::NONE;
            for &node in nodes {
                losing_two |= losing_any & lost[usize::from(node)];
                losing_any |= lost[usize::from(node)];
            }
            // This is too little for a target that takes two digits, but that one is refuted already.
            for &node in nodes {
                held[usize::from(node)] |= losing_any - lost[usize::from(node)];
            }
        }
        losing_two
    }
}
