//! Chooses the candidate on which to split a node that is stuck.

use super::node::{Node, join_bands};
use crate::board::{Candidate, Cell, Cells, Digit, House};

/// The guesses after which a fast search gives up, and leaves the position to the weighted search. The hardest proper
/// puzzles take a few hundred.
pub(super) const MAX_GUESSES: u32 = 2048;

/// A cell has 20 peers, so one candidate fewer outweighs any number of open peers.
const WEIGHT_OF_A_CANDIDATE: usize = 21;

/// The candidate to guess, in an open cell. `pairs` are the cells with exactly two candidates, by band.
///
/// The best guess is in the two-candidate cell that sees the most open cells: both branches then fill that cell, and
/// remove the most. Failing that comes a digit with two places in a house, and last a cell with the fewest candidates.
#[inline(always)]
pub(super) fn choose(node: &Node, pairs: [u32; 3]) -> Candidate {
    let (open, pairs) = (join_bands(node.open), join_bands(pairs));
    let open_peers = |cell: Cell| (cell.peers() & open).len();
    let cell = if let Some(cell) = best_pair(pairs, open) {
        cell
    } else if let Some(candidate) = one_of_two_places(node, open) {
        return candidate;
    } else {
        best_cell(open, |cell| WEIGHT_OF_A_CANDIDATE * (9 - node.digits(cell).len()) + open_peers(cell))
    };
    Candidate { cell, digit: node.digits(cell).first().expect("an open cell has candidates") }
}

/// Of the cells with two candidates, the one that sees the most `open` cells.
#[inline(always)]
pub(super) fn best_pair(pairs: Cells, open: Cells) -> Option<Cell> {
    if pairs.is_empty() { None } else { Some(best_cell(pairs, |cell| (cell.peers() & open).len())) }
}

/// Of the digits with two places in a house, takes the one whose two cells have the fewest candidates, and gives its
/// first place.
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
fn best_cell(cells: Cells, score: impl Fn(Cell) -> usize) -> Cell {
    // The score goes in the high bits and the cell in the low byte, so that taking the maximum needs no branch.
    let mut highest = 0;
    for cell in cells {
        highest = highest.max(score(cell) << 8 | cell.index());
    }
    Cell::at(highest & 0xff)
}
