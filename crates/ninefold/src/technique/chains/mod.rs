//! Alternating inference chains (AICs): strong and weak links in turn, so that one of the two ends is true.
//!
//! A *node* says that a digit lies in a cell, or in one of a few cells. Two nodes are *strongly linked* if at least one
//! is true, and *weakly linked* if at most one is. A chain starts and ends with a strong link. If its first node is
//! false, the second is true, so the third is false, and so on to the last, which is true. So any candidate that would
//! make both ends false can be removed.
//!
//! The seven kinds of chain here differ only in the nodes and links that they allow, and all go through the same stages:
//!
//! 1. [`links`] fills a [`LinkGraph`] with the links that an [`AicKind`] allows.
//! 2. [`suppositions`] says which nodes each candidate would make false.
//! 3. A [`ChainSearch`] supposes each candidate true, and finds a shortest chain whose ends it would both make false.
//!    That covers loops too, since a loop that is cut open at a weak link is a chain.
//! 4. A [`FoundChain`] works out all that the chain removes. [`names`] says which simpler techniques it is a case of,
//!    [`proof`] builds its pattern, and [`words`] tells it.
//!
//! The widest kind also takes strong links from patterns, which [`pattern_graph`] adds. A [`kraken`] joins several such
//! chains. [`equivalents`] lends the graph and the search to chains that also use a symmetry of the puzzle.

mod almost_fish;
mod equivalents;
mod fish_links;
mod found;
mod graph;
mod halves;
mod kraken;
mod kraken_words;
mod links;
mod names;
mod pattern_graph;
mod pattern_words;
mod proof;
mod rectangle_links;
mod search;
mod suppositions;
pub(super) mod typed;
mod words;

pub(super) use self::equivalents::{PlainLink, chains_with_equivalents};
use self::found::FoundChain;
pub(super) use self::found::least_size;
use self::graph::LinkGraph;
pub(super) use self::kraken::{Hub, KRAKEN, find_krakens};
pub(super) use self::kraken_words::say_branches;
use self::links::AicKind;
use self::pattern_graph::PatternGraph;
use self::search::ChainSearch;
pub(super) use self::search::follow_links;
pub(super) use self::suppositions::{SuppositionBatch, Suppositions};
use super::scratch::Cached;
use super::{Entry, Family, Flow, Level, Scratch, Sink, View};
use crate::board::Position;
use crate::deduction::{Effect, StrongSet};

pub(super) const REMOTE_PAIR: Entry = Entry {
    id: "remote-pair",
    name: "Remote Pair",
    family: Family::Chains,
    level: Some(Level::Expert),
    find: |view, scratch, sink| find(AicKind::RemotePair, view, scratch, sink),
    say: words::say_remote_pair,
    lesson: "Take cells that all have the same two candidates, each seeing the next. Neighbours must differ, so the \
        two digits take turns along the chain. If it has an even number of cells, its ends hold one digit each, like \
        a naked pair at a distance, and a cell that sees both ends loses both digits. Look for a pair of candidates \
        that occurs in four cells or more.",
    example: ":0000:x:+4.+7+29...+1.+31.+48+9+7+229+8.7..45+14.+9.2+73+83+8+2+41+7..+9.79+8+3.+214+8.+432.1.7+9+1+3+7.4.+2672....+4.+3::::",
};

pub(super) const X_CHAIN: Entry = Entry {
    id: "x-chain",
    name: "X-Chain",
    family: Family::Chains,
    level: Some(Level::Expert),
    find: |view, scratch, sink| find(AicKind::X, view, scratch, sink),
    say: words::say,
    lesson: "When a digit has just two places in a house, they are strongly linked: if one is not the digit, the \
        other is. Join such pairs so that the end of each sees the start of the next. If the first cell is not the \
        digit, the second is, the third is not, and so on to the last, which is. So one end holds the digit, and a \
        cell that sees both ends loses it. Take one digit at a time, mark its pairs, and try to join them.",
    example: ":0000:x:...+26..+415+6438+1+2+9+7...9.46...96..247.4...+9..2..7..+4..+1.6+4......2.1.+6.9.3+4..74..1+6.:576 587:::",
};

