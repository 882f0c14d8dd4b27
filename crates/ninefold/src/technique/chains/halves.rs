//! Parts the guardians of a pattern into two nodes, of which one is then true.
//!
//! A node of several cells is of use only if some place of its digit sees them all, since nothing else can make it false.

use crate::board::{Cell, Cells};

/// Whether the `guardians` of one digit make a node, given the `places` of that digit.
pub(super) fn is_a_node(guardians: Cells, places: Cells) -> bool {
    !guardians.has_several() || guardians.common_peers().intersects(places)
}

/// Passes to `link` each way to part the `guardians` of one digit into two nodes. `rivals` are the places that may make
/// a node false.
pub(super) fn for_each_parting(guardians: Cells, rivals: Cells, mut link: impl FnMut(Cells, Cells)) {
    let Some(first) = guardians.first() else { return };
    let one = Half { cells: Cells::of(first), rivals: rivals & first.peers() };
    share_out(guardians.without(first), one, Half { cells: Cells::NONE, rivals }, &mut link);
}

/// Some guardians of one digit, and the places of that digit that see them all.
#[derive(Clone, Copy)]
struct Half {
    cells: Cells,
    rivals: Cells,
}

impl Half {
    /// The half with one more cell, unless nothing could then make it false. Another digit can do that to a lone cell.
    fn with(self, cell: Cell) -> Option<Self> {
        let rivals = self.rivals & cell.peers();
        (self.cells.is_empty() || !rivals.is_empty()).then_some(Self { cells: self.cells.with(cell), rivals })
    }
}

/// Passes to `link` each way to share `left` between the two halves that leaves neither empty.
fn share_out(left: Cells, one: Half, other: Half, link: &mut impl FnMut(Cells, Cells)) {
    let Some(cell) = left.first() else {
        if !other.cells.is_empty() {
            link(one.cells, other.cells);
        }
        return;
    };
    if let Some(one) = one.with(cell) {
        share_out(left.without(cell), one, other, link);
    }
    if let Some(other) = other.with(cell) {
        share_out(left.without(cell), one, other, link);
    }
}
