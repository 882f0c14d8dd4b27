//! The search for shortest chains. It sees only pairs of node numbers, whatever the nodes stand for.
//!
//! A *supposition* is a candidate that is supposed to be true, and all that the search knows of it is which nodes it
//! makes false. From there it works outwards in layers, breadth first:
//!
//! ```text
//! layer 0   false at once
//! layer 1   true: strongly linked to a node of layer 0
//! layer 2   false: in layer 0, or weakly linked to a node of layer 1
//! layer 3   true: in layer 1, or strongly linked to a node of layer 2, and so on
//! ```
//!
//! A layer holds a bit set for each node, with one bit for each supposition. So following a link is one `|`, and that
//! follows it for all the suppositions at once. This way of searching is our own.
//!
//! A supposition is refuted when it makes one node both true and false. Links read the same from either end. So the way
//! to the true node, followed by the way to the false one backwards, is a chain, and the supposition makes both its
//! ends false. A clash in layer `n` gives a chain of `n` strong links, about half of them from each way, so the first
//! clash gives a shortest chain. The layers do not record how a node was reached. That is worked out backwards, and
//! only for the suppositions that are refuted.

use std::ops::{BitOrAssign, ControlFlow};

use super::graph::{Ends, LinkGraph, NodeId};
use super::suppositions::{SuppositionBatch, Suppositions};
use crate::accelerate::accelerated;
use crate::technique::{Flow, Sink};

/// How many links or nodes a layer handles in one unit of the work budget.
const ITEMS_PER_UNIT: usize = 6;
/// What it costs, for each of its strong links, to trace a chain and report it.
const WORK_PER_TRACED_LINK: usize = 10;

/// A strong link in the direction in which a chain reads it: if `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::technique) struct DirectedLink {
    pub(in crate::technique) from: NodeId,
    pub(in crate::technique) to: NodeId,
    /// The link's place in [`LinkGraph::strong`].
    pub(in crate::technique) link: usize,
}

#[derive(Default)]
pub(in crate::technique) struct ChainSearch {
    /// The layers, one after another. Entry `layer * node_count + node` holds the suppositions that have made the node
    /// false (in an even layer) or true (in an odd one) by then.
    layers: Vec<Suppositions>,
    strong_at: LinksByNode,
    weak_at: LinksByNode,
    /// Whether those two are built for the graph at hand. Many searches trace nothing, so that waits until one does.
    has_links_by_node: bool,
    /// The chain that was traced last.
    chain: Vec<DirectedLink>,
}

/// Whether the nodes of this layer are true, and so were reached along strong links.
const fn is_true_layer(layer: usize) -> bool {
    layer % 2 == 1
}

/// Follows every link in both directions, and adds what `from` has at one end to what `to` has at the other.
#[inline(always)]
pub(in crate::technique) fn follow_links<Id: Copy + Into<u32>, Bits: BitOrAssign + Copy>(
    links: &[[Id; 2]],
    from: &[Bits],
    to: &mut [Bits],
) {
    let to = &mut to[..from.len()];
    for &[one, other] in links {
        let (one, other) = (one.into() as usize, other.into() as usize);
        to[one] |= from[other];
        to[other] |= from[one];
    }
}

impl ChainSearch {
    /// Passes to `found` one or more shortest chains for each supposition that can be refuted, shorter chains first.
    ///
    /// `made_false_by` gives, for each node in order, the suppositions that make it false. `least_size` gives the
    /// least size of a hit with so many strong links, so that the search can stop once the sink wants none as large.
    pub(in crate::technique) fn run(
        &mut self,
        graph: &LinkGraph,
        made_false_by: impl Iterator<Item = Suppositions>,
        least_size: impl Fn(usize) -> usize,
        sink: &mut Sink,
        mut found: impl FnMut(&[DirectedLink], &mut Sink) -> Flow,
    ) -> Flow {
        let node_count = graph.nodes.len();
        self.layers.clear();
        self.layers.extend(made_false_by);
        let mut unrefuted = Suppositions::ALL;
        self.has_links_by_node = false;
        for layer in 1.. {
            if !sink.wants(least_size(layer)) {
                break;
            }
            let links = if is_true_layer(layer) { &graph.strong } else { &graph.weak };
            sink.spend((node_count + links.len()) / ITEMS_PER_UNIT)?;
            let (advanced, clashing) = self.add_layer(layer, node_count, links);

            // Trace the suppositions that clash here for the first time.
            let mut to_trace = clashing & unrefuted;
            unrefuted = unrefuted - to_trace;
            if !to_trace.is_empty() {
                for node in 0..node_count {
                    let at = layer * node_count + node;
                    let clashing_here = self.layers[at] & self.layers[at - node_count] & to_trace;
                    for supposition in clashing_here.iter() {
                        self.trace(graph, supposition, node as NodeId, layer);
                        sink.spend(WORK_PER_TRACED_LINK * layer)?;
                        found(&self.chain, sink)?;
                    }
                    // A caller that lists all steps needs only one chain for each supposition. A caller that picks
                    // the best step gets one for each node that clashes, so that it has more to choose from.
                    if sink.wants_every_conclusion() {
                        to_trace = to_trace - clashing_here;
                    }
                }
            }

            // A supposition that reached no new node in this layer will reach none in any later one.
            if (advanced & unrefuted).is_empty() {
                break;
            }
        }
        Flow::Continue(())
    }

