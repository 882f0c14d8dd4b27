//! The almost locked sets as a graph of *nodes*, each of which is one digit's places in a set.
//!
//! This says what the [graph of sets](super::graph) says, and is quicker to build. Many sets have a digit in the very same
//! cells, so the restricted common digits make far fewer links between nodes than between sets.

use std::ops::Range;

use foldhash::HashMap;

use super::index::AlsIndex;
use super::visibility::useful_sets;
use crate::board::{Cells, Digit, Position, ones};
use crate::deduction::Node;

/// A node's place in [`NodeGraph::nodes`].
pub(super) type NodeId = u16;

#[derive(Default)]
pub(super) struct NodeGraph {
    /// Only digits that have peers make nodes.
    pub(super) nodes: Vec<Node>,
    /// Pairs of nodes of one digit that see each other, so that at most one has it.
    pub(super) links: Vec<[NodeId; 2]>,
    /// The nodes of the first set, then those of the second, and so on.
    members: Vec<NodeId>,
    /// Each set's part of `members`.
    spans: Vec<Range<usize>>,
    /// For each digit, its nodes and their peers.
    of_digit: [Vec<(NodeId, Cells)>; 9],
    ids: HashMap<(Digit, Cells), NodeId>,
}

impl NodeGraph {
    pub(super) fn rebuild(&mut self, index: &AlsIndex, position: &Position) {
        self.nodes.clear();
        self.links.clear();
        self.members.clear();
        self.spans.clear();
        self.of_digit.iter_mut().for_each(Vec::clear);
        self.ids.clear();
        for als in useful_sets(index, AlsIndex::ALS_SPARE_DIGITS) {
            let start = self.members.len();
            for digit in als.digits_with_peers {
                let node = self.node(digit, als.cells & position.live()[digit], als.peers[digit]);
                self.members.push(node);
            }
            self.spans.push(start..self.members.len());
        }
        Digit::all().for_each(|digit| self.link_nodes_of(digit));
    }

    /// For each set in turn, its nodes.
    #[inline(always)]
    pub(super) fn sets(&self) -> impl Iterator<Item = &[NodeId]> {
        self.spans.iter().map(|span| &self.members[span.clone()])
    }

    /// The node that has `digit` in `cells`, which is added with its `peers` if it is new.
    fn node(&mut self, digit: Digit, cells: Cells, peers: Cells) -> NodeId {
        *self.ids.entry((digit, cells)).or_insert_with(|| {
            let id = self.nodes.len() as NodeId;
            self.of_digit[digit.index()].push((id, peers));
            self.nodes.push(Node { digit, cells });
            id
        })
    }

    /// Links each node of `digit` to the earlier ones that have all its cells as peers. It takes the earlier ones 64 at a
    /// time, so that any set of them is one word.
    fn link_nodes_of(&mut self, digit: Digit) {
        let mut left = self.of_digit[digit.index()].as_slice();
        while !left.is_empty() {
            let mut seen_by = [0u64; 81];
            for (index, &(id, peers)) in left.iter().enumerate() {
                let cells = self.nodes[usize::from(id)].cells;
                let linked = cells.iter().fold(u64::MAX, |linked, cell| linked & seen_by[cell.index()]);
                ones(linked).for_each(|other| self.links.push([left[other].0, id]));
                if index < 64 {
                    peers.iter().for_each(|cell| seen_by[cell.index()] |= 1 << index);
                }
            }
            left = left.get(64..).unwrap_or_default();
        }
    }
}
