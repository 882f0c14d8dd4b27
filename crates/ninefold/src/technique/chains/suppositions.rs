//! The candidates that the chain search supposes to be true, numbered so that a set of them is a short bit set.
//!
//! The search follows all its suppositions at once, with one bit for each. Numbering the open candidates without gaps
//! fits them into 256 bits instead of 729. A position with more candidates than that is split into several batches, and
//! the search runs once for each.

use crate::accelerate::accelerated;
use crate::board::{BitSet, Candidate, Candidates, Cell, Cells, Digit, Position};
use crate::deduction::Node;

/// Some of the candidates of one [`SuppositionBatch`], by their numbers.
pub(in crate::technique) type Suppositions = BitSet<4>;

/// As many candidates as one run of the search can suppose, numbered cell by cell.
pub(in crate::technique) struct SuppositionBatch {
    /// The candidate that has each number.
    numbered: [Candidate; Suppositions::CAPACITY],
    /// For each digit, the batch's candidates of that digit.
    of_digit: [Suppositions; 9],
    /// For each cell, the batch's candidates in that cell.
    in_cell: [Suppositions; 81],
    /// For each open cell, the batch's candidates, of any digit, in the cells that it sees.
    in_peers: [Suppositions; 81],
}

impl SuppositionBatch {
    const EMPTY: Self = Self {
        numbered: [Candidate::new(Cell::at(0), Digit::at(0)); _],
        of_digit: [Suppositions::NONE; 9],
        in_cell: [Suppositions::NONE; 81],
        in_peers: [Suppositions::NONE; 81],
    };

    /// Shares out the open candidates among as many batches as they need. One batch is enough for nearly every puzzle.
    pub(in crate::technique) fn rebuild_all(batches: &mut Vec<Self>, position: &Position) {
        let (mut left, mut count) = (position.open(), 0);
        while !left.is_empty() {
            // A batch is large, so an old one is filled again where it lies.
            if count == batches.len() {
                batches.push(Self::EMPTY);
            }
            left = accelerated(
                #[inline(always)]
                || batches[count].fill(position, left),
            );
            count += 1;
        }
        batches.truncate(count);
    }

    /// Takes the candidates of the first of `cells`, for as long as there is room for nine more. Returns the cells that
    /// are left for the next batch.
    #[inline(always)]
    fn fill(&mut self, position: &Position, mut cells: Cells) -> Cells {
        [&mut self.of_digit[..], &mut self.in_cell, &mut self.in_peers]
            .into_iter()
            .for_each(|sets| sets.fill(Suppositions::NONE));
        let mut in_house = [Suppositions::NONE; 27];
        let mut count = 0;
        while let Some(cell) = cells.first().filter(|_| count + 9 <= Suppositions::CAPACITY) {
            cells = cells.without(cell);
            for digit in position.candidates(cell) {
                self.of_digit[digit.index()].insert(count);
                self.in_cell[cell.index()].insert(count);
                self.numbered[count] = Candidate { cell, digit };
                count += 1;
            }
        }
        // The peers of a cell are its three houses without itself, so collect the houses first.
        for cell in position.open() {
            for house in [cell.block(), cell.row(), cell.column()] {
                in_house[house.index()] |= self.in_cell[cell.index()];
            }
        }
        for cell in position.open() {
            let [block, row, column] =
                [cell.block(), cell.row(), cell.column()].map(|house| in_house[house.index()]);
            self.in_peers[cell.index()] = (block | row | column) - self.in_cell[cell.index()];
        }
        cells
    }

    /// The candidates that have these numbers.
    pub(in crate::technique) fn candidates(&self, numbers: Suppositions) -> Candidates {
        numbers.iter().map(|number| self.numbered[number]).collect()
    }

    /// The batch's candidates of the node's digit that see all its cells.
    #[inline(always)]
    pub(in crate::technique) fn peers(&self, Node { digit, cells }: Node) -> Suppositions {
        let mut peers = self.of_digit[digit.index()];
        for cell in cells {
            peers = peers & self.in_peers[cell.index()];
        }
        peers
    }

    /// The batch's candidates that make `node` false if they are true: those of its digit that see all its cells, and
    /// if it has only one cell, the other candidates of that cell.
    #[inline(always)]
    pub(in crate::technique) fn rivals(&self, node @ Node { digit, cells }: Node) -> Suppositions {
        let same_digit = self.of_digit[digit.index()];
        match cells.only() {
            Some(cell) => {
                (self.in_peers[cell.index()] & same_digit) | (self.in_cell[cell.index()] - same_digit)
            }
            None => self.peers(node),
        }
    }
}
