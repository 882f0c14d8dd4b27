//! Where plain chains lead, worked out for all starts at once. It tells which starts give a chain and how long that
//! chain is, so that few of them need to be walked in Explainer's order.
//!
//! This is the transitive closure of a graph, with a bit set for each row of its matrix. A *hop* is a weak link and
//! then a strong one: `a` true turns `b` off, which turns `c` on. Then `a` turns off whatever `c` does. One round adds a
//! hop to every chain, in two halves:
//!
//! ```text
//! if_on[a]  |= if_off[b]        for each weak link    a --weak--> b
//! if_off[b] |= if_on[c]         for each strong link  b ==strong==> c
//! ```
//!
//! The invariant is that after `n` rounds, `if_on[a]` is exactly what a true `a` turns off by chains of up to `n` hops
//! and a last weak link, and `if_off[b]` is that for all the partners of `b`. It holds because each half writes only the
//! table that it does not read.
//!
//! Only candidates with a strong link have a row, since no others can be in the middle of a chain. Every chain can be
//! read backwards, so `a` turns `z` off just when `z` turns `a` off, and that answers questions about the others.

use super::board::Board;
use super::ids::{Id, IdSet, PerId};
use super::layout::Layout;
use super::list::List;
use super::sets::Links;
use super::work;

/// The fewest strong links in a cycle.
const FEWEST_CYCLE_LINKS: u16 = 3;

#[derive(Clone, Copy, Default)]
struct Row<const W: usize> {
    /// What is turned off if the candidate is on, and if it is off.
    if_on: IdSet<W>,
    if_off: IdSet<W>,
    /// The other ends of its strong links, once [`Reachability::add_partners`] has run, and of its weak links.
    partners: IdSet<W>,
    rivals: IdSet<W>,
}

#[derive(Default)]
pub(super) struct Reachability<const W: usize> {
    /// The links that chains may use. Each is listed once, and works in both directions.
    strong_links: List<(Id, Id)>,
    weak_links: List<(Id, Id)>,
    /// The candidates that have one of those strong links, as a set and as a list.
    linked: IdSet<W>,
    linked_list: List<Id>,
    hop_count: usize,
    rows: PerId<Row<W>, W>,
    /// A buffer for [`possible_cycle_offs`](Self::possible_cycle_offs).
    cycle_ons: List<Id>,
}

impl<const W: usize> Reachability<W> {
    /// Sets the tables up for round 0. Strong links outside `among` are ignored, which serves to leave out whole digits.
    #[inline(always)]
    pub(super) fn begin(&mut self, layout: &Layout<W>, board: &Board<W>, links: Links, among: IdSet<W>) {
        let table = &board.links;
        self.linked = table.linked(links) & among;

        // With no hop, a candidate turns off just its rivals.
        let mut partner_counts = PerId::<u8, W>::default();
        self.linked_list.clear();
        for id in self.linked.iter_in_place() {
            let rivals = layout.weakly_linked(id, links) & board.live;
            self.rows[id] = Row { if_on: rivals, if_off: IdSet::NONE, partners: IdSet::NONE, rivals };
            self.linked_list.push_if(true, id);
            partner_counts[id] = table.partner_count(id, links);
        }

        // The rows of the links that are left out are written too, and never read.
        self.strong_links.clear();
        for &(one, other) in table.strong(links) {
            self.strong_links.push_if(partner_counts[one] > 0, (one, other));
            for (off, on) in [(one, other), (other, one)] {
                let reached = self.rows[on].rivals;
                self.rows[off].if_off |= reached;
            }
        }

        let mut hop_count = 0;
        self.weak_links.clear();
        for &(one, other, is_in_cell) in table.weak.iter() {
            let (of_one, of_other) = (partner_counts[one], partner_counts[other]);
            let is_used = (of_one > 0) & (of_other > 0) & (!is_in_cell | (links == Links::Both));
            self.weak_links.push_if(is_used, (one, other));
            hop_count += usize::from(is_used) * usize::from(of_one + of_other);
        }
        self.hop_count = hop_count;
    }

