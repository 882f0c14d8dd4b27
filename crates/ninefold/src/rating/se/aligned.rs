//! Aligned pair and triple exclusion, as far as Explainer finds them.
//!
//! Take two or three *aligned* cells, and list the ways to fill them. A way is impossible if it repeats a digit in a
//! house, or uses up all the candidates of an *excluder*: a cell that sees every aligned cell. A candidate that is part
//! of no possible way can go. Explainer's excluders are single cells, never larger almost locked sets.
//!
//! Explainer lists the ways for every group of cells. We start from the candidate that is to go instead: assume it, and
//! ask with bit sets which *partners*, the other aligned cells, could then not be filled. That filter lets through every
//! group with a removal, and few others. Only those are tried in full, by [`AlignedCells`].

use super::choice::Choice;
use super::scan_order::ScanOrder;
use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, Position};
use crate::deduction::{Effect, Pattern, Role, Set};
use crate::technique::{Deduction, Sizes, Technique};

#[inline(always)]
pub(super) fn find_pair(tenths: u8, position: &Position, choice: &mut Choice) {
    let bivalue = Sizes::of(position).exactly(2);
    for digit in Digit::all() {
        // The cell must see two excluders that have the digit. With only one, the pattern would be a naked pair.
        let excluders = bivalue & position.live()[digit];
        for cell in position.places(digit) & seen_twice(excluders) {
            // With the digit in this cell, each such excluder takes its other digit, which its peers then lose.
            let mut ruled_out = Candidates::of_digit(digit, cell.peers());
            for excluder in excluders & cell.peers() {
                position
                    .candidates(excluder)
                    .without(digit)
                    .iter()
                    .for_each(|other| ruled_out[other] |= excluder.peers());
            }
            // A partner is a cell that this leaves without a candidate.
            for partner in position.open().without(cell) - (*position.live() - ruled_out).cells() {
                let cells = [cell.min(partner), cell.max(partner)];
                let order = ScanOrder::FIRST.then_cell(cells[1]).then_cell(cells[0]);
                AlignedCells { position, cells, excluders: bivalue & cell.peers() & partner.peers() }
                    .offer(tenths, order, choice);
            }
        }
    }
}

/// Assumes each candidate in turn, and looks for two partners that then cannot both be filled. The filter is generous:
/// it lets an excluder count against one partner even if it does not see the other.
///
/// It finds only the triples that have one of the `changed` cells in them, or as an excluder.
#[inline(always)]
pub(super) fn find_triple(tenths: u8, position: &Position, changed: Cells, choice: &mut Choice) {
    let sizes = Sizes::of(position);
    let (bivalue, small) = (sizes.exactly(2), sizes.exactly(2) | sizes.exactly(3));
    for cell in position.open() {
        // Only a cell with two or three candidates can be emptied by three others. A partner must see two such cells.
        let excluders_seen = small & cell.peers();
        let mut partners = (position.open() & seen_twice(excluders_seen)).without(cell);
        if !changed.contains(cell) {
            partners &= partners_near(changed & partners, changed & excluders_seen, excluders_seen);
        }
        if !partners.has_several() {
            continue;
        }
        for digit in position.candidates(cell) {
            // The assumption leaves some of those excluders with one digit, and some with two.
            let holding = position.live()[digit];
            let (with_one_left, with_two_left) = (
                excluders_seen & bivalue & holding,
                ((excluders_seen & holding) - bivalue) | ((excluders_seen & bivalue) - holding),
            );
            let assumption =
                Assumption::new(position, Candidate { cell, digit }, partners, with_one_left, with_two_left);
            for first in assumption.first_partners() {
                let seconds = assumption.second_partners(first);
                if seconds.is_empty() {
                    continue;
                }
                for second in seconds & seen_twice(excluders_seen & first.peers()) {
                    let cells = Cells::of(cell).with(first).with(second);
                    if let Some(order) = triple_order(cells, small) {
                        let excluders = excluders_seen & first.peers() & second.peers();
                        AlignedCells { position, cells: [cell, first, second], excluders }
                            .offer(tenths, order, choice);
                    }
                }
            }
        }
    }
}

