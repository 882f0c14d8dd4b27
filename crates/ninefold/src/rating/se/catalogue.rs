//! The rungs that are techniques of ninefold's own catalogue, and are found by its detectors.
//!
//! Two things turn a detector into one of Explainer's rungs. Its [`Scope`] is narrowed to where Explainer looks. And
//! each hit is given a [`ScanOrder`], worked out from the houses, digits and cells in its [`Anchor`].

use std::ops::ControlFlow;

use super::choice::Choice;
use super::scan_order::ScanOrder;
use crate::accelerate::accelerated;
use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, House, Houses, Position};
use crate::deduction::{Effect, Pattern, Set};
use crate::technique::{
    Anchor, Deduction, Hit, Scope, Scratch, Sink, Technique, Techniques, View, hidden_single,
};

/// A technique as Explainer uses it. The number is the size of a subset or fish.
#[derive(Clone, Copy)]
pub(super) enum CatalogueRule {
    FullHouse,
    SingleInBox,
    SingleInLine,
    NakedSingle,
    /// Pointing that leaves a single in another box. Only the single is taken.
    DirectPointing,
    /// A hidden subset that leaves another digit one place in its house. Only the single is taken.
    DirectHidden(Technique, usize),
    Locked(Technique),
    Naked(Technique, usize),
    Hidden(Technique, usize),
    Fish(Technique, usize),
    Wing(Technique),
}

const BOXES: Houses = Houses::from_bits(0o777 << House::block(0).index());

impl CatalogueRule {
    /// Offers every step that has arisen since the live candidates were `last_searched`. It may offer older ones too.
    pub(super) fn find(
        self,
        tenths: u8,
        position: &Position,
        last_searched: &Candidates,
        scratch: &mut Scratch,
        choice: &mut Choice,
    ) {
        let mut take = |hit: &Hit, pattern: &dyn Fn() -> Pattern| {
            self.offer(tenths, position, hit, pattern, choice);
            // Ask for every further hit, however large.
            ControlFlow::Continue(u32::MAX)
        };
        let mut unlimited = u64::MAX;
        let scope = accelerated(
            #[inline(always)]
            || self.scope(position, &(*last_searched - *position.live())),
        );
        let mut sink = Sink::new(&mut take, Techniques::none(), true, &mut unlimited).within(scope);
        let view = View { position, unique: None, described: &[] };
        let _ = (self.technique().entry().find)(view, scratch, &mut sink);
    }

    pub(super) const fn technique(self) -> Technique {
        match self {
            Self::FullHouse => Technique::FullHouse,
            Self::SingleInBox | Self::SingleInLine => Technique::HiddenSingle,
            Self::NakedSingle => Technique::NakedSingle,
            Self::DirectPointing => Technique::Pointing,
            Self::DirectHidden(technique, _)
            | Self::Locked(technique)
            | Self::Naked(technique, _)
            | Self::Hidden(technique, _)
            | Self::Fish(technique, _)
            | Self::Wing(technique) => technique,
        }
    }

    /// Where the detector is to look. A new step needs a house, or a digit, that has `lost` a candidate.
    ///
    /// Explainer also passes over a house with too few empty cells, and a digit with too few left to place. A subset or
    /// fish there has a complement that makes the same removals, and is no larger.
    #[inline(always)]
    fn scope(self, position: &Position, lost: &Candidates) -> Scope {
        let least_open = match self {
            Self::FullHouse | Self::NakedSingle | Self::Wing(_) => return Scope::ALL,
            Self::SingleInBox => return Scope { houses: BOXES, ..Scope::ALL },
            Self::SingleInLine => return Scope { houses: !BOXES, ..Scope::ALL },
            Self::DirectPointing | Self::Locked(_) => return Scope { digits: lost.digits(), ..Scope::ALL },
            Self::Fish(_, size) => {
                let mut digits = 0;
                for digit in Digit::all() {
                    let is_searched =
                        !lost[digit].is_empty() & (position.placed(digit).len() + 2 * size <= 9);
                    digits |= u16::from(is_searched) << digit.index();
                }
                return Scope { digits: Digits::from_bits(digits), ..Scope::ALL };
            }
            Self::DirectHidden(_, size) => size + 1,
            Self::Naked(_, size) => 2 * size,
            Self::Hidden(_, size) => 2 * size + 1,
        };
        let (changed, mut houses) = (lost.cells(), 0);
        for house in House::all() {
            let is_searched =
                house.cells().intersects(changed) & ((position.open() & house.cells()).len() >= least_open);
            houses |= u32::from(is_searched) << house.index();
        }
        Scope { houses: Houses::from_bits(houses), ..Scope::ALL }
    }

