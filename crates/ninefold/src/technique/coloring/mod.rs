//! Colouring: candidates joined by either-or links take two colours, of which one is all true and the other all false.
//!
//! A *link* here is a conjugate pair or, in 3D Medusa, also a bivalue cell. Exactly one of its two ends is true, so
//! they get opposite colours. The candidates that links join together are a *cluster*. A colour *sees* a candidate
//! if that clashes with some candidate of the colour. Two kinds of conclusion follow:
//!
//! - A *trap*: an uncoloured candidate sees both colours, so it is false whichever of them is true.
//! - A *wrap*: one colour leads to a contradiction, for example by seeing itself, so that colour is false.
//!
//! The detectors here colour whole clusters with [`graph`], which takes only a few operations on sets, and most
//! clusters show nothing. When one does, [`traps`] or [`wraps`] cuts it down to the few links that the argument
//! needs, so that the reader is not shown the whole cluster. [`proof`] writes those links down.

mod graph;
mod proof;
mod traps;
mod words;
mod wraps;

use self::graph::{Cluster, ColorGraph, DigitCluster};
use self::proof::MAX_COLORED;
use super::{Entry, Family, Flow, Level, Scratch, Sink};
use crate::board::{Candidates, Cells, Digit, Position};
use crate::deduction::Effect;

pub(super) const SIMPLE_COLORING: Entry = Entry {
    id: "simple-coloring",
    name: "Simple Colouring",
    family: Family::Coloring,
    level: Some(Level::Expert),
    find: |view, scratch, sink| simple(view.position, scratch, sink),
    say: words::say,
    lesson: "Where a house has just two places for a digit, one has it and the other does not. Give the two \
        opposite colours, and carry on through every such house that holds a coloured place. One colour is then \
        true throughout, and the other false. A cell that sees both colours loses the digit, which is a trap. A \
        colour that comes twice in one house is the false one, which is a wrap.",
    example: ":0000:x:+89..+15+4+6+3.+6538.9...+3+1.6..+8.3+84..+6...+1.+9+5+3.8+46.5+614+8.+3+9+9+48+67+3...+513+8..6+746..+4+5+139+8::::",
};

pub(super) const MULTI_COLORING: Entry = Entry {
    id: "multi-coloring",
    name: "Multi-Colouring",
    find: |view, scratch, sink| multi(view.position, scratch, sink),
    lesson: "Colour two separate clusters of one digit as in Simple Colouring, each with its own two colours. If \
        a colour of one sees a colour of the other, they cannot both be true, so at least one of their opposites \
        is: a cell that sees both opposites loses the digit. And a colour that sees both colours of the other \
        cluster is false. Try it when a digit has several clusters and none gives anything alone.",
    example: ":0000:x:5+7+9+1.83.6.1+8+3.659+7.3.9+57.+81.+9.215..+8......9+1.1...+9....9....+187..67..+2+1.98.+14+7+96..:431 355 455 379 388:::",
    ..SIMPLE_COLORING
};

pub(super) const MEDUSA: Entry = Entry {
    id: "3d-medusa",
    name: "3D Medusa",
    find: |view, _, sink| medusa(view.position, sink),
    lesson: "Colour as in Simple Colouring, but also give opposite colours to the two candidates of a cell that \
        has only two, so that the colours spread from digit to digit. One colour is true throughout, and the \
        other false. A candidate that both colours would rule out is false. So is a colour that puts two digits \
        in a cell, or a digit twice in a house, or that leaves a cell with nothing. Start where cells with two \
        candidates are plentiful.",
    example: ":0000:x:6....2+3..+9+2+5..78.431..5...+2+4.+3......+19.....435.2+4139..+73+6..+1.2.+84+9+5+26+1372+51....8.:919 994 495 995:::",
    ..SIMPLE_COLORING
};

