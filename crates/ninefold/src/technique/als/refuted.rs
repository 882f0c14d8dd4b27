//! Which candidates an ALS Chain removes, worked out for all of them at once and without the chains.
//!
//! This follows the same inferences as the [search for chains](super::chain), turned inside out. That search takes one
//! target at a time, and keeps bit sets of the sets that lose a digit. Here each digit of each set has a bit set of the
//! targets that make the set lose it. A target is refuted once some set loses two digits.
//!
//! Many sets have a digit in the very same cells, and then lose it together. So the bit sets belong to *nodes*, a digit
//! in some cells, and the restricted common digits are links between nodes, which are far fewer than those between sets.

use std::ops::Range;

use super::graph::AlsGraph;
use crate::board::{Candidates, Cells, Digit, Position};
use crate::deduction::Node;
use crate::technique::chains::{SuppositionBatch, Suppositions};

#[derive(Default)]
pub(super) struct RefutedTargets {
    nodes: Vec<Node>,
    /// For each digit, the cells and the number of each of its nodes.
    nodes_of_digit: [Vec<(Cells, u16)>; 9],
    /// Pairs of nodes that see each other, so that at most one has the digit.
    links: Vec<[u16; 2]>,
    /// The nodes of the first set, then those of the second, and so on.
    members: Vec<u16>,
    /// Each set's part of `members`.
    sets: Vec<Range<usize>>,
    /// For each node, the targets that take the digit from its cells.
    lost: Vec<Suppositions>,
    /// For each node, the targets that put the digit in its cells.
    held: Vec<Suppositions>,
}

impl RefutedTargets {
    /// The candidates that make some set lose two digits, each within `depth` restricted common digits.
    pub(super) fn find(
        &mut self,
        graph: &AlsGraph,
        position: &Position,
        batches: &[SuppositionBatch],
        depth: usize,
    ) -> Candidates {
        self.list_nodes(graph, position);
        let mut refuted = Candidates::NONE;
        for batch in batches {
            self.lost.clear();
            self.lost.extend(self.nodes.iter().map(|&node| batch.peers(node)));
            self.held.clear();
            self.held.resize(self.nodes.len(), Suppositions::NONE);
            let mut losing_two = self.lock_sets();
            for _ in 0..depth {
                for &[one, other] in &self.links {
                    self.lost[usize::from(one)] |= self.held[usize::from(other)];
                    self.lost[usize::from(other)] |= self.held[usize::from(one)];
                }
                losing_two = self.lock_sets();
            }
            refuted = refuted | batch.candidates(losing_two);
        }
        refuted
    }

    /// Lets each set that has lost one digit hold its others. Returns the targets for which some set has lost two.
    fn lock_sets(&mut self) -> Suppositions {
        let mut losing_two = Suppositions::NONE;
        for set in &self.sets {
            let nodes = self.members[set.clone()].iter().map(|&node| usize::from(node));
            let mut losing_any = Suppositions::NONE;
            for node in nodes.clone() {
                losing_two |= losing_any & self.lost[node];
                losing_any |= self.lost[node];
            }
            // This is too little for a target that takes two digits, but that one is refuted already.
            nodes.for_each(|node| self.held[node] |= losing_any - self.lost[node]);
        }
        losing_two
    }

    fn list_nodes(&mut self, graph: &AlsGraph, position: &Position) {
        self.nodes.clear();
        self.nodes_of_digit.iter_mut().for_each(Vec::clear);
        self.links.clear();
        self.members.clear();
        self.sets.clear();
        for als in &graph.sets {
            let start = self.members.len();
            for digit in als.digits_with_peers {
                let node = self.node(digit, als.cells & position.live()[digit], als.peers[digit]);
                self.members.push(node);
            }
            self.sets.push(start..self.members.len());
        }
    }

    /// The number of the node that has `digit` in `cells`. A new one is linked to those that lie among its `peers`.
    fn node(&mut self, digit: Digit, cells: Cells, peers: Cells) -> u16 {
        let known = &mut self.nodes_of_digit[digit.index()];
        if let Some(&(_, node)) = known.iter().find(|other| other.0 == cells) {
            return node;
        }
        let node = self.nodes.len() as u16;
        self.links.extend(known.iter().filter(|other| other.0.is_subset(peers)).map(|other| [other.1, node]));
        known.push((cells, node));
        self.nodes.push(Node { digit, cells });
        node
    }
}