/// The cells that can be partners in a triple with one of these partners, or with one of these excluders.
#[inline(always)]
fn partners_near(partners: Cells, excluders: Cells, all_excluders: Cells) -> Cells {
    let mut near = partners;
    for excluder in excluders {
        near |= excluder.peers();
    }
    for partner in partners {
        near |= seen_twice(all_excluders & partner.peers());
    }
    near
}

/// When Explainer first comes to these three cells, or `None` if it never does.
///
/// It goes through the pairs of cells, by their later cell and then their earlier one. To each pair it adds a third
/// cell from `small`, the cells with two or three candidates: first those that see the earlier cell, and then those
/// that see only the later. So any small cell of a triple that sees one of the other two can be the third. The triple
/// is first met with the latest such cell as its third, since the other two are then the earliest pair.
fn triple_order(cells: Cells, small: Cells) -> Option<ScanOrder> {
    let third = (cells & small).iter().filter(|third| third.peers().intersects(cells)).last()?;
    let pair = cells.without(third);
    let (earlier, later) = (pair.first()?, pair.iter().last()?);
    let misses_earlier = usize::from(!earlier.peers().contains(third));
    Some(ScanOrder::FIRST.then_cell(later).then_cell(earlier).then(misses_earlier, 2).then_cell(third))
}

/// What one candidate, taken as true, leaves to the cells that could be its partners.
struct Assumption<'a> {
    position: &'a Position,
    digit: Digit,
    /// The excluders that have two digits left.
    with_two_left: Cells,
    /// The candidates that the possible partners have left.
    left: Candidates,
}

impl<'a> Assumption<'a> {
    /// `with_one_left` are the excluders that have one digit left.
    #[inline(always)]
    fn new(
        position: &'a Position,
        Candidate { cell, digit }: Candidate,
        partners: Cells,
        with_one_left: Cells,
        with_two_left: Cells,
    ) -> Self {
        let mut left = Candidates::from_fn(|other| position.live()[other] & partners);
        left[digit] -= cell.peers();
        for excluder in with_one_left {
            position
                .candidates(excluder)
                .without(digit)
                .iter()
                .for_each(|other| left[other] -= excluder.peers());
        }
        Self { position, digit, with_two_left, left }
    }

    /// The cells that can be the first of the two partners. One of the two must have a single digit left, or else share
    /// each of its digits with an excluder that it sees and that has two digits left.
    #[inline(always)]
    fn first_partners(&self) -> Cells {
        let mut unshared = self.left;
        for excluder in self.with_two_left {
            self.digits_of(excluder).iter().for_each(|digit| unshared[digit] -= excluder.peers());
        }
        // The partners with at least one digit left, and with at least two.
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for digit in Digit::all() {
            (once, twice) = (once | self.left[digit], twice | once & self.left[digit]);
        }
        once - (twice & unshared.cells())
    }

    /// The cells that every way to fill `first` leaves without a digit.
    #[inline(always)]
    fn second_partners(&self, first: Cell) -> Cells {
        let mut partners = self.left.cells().without(first);
        for taken in self.position.candidates(first).iter().filter(|&digit| self.left[digit].contains(first))
        {
            // The digit goes from the peers of `first`, and forces each excluder among them that has it to its last digit.
            let mut left = self.left;
            left[taken] -= first.peers();
            for excluder in self.with_two_left & first.peers() & self.position.live()[taken] {
                if let Some(last) = self.digits_of(excluder).without(taken).only() {
                    left[last] -= excluder.peers();
                }
            }
            partners -= left.cells();
            if partners.is_empty() {
                break;
            }
        }
        partners
    }

    /// What the assumption leaves to an excluder.
    fn digits_of(&self, excluder: Cell) -> Digits {
        self.position.candidates(excluder).without(self.digit)
    }
}

/// The cells that see two or more of these.
#[inline(always)]
fn seen_twice(cells: Cells) -> Cells {
    let add = |(once, twice), cell: Cell| (once | cell.peers(), twice | once & cell.peers());
    cells.iter().fold((Cells::NONE, Cells::NONE), add).1
}

