//! Patterns of almost locked sets (ALS): cells of one house with one more digit among them than there are cells.
//!
//! Such a set holds all its digits but one. Every technique here rests on that: take one digit away, and the set is
//! *locked*, which means that it holds all the others; take two away, and it cannot be filled.
//!
//! The techniques share some tables. Each is built from the one before it, and is kept while the position stays the
//! same.
//!
//! | Table | Says | Used by |
//! |---|---|---|
//! | [`AlsIndex`] | Which sets there are, and each set's *peers*: the candidates that would take a digit from it | The others, and the chains family |
//! | [`Visibility`](visibility::Visibility) | Which sets each candidate is a peer of | The others |
//! | [`AlsGraph`] | Which sets are joined by a restricted common digit | [`xz`], [`chain`] |
//! | [`Conflicts`] | Which two candidates cannot both be true | [`blossom`], [`aligned`] |
//! | [`NodeGraph`] | The same as the graph, by digit and cells. It is built straight from the index. | [`refuted`], for a caller that wants no patterns |
//!
//! [`sue_de_coq`] only counts digits, and needs none of them. [`proof`] builds the patterns, and [`words`] tells them.

mod aligned;
mod blossom;
mod chain;
mod conflicts;
mod graph;
mod index;
mod nodes;
mod path;
mod proof;
mod refuted;
mod sue_de_coq;
mod triples;
mod visibility;
mod words;
mod xz;

use aligned::AlignedScratch;
use chain::{AlsChainSearch, DEEPEST_LAYER};
use conflicts::Conflicts;
use graph::AlsGraph;
pub(super) use index::AlsIndex;
pub(super) use path::MOST_SETS;

use self::nodes::NodeGraph;
use self::refuted::RefutedTargets;
use super::chains::SuppositionBatch;
use super::scratch::Cached;
use super::{Entry, Family, Flow, Level, Scratch, Sink, View};
use crate::board::{Candidates, Position};
use crate::deduction::Effect;

pub(super) const SUE_DE_COQ: Entry = Entry {
    id: "sue-de-coq",
    name: "Sue de Coq",
    family: Family::Als,
    level: Some(Level::Expert),
    find: sue_de_coq::find,
    say: words::say_sue_de_coq,
    lesson: "Take two or three cells where a box crosses a line, with at least two more digits than cells. Add cells \
        from the rest of the line and from the rest of the box, the two groups sharing none of those digits, until \
        there are as many cells as digits. No digit can come twice, so each comes once, and leaves the rest of its \
        line or box. Look for two cells with 1234, with a 12 in their line and a 34 in their box. In the extended \
        form the groups are larger or bring digits of their own; one that both bring counts twice.",
    example: ":0000:x:+6..91....+178...+92.4....7+1+6.+2......5.95.4...3.86.+25+3.+19+3....5..6+7.2+36.+581+5.67..3..::::",
};

pub(super) const ALS_XZ: Entry = Entry {
    id: "als-xz",
    name: "ALS-XZ",
    family: Family::Als,
    level: Some(Level::Expert),
    find: find_pairs,
    say: words::say_xz,
    lesson: "An almost locked set is some cells of one house with one more digit than cells, such as a cell with two \
        candidates. It holds all its digits but one. Take two sets with a digit X whose places in one all see its \
        places in the other. One of the sets must go without X, and then holds all its other digits. So if both have \
        Z, a cell that sees every Z in them cannot be Z. With two digits like X, each set takes one, and both keep \
        all their others. Start from a cell with two candidates, and look for the other set in a house nearby.",
    example: ":0000:x:...1.8.72+1+7..3+25..+2+8...7+14+3+9.328..5..1+89..3+2..+52...8.989....+2..5.1.26....+27..+9...:759 494:::",
};

pub(super) const ALS_XY_WING: Entry = Entry {
    id: "als-xy-wing",
    name: "ALS-XY-Wing",
    find: find_wings,
    say: words::say_chain,
    lesson: "An XY-Wing with almost locked sets for cells. Every X in the middle set sees every X in one wing, and \
        every Y in it sees every Y in the other. The middle set holds X or Y, so one wing loses a digit and holds all \
        its others. If both wings have Z, a cell that sees every Z in them cannot be Z. The sets may overlap. Look \
        for an XY-Wing that a spare digit spoils, and for a cell nearby that makes a set with the spoilt one.",
    example: ":0000:x:.+9.+2+64.+786.7+8..+2..+28+45..6....298..1..3.12+57+8......69.+2.....8.2914...2+86..+2.+6..3..:542 461 761 468:::",
    ..ALS_XZ
};

pub(super) const ALS_CHAIN: Entry = Entry {
    id: "als-chain",
    name: "ALS Chain",
    find: find_chains,
    say: words::say_chain,
    lesson: "An XY-Chain with almost locked sets for cells. Each set is joined to the next by a digit whose places in \
        the two all see each other, and no set is entered and left by the same digit. If the first set lacks Z, it \
        holds the digit that joins it to the second, which loses that and holds the next, and so on until the last \
        set holds Z. A cell that sees every Z in both ends cannot be Z. The sets may overlap. Follow an XY-Chain, and \
        where it runs out, look for a small set to carry it on.",
    example: ":0000:x:.+7.4.6.2.34.+8+2...7+2+5.+7+9+31..+7+65.3.8..+9825.7...41+3+6+8.....9.+3+6.....+3.2....66+2+4.7853.:928 149 488:::",
    ..ALS_XZ
};

