//! Singles: one truth with one candidate left.

use super::{Fit, View, need};
use crate::geometry::{Cell, House, Set};

pub(super) fn naked(view: &View) -> Fit {
    let (truth, _) = single(view)?;
    need(matches!(truth, Set::Cell(_)), "a cell as its truth")
}

pub(super) fn hidden(view: &View) -> Fit {
    let (truth, _) = single(view)?;
    need(matches!(truth, Set::InHouse(..)), "a digit in a house as its truth")
}

pub(super) fn full_house(view: &View) -> Fit {
    let (_, cell) = single(view)?;
    let is_last_in = |house: House| house.cells().all(|other| other == cell || !view.position.is_open(other));
    need(cell.houses().into_iter().any(is_last_in), "the last open cell of a house")
}

/// The one truth, and the cell that it fills.
fn single(view: &View) -> Fit<(Set, Cell)> {
    let ([truth], links) = view.pattern()?;
    need(links.is_empty(), "a line without links")?;
    Ok((truth, view.only_placement()?.cell()))
}
