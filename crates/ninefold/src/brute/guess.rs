//! Chooses the candidate on which to split a node that is stuck.

use super::node::{Node, join};
use crate::board::{Candidate, Cell, Cells, Digit, House};

/// A candidate of an open cell. `pairs` are the cells with exactly two.
///
/// The best guess is in the pair that sees the most open cells, since either of its digits then removes the
/// most. Failing that comes a digit with two places in a house, and last a cell with the fewest candidates.
#[inline(always)]
pub(super) fn choose(node: &Node, pairs: [u32; 3]) -> Candidate {
    let (open, pairs) = (join(node.open), join(pairs));
    let reach = |cell: Cell| (cell.peers() & open).len();
    let cell = if !pairs.is_empty() {
        best(pairs, reach)
    } else if let Some(candidate) = one_of_two_places(node, open) {
        return candidate;
    } else {
        // A cell has 20 peers, so its reach only breaks ties.
        best(open, |cell| 21 * (9 - node.digits(cell).len()) + reach(cell))
    };
    Candidate { cell, digit: node.digits(cell).first().expect("an open cell has candidates") }
}

/// Of the digits with two places in a house, the one whose cells have the fewest candidates.
#[inline(always)]
fn one_of_two_places(node: &Node, open: Cells) -> Option<Candidate> {
    let (mut choice, mut fewest) = (None, usize::MAX);
    for digit in Digit::all() {
        let anywhere = node.cells(digit) & open;
        for places in House::all().map(|house| anywhere & house.cells()).filter(|places| places.len() == 2) {
            let count = places.iter().map(|cell| node.digits(cell).len()).sum();
            if count < fewest {
                (choice, fewest) = (places.first().map(|cell| Candidate { cell, digit }), count);
            }
        }
    }
    choice
}

/// The last of the cells with the highest score.
#[inline(always)]
fn best(cells: Cells, score: impl Fn(Cell) -> usize) -> Cell {
    // With the cell packed under its score, the maximum needs no branch.
    let mut highest = 0;
    for cell in cells {
        highest = highest.max(score(cell) << 8 | cell.index());
    }
    Cell::at(highest & 0xff)
}