    /// The suppositions that [`run`](Self::run) would find a chain for. With no chain to trace, only the last two layers
    /// are needed, so they are updated in place.
    pub(super) fn refuted(&mut self, graph: &LinkGraph, batch: &SuppositionBatch) -> Suppositions {
        let node_count = graph.nodes.len();
        self.layers.clear();
        for &node in &graph.nodes {
            self.layers.push(batch.rivals(node));
        }
        self.layers.resize(3 * node_count, Suppositions::NONE);
        let (made_false, rest) = self.layers.split_at_mut(node_count);
        let (made_true, true_before) = rest.split_at_mut(node_count);
        loop {
            let (advanced, clashing) = accelerated(
                #[inline(always)]
                || {
                    follow_links(&graph.strong, made_false, made_true);
                    let (mut advanced, mut clashing) = (Suppositions::NONE, Suppositions::NONE);
                    for ((&is_true, &is_false), before) in
                        made_true.iter().zip(&*made_false).zip(&mut *true_before)
                    {
                        advanced |= is_true - std::mem::replace(before, is_true);
                        clashing |= is_true & is_false;
                    }
                    follow_links(&graph.weak, made_true, made_false);
                    (advanced, clashing)
                },
            );
            if (advanced - clashing).is_empty() {
                return clashing;
            }
        }
    }

    /// Follows every supposition as far as chains lead, and returns those that are refuted on the way.
    pub(super) fn spread(
        &mut self,
        graph: &LinkGraph,
        made_false_by: impl Iterator<Item = Suppositions>,
        sink: &mut Sink,
    ) -> ControlFlow<(), Suppositions> {
        let node_count = graph.nodes.len();
        self.layers.clear();
        self.layers.extend(made_false_by);
        self.has_links_by_node = false;
        let mut refuted = Suppositions::NONE;
        for layer in (1..).step_by(2) {
            sink.spend((2 * node_count + graph.strong.len() + graph.weak.len()) / ITEMS_PER_UNIT)?;
            self.add_layer(layer, node_count, &graph.strong);
            let (advanced, clashing) = self.add_layer(layer + 1, node_count, &graph.weak);
            refuted |= clashing;
            if advanced.is_empty() {
                break;
            }
        }
        ControlFlow::Continue(refuted)
    }

    /// After [`spread`](Self::spread), the suppositions that make `node` false.
    pub(super) fn makes_false(&self, graph: &LinkGraph, node: NodeId) -> Suppositions {
        self.layers[self.layers.len() - graph.nodes.len() + node as usize]
    }

    /// The fewest strong links by which `supposition` makes `node` false, as it must.
    pub(super) fn links_to(&self, graph: &LinkGraph, supposition: usize, node: NodeId) -> usize {
        let false_layers = self.layers[node as usize..].iter().step_by(2 * graph.nodes.len());
        false_layers.take_while(|made_false| !made_false.contains(supposition)).count()
    }

    /// Those strong links, as they are met on the way from `node` to the supposition.
    pub(super) fn way_back(
        &mut self,
        graph: &LinkGraph,
        supposition: usize,
        node: NodeId,
    ) -> &[DirectedLink] {
        self.chain.clear();
        self.walk_back(graph, supposition, node, 2 * self.links_to(graph, supposition, node));
        &self.chain
    }

    /// Appends a layer, which is reached from the one before along `links`. Returns the suppositions that reached a
    /// new node, and those that make some node both true and false.
    fn add_layer(&mut self, layer: usize, node_count: usize, links: &[Ends]) -> (Suppositions, Suppositions) {
        accelerated(
            #[inline(always)]
            || self.fill_layer(layer, node_count, links),
        )
    }

