//! The strong links that [almost fish](super::almost_fish) make, kept from one position to the next.
//!
//! A hard position has thousands of them. But the fish of a digit depend on that digit's places alone, and a hard step
//! seldom changes more than a digit or two. So each digit's links are stored with nodes of their own, and are searched
//! for again only when its places have changed. A graph gets the same links in the same order either way.

use foldhash::HashMap;

use super::almost_fish::for_each_almost_fish;
use super::graph::{Basis, LinkGraph, NodeId};
use super::halves::for_each_parting;
use crate::board::{Cells, Digit, Position};
use crate::deduction::{Node, StrongSet};

/// The kinds of fish, which a graph takes at different times.
#[derive(Clone, Copy)]
pub(super) enum FishKind {
    TwoBases,
    Swordfish,
    Mixed,
}

#[derive(Default)]
pub(super) struct FishLinks([OfDigit; 9]);

#[derive(Default)]
struct OfDigit {
    /// The places from which the rest was worked out.
    places: Cells,
    /// The cells of each node, and its id once the graph at hand has it.
    nodes: Vec<(Cells, Option<NodeId>)>,
    /// Where `nodes` has these cells.
    indices: HashMap<Cells, u32>,
    by_kind: [OfKind; 3],
}

#[derive(Default)]
struct OfKind {
    fish: Vec<StrongSet>,
    /// Each link's ends as places in [`OfDigit::nodes`], and its place in `fish`.
    links: Vec<([u32; 2], u32)>,
}

impl FishLinks {
    /// Makes these the links of `position`, ready for a new graph.
    pub(super) fn update(&mut self, position: &Position) {
        for (digit, links) in Digit::all().zip(&mut self.0) {
            if links.places == position.places(digit) {
                links.nodes.iter_mut().for_each(|(_, id)| *id = None);
            } else {
                links.rebuild(position, digit);
            }
        }
    }

    /// Adds the fish of one kind to the graph's patterns, with their nodes and links.
    pub(super) fn add_to(&mut self, graph: &mut LinkGraph, kind: FishKind) {
        for (digit, OfDigit { nodes, by_kind, .. }) in Digit::all().zip(&mut self.0) {
            let (OfKind { fish, links }, first_fish) = (&by_kind[kind as usize], graph.patterns.len() as u32);
            graph.patterns.extend_from_slice(fish);
            for &(ends, fish) in links {
                let ends = ends.map(|node| {
                    let (cells, id) = &mut nodes[node as usize];
                    *id.get_or_insert_with(|| graph.any_node(Node { digit, cells: *cells }))
                });
                graph.add_strong(ends, Basis::Pattern(first_fish + fish));
            }
        }
    }
}

impl OfDigit {
    fn rebuild(&mut self, position: &Position, digit: Digit) {
        self.places = position.places(digit);
        self.nodes.clear();
        for OfKind { fish, links } in &mut self.by_kind {
            fish.clear();
            links.clear();
        }
        self.indices.clear();
        let mut node = |cells: Cells| {
            *self.indices.entry(cells).or_insert_with(|| {
                self.nodes.push((cells, None));
                self.nodes.len() as u32 - 1
            })
        };
        for_each_almost_fish(position, digit, &mut |found, guardians, rivals| {
            let kind = match found.truth_count() {
                2 => FishKind::TwoBases,
                _ if found.is_mixed_fish() => FishKind::Mixed,
                _ => FishKind::Swordfish,
            };
            let OfKind { fish, links } = &mut self.by_kind[kind as usize];
            for_each_parting(guardians, rivals, |one, other| {
                links.push(([node(one), node(other)], fish.len() as u32))
            });
            fish.push(found);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Candidates, Grid};

    fn graph_of(links: &mut FishLinks, position: &Position) -> LinkGraph {
        let mut graph = LinkGraph::default();
        links.update(position);
        for kind in [FishKind::TwoBases, FishKind::Swordfish, FishKind::Mixed] {
            links.add_to(&mut graph, kind);
        }
        graph
    }

    #[test]
    fn kept_links_make_the_graph_that_fresh_ones_do() {
        let grid: Grid = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
            .parse()
            .unwrap();
        let (mut position, mut kept) = (Position::new(&grid, &Candidates::ALL), FishLinks::default());
        for candidate in position.open_candidates().iter().step_by(40) {
            let (warm, cold) =
                (graph_of(&mut kept, &position), graph_of(&mut FishLinks::default(), &position));
            assert!(!cold.strong.is_empty());
            assert_eq!((warm.nodes, warm.strong), (cold.nodes, cold.strong));
            assert_eq!((warm.bases, warm.patterns), (cold.bases, cold.patterns));
            position.remove(candidate);
        }
    }
}