    /// Fills in the rows' partners. Only the questions that follow a refuted candidate need them, and most searches find
    /// none.
    #[inline(always)]
    pub(super) fn add_partners(&mut self) {
        for &(one, other) in self.strong_links.iter() {
            self.rows[one].partners |= IdSet::of_without_branch(other);
            self.rows[other].partners |= IdSet::of_without_branch(one);
        }
    }

    pub(super) fn work_per_round(&self) -> u64 {
        work::reach_round(self.hop_count, self.strong_links.len())
    }

    /// Does one round, and tells whether it reached anything new.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> bool {
        let mut new = IdSet::NONE;
        for &(one, other) in self.weak_links.iter() {
            for (on, off) in [(one, other), (other, one)] {
                let (known, reached) = (self.rows[on].if_on, self.rows[off].if_off);
                new |= reached - known;
                self.rows[on].if_on = known | reached;
            }
        }
        if new.is_empty() {
            return false;
        }
        for &(one, other) in self.strong_links.iter() {
            for (off, on) in [(one, other), (other, one)] {
                let reached = self.rows[on].if_on;
                self.rows[off].if_off |= reached;
            }
        }
        true
    }

    /// Does rounds until one reaches nothing new, and returns how many it did.
    #[inline(always)]
    pub(super) fn finish(&mut self) -> u64 {
        let mut rounds = 1;
        while self.advance() {
            rounds += 1;
        }
        rounds
    }

    /// The candidates that cannot be on, because they would turn themselves off. After `n` rounds these are the true
    /// starts of forcing chains of up to `2n + 4` nodes.
    #[inline(always)]
    pub(super) fn cannot_be_on(&self) -> IdSet<W> {
        // A true candidate turns its rival off, and is refuted if that turns the candidate off.
        let mut refuted = IdSet::NONE;
        for &off in self.linked_list.iter() {
            refuted |= self.rows[off].rivals & self.rows[off].if_off;
        }
        refuted
    }

    /// The false starts of those chains: the candidates that would turn one of their partners off, and so themselves on.
    /// That partner is then among those that [`cannot_be_on`](Self::cannot_be_on).
    #[inline(always)]
    pub(super) fn cannot_be_off(&self, cannot_be_on: IdSet<W>) -> IdSet<W> {
        let mut refuted = IdSet::NONE;
        for off in self.partners_of(cannot_be_on & self.linked).iter_sparse() {
            if self.rows[off].if_off.intersects(self.rows[off].partners) {
                refuted.insert(off);
            }
        }
        refuted
    }

    /// The candidates that can be on a cycle that removes any of `removable`.
    ///
    /// Any one true candidate of a cycle settles the whole cycle, and so turns off what the cycle removes. Both ends of
    /// each of its strong links must therefore turn off the same removable candidate.
    #[inline(always)]
    pub(super) fn possible_cycle_members(&self, removable: IdSet<W>) -> IdSet<W> {
        let mut members = IdSet::NONE;
        for &id in self.linked_list.iter() {
            members.insert_if((self.rows[id].if_on & self.rows[id].if_off).intersects(removable), id);
        }
        members
    }

    /// The false nodes that a cycle from the true `start` can have, or none if no such cycle removes any of `removable`.
    ///
    /// Going round one way, `start` turns off all the cycle's false nodes. Going round the other way, a partner of
    /// `start` turns off all its true nodes. Only a strong link with one end of each sort can be part of it.
    #[inline(always)]
    pub(super) fn possible_cycle_offs(
        &mut self,
        layout: &Layout<W>,
        start: Id,
        removable: IdSet<W>,
    ) -> IdSet<W> {
        self.cycle_ons.clear();
        for on in (self.rows[start].if_off & self.linked).iter_in_place() {
            // Read backwards, this says that `start` turns a partner of `on` off.
            self.cycle_ons.push_if(self.rows[on].if_off.contains(start), on);
        }
        if self.cycle_ons.len() < FEWEST_CYCLE_LINKS.into() {
            return IdSet::NONE;
        }
        // What the cycle removes is outside its cells, and so a peer of a true node and of a false one.
        let (mut offs, mut peers_of_ons) = (IdSet::NONE, IdSet::NONE);
        for &on in self.cycle_ons.iter() {
            offs |= self.rows[on].partners;
            peers_of_ons |= layout.peers(on);
        }
        offs = offs & self.rows[start].if_on;
        for removed in (peers_of_ons & removable).iter_sparse() {
            if layout.peers(removed).intersects(offs) {
                return offs;
            }
        }
        IdSet::NONE
    }

    /// Whether a cycle of three to `max_links` strong links may lead from `start` back to it, using only `members`.
    #[inline(always)]
    pub(super) fn may_return(&self, start: Id, members: IdSet<W>, max_links: u16) -> bool {
        // For each strong link that could close the cycle, search breadth first, a whole level at a time.
        for last_off in (self.rows[start].partners & members).iter_sparse() {
            let mut unused_offs = members - IdSet::of_without_branch(last_off);
            let mut unused_ons = members - IdSet::of_without_branch(start);
            let mut offs = self.rows[start].rivals & unused_offs;
            for depth in 1..max_links {
                let ons = self.partners_of(offs) & unused_ons;
                // The closing link makes it one longer than `depth`.
                if depth + 1 >= FEWEST_CYCLE_LINKS && ons.intersects(self.rows[last_off].rivals) {
                    return true;
                }
                if ons.is_empty() || depth + 1 == max_links {
                    break;
                }
                (unused_offs, unused_ons) = (unused_offs - offs, unused_ons - ons);
                offs = self.rivals_of(ons) & unused_offs;
            }
        }
        false
    }

    /// How many true candidates a walk from `start` through `offs` reaches with up to `max_links` strong links, if it
    /// closes no cycle. Then its order makes no difference, and it can be taken a whole level at a time.
    #[inline(always)]
    pub(super) fn reached_without_cycle(
        &self,
        start: Id,
        mut offs: IdSet<W>,
        max_links: u16,
    ) -> Option<usize> {
        let closing = self.rivals_of(self.rows[start].partners);
        let mut reached = IdSet::of_without_branch(start);
        let mut turned_off = self.rows[start].rivals & offs;
        for depth in 1..=max_links {
            let ons = self.partners_of(turned_off) - reached;
            reached |= ons;
            if ons.is_empty() || depth == max_links {
                break;
            }
            if depth + 1 >= FEWEST_CYCLE_LINKS && ons.intersects(closing) {
                return None;
            }
            offs = offs - turned_off;
            turned_off = self.rivals_of(ons) & offs;
        }
        Some(reached.len())
    }

    #[inline(always)]
    fn partners_of(&self, ids: IdSet<W>) -> IdSet<W> {
        let mut partners = IdSet::NONE;
        for id in ids.iter_in_place() {
            partners |= self.rows[id].partners;
        }
        partners
    }

    #[inline(always)]
    fn rivals_of(&self, ids: IdSet<W>) -> IdSet<W> {
        let mut rivals = IdSet::NONE;
        for id in ids.iter_in_place() {
            rivals |= self.rows[id].rivals;
        }
        rivals
    }

    /// Writes all that each live candidate turns off, linked or not, and some candidates that are not live. The tables
    /// must have been begun with [`Links::Both`], and [finished](Self::finish).
    #[inline(always)]
    pub(super) fn write_turned_off(
        &self,
        layout: &Layout<W>,
        board: &Board<W>,
        turned_off: &mut PerId<IdSet<W>, W>,
    ) {
        turned_off.clone_from(&layout.rivals);
        for &off in self.linked_list.iter() {
            let reached = self.rows[off].if_off;
            for on in layout.rivals_in_order(&board.masks, off, Links::Both) {
                turned_off[on] |= reached;
            }
        }
    }
}
