//! The either-or links between candidates, the clusters that they form, and the shortest routes along them.
//!
//! The two colours of a cluster are kept in arrays of two. An index into those is called a `side`, and `1 - side` is
//! the opposite colour.

use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, Houses, Position};
use crate::deduction::Set;
use crate::technique::pairs::{Sizes, conjugate_houses};

/// The links that a colouring may follow. They are not stored one by one, but read from the position as needed.
pub(super) struct ColorGraph<'a> {
    pub(super) position: &'a Position,
    /// For each digit, the houses in which it has two places.
    houses: [Houses; 9],
    /// The bivalue cells, or none if colours keep to one digit.
    cells: Cells,
    /// The cells that show a colour to be false if it sees all their candidates. Only 3D Medusa has that rule.
    pub(super) may_be_emptied: Cells,
}

/// Places of one digit in two opposite colours, and the digit's places that each colour sees.
#[derive(Clone, Copy, Default)]
pub(super) struct DigitCluster {
    pub(super) colors: [Cells; 2],
    pub(super) seen: [Cells; 2],
}

/// Candidates in two opposite colours, and the live candidates that each colour would rule out.
#[derive(Clone, Copy, Default)]
pub(super) struct Cluster {
    pub(super) colors: [Candidates; 2],
    pub(super) seen: [Candidates; 2],
}

/// A path along links. Its colours alternate.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) start: Candidate,
    pub(super) end: Candidate,
    /// Every candidate on the path, both ends included.
    pub(super) nodes: Candidates,
}

impl DigitCluster {
    pub(super) fn cells(&self) -> Cells {
        self.colors[0] | self.colors[1]
    }

    /// The same cluster with the colour `side` first.
    pub(super) const fn starting_with(&self, side: usize) -> Self {
        Self {
            colors: [self.colors[side], self.colors[1 - side]],
            seen: [self.seen[side], self.seen[1 - side]],
        }
    }

    /// The same cluster as candidates of `digit`.
    pub(super) fn of_digit(&self, digit: Digit) -> Cluster {
        let widen = |cells| Candidates::of_digit(digit, cells);
        Cluster { colors: self.colors.map(widen), seen: self.seen.map(widen) }
    }
}

impl Cluster {
    pub(super) fn members(&self) -> Candidates {
        self.colors[0] | self.colors[1]
    }
}

impl<'a> ColorGraph<'a> {
    /// The graph of Simple Colouring and Multi-Colouring, whose only links are the conjugate pairs of `digits`.
    pub(super) fn within_digits(position: &'a Position, digits: Digits) -> Self {
        let mut houses = [Houses::NONE; 9];
        digits.iter().for_each(|digit| houses[digit.index()] = conjugate_houses(position.places(digit)));
        Self { position, houses, cells: Cells::NONE, may_be_emptied: Cells::NONE }
    }

    /// The graph of 3D Medusa, in which bivalue cells are links too.
    pub(super) fn across_digits(position: &'a Position) -> Self {
        let sizes = Sizes::of(position);
        Self {
            cells: sizes.exactly(2),
            may_be_emptied: sizes.at_least(2),
            ..Self::within_digits(position, Digits::ALL)
        }
    }

    /// This graph with only its conjugate pairs.
    pub(super) const fn without_cells(&self) -> Self {
        Self { cells: Cells::NONE, may_be_emptied: Cells::NONE, ..*self }
    }

    /// Whether this is the graph of 3D Medusa.
    pub(super) const fn crosses_digits(&self) -> bool {
        !self.may_be_emptied.is_empty()
    }

    /// The places of `digit` that have a link.
    pub(super) fn linked(&self, digit: Digit) -> Cells {
        self.position.places(digit) & (self.houses[digit.index()].cells() | self.cells)
    }

    /// The clusters that the links of one digit form.
    pub(super) fn clusters_of(&self, digit: Digit) -> impl Iterator<Item = DigitCluster> {
        let mut uncolored = self.linked(digit);
        std::iter::from_fn(move || {
            let cluster = self.digit_cluster(digit, uncolored.first()?);
            uncolored -= cluster.cells();
            Some(cluster)
        })
    }

    /// The cluster that `digit`'s own links join to `start`, which gets the first colour.
    #[inline]
    fn digit_cluster(&self, digit: Digit, start: Cell) -> DigitCluster {
        let (places, mut unused) = (self.position.places(digit), self.houses[digit.index()]);
        let mut cluster = DigitCluster::default();
        // Colours a cell, and returns the colours so far and the houses of that cell.
        let mut color = |cell: Cell, side: usize| {
            cluster.colors[side] |= Cells::of(cell);
            cluster.seen[side] |= places & cell.peers();
            (cluster.colors, cell.houses())
        };
        let (mut colors, mut reached) = color(start, 0);
        // Follow each conjugate pair that has a coloured end. Its other end, if still uncoloured, gets the opposite.
        while let Some(house) = (reached & unused).first() {
            unused = unused.without(house);
            let pair = places & house.cells();
            if let Some(cell) = (pair - colors[0] - colors[1]).first() {
                let (wider, houses) = color(cell, usize::from(pair.intersects(colors[0])));
                (colors, reached) = (wider, reached | houses);
            }
        }
        cluster
    }

