//! The symmetries of a puzzle that is given by its pencil marks.

use std::ops::ControlFlow;

use super::Symmetry;
use super::permutation::Permutation;
use super::search::each_matching;
use crate::board::{Candidates, Cell, Cells, Digit, Grid};

/// Marks can be contrived so that all cells look alike, which would leave millions of movements to try.
const PATIENCE: usize = 20_000;

/// The maps other than the identity that send `marks`, which have one solution, onto themselves.
///
/// Each cell gets a label that no symmetry changes. A symmetry of the marks moves cells as a symmetry of the
/// labels does, so only those movements need to be tried.
pub(crate) fn symmetries_of_marks(marks: &Candidates) -> Vec<Symmetry> {
    let label = |cell: Cell| {
        let rivals = marks.digits_in(cell).iter().map(|digit| (marks[digit] & cell.peers()).len());
        (rivals.map(|count| count * count + 1).sum::<usize>() % 9 + 1) as u8
    };
    let labels = Grid::from_values(std::array::from_fn(|index| label(Cell::at(index))));
    let mut maps = Vec::new();
    each_matching(&labels, PATIENCE, &mut |matching| {
        // The first map will do, since the others differ only in labels that no cell has.
        let _ = matching.each_map(&mut |movement| {
            maps.extend(with_digits(movement, marks).filter(|&map| map != Symmetry::IDENTITY));
            ControlFlow::Break(())
        });
        ControlFlow::Continue(())
    });
    // A search that ran out of patience may have found a map and not yet its inverse.
    let inverses: Vec<Symmetry> =
        maps.iter().map(Symmetry::inverse).filter(|inverse| !maps.contains(inverse)).collect();
    maps.extend(inverses);
    maps.sort_by_cached_key(Symmetry::order);
    maps
}

/// The movement with the relabelling that brings the marks back, if one does. No two digits have the same
/// places, since swapping them would give a second solution, so there is at most one.
fn with_digits(movement: Symmetry, marks: &Candidates) -> Option<Symmetry> {
    let mut digits = [0; 9];
    for digit in Digit::all() {
        let moved: Cells = marks[digit].iter().map(|cell| movement.cell(cell)).collect();
        digits[digit.index()] = Digit::all().position(|partner| marks[partner] == moved)? as u8;
    }
    Some(Symmetry { digits: Permutation(digits), ..movement })
}