pub(super) const XY_CHAIN: Entry = Entry {
    id: "xy-chain",
    name: "XY-Chain",
    family: Family::Chains,
    level: Some(Level::Expert),
    find: |view, scratch, sink| find(AicKind::Xy, view, scratch, sink),
    say: words::say,
    lesson: "Start in a cell with two candidates and suppose that it is not one of them. It is then the other, which \
        may force a second two-candidate cell that it sees, and that one a third. If some cell is forced to the digit \
        that the first gave up, one of those two cells holds that digit, and a cell that sees both loses it. Look for \
        it when many cells are down to two candidates.",
    example: ":0000:x:....+7.2..+8.7.5+2.3.1.+243....6..98.+41+24...+2.5.+62+1.+5+46+3..9.1.+64.+2.+7..2+1...3.2.7+9.16.:758:::",
};

pub(super) const AIC: Entry = Entry {
    id: "aic",
    name: "Alternating Inference Chain",
    family: Family::Chains,
    level: Some(Level::Expert),
    find: |view, scratch, sink| find(AicKind::Plain, view, scratch, sink),
    say: words::say,
    lesson: "Two candidates are strongly linked if one must be true: they are the last two of a cell, or a digit's \
        last two places in a house. They are weakly linked if they cannot both be true. Follow strong and weak links \
        in turn, starting and ending with a strong one. If the first candidate is false the last is true, so whatever \
        clashes with both is false. If the ends clash with each other, the chain is a continuous loop, and the same \
        holds for the two ends of every weak link. Mark the strong links first, then look for weak ones to join them.",
    example: ":0000:x:.....81..6.......3..75.....9..2..4..5+2.1+4.6+9.7.48.93.2+34+6+79+5+82+18+523+147+69+1+7+9+6+8+2+5+3+4::::",
};

pub(super) const GROUPED_AIC: Entry = Entry {
    id: "grouped-aic",
    name: "Grouped Chain",
    family: Family::Chains,
    level: Some(Level::Expert),
    find: |view, scratch, sink| find(AicKind::Grouped, view, scratch, sink),
    say: words::say,
    lesson: "A digit's two or three places where a box and a line cross can stand in a chain as one node, which is \
        true if any of them holds the digit. A house whose places fall into two such nodes gives a strong link, and a \
        group is weakly linked to whatever sees all of it. The rest is as in an Alternating Inference Chain: one end \
        is true, so whatever clashes with both is false. When a chain stops at a house with three or four places, see \
        whether those that are left lie in line within one box.",
    example: ":0000:x:...+36..275+3+712+849+6...9.7.+3.+75+681..+43+12+3......+849.+3+6.1.+3.4....5..7...3..9...6..3+7+4:133 555 267 276 177 877:::",
};

pub(super) const ALS_AIC: Entry = Entry {
    id: "als-aic",
    name: "Chain with Almost Locked Sets",
    family: Family::Chains,
    level: Some(Level::Expert),
    find: |view, scratch, sink| find(AicKind::Als, view, scratch, sink),
    say: words::say,
    lesson: "An almost locked set is some cells of one house with one more digit than cells. If it loses one digit, \
        it must hold all the others, so any two of its digits make a strong link, as in a cell with two candidates. A \
        chain enters the set from a node that sees all the places of one digit, and leaves by another digit. One end \
        of the chain is true, so whatever clashes with both is false; in a loop, each set also keeps its other digits. \
        When a chain stops at a cell with three candidates, see whether the two that are left make a naked pair.",
    example: ":0000:x:3...8.2..7+2..3...8..+82.6.9.9..5...2...26+9..5..8...+29.1.9.8..4...4...91+8.8.7.2...+9::::",
};

