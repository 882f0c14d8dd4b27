//! The strong links of a board, and the weak links between their ends: all that a plain chain can pass through.
//!
//! A candidate is *linked* if it has a strong link, and the other end of that link is its *partner*. The table is made
//! once for each board, and serves all the searches on it.

use super::ids::{Id, IdSet, PerId};
use super::layout::Layout;
use super::list::List;
use super::sets::{
    BOX, CELL, KINDS, LANE_BITS, Links, Memberships, PerSet, SetId, is_pair, sets_of, test_sets,
    without_lowest,
};
use crate::board::ones;

#[derive(Default)]
pub(super) struct LinkTable<const W: usize> {
    /// Each strong link once. The first `in_cells` of them are within cells.
    strong: List<(Id, Id)>,
    in_cells: usize,
    /// Each pair of linked candidates that are rivals, once, and whether they share a cell.
    pub(super) weak: List<(Id, Id, bool)>,
    /// For each candidate, a bit for each kind of set in which it has a partner, and those partners by kind.
    kinds: PerId<u8, W>,
    partners: PerId<[Id; 4], W>,
    /// The candidates that have a partner in their cell, and those that have one in a house.
    linked_in_cell: IdSet<W>,
    linked_in_house: IdSet<W>,
    /// The linked members of each set.
    pub(super) masks: PerSet<u16>,
    /// While `weak` is being listed: candidates, each with the lanes of its rivals that are still to be listed.
    unlisted: List<(Id, u64)>,
}

impl<const W: usize> LinkTable<W> {
    /// Makes it the table of a board with no live candidate.
    pub(super) const fn clear(&mut self) {
        self.strong.clear();
        self.weak.clear();
        (self.in_cells, self.linked_in_cell, self.linked_in_house) = (0, IdSet::NONE, IdSet::NONE);
    }

    #[inline(always)]
    pub(super) fn rebuild(&mut self, layout: &Layout<W>, live: IdSet<W>, masks: &PerSet<u16>) {
        self.list_strong_links(layout, live, masks);
        self.list_weak_links(layout);
    }

    #[inline(always)]
    fn list_strong_links(&mut self, layout: &Layout<W>, live: IdSet<W>, masks: &PerSet<u16>) {
        self.strong.clear();
        self.kinds = PerId::default();
        let mut linked = IdSet::NONE;
        for kind in KINDS {
            let of_kind = masks.of_kind(kind);
            for set in sets_of(kind, test_sets(|at| is_pair(of_kind[at]))) {
                let mask = masks[set];
                let (one, other) =
                    (layout.lowest_member(set, mask), layout.lowest_member(set, without_lowest(mask)));
                // Two candidates that are linked in both a box and a line count as linked in the box.
                let is_new = (self.kinds[one] >> BOX & 1 == 0) | (self.partners[one][BOX] != other);
                self.strong.push_if(is_new, (one, other));
                for (id, partner) in [(one, other), (other, one)] {
                    self.kinds[id] |= u8::from(is_new) << kind;
                    self.partners[id][kind] = partner;
                }
                linked |= layout.members[set];
            }
            if kind == CELL {
                (self.in_cells, self.linked_in_cell) = (self.strong.len(), linked & live);
                linked = IdSet::NONE;
            }
        }
        self.linked_in_house = linked & live;
    }

    #[inline(always)]
    fn list_weak_links(&mut self, layout: &Layout<W>) {
        self.masks.fill(0);
        self.unlisted.clear();
        self.weak.clear();
        // A candidate joins the masks after it has looked for its rivals there, so only the later of two finds the pair.
        for id in self.linked(Links::Both).iter_in_place() {
            let rivals = layout.rival_lanes(&self.masks, id, Links::Both);
            self.unlisted.push_if(rivals != 0, (id, rivals));
            let Memberships { sets, bits, .. } = layout.memberships[id];
            KINDS.for_each(|kind| self.masks[sets[kind].into()] |= bits[kind]);
        }
        // Each turn lists one pair and queues the rest again. A loop for each candidate would end unpredictably.
        let mut next = 0;
        while let Some(&(id, rivals)) = self.unlisted.get(next) {
            let (bit, rest) = (rivals.trailing_zeros() as usize, rivals & rivals.wrapping_sub(1));
            let kind = bit / LANE_BITS % 4;
            self.weak.push_if(true, (id, layout.member(layout.set_of(id, kind), bit), kind == CELL));
            self.unlisted.push_if(rest != 0, (id, rest));
            next += 1;
        }
    }

    #[inline(always)]
    pub(super) fn strong(&self, links: Links) -> &[(Id, Id)] {
        match links {
            Links::Cells => &self.strong[..self.in_cells],
            Links::Houses => &self.strong[self.in_cells..],
            Links::Both => &self.strong,
        }
    }

    #[inline(always)]
    pub(super) fn linked(&self, links: Links) -> IdSet<W> {
        match links {
            Links::Cells => self.linked_in_cell,
            Links::Houses => self.linked_in_house,
            Links::Both => self.linked_in_cell | self.linked_in_house,
        }
    }

    /// The partners of a candidate in Explainer's order, each with the set that links them.
    #[inline(always)]
    pub(super) fn partners(
        &self,
        layout: &Layout<W>,
        id: Id,
        links: Links,
    ) -> impl Iterator<Item = (Id, SetId)> {
        // The `% 4` only spares a bounds check.
        ones(self.kinds[id] & links.strong_kind_bits())
            .map(move |kind| (self.partners[id][kind % 4], layout.set_of(id, kind % 4)))
    }

    #[inline(always)]
    pub(super) fn partner_count(&self, id: Id, links: Links) -> u8 {
        (self.kinds[id] & links.strong_kind_bits()).count_ones() as u8
    }
}