pub(super) const DEATH_BLOSSOM: Entry = Entry {
    id: "death-blossom",
    name: "Death Blossom",
    family: Family::Als,
    level: Some(Level::Extreme),
    find: |view, scratch, sink| {
        with_graph(view, scratch, sink, |graph, searches, position, sink| {
            blossom::find(graph, conflicts(&mut searches.conflicts, graph, position), position, sink)
        })
    },
    say: words::say_blossom,
    lesson: "Take a cell as the stem, and for each of its candidates an almost locked set, a petal, in which the stem \
        sees every place of that digit. Whatever the stem holds, one petal loses a digit and holds all its others. If \
        all the petals have Z, a cell that sees every Z in them cannot be Z. A Z in the stem needs no petal if the \
        cell sees that too, and the places of a digit in a house can serve as the stem. Look for small sets that share \
        a digit around a cell with three candidates.",
    example: ":0000:x:5132.....846.1....297..6...+3..1...7..+8..6...5..+9..24..+4+31+6875+296+7+85+2934+1+92+534+1+687:819 927 338:::",
};

pub(super) const ALIGNED_EXCLUSION: Entry = Entry {
    id: "aligned-exclusion",
    name: "Aligned Exclusion",
    find: |view, scratch, sink| {
        with_graph(view, scratch, sink, |graph, searches, position, sink| {
            let conflicts = conflicts(&mut searches.conflicts, graph, position);
            aligned::find(graph, conflicts, &mut searches.aligned, position, sink)
        })
    },
    say: words::say_aligned,
    lesson: "List the ways to fill two or three cells. Strike out those that repeat a digit in a house, take two \
        digits from an almost locked set, or take three from a set with two to spare, such as a cell with three \
        candidates. A candidate that is in none of the ways that remain can go. Look at cells that see many of the \
        same cells with two or three candidates.",
    example: ":0000:x:9+6.......+23..+6+975...7.2.9.66.+9.48+32...+31+9+2+6...2.63..+9..9+6......3+7...6.1+95.297..63:867:::",
    ..DEATH_BLOSSOM
};

/// The tables and buffers that this family keeps from one search to the next.
#[derive(Default)]
pub(super) struct AlsScratch {
    graph: Cached<AlsGraph>,
    searches: SearchScratch,
    nodes: Cached<NodeGraph>,
    refuted: RefutedTargets,
}

/// What a search may change while it reads the graph.
#[derive(Default)]
struct SearchScratch {
    chains: AlsChainSearch,
    conflicts: Cached<Conflicts>,
    aligned: AlignedScratch,
}

fn find_pairs(view: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    if sink.wants_only_effects() {
        return sink.report_effect(Effect::remove(with_nodes(view, scratch, RefutedTargets::by_pairs)));
    }
    with_graph(view, scratch, sink, |graph, _, position, sink| xz::find(graph, position, sink))
}

fn find_wings(view: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    let mut targets = Candidates::ALL;
    // A wing's two ends must differ, which only the full search can tell. But few targets are worth that search.
    if sink.wants_only_effects() {
        targets = with_nodes(view, scratch, |refuted, nodes, batches| refuted.by_chains(nodes, batches, 1));
        sink.report_effect(Effect::default())?;
    }
    if targets.is_empty() {
        return Flow::Continue(());
    }
    with_graph(view, scratch, sink, |graph, searches, position, sink| {
        searches.chains.find_wings(graph, position, targets, sink)
    })
}

fn find_chains(view: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    if sink.wants_only_effects() {
        let removed = with_nodes(view, scratch, |refuted, nodes, batches| {
            refuted.by_chains(nodes, batches, DEEPEST_LAYER)
        });
        return sink.report_effect(Effect::remove(removed));
    }
    with_graph(view, scratch, sink, |graph, searches, position, sink| {
        searches.chains.find_chains(graph, position, sink)
    })
}

/// Brings the graph of nodes up to date, and runs `find` on it.
fn with_nodes(
    View { position, .. }: View,
    Scratch { als_index, als: AlsScratch { nodes, refuted, .. }, chains, .. }: &mut Scratch,
    find: impl FnOnce(&mut RefutedTargets, &NodeGraph, &[SuppositionBatch]) -> Candidates,
) -> Candidates {
    let nodes = nodes
        .get(position, |nodes, position| nodes.rebuild(als_index.get(position, AlsIndex::rebuild), position));
    find(refuted, nodes, chains.batches(position))
}

/// Brings the graph up to date, counts its cost against the budget, and runs `find` on it.
fn with_graph(
    View { position, .. }: View,
    Scratch { als_index, als: AlsScratch { graph, searches, .. }, .. }: &mut Scratch,
    sink: &mut Sink,
    find: impl FnOnce(&AlsGraph, &mut SearchScratch, &Position, &mut Sink) -> Flow,
) -> Flow {
    let graph = graph
        .get(position, |graph, position| graph.rebuild(als_index.get(position, AlsIndex::rebuild), position));
    sink.spend(graph.work())?;
    find(graph, searches, position, sink)
}

/// The position's conflicts, which are worked out only if they are not cached.
fn conflicts<'a>(cached: &'a mut Cached<Conflicts>, graph: &AlsGraph, position: &Position) -> &'a Conflicts {
    cached.get(position, |conflicts, position| conflicts.rebuild(graph, position))
}