    #[inline(always)]
    fn fill_layer(
        &mut self,
        layer: usize,
        node_count: usize,
        links: &[Ends],
    ) -> (Suppositions, Suppositions) {
        // Start from what was known two layers back, which is the latest layer with the same truth value.
        match layer.checked_sub(2) {
            Some(two_back) => {
                self.layers.extend_from_within(two_back * node_count..(two_back + 1) * node_count)
            }
            None => self.layers.resize(2 * node_count, Suppositions::NONE),
        }

        let (earlier, new) = self.layers.split_at_mut(layer * node_count);
        let (new, previous) = (&mut new[..node_count], &earlier[(layer - 1) * node_count..][..node_count]);
        follow_links(links, previous, new);

        // Compare with the layer two back for what is new, and with the previous one for what is both true and false.
        let (mut advanced, mut clashing) = (Suppositions::NONE, Suppositions::NONE);
        let two_back = &earlier[layer.saturating_sub(2) * node_count..][..node_count];
        for ((&new, &previous), &two_back) in new.iter().zip(previous).zip(two_back) {
            advanced |= new - two_back;
            clashing |= new & previous;
        }
        // Layer 1 has no layer two back to compare with, so every supposition goes on.
        (if layer == 1 { Suppositions::ALL } else { advanced }, clashing)
    }

    /// Sets `self.chain` to a chain through `node`, which `supposition` makes both true and false in `layer`.
    fn trace(&mut self, graph: &LinkGraph, supposition: usize, node: NodeId, layer: usize) {
        let (true_in, false_in) = if is_true_layer(layer) { (layer, layer - 1) } else { (layer - 1, layer) };
        // The first half runs from layer 0 to the true node. It is found backwards, so it has to be turned round.
        self.chain.clear();
        self.walk_back(graph, supposition, node, true_in);
        self.chain.reverse();
        self.chain.iter_mut().for_each(|link| (link.from, link.to) = (link.to, link.from));
        // The second half runs from the false node back to layer 0, just as it is found.
        self.walk_back(graph, supposition, node, false_in);
    }

    /// Appends to `self.chain` the strong links on the way from `node` in `layer` back to layer 0.
    fn walk_back(&mut self, graph: &LinkGraph, supposition: usize, mut node: NodeId, layer: usize) {
        if !std::mem::replace(&mut self.has_links_by_node, true) {
            self.strong_at.rebuild(graph.nodes.len(), &graph.strong);
            self.weak_at.rebuild(graph.nodes.len(), &graph.weak);
        }
        for layer in (1..=layer).rev() {
            let is_strong = is_true_layer(layer);
            let (links, by_node) =
                if is_strong { (&graph.strong, &self.strong_at) } else { (&graph.weak, &self.weak_at) };
            let previous = &self.layers[(layer - 1) * graph.nodes.len()..];
            let (link, source) = by_node
                .neighbours(node, links)
                .find(|&(_, source)| previous[source as usize].contains(supposition))
                .expect("a node on a shortest way was reached from the layer before");
            if is_strong {
                self.chain.push(DirectedLink { from: node, to: source, link });
            }
            node = source;
        }
    }
}

/// The links at each node, as linked lists in two flat arrays, so that nothing is allocated for a node.
///
/// The lists are of the links' ends. End number `2 * link + side` is `links[link][side]`.
#[derive(Default)]
struct LinksByNode {
    /// For each node, the first end that lies at it.
    first_end: Vec<u32>,
    /// For each end, the next one that lies at the same node.
    next_end: Vec<u32>,
}

impl LinksByNode {
    const NO_END: u32 = u32::MAX;

    fn rebuild(&mut self, node_count: usize, links: &[Ends]) {
        self.first_end.clear();
        self.first_end.resize(node_count, Self::NO_END);
        self.next_end.resize(2 * links.len(), Self::NO_END);
        // Each end goes to the front of its list, so going backwards leaves the lists in the order of `links`.
        for (end, (&node, next)) in links.as_flattened().iter().zip(&mut self.next_end).enumerate().rev() {
            *next = std::mem::replace(&mut self.first_end[node as usize], end as u32);
        }
    }

    /// Each link at `node`, as its place in `links` and the node at its other end, in the order of `links`.
    fn neighbours(&self, node: NodeId, links: &[Ends]) -> impl Iterator<Item = (usize, NodeId)> {
        let some = |end: u32| (end != Self::NO_END).then_some(end as usize);
        let (link_of, other_end) = (|end: usize| end / 2, |end: usize| end ^ 1);
        std::iter::successors(some(self.first_end[node as usize]), move |&end| some(self.next_end[end]))
            .map(move |end| (link_of(end), links.as_flattened()[other_end(end)]))
    }
}
