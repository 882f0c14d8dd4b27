//! The small patterns that nets use from 9.0 up: locked candidates, hidden pairs, naked pairs and X-Wings.
//!
//! They are sought here, and not by the catalogue's detectors, because a net's position exists only as the masks of
//! its [`Propagator`](super::propagate::Propagator). A net ignores patterns that hold without its assumption, so the
//! search starts only from sets that the net has changed.
//!
//! Each pattern has one or two *base* sets, whose live members all lie in as many *cover* sets. The true members of
//! the bases then use up the covers, whose other members go.

use super::ids::IdSet;
use super::inner_step::{InnerStep, Reason};
use super::layout::Layout;
use super::propagate::SETTLED;
use super::sets::{
    BOX, BOX_COLUMNS, CELL, COLUMN, PerSet, ROW, SET_COUNT, SetId, SetKind, THIRDS, house_and_digit,
    house_set, is_pair, kind_of_house, sets_of, test_sets,
};
use crate::board::{Cell, Cells, House, ones};
use crate::rating::se::ladder::house_rank;

#[derive(Clone, Copy)]
pub(super) enum PatternKind {
    LockedCandidates,
    HiddenPair,
    NakedPair,
    XWing,
}

impl PatternKind {
    /// In the order that Explainer tries them inside a net.
    pub(super) const ALL: [Self; 4] =
        [Self::LockedCandidates, Self::HiddenPair, Self::NakedPair, Self::XWing];
}

/// When Explainer meets a pattern among those of its kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PatternOrder(u64);

impl PatternOrder {
    /// Sorts as the array would. Each number must fit in a byte.
    fn new(keys: [usize; 4]) -> Self {
        Self(keys.iter().fold(0, |packed, &key| packed << 8 | key as u64))
    }
}

/// Whether a set has lost members, and does not have its true member yet.
#[inline(always)]
const fn has_changed(mask: u16, before: u16) -> bool {
    (mask != before) & (mask & SETTLED == 0)
}

/// The number of sets that have changed since `before`.
#[inline(always)]
pub(super) fn count_changed_sets(masks: &PerSet<u16>, before: &PerSet<u16>) -> usize {
    // The sum runs on to whole vectors. The entries past the last set are all zero.
    let changed =
        (0..SET_COUNT.next_multiple_of(16)).map(|set| u16::from(has_changed(masks[set], before[set])));
    changed.sum::<u16>().into()
}

/// Whether a mask lies within one of three groups of bits.
#[inline(always)]
fn is_within_one(mask: u16, [first, second, third]: [u16; 3]) -> bool {
    (mask & !first == 0) | (mask & !second == 0) | (mask & !third == 0)
}

/// Whether the members of a house's set all lie in a second house.
#[inline(always)]
fn is_locked(mask: u16, kind: SetKind) -> bool {
    (mask != 0) & (is_within_one(mask, THIRDS) | (kind == BOX) & is_within_one(mask, BOX_COLUMNS))
}

/// Finds the patterns that a net's removals have made.
pub(super) struct PatternSearch<'a, const W: usize> {
    pub(super) layout: &'a Layout<W>,
    /// The cells that are empty in the puzzle. Explainer's limits on the size of a house count these, and take no
    /// notice of what the net has placed.
    pub(super) open_cells: Cells,
    /// What the net has left undecided, by set and by candidate.
    pub(super) masks: &'a PerSet<u16>,
    pub(super) live: IdSet<W>,
    /// The masks of the board on which the net began.
    pub(super) before: &'a PerSet<u16>,
    pub(super) found: &'a mut Vec<(PatternOrder, InnerStep<W>)>,
}