pub(super) const PATTERN_AIC: Entry = Entry {
    id: "pattern-aic",
    name: "Chain with Patterns",
    family: Family::Exotic,
    level: Some(Level::Extreme),
    find: find_with_patterns,
    say: words::say,
    lesson: "Some patterns cannot occur: two rows that both need a digit in one column, a row and a column that both \
        need it in one box, an odd ring of cells with two digits, or a rectangle that would allow a second solution. \
        The candidates that prevent such a pattern are its guardians, and one of them is true. Where they fall into two \
        nodes, those make a strong link, and the chain goes on as any other: one end is true, so whatever clashes with \
        both is false. When a finned fish removes nothing, see whether a chain leads on from its fin.",
    example: ":0000:x:7..9.35.........31..+32.......2.4..6...86...1..3..+9...75....7..63...6......+7..948.:812 621 622 822 623 526 631 632 832 836 837 144 544 844 452 952 255 555 259 359 972 277 286 586 287 395:::",
};

/// The buffers that this family keeps from one search to the next.
#[derive(Default)]
pub(super) struct ChainScratch {
    graph: LinkGraph,
    with_patterns: PatternGraph,
    /// The hubs of krakens, and the reason for each.
    hubs: (Vec<StrongSet>, Vec<Hub>),
    batches: Cached<Vec<SuppositionBatch>>,
    search: ChainSearch,
    /// The chain at hand, in the form that [`chains_with_equivalents`] passes on.
    plain_links: Vec<PlainLink>,
}

impl ChainScratch {
    /// The open candidates, numbered for a search that supposes them all at once.
    pub(super) fn batches(&mut self, position: &Position) -> &[SuppositionBatch] {
        self.batches.get(position, SuppositionBatch::rebuild_all)
    }
}

fn find(kind: AicKind, View { position, .. }: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    if sink.wants_only_effects() && is_hopeless(kind, position, scratch) {
        return sink.report_effect(Effect::default());
    }
    let ChainScratch { graph, batches, search, .. } = &mut scratch.chains;
    graph.rebuild(position, kind, &mut scratch.als_index);
    sink.spend(graph.work_to_build())?;
    search_graph(position, kind, graph, batches, search, sink)
}

/// Whether a quick look shows that no chain of this kind removes anything.
fn is_hopeless(kind: AicKind, position: &Position, scratch: &mut Scratch) -> bool {
    // An X-Chain argues about one digit, so some place of that digit is in no template. The exception would be a chain
    // that proves a hidden single, but the caller has placed those.
    let has_no_x_chain = |scratch: &mut Scratch| scratch.templates.digits_with_removals(position).is_empty();
    match kind {
        AicKind::X => has_no_x_chain(scratch),
        // Once naked pairs have nothing to remove, a remote pair is an X-Chain in each of its digits.
        AicKind::RemotePair => scratch.subset_houses.of(position).is_empty() && has_no_x_chain(scratch),
        _ => false,
    }
}

/// Searches without mixed fish, and then with them if a chain that has one could still be wanted.
fn find_with_patterns(view @ View { position, .. }: View, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    let ChainScratch { with_patterns, batches, search, .. } = &mut scratch.chains;
    with_patterns.refresh(view, &mut scratch.als_index, sink)?;
    // The second search concludes all that the first does.
    if !sink.wants_only_effects() {
        search_graph(position, AicKind::Pattern, &with_patterns.graph, batches, search, sink)?;
    }
    if sink.wants(least_size(found::LINKS_PER_MIXED_FISH)) {
        with_patterns.admit_mixed_fish();
        search_graph(position, AicKind::Pattern, &with_patterns.graph, batches, search, sink)?;
    }
    Flow::Continue(())
}

fn search_graph(
    position: &Position,
    kind: AicKind,
    graph: &LinkGraph,
    batches: &mut Cached<Vec<SuppositionBatch>>,
    search: &mut ChainSearch,
    sink: &mut Sink,
) -> Flow {
    for batch in batches.get(position, SuppositionBatch::rebuild_all) {
        // A chain removes the supposition that it refutes, and whatever else it removes is refuted too.
        if sink.wants_only_effects() {
            let refuted = search.refuted(graph, batch);
            sink.report_effect(Effect::remove(batch.candidates(refuted)))?;
            continue;
        }
        let made_false_by = graph.nodes.iter().map(|&node| batch.rivals(node));
        search.run(graph, made_false_by, least_size, sink, |path, sink| {
            FoundChain { position, kind, graph, path }.report(sink)
        })?;
    }
    Flow::Continue(())
}
