//! Colouring: candidates joined by either-or links take two colours, of which one is all true and the other all false.

mod graph;
mod report;
mod say;

use self::graph::{Cluster, DigitCluster, Graph};
use super::{Entry, Family, Flow, Level, Sink};
use crate::board::{Candidates, Cells, Digit, Position};

pub(super) const SIMPLE_COLORING: Entry = Entry {
    id: "simple-coloring",
    name: "Simple Colouring",
    family: Family::Coloring,
    level: Some(Level::Expert),
    find: |view, _, sink| simple(view.position, sink),
    say: say::say,
    lesson: "Where a house has just two places for a digit, one has it and the other does not. Give the two \
        opposite colours, and carry on through every such house that holds a coloured place. One colour is then \
        true throughout, and the other false. A cell that sees both colours loses the digit, which is a trap. A \
        colour that comes twice in one house is the false one, which is a wrap.",
    example: ":0000:x:+89..+15+4+6+3.+6538.9...+3+1.6..+8.3+84..+6...+1.+9+5+3.8+46.5+614+8.+3+9+9+48+67+3...+513+8..6+746..+4+5+139+8::::",
};

pub(super) const MULTI_COLORING: Entry = Entry {
    id: "multi-coloring",
    name: "Multi-Colouring",
    find: |view, _, sink| multi(view.position, sink),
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

fn simple(position: &Position, sink: &mut Sink) -> Flow {
    let graph = Graph::within_digits(position);
    for digit in Digit::all() {
        for cluster in graph.clusters_of(digit) {
            let DigitCluster { colors: [a, b], seen: [by_a, by_b] } = cluster;
            if !(by_a & by_b | a & by_a | b & by_b).is_empty() {
                report::one_cluster(&graph, &cluster.of_digit(digit), sink)?;
            }
        }
    }
    Flow::Continue(())
}

fn multi(position: &Position, sink: &mut Sink) -> Flow {
    let graph = Graph::within_digits(position);
    // Each cluster has a house to itself.
    let mut clusters = [DigitCluster::default(); 27];
    for digit in Digit::all() {
        for (count, second) in graph.clusters_of(digit).enumerate() {
            for first in &clusters[..count] {
                let colored = first.cells() | second.cells();
                for (i, j) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    let trapped = (first.seen[1 - i] & second.seen[1 - j]) - colored;
                    if first.seen[i].intersects(second.colors[j]) & !trapped.is_empty() {
                        let turned = [first.starting_with(i), second.starting_with(j)];
                        report::bridge(&graph, &turned.map(|cluster| cluster.of_digit(digit)), sink)?;
                    }
                }
                for (own, other) in [(first, &second), (&second, first)] {
                    let sees_both =
                        |seen: Cells| seen.intersects(other.colors[0]) & seen.intersects(other.colors[1]);
                    for side in (0..2).filter(|&side| sees_both(own.seen[side])) {
                        let own = own.starting_with(side).of_digit(digit);
                        report::sees_both_colors(&graph, &own, &other.of_digit(digit), sink)?;
                    }
                }
            }
            clusters[count] = second;
        }
    }
    Flow::Continue(())
}

fn medusa(position: &Position, sink: &mut Sink) -> Flow {
    let graph = Graph::across_digits(position);
    let mut uncolored = Candidates::from_fn(|digit| graph.linked(digit));
    for digit in Digit::all() {
        while let Some(cell) = uncolored[digit].first() {
            let cluster: Cluster = graph.cluster(digit, cell);
            uncolored = uncolored - cluster.members();
            report::one_cluster(&graph, &cluster, sink)?;
        }
    }
    Flow::Continue(())
}