impl<const W: usize> PatternSearch<'_, W> {
    /// Replaces `found` with the patterns of one kind that have a changed base, in Explainer's order. A pattern with two
    /// such bases is listed twice, which does no harm: the second time it removes nothing new.
    #[inline(always)]
    pub(super) fn find(&mut self, kind: PatternKind) {
        self.found.clear();
        match kind {
            PatternKind::LockedCandidates => {
                for set_kind in [BOX, ROW, COLUMN] {
                    for set in self.changed_sets(set_kind, |mask| is_locked(mask, set_kind)) {
                        self.locked_candidates(set, set_kind);
                    }
                }
            }
            PatternKind::HiddenPair => {
                for set_kind in [BOX, ROW, COLUMN] {
                    for set in self.changed_sets(set_kind, is_pair) {
                        self.hidden_pair(set);
                    }
                }
            }
            PatternKind::NakedPair => {
                let cells = self.masks.of_kind(CELL);
                let bivalue = Cells::from_bits(test_sets(|at| is_pair(cells[at])));
                for cell in self.changed_sets(CELL, is_pair) {
                    self.naked_pair(cell, bivalue);
                }
            }
            PatternKind::XWing => {
                for set_kind in [ROW, COLUMN] {
                    for set in self.changed_sets(set_kind, is_pair) {
                        self.x_wing(set, set_kind);
                    }
                }
            }
        }
        self.found.sort_unstable_by_key(|&(order, _)| order);
    }

    /// Whether any pattern has a base in which one of the `lost` candidates was.
    #[inline(always)]
    pub(super) fn has_any_near(&mut self, lost: IdSet<W>) -> bool {
        self.found.clear();
        for id in lost.iter_sparse() {
            let cell = self.layout.cell(id);
            if is_pair(self.masks[cell]) {
                self.naked_pair(cell, self.open_cells);
            }
            for kind in [BOX, ROW, COLUMN] {
                let set = self.layout.set_of(id, kind);
                if is_locked(self.masks[set], kind) {
                    self.locked_candidates(set, kind);
                }
                if is_pair(self.masks[set]) {
                    self.hidden_pair(set);
                    if kind != BOX {
                        self.x_wing(set, kind);
                    }
                }
            }
        }
        !self.found.is_empty()
    }

    /// The changed sets of one kind whose masks pass `test`.
    #[inline(always)]
    fn changed_sets<T: Fn(u16) -> bool>(
        &self,
        kind: SetKind,
        test: T,
    ) -> impl Iterator<Item = SetId> + use<T, W> {
        let (masks, before) = (self.masks.of_kind(kind), self.before.of_kind(kind));
        sets_of(kind, test_sets(|at| has_changed(masks[at], before[at]) & test(masks[at])))
    }

    /// A digit whose places in one house all lie in a second house.
    #[inline(always)]
    fn locked_candidates(&mut self, set: SetId, kind: SetKind) {
        let mask = self.masks[set];
        let cover_kind = match kind {
            BOX if is_within_one(mask, BOX_COLUMNS) => COLUMN,
            BOX => ROW,
            _ => BOX,
        };
        let cover = self.layout.set_of(self.layout.lowest_member(set, mask), cover_kind);
        // The cover has all the base's members, so it has others just if it has more.
        if self.masks[cover].count_ones() > mask.count_ones() {
            // Explainer makes four passes: box to column, box to row, column to box, row to box.
            let pass = 2 * usize::from(kind != BOX) + usize::from(kind == ROW || cover_kind == ROW);
            let (house, digit) = house_and_digit(set);
            let (in_base, in_cover) = (self.layout.members[set], self.layout.members[cover]);
            let order = [pass, house, house_and_digit(cover).0, digit];
            self.add(order, [set; 2], in_base - in_cover, in_cover - in_base);
        }
    }

    /// A second digit with the same two places in the house.
    #[inline(always)]
    fn hidden_pair(&mut self, set: SetId) {
        let (house, digit) = house_and_digit(set);
        for other_digit in self.alike(set, digit, |other| house_set(house, other)) {
            if self.empty_cells(house) > 4 {
                let order = [scan_rank(house), digit.max(other_digit), digit.min(other_digit), 0];
                self.add_pair(order, [set, house_set(house, other_digit)], CELL);
            }
        }
    }

    /// A second cell `among` these with the same two digits. Each house that the two share is a pattern of its own.
    #[inline(always)]
    fn naked_pair(&mut self, cell: SetId, among: Cells) {
        for other in (Cell::at(cell).peers() & among).iter().map(Cell::index) {
            if self.masks[other] == self.masks[cell] {
                for house in (Cell::at(cell).houses() & Cell::at(other).houses()).iter().map(House::index) {
                    if self.empty_cells(house) >= 4 {
                        let order = [scan_rank(house), cell.max(other), cell.min(other), 0];
                        self.add_pair(order, [cell, other], kind_of_house(house));
                    }
                }
            }
        }
    }

    /// A parallel line in which the digit has the same two places.
    #[inline(always)]
    fn x_wing(&mut self, set: SetId, kind: SetKind) {
        let (line, digit) = house_and_digit(set);
        // Explainer tries columns as bases before rows.
        let (pass, cover_kind) = if kind == COLUMN { (0, ROW) } else { (1, COLUMN) };
        let first_parallel = 9 * (kind - BOX);
        for other in self.alike(set, line - first_parallel, |other| house_set(first_parallel + other, digit))
        {
            let other_line = first_parallel + other;
            let order = [pass, line.max(other_line), line.min(other_line), digit];
            self.add_pair(order, [set, house_set(other_line, digit)], cover_kind);
        }
    }

    /// Of nine sets, among which `set` is number `own`, the numbers of the others that have the same mask.
    #[inline(always)]
    fn alike<F: Fn(usize) -> SetId>(
        &self,
        set: SetId,
        own: usize,
        nth: F,
    ) -> impl Iterator<Item = usize> + use<F, W> {
        let mut alike = 0_u64;
        for number in 0..9 {
            alike |= u64::from(self.masks[nth(number)] == self.masks[set]) << number;
        }
        ones(alike & !(1 << own))
    }

    fn empty_cells(&self, house: usize) -> usize {
        (House::at(house).cells() & self.open_cells).len()
    }

    /// Adds a pattern of two bases with two live members each. Its covers are those members' sets of `cover_kind`.
    fn add_pair(&mut self, order: [usize; 4], bases: [SetId; 2], cover_kind: SetKind) {
        let layout = self.layout;
        let cover = |position| layout.members[layout.set_of(layout.member(bases[0], position), cover_kind)];
        let in_covers = ones(self.masks[bases[0]]).fold(IdSet::NONE, |all, position| all | cover(position));
        let in_bases = layout.members[bases[0]] | layout.members[bases[1]];
        self.add(order, bases, in_bases, in_covers - in_bases);
    }

    /// Adds a pattern, if any of `removed` is still live.
    #[inline(always)]
    fn add(&mut self, order: [usize; 4], bases: [SetId; 2], support: IdSet<W>, removed: IdSet<W>) {
        let (live, reason) = (self.live, Reason::Pattern(bases));
        if removed.intersects(live) {
            let step = InnerStep { live, removed: removed & live, support, nodes: 0, signature: 0, reason };
            self.found.push((PatternOrder::new(order), step));
        }
    }
}

fn scan_rank(house: usize) -> usize {
    house_rank(House::at(house)) as usize
}
