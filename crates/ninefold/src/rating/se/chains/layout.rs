//! Gives each open candidate of a position a number, its [`Id`], and tabulates how the candidates relate.
//!
//! A position that needs chains has about 200 of the 729 candidates left. Numbering only those lets a set of candidates
//! fit in four words rather than twelve. The numbers ascend by row, column and digit, which is the order in which
//! Explainer tries the starts of chains, so comparing two ids tells which it would meet first.

use super::ids::{Id, IdSet, PerId};
use super::sets::{CELL, LANE_BITS, Links, Memberships, PerSet, SetId, SetKind, in_lane};
use crate::board::{Candidate, Candidates, Cell, Digit, Position, ones};

/// Later positions of the same solve keep the numbers, so these tables also hold candidates that have been removed
/// since. A [`Board`](super::board::Board) says which are left.
#[derive(Default)]
pub(super) struct Layout<const W: usize> {
    /// For each set, the candidate that each bit of its mask stands for.
    ids: PerSet<[Id; LANE_BITS]>,
    pub(super) memberships: PerId<Memberships, W>,
    pub(super) members: PerSet<IdSet<W>>,
    pub(super) of_digit: [IdSet<W>; 9],
    /// For each candidate, the others that share a set with it.
    pub(super) rivals: PerId<IdSet<W>, W>,
}

impl<const W: usize> Layout<W> {
    /// Numbers the open candidates, of which there must be no more than `64 * W`, and returns them.
    pub(super) fn rebuild(&mut self, position: &Position) -> IdSet<W> {
        self.members.fill(IdSet::NONE);
        self.of_digit = [IdSet::NONE; 9];
        let mut next_id = 0;
        for cell in position.open() {
            for digit in position.candidates(cell) {
                let memberships = Memberships::of(cell, digit);
                for (set, bit) in memberships.sets.into_iter().zip(memberships.bits) {
                    self.ids[set.into()][bit.trailing_zeros() as usize % LANE_BITS] = next_id;
                    self.members[set.into()].insert(next_id);
                }
                self.of_digit[digit.index()].insert(next_id);
                self.memberships[next_id] = memberships;
                next_id += 1;
            }
        }
        for id in 0..next_id {
            let [cell, block, row, column] = self.memberships[id].sets.map(|set| self.members[set.into()]);
            let itself = cell & row;
            self.rivals[id] = (cell | block | row | column) - itself;
        }
        self.of_digit.iter().fold(IdSet::NONE, |all, &some| all | some)
    }

    /// The member of a set that the lowest bit of `mask` stands for.
    pub(super) fn lowest_member(&self, set: SetId, mask: u16) -> Id {
        self.member(set, mask.trailing_zeros() as usize)
    }

    /// The member of a set that bit number `position` stands for, be it of a mask or of four masks in lanes.
    pub(super) fn member(&self, set: SetId, position: usize) -> Id {
        self.ids[set][position % LANE_BITS]
    }

    /// The set of this kind that a candidate is a member of.
    pub(super) fn set_of(&self, id: Id, kind: SetKind) -> SetId {
        self.memberships[id].sets[kind].into()
    }

    pub(super) fn cell(&self, id: Id) -> SetId {
        self.set_of(id, CELL)
    }

    pub(super) fn digit(&self, id: Id) -> usize {
        self.memberships[id].bits[CELL].trailing_zeros() as usize
    }

    /// The rivals that have the same digit.
    pub(super) fn peers(&self, id: Id) -> IdSet<W> {
        self.rivals[id] - self.members[self.cell(id)]
    }

    /// The rivals that a candidate turns off in a chain with these links.
    #[inline(always)]
    pub(super) fn weakly_linked(&self, id: Id, links: Links) -> IdSet<W> {
        if links == Links::Both { self.rivals[id] } else { self.peers(id) }
    }

    /// Those of [`weakly_linked`](Self::weakly_linked) that `masks` still has, in the order in which Explainer turns
    /// them off: those in the candidate's cell, then in its box, its row and its column.
    #[inline(always)]
    pub(super) fn rivals_in_order(
        &self,
        masks: &PerSet<u16>,
        id: Id,
        links: Links,
    ) -> impl Iterator<Item = Id> + use<'_, W> {
        let sets = &self.memberships[id].sets;
        // With the four masks in one word, a single loop over its bits serves all four sets.
        ones(self.rival_lanes(masks, id, links))
            .map(move |bit| self.member(sets[bit / LANE_BITS % 4].into(), bit))
    }

    /// The same rivals as bits of the masks of the candidate's four sets, lane by lane.
    #[inline(always)]
    pub(super) fn rival_lanes(&self, masks: &PerSet<u16>, id: Id, links: Links) -> u64 {
        let Memberships { sets, rival_lanes, .. } = &self.memberships[id];
        let live = (0..4).fold(0, |live, kind| live | in_lane(kind, masks[sets[kind].into()]));
        live & rival_lanes & links.weak_lanes()
    }

    pub(super) fn candidate(&self, id: Id) -> Candidate {
        Candidate::new(Cell::at(self.cell(id)), Digit::at(self.digit(id)))
    }

    pub(super) fn candidates(&self, ids: IdSet<W>) -> Candidates {
        ids.iter().map(|id| self.candidate(id)).collect()
    }

    pub(super) fn id(&self, Candidate { cell, digit }: Candidate) -> Id {
        self.member(cell.index(), digit.index())
    }
}