/// A pair or triple that is tried in full.
struct AlignedCells<'a, const N: usize> {
    position: &'a Position,
    cells: [Cell; N],
    excluders: Cells,
}

impl<const N: usize> AlignedCells<'_, N> {
    /// Offers to remove the candidates that are part of no way to fill the cells.
    fn offer(&self, tenths: u8, order: ScanOrder, choice: &mut Choice) {
        let mut unused = self.cells.map(|cell| self.position.candidates(cell));
        self.ways(&mut [Digit::at(0); N], 0, &mut |way| {
            if (0..N).any(|at| unused[at].contains(way[at])) && self.emptied(way).is_none() {
                (0..N).for_each(|at| unused[at] = unused[at].without(way[at]));
            }
        });
        if unused != [Digits::NONE; N] {
            let in_cell = |(cell, digits)| Candidates::product(digits, Cells::of(cell));
            let removed = self
                .cells
                .into_iter()
                .zip(unused)
                .map(in_cell)
                .fold(Candidates::NONE, |all, some| all | some);
            let effect = Effect::remove(removed);
            choice.offer(tenths, order, &effect, || {
                vec![Deduction {
                    technique: Technique::AlignedExclusion,
                    effect,
                    pattern: self.pattern(&effect),
                }]
            });
        }
    }

    /// Completes `way` from index `at` on, in every way that repeats no digit in a house, and visits each.
    fn ways(&self, way: &mut [Digit; N], at: usize, visit: &mut impl FnMut(&[Digit; N])) {
        let Some(&cell) = self.cells.get(at) else { return visit(way) };
        let seen = (0..at).filter(|&earlier| cell.peers().contains(self.cells[earlier]));
        for digit in self.position.candidates(cell) - seen.map(|earlier| way[earlier]).collect() {
            way[at] = digit;
            self.ways(way, at + 1, visit);
        }
    }

    /// An excluder that this way leaves without a candidate.
    fn emptied(&self, way: &[Digit; N]) -> Option<Cell> {
        self.all_emptied(way).next()
    }

    fn all_emptied(&self, way: &[Digit; N]) -> impl Iterator<Item = Cell> {
        let taken: Digits = way.iter().copied().collect();
        self.excluders.into_iter().filter(move |&cell| self.position.candidates(cell).is_subset(taken))
    }

    /// The proof. Its truths are the partners and the excluders that are needed, and its links are the digits that
    /// those cells share.
    fn pattern(&self, effect: &Effect) -> Pattern {
        let Self { position, cells, .. } = *self;
        let marks = |cells: Cells| Candidates::product(Digits::ALL, cells) & *position.live();
        // Each way that has a removed candidate needs one excluder. Take the one with the fewest candidates.
        let mut used = Cells::NONE;
        self.ways(&mut [Digit::at(0); N], 0, &mut |way| {
            if (0..N).any(|at| effect.removed.contains(Candidate::new(cells[at], way[at]))) {
                used |= self
                    .all_emptied(way)
                    .min_by_key(|&cell| position.candidates(cell).len())
                    .into_iter()
                    .collect();
            }
        });
        // A cell is a partner, and so a truth, if another one has removals.
        let partners: Cells =
            cells.into_iter().filter(|&cell| !effect.removed.cells().without(cell).is_empty()).collect();
        let mut links = Vec::new();
        for partner in partners {
            for other in (partners | used) & partner.peers() {
                let house = (partner.houses() & other.houses()).first().expect("peers share a house");
                let digits = position.candidates(partner) & position.candidates(other);
                links.extend(digits.iter().map(|digit| Set::InHouse(digit, house)));
            }
        }
        let truths = partners.iter().chain(used).map(Set::Cell);
        let pattern = Pattern::sets(truths, links, effect).with_role(Role::Pivot, marks(partners));
        (0..).zip(used).fold(pattern, |pattern, (number, cell)| {
            pattern.with_role(Role::Als(number), marks(Cells::of(cell)))
        })
    }
}
