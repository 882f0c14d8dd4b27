//! The narrower names of a chain. Each is given only where that technique is sure to remove the same candidates.

use super::found::Found;
use super::graph::Basis;
use super::links::Kind;
use crate::board::{Candidates, Cells, HouseKind};
use crate::technique::als::MOST_SETS;
use crate::technique::{Hit, Technique};

/// What tells the names apart.
#[derive(Clone, Copy)]
pub(super) struct Form {
    /// The numbers of strong links, of digits, and of cells in nodes.
    counts: (usize, usize, usize),
    /// The bases of the first three strong links.
    bases: [Option<Basis>; 3],
    has_groups: bool,
    has_sets: bool,
    has_houses: bool,
    ends_share_a_digit: bool,
    /// Whether some weak link lies within a cell.
    turns_in_a_cell: bool,
    /// Whether it removes nothing but what sees both its ends.
    only_at_ends: bool,
    removes_from_itself: bool,
    /// Whether its first strong link and its last lie in the same cells.
    comes_back: bool,
    is_empty_rectangle: bool,
}

impl Form {
    pub(super) fn of(chain: &Found, removed: &Candidates, only_at_ends: bool) -> Self {
        let (first, last) = chain.ends();
        let in_nodes = chain.nodes().fold(Cells::NONE, |cells, node| cells | node.cells);
        let extents = || chain.links().map(|link| link.from.cells | link.to.cells | link.als);
        let mut bases = chain.bases();
        Self {
            counts: (chain.strides.len(), chain.digits().len(), in_nodes.len()),
            bases: std::array::from_fn(|_| bases.next()),
            has_groups: chain.nodes().any(|node| node.cells.has_several()),
            has_sets: chain.bases().any(|basis| matches!(basis, Basis::Als(_))),
            has_houses: chain.bases().any(|basis| matches!(basis, Basis::House(_))),
            ends_share_a_digit: first.digit == last.digit,
            turns_in_a_cell: chain
                .links()
                .zip(chain.links().skip(1))
                .any(|(one, next)| one.to.digit != next.from.digit),
            only_at_ends,
            removes_from_itself: extents().any(|cells| cells.intersects(removed.cells())),
            comes_back: extents().next() == extents().last(),
            is_empty_rectangle: is_empty_rectangle(chain, removed),
        }
    }

    pub(super) fn with_narrower_names(self, hit: Hit, kind: Kind) -> Hit {
        let Self { counts, bases: [first, second, third], .. } = self;
        let (length, digits, _) = counts;
        let is_plain = !self.has_groups && !self.has_sets;
        let is_x = is_plain && digits == 1;
        let is_xy = is_plain && !self.has_houses;
        let starts_in_a_box = matches!(first, Some(Basis::House(house)) if house.kind() == HouseKind::Box);
        let is_hidden_pair = is_plain && !is_xy && counts == (2, 2, 2) && first == second;
        let is_wing = is_plain && self.ends_share_a_digit && [first, third] == [Some(Basis::Cell); 2];
        let is_of_sets = !self.has_houses
            && !self.turns_in_a_cell
            && self.ends_share_a_digit
            && !self.comes_back
            && kind == Kind::Als;
        let is_als_xz = is_of_sets && length == 2 && (self.only_at_ends || !self.removes_from_itself);
        let is_als_chain = is_of_sets && self.only_at_ends;

        hit.also(Technique::Pointing, is_x && length == 1 && starts_in_a_box)
            .also(Technique::Claiming, is_x && length == 1 && !starts_in_a_box)
            .also(Technique::NakedPair, is_xy && counts == (2, 2, 2))
            .also(Technique::HiddenPair, is_hidden_pair)
            .also(Technique::TurbotFish, is_x && counts == (2, 1, 4))
            .also(Technique::EmptyRectangle, self.is_empty_rectangle && self.has_groups)
            .also(Technique::XyWing, is_wing && is_xy && counts == (3, 3, 3))
            .also(Technique::WWing, is_wing && !is_xy && counts == (3, 2, 4) && self.only_at_ends)
            .also(Technique::RemotePair, kind != Kind::RemotePair && is_xy && digits == 2)
            .also(Technique::XChain, kind != Kind::X && is_x)
            .also(Technique::XyChain, !matches!(kind, Kind::RemotePair | Kind::Xy) && is_xy)
            .also(Technique::Aic, matches!(kind, Kind::Grouped | Kind::Als) && is_plain)
            .also(Technique::AlsXz, is_als_xz)
            .also(Technique::GroupedAic, kind == Kind::Als && !self.has_sets)
            .also(Technique::AlsXyWing, is_als_chain && length == 3)
            .also(Technique::AlsChain, is_als_chain && (2..=MOST_SETS).contains(&length))
    }
}

/// Whether the chain joins a box to a conjugate pair that lies clear of it, and removes only at the fourth corner.
fn is_empty_rectangle(chain: &Found, removed: &Candidates) -> bool {
    let mut links = chain.links().zip(chain.bases());
    let (Some((one, Basis::House(first))), Some((other, Basis::House(second))), None) =
        (links.next(), links.next(), links.next())
    else {
        return false;
    };
    let (in_box, block, line, near, far) = if first.kind() == HouseKind::Box {
        (one, first, second, other.from, other.to)
    } else {
        (other, second, first, one.to, one.from)
    };
    let (Some(near), Some(far)) = (near.cells.only(), far.cells.only()) else { return false };
    let across = if line.kind() == HouseKind::Row { far.column() } else { far.row() };
    chain.digits().len() == 1
        && (in_box.from.cells | in_box.to.cells).common_houses().only() == Some(block)
        && block.kind() == HouseKind::Box
        && !line.cells().intersects(block.cells())
        && near.block() != far.block()
        && removed.cells().is_subset(across.cells() - far.block().cells())
}
