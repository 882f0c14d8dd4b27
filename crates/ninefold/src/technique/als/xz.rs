//! ALS-XZ: two almost locked sets that are joined by one restricted common digit, or by two.
//!
//! *Singly linked*, by x: at most one set holds x, so the other holds all its other digits. A candidate of another
//! digit z that sees both sets is false.
//!
//! *Doubly linked*, by x and y: neither set can do without both, so each holds one of the two and lacks the other.
//! Each set then holds all its remaining digits, and x and y are each in one of the sets.

use super::graph::AlsGraph;
use super::index::Als;
use super::path::AlsPath;
use super::proof::{PatternBuilder, strong_link};
use super::visibility::SetIds;
use crate::accelerate::accelerated;
use crate::board::{Candidates, Cells, Digits, Position};
use crate::deduction::{Chain, Effect, Pattern};
use crate::technique::{Flow, Hit, Sink, Technique};

/// What it costs, in units of the work budget, to find the partners of a set, and to look at one pair.
const WORK_PER_SET: usize = 4;
const WORK_PER_PAIR: usize = 2;

pub(super) fn find(graph: &AlsGraph, position: &Position, sink: &mut Sink) -> Flow {
    sink.spend(WORK_PER_SET * graph.sets.len())?;
    // Each pair is taken once, from its earlier set. The later one is at least as large.
    let mut later = SetIds::ALL;
    for (first, a) in graph.sets.iter().enumerate() {
        if !sink.wants(2 * graph.size(first)) {
            break;
        }
        later = later.without(first);
        let partners = accelerated(
            #[inline(always)]
            || partners(graph, first, a) & later,
        );
        for second in partners.iter_sparse() {
            let size = graph.size(first) + graph.size(second);
            if !sink.wants(size) {
                break;
            }
            sink.spend(WORK_PER_PAIR)?;
            let b = &graph.sets[second];
            let commons = graph.restricted_commons(first).filter(|common| common.neighbours.contains(second));
            let restricted: Digits = commons.map(|common| common.digit).collect();
            if let Some(x) = restricted.only() {
                let path = AlsPath::EMPTY.then(graph, first, x).then(graph, second, x);
                let effect = Effect::remove(path.removals(graph));
                let hit = with_wing_names(Hit::new(effect).sized(size), position, a, b);
                sink.report(&hit, &|| path.pattern(graph, position, &effect))?;
            } else {
                // A candidate of x or y must see both sets to be false. For any other digit, one set is enough.
                let seeing_both = a.peers & b.peers;
                let of_other_digits = (a.peers | b.peers) - Candidates::product(restricted, Cells::ALL);
                let removed = seeing_both | of_other_digits;
                if !removed.is_empty() {
                    let effect = Effect::remove(removed);
                    let hit = with_subset_names(Hit::new(effect).sized(size), a, b);
                    sink.report(&hit, &|| doubly_linked(position, [a.cells, b.cells], restricted, &effect))?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// The sets that are worth pairing with `als`, whose number is `set`. Such a set is joined to it by one digit, and
/// for a second digit it is either joined to it again or shares a peer with it, which is then a removal.
#[inline(always)]
fn partners(graph: &AlsGraph, set: usize, als: &Als) -> SetIds {
    // The last two hold what the digits so far have given, so that a digit is only ever combined with another.
    let (mut partners, mut joined, mut sharing_a_peer) = (SetIds::NONE, SetIds::NONE, SetIds::NONE);
    for digit in als.digits_with_peers {
        let joined_here = graph.neighbours(set, digit);
        let sharing_here = graph.seen_by_any(digit, als.peers[digit]);
        partners |= (joined_here & (joined | sharing_a_peer)) | (sharing_here & joined);
        joined |= joined_here;
        sharing_a_peer |= sharing_here;
    }
    partners
}

/// Notes that two singly linked sets are a wing, if they are three or four cells with as many digits. `a` is the
/// smaller set.
fn with_wing_names(hit: Hit, position: &Position, a: &Als, b: &Als) -> Hit {
    let cells = a.cells | b.cells;
    if a.cells.intersects(b.cells) || (a.digits | b.digits).len() != cells.len() {
        return hit;
    }
    let candidates: usize = cells.iter().map(|cell| position.candidates(cell).len()).sum();
    // With three cells, `a` is one of a wing's pincers, and no other cell of a wing has the same two digits.
    let repeats_a_pair = b.cells.iter().any(|cell| position.candidates(cell) == a.digits);
    hit.also(Technique::XyWing, cells.len() == 3 && candidates == 2 + 2 + 2 && !repeats_a_pair)
        .also(Technique::XyzWing, cells.len() == 3 && candidates == 2 + 3 + 2 && !repeats_a_pair)
        .also(Technique::WxyzWing, cells.len() == 4)
}

/// Notes that two doubly linked sets are a naked subset, if they have as many digits as cells and remove only from
/// the rest of a house that holds them both.
fn with_subset_names(hit: Hit, a: &Als, b: &Als) -> Hit {
    let cells = a.cells | b.cells;
    let is_subset = (a.digits | b.digits).len() == cells.len()
        && hit.effect.removed.cells().is_subset(cells.common_houses().cells() - cells);
    hit.also(Technique::NakedPair, is_subset && cells.len() == 2)
        .also(Technique::NakedTriple, is_subset && cells.len() == 3)
        .also(Technique::NakedQuad, is_subset && cells.len() == 4)
}

/// The pattern of two doubly linked sets. Its chain is a loop: through `a` from x to y, and through `b` back to x.
fn doubly_linked(position: &Position, [a, b]: [Cells; 2], restricted: Digits, effect: &Effect) -> Pattern {
    let mut digits = restricted.iter();
    let (x, y) = digits.next().zip(digits.next()).expect("the sets are doubly linked");
    let mut builder = PatternBuilder::new(position);
    builder.add_set(a);
    builder.add_set(b);
    restricted.iter().for_each(|digit| builder.add_link(digit, a | b));
    let links = vec![strong_link(position, a, x, y), strong_link(position, b, y, x)];
    builder.finish(Candidates::NONE, effect).with_chain(Chain { links, is_loop: true })
}