    /// The cluster that all the links join to `digit` in `cell`.
    ///
    /// It is built from clusters of one digit each, which bivalue cells join together.
    pub(super) fn cluster(&self, digit: Digit, cell: Cell) -> Cluster {
        let mut cluster = Cluster::default();
        // For each colour, the cells in which at least one candidate has it, and those in which at least two do.
        let (mut once, mut twice) = ([Cells::NONE; 2], [Cells::NONE; 2]);
        let mut next = Some((digit, cell, 0));
        while let Some((digit, cell, side)) = next {
            // Add the cluster of one digit in which `cell` has the colour `side`.
            let part = self.digit_cluster(digit, cell).starting_with(side);
            for side in 0..2 {
                cluster.colors[side][digit] |= part.colors[side];
                cluster.seen[side][digit] |= part.seen[side];
                twice[side] |= once[side] & part.colors[side];
                once[side] |= part.colors[side];
            }
            // Go on from a bivalue cell with just one coloured candidate. Its other one gets the opposite colour.
            let half_colored = self.cells & ((once[0] | once[1]) - (once[0] & once[1]) - twice[0] - twice[1]);
            next = half_colored.first().and_then(|cell| {
                let side = usize::from(once[1].contains(cell));
                let is_uncolored = |&digit: &Digit| !cluster.colors[side][digit].contains(cell);
                Some((self.position.candidates(cell).iter().find(is_uncolored)?, cell, 1 - side))
            });
        }
        // So far a colour sees only along houses. It also sees the other candidates of each cell that it is in.
        for side in 0..2 {
            for digit in Digit::all() {
                let beside_another = (once[side] - cluster.colors[side][digit]) | twice[side];
                cluster.seen[side][digit] |= beside_another & self.position.live()[digit];
            }
        }
        cluster
    }

    /// The links of a candidate, each with the candidate at its other end.
    fn links(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = (Set, Candidate)> {
        let others = self.position.places(digit).without(cell);
        let in_houses = (cell.houses() & self.houses[digit.index()]).into_iter().filter_map(move |house| {
            Some((Set::InHouse(digit, house), Candidate::new((others & house.cells()).first()?, digit)))
        });
        let in_cell =
            self.position.candidates(cell).without(digit).first().filter(|_| self.cells.contains(cell));
        in_houses.chain(in_cell.map(|other| (Set::Cell(cell), Candidate::new(cell, other))))
    }

    /// A shortest route from any of `starts` to any of `ends`, which must lie in the same cluster.
    pub(super) fn route(&self, starts: Candidates, ends: Candidates) -> Route {
        // This is a breadth-first search. Each entry of the queue holds a candidate, and the index of the entry from
        // which it was reached. A start holds its own index.
        let mut queue = [(Candidate::new(Cell::at(0), Digit::at(0)), 0u16); 729];
        let (mut length, mut visited) = (0, starts);
        for start in starts.iter() {
            queue[length] = (start, length as u16);
            length += 1;
        }
        let mut at = 0;
        while !ends.contains(queue[at].0) {
            for (_, next) in self.links(queue[at].0) {
                if !visited.contains(next) {
                    visited.insert(next);
                    queue[length] = (next, at as u16);
                    length += 1;
                }
            }
            at += 1;
            debug_assert!(at < length, "a cluster is connected");
        }
        // Walk back to the start.
        let end = queue[at].0;
        let mut nodes = Candidates::of(end);
        while usize::from(queue[at].1) != at {
            at = usize::from(queue[at].1);
            nodes.insert(queue[at].0);
        }
        Route { start: queue[at].0, end, nodes }
    }

    /// A spanning tree of `nodes`, which must be connected: just enough links to join them all to `start`.
    ///
    /// Each link is given as the candidate that it leaves, the cell or house that makes it a link, and the candidate
    /// that it reaches. Each leaves `start` or a candidate reached earlier, so the links of a route come out in
    /// order.
    pub(super) fn tree(&self, start: Candidate, mut nodes: Candidates) -> Vec<(Candidate, Set, Candidate)> {
        let (mut tree, mut pending) = (Vec::new(), vec![start]);
        nodes.remove(start);
        while let Some(from) = pending.pop() {
            for (set, to) in self.links(from) {
                if nodes.contains(to) {
                    nodes.remove(to);
                    tree.push((from, set, to));
                    pending.push(to);
                }
            }
        }
        tree
    }
}
