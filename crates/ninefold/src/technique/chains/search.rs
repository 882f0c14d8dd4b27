//! The search for shortest chains. It sees only pairs of node numbers, whatever they stand for.
//!
//! Each start is a supposition that makes some nodes false. All starts advance at once, one bit each, in layers:
//!
//! ```text
//! layer 0   false at once
//! layer 1   true: strongly linked to a node of layer 0
//! layer 2   false: in layer 0, or weakly linked to a node of layer 1
//! layer 3   true: strongly linked to a node of layer 2, and so on
//! ```
//!
//! A start is refuted when it makes one node both true and false. Links read the same from either end, so the way
//! to the true node, followed by the way to the false one backwards, is a chain whose ends the start both denies.
//! A clash in layer `n` thus gives a chain of `n` strong links from half of them each way, and the first is shortest.

use super::graph::{Ends, Graph, NodeId};
use super::starts::Starts;
use crate::technique::{Flow, Sink};

/// How many links or nodes a layer handles in one unit of work.
const ITEMS_PER_UNIT: usize = 6;

/// A strong link in the direction in which a chain reads it: if `from` is false, `to` is true.
#[derive(Clone, Copy, Debug)]
pub(in crate::technique) struct Stride {
    pub(in crate::technique) from: NodeId,
    pub(in crate::technique) to: NodeId,
    /// The link's place in [`Graph::strong`].
    pub(in crate::technique) link: usize,
}

#[derive(Default)]
pub(in crate::technique) struct Search {
    /// For each layer and then each node, the starts that have reached it in that layer or an earlier one like it.
    layers: Vec<Starts>,
    strong_at: Incidence,
    weak_at: Incidence,
    chain: Vec<Stride>,
}

impl Search {
    /// Passes to `found` shortest chains that refute each start, the shortest first. `denied` gives, for each node,
    /// the starts that make it false, and `least_size` the least size of a hit with so many strong links.
    pub(in crate::technique) fn run(
        &mut self,
        graph: &Graph,
        denied: impl Iterator<Item = Starts>,
        least_size: impl Fn(usize) -> usize,
        sink: &mut Sink,
        mut found: impl FnMut(&[Stride], &mut Sink) -> Flow,
    ) -> Flow {
        let width = graph.nodes.len();
        self.layers.clear();
        self.layers.extend(denied);
        let mut standing = Starts::ALL;
        let mut can_trace = false;
        for layer in 1.. {
            if !sink.wants(least_size(layer)) {
                break;
            }
            let links = if layer % 2 == 1 { &graph.strong } else { &graph.weak };
            sink.spend((width + links.len()) / ITEMS_PER_UNIT)?;
            let (moved, clashed) = self.advance(layer, width, links);
            let mut refuted = clashed & standing;
            standing = standing - refuted;
            if !refuted.is_empty() {
                if !std::mem::replace(&mut can_trace, true) {
                    self.strong_at.rebuild(width, &graph.strong);
                    self.weak_at.rebuild(width, &graph.weak);
                }
                for node in 0..width {
                    let at = layer * width + node;
                    let here = self.layers[at] & self.layers[at - width] & refuted;
                    for start in here.iter() {
                        self.trace(graph, start, node as NodeId, layer);
                        sink.spend(10 * layer)?;
                        found(&self.chain, sink)?;
                    }
                    // A list needs one chain for each start, while a choice is better for having several.
                    if sink.wants_every_conclusion() {
                        refuted = refuted - here;
                    }
                }
            }
            if (moved & standing).is_empty() {
                break;
            }
        }
        Flow::Continue(())
    }

    /// Adds a layer. Returns the starts that reached a new node, and those that have a node both true and false.
    fn advance(&mut self, layer: usize, width: usize, links: &[Ends]) -> (Starts, Starts) {
        match layer.checked_sub(2) {
            Some(alike) => self.layers.extend_from_within(alike * width..(alike + 1) * width),
            None => self.layers.resize(2 * width, Starts::NONE),
        }
        let (earlier, new) = self.layers.split_at_mut(layer * width);
        let (new, last) = (&mut new[..width], &earlier[(layer - 1) * width..][..width]);
        for &[one, other] in links {
            new[one as usize] |= last[other as usize];
            new[other as usize] |= last[one as usize];
        }
        let (mut moved, mut clashed) = (Starts::NONE, Starts::NONE);
        let alike = &earlier[layer.saturating_sub(2) * width..][..width];
        for ((&new, &last), &alike) in new.iter().zip(last).zip(alike) {
            moved |= new - alike;
            clashed |= new & last;
        }
        (if layer == 1 { Starts::ALL } else { moved }, clashed)
    }

    /// Sets `chain` to the chain that runs through `node`, where `start` first clashes.
    fn trace(&mut self, graph: &Graph, start: usize, node: NodeId, layer: usize) {
        let (true_in, false_in) = if layer % 2 == 1 { (layer, layer - 1) } else { (layer - 1, layer) };
        self.chain.clear();
        self.walk_back(graph, start, node, true_in);
        self.chain.reverse();
        self.chain.iter_mut().for_each(|stride| (stride.from, stride.to) = (stride.to, stride.from));
        self.walk_back(graph, start, node, false_in);
    }

    /// Appends the strong links on the way from `node` in `layer` back to layer 0.
    fn walk_back(&mut self, graph: &Graph, start: usize, mut node: NodeId, layer: usize) {
        for layer in (1..=layer).rev() {
            let is_strong = layer % 2 == 1;
            let (links, incidence) =
                if is_strong { (&graph.strong, &self.strong_at) } else { (&graph.weak, &self.weak_at) };
            let before = &self.layers[(layer - 1) * graph.nodes.len()..];
            let (link, source) = incidence
                .neighbours(node, links)
                .find(|&(_, source)| before[source as usize].contains(start))
                .expect("a node on a shortest way was reached from the layer before");
            if is_strong {
                self.chain.push(Stride { from: node, to: source, link });
            }
            node = source;
        }
    }
}

/// The links at each node, as lists threaded through the links' ends. End `2 * link + side` is `links[link][side]`.
#[derive(Default)]
struct Incidence {
    first_end: Vec<u32>,
    next_end: Vec<u32>,
}

impl Incidence {
    const NO_END: u32 = u32::MAX;

    fn rebuild(&mut self, nodes: usize, links: &[Ends]) {
        self.first_end.clear();
        self.first_end.resize(nodes, Self::NO_END);
        self.next_end.resize(2 * links.len(), Self::NO_END);
        for (end, (&node, next)) in links.as_flattened().iter().zip(&mut self.next_end).enumerate().rev() {
            *next = std::mem::replace(&mut self.first_end[node as usize], end as u32);
        }
    }

    /// Each link at `node` with its other end, in the order of `links`.
    fn neighbours(&self, node: NodeId, links: &[Ends]) -> impl Iterator<Item = (usize, NodeId)> {
        let some = |end: u32| (end != Self::NO_END).then_some(end as usize);
        std::iter::successors(some(self.first_end[node as usize]), move |&end| some(self.next_end[end]))
            .map(|end| (end / 2, links.as_flattened()[end ^ 1]))
    }
}