/// Simple Colouring: one cluster of one digit.
fn simple(position: &Position, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    let digits = scratch.templates.digits_with_removals(position);
    let graph = ColorGraph::within_digits(position, digits);
    for digit in digits {
        for cluster in graph.clusters_of(digit) {
            let DigitCluster { colors: [a, b], seen: [by_a, by_b] } = cluster;
            let (sees_both_colors, sees_own_color) = (by_a & by_b, a & by_a | b & by_b);
            if !(sees_both_colors | sees_own_color).is_empty() {
                report_cluster(&graph, &cluster.of_digit(digit), sink)?;
            }
        }
    }
    Flow::Continue(())
}

/// Multi-Colouring: two clusters of one digit.
fn multi(position: &Position, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    let digits = scratch.templates.digits_with_removals(position);
    let graph = ColorGraph::within_digits(position, digits);
    // A digit has at most 27 clusters, since each takes up at least one house. Each is tried with those before it.
    let mut clusters = [DigitCluster::default(); 27];
    for digit in digits {
        for (count, second) in graph.clusters_of(digit).enumerate() {
            for first in &clusters[..count] {
                let colored = first.cells() | second.cells();
                // If colour `i` of the first sees colour `j` of the second, one of their opposites is true. That traps
                // whatever sees both opposites.
                for (i, j) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    let trapped = (first.seen[1 - i] & second.seen[1 - j]) - colored;
                    if first.seen[i].intersects(second.colors[j]) & !trapped.is_empty() {
                        let both = [first.starting_with(i), second.starting_with(j)];
                        traps::report_in_two_clusters(
                            &graph,
                            &both.map(|cluster| cluster.of_digit(digit)),
                            sink,
                        )?;
                    }
                }
                // A colour that sees both colours of the other cluster is false.
                for (own, other) in [(first, &second), (&second, first)] {
                    let sees_both =
                        |seen: Cells| seen.intersects(other.colors[0]) & seen.intersects(other.colors[1]);
                    for side in (0..2).filter(|&side| sees_both(own.seen[side])) {
                        let own = own.starting_with(side).of_digit(digit);
                        wraps::report_in_two_clusters(&graph, &own, &other.of_digit(digit), sink)?;
                    }
                }
            }
            clusters[count] = second;
        }
    }
    Flow::Continue(())
}

/// 3D Medusa: one cluster, which bivalue cells carry from digit to digit.
fn medusa(position: &Position, sink: &mut Sink) -> Flow {
    let graph = ColorGraph::across_digits(position);
    let mut uncolored = Candidates::from_fn(|digit| graph.linked(digit));
    for digit in Digit::all() {
        while let Some(cell) = uncolored[digit].first() {
            let cluster: Cluster = graph.cluster(digit, cell);
            uncolored = uncolored - cluster.members();
            report_cluster(&graph, &cluster, sink)?;
        }
    }
    Flow::Continue(())
}

/// Reports all that one cluster shows by itself.
#[inline]
fn report_cluster(graph: &ColorGraph, cluster: &Cluster, sink: &mut Sink) -> Flow {
    let trapped = (cluster.seen[0] & cluster.seen[1]) - cluster.members();
    // If the whole cluster fits in a proof, each of its conclusions has one, so there is no need to look for it.
    let needs_no_routes = |sink: &Sink| sink.wants_only_effects() && cluster.members().len() <= MAX_COLORED;
    if !trapped.is_empty() {
        if needs_no_routes(sink) {
            sink.report_effect(Effect::remove(trapped))?;
        } else {
            traps::report_in_one_cluster(graph, cluster, trapped, sink)?;
        }
    }
    let uncolored_cells = graph.may_be_emptied - cluster.members().cells();
    for side in 0..2 {
        // A colour is false if it sees itself, or every candidate of some cell.
        let clashing = cluster.colors[side] & cluster.seen[side];
        let emptied = uncolored_cells - (*graph.position.live() - cluster.seen[side]).cells();
        if clashing.is_empty() && emptied.is_empty() {
            continue;
        }
        if needs_no_routes(sink) {
            sink.report_effect(Effect::remove(cluster.colors[side]))?;
        } else {
            let colors = [cluster.colors[side], cluster.colors[1 - side]];
            wraps::report_in_one_cluster(graph, colors, clashing, emptied, sink)?;
        }
    }
    Flow::Continue(())
}