    /// Offers the step or steps that Explainer makes of a detector's hit.
    fn offer(
        self,
        tenths: u8,
        position: &Position,
        hit: &Hit,
        pattern: &dyn Fn() -> Pattern,
        choice: &mut Choice,
    ) {
        let (technique, Anchor { bases, digits, cells, pivot }) = (self.technique(), hit.anchor);
        let removed = &hit.effect.removed;
        let by_house_and_digits = || ScanOrder::FIRST.then_house(first_house(bases)).then_digits(digits);
        let order = match self {
            // The detector goes through the cells in Explainer's order, so the first offer is the right one.
            Self::NakedSingle => ScanOrder::FIRST,
            Self::FullHouse | Self::SingleInBox | Self::SingleInLine | Self::Hidden(..) => {
                by_house_and_digits()
            }
            Self::Locked(_) => intersection_order(position, hit),
            Self::Fish(..) => fish_order(bases, digits),
            Self::Wing(_) => wing_order(pivot.expect("a wing has a pivot"), cells),
            Self::DirectPointing => {
                let digit = digits.first().expect("pointing has a digit");
                for block in houses_meeting(removed[digit]) & BOXES {
                    let order = intersection_order(position, hit);
                    DirectStep { position, technique, hit, pattern }
                        .offer(tenths, order, digit, block, choice);
                }
                return;
            }
            Self::DirectHidden(..) => {
                for digit in removed.digits() {
                    let order = by_house_and_digits();
                    DirectStep { position, technique, hit, pattern }.offer(
                        tenths,
                        order,
                        digit,
                        first_house(bases),
                        choice,
                    );
                }
                return;
            }
            // Explainer clears one house at a time, even if the subset lies in two.
            Self::Naked(..) => {
                for house in cells.common_houses() {
                    let effect = Effect::remove(*removed & Candidates::product(digits, house.cells()));
                    let order = ScanOrder::FIRST.then_house(house).then_subset(places_in(house, cells));
                    choice.offer(tenths, order, &effect, || {
                        let links = digits.iter().map(|digit| Set::InHouse(digit, house));
                        let pattern = Pattern::sets(cells.iter().map(Set::Cell), links, &effect);
                        vec![Deduction { technique, effect, pattern }]
                    });
                }
                return;
            }
        };
        choice.offer(tenths, order, &hit.effect, || {
            vec![Deduction { technique, effect: hit.effect, pattern: pattern() }]
        });
    }
}

/// A hit that Explainer uses only for a hidden single that it opens.
struct DirectStep<'a> {
    position: &'a Position,
    technique: Technique,
    hit: &'a Hit,
    pattern: &'a dyn Fn() -> Pattern,
}

impl DirectStep<'_> {
    /// Offers the single, if the hit leaves `digit` one place in `house`.
    ///
    /// Explainer places the digit and does not make the pattern's removals. A proof needs some of them, so it is told in
    /// two steps, of which the first removes only that digit from that house. The single would remove those candidates
    /// anyway, so the position ends up the same as Explainer's.
    fn offer(&self, tenths: u8, order: ScanOrder, digit: Digit, house: House, choice: &mut Choice) {
        let (places, removed) = (self.position.places(digit) & house.cells(), self.hit.effect.removed[digit]);
        let Some(cell) = (places - removed).only() else { return };
        let single = Candidate { cell, digit };
        choice.offer(tenths, order, &Effect::place(single), || {
            let (whole, effect) = ((self.pattern)(), Effect::remove_digit(digit, places & removed));
            let pattern = Pattern::sets(whole.truths(), whole.links(), &effect);
            let mut opened = *self.position;
            effect.apply(&mut opened);
            vec![
                Deduction { technique: self.technique, effect, pattern },
                Deduction {
                    technique: Technique::HiddenSingle,
                    effect: Effect::place(single),
                    pattern: hidden_single(&opened, single, house),
                },
            ]
        });
    }
}

fn first_house(houses: Houses) -> House {
    houses.first().expect("the hit was sought in a house")
}

fn houses_meeting(cells: Cells) -> Houses {
    cells.iter().fold(Houses::NONE, |houses, cell| houses | cell.houses())
}

/// A bit for each of `cells`, by its place among the nine of `house`.
fn places_in(house: House, cells: Cells) -> u32 {
    house.cells().iter().enumerate().map(|(place, cell)| u32::from(cells.contains(cell)) << place).sum()
}

/// Explainer takes the intersections with columns before those with rows, and then goes by digit, base and cover.
fn intersection_order(position: &Position, hit: &Hit) -> ScanOrder {
    let Anchor { bases, digits, .. } = hit.anchor;
    let (base, digit) = (first_house(bases), digits.first().expect("a digit is locked"));
    let cover = first_house((position.places(digit) & base.cells()).common_houses().without(base));
    let line = if BOXES.contains(base) { cover } else { base };
    ScanOrder::FIRST.then_kind_of(line).then_digits(digits).then_house(base).then_house(cover)
}

/// Explainer takes columns as bases before rows, and then goes by the set of base lines and by digit.
fn fish_order(bases: Houses, digits: Digits) -> ScanOrder {
    let first = first_house(bases);
    // The bases are all rows or all columns, so this leaves a bit for each of the nine lines of their kind.
    let lines = bases.bits() >> (first.index() - first.index() % 9);
    ScanOrder::FIRST.then_kind_of(first).then_subset(lines).then_digits(digits)
}

fn wing_order(pivot: Cell, pincers: Cells) -> ScanOrder {
    pincers.iter().fold(ScanOrder::FIRST.then_cell(pivot), ScanOrder::then_cell)
}
