//! What a fish may be called, and how it is reported under one of those names.
//!
//! Many techniques are fish in the wide sense. One base makes Locked Candidates, two conjugate pairs make a Turbot
//! Fish, and every fish of lines is also a Franken and a mutant fish. A hit carries the narrower names that fit it,
//! so that the step gets the narrowest one that is switched on.

use super::pattern::{BOXES, COLUMNS, Fish, ROWS};
use crate::board::{Digit, Digits, House, Houses};
use crate::deduction::Effect;
use crate::technique::{Anchor, Flow, Hit, Sink, Technique, Techniques};

/// The most bases that a Franken Fish has. A larger one is called a mutant fish.
pub(super) const LARGEST_FRANKEN: usize = 4;

// A hit's size ranks fish by their bases, then by whether a cover is idle, and then by their fins, at one each.
const SIZE_OF_A_BASE: usize = 100;
const SIZE_OF_AN_IDLE_COVER: usize = 50;

impl Fish {
    /// The least size of a hit whose fish has this many bases.
    pub(super) const fn least_size(bases: usize) -> usize {
        SIZE_OF_A_BASE * bases
    }

    /// Reports the fish as a hit of `technique`, if it removes anything.
    pub(super) fn report_as(self, technique: Technique, digit: Digit, sink: &mut Sink) -> Flow {
        let removals = self.removals();
        let size = Self::least_size(self.bases.len())
            + SIZE_OF_AN_IDLE_COVER * usize::from(self.has_idle_cover())
            + self.fins().len();
        if removals.is_empty() || !sink.wants(size) {
            return Flow::Continue(());
        }
        let (effect, names) = (Effect::remove_digit(digit, removals), self.names());
        // The narrower names are those that a solve tries before `technique`.
        let hit = Hit { special_case: names.before(technique), ..Hit::new(effect).sized(size) };
        sink.report(&hit.at(Anchor::new(self.bases, Digits::of(digit))), &|| self.pattern(digit, &effect))
    }

    /// The techniques that are sure to make this fish's removals.
    pub(super) fn names(self) -> Techniques {
        let is_franken = self.bases.len() <= LARGEST_FRANKEN && self.has_crossing_lines(BOXES);
        [Some(Technique::MutantFish), is_franken.then_some(Technique::FrankenFish), self.name_as_lines()]
            .into_iter()
            .chain([self.name_with_one_base()])
            .chain(self.names_as_two_pairs())
            .flatten()
            .collect()
    }

    /// The fish's name from X-Wing to Sashimi Jellyfish, if it has one.
    ///
    /// For that it needs two to four rows against as many columns, and every line must play a part: each cover meets
    /// a base, and each base has two places or more, which are not all fins.
    pub(super) fn name_as_lines(self) -> Option<Technique> {
        use Technique::*;
        let [plain, finned, sashimi] = match self.bases.len() {
            2 => [XWing, FinnedXWing, SashimiXWing],
            3 => [Swordfish, FinnedSwordfish, SashimiSwordfish],
            4 => [Jellyfish, FinnedJellyfish, SashimiJellyfish],
            _ => return None,
        };
        let fins = self.fins();
        let mut by_base = self.bases.iter().map(|base| self.places & base.cells());
        let is_proper = self.has_crossing_lines(Houses::NONE)
            && !self.has_idle_cover()
            && by_base.clone().all(|places| places.has_several() && !places.is_subset(fins));
        if !is_proper {
            None
        } else if fins.is_empty() {
            Some(plain)
        } else if by_base.all(|places| (places - fins).has_several()) {
            Some(finned)
        } else {
            // Without its fins, some base would be a hidden single.
            Some(sashimi)
        }
    }

    /// Whether, apart from the houses of `ignored`, the bases are rows and the covers columns, or the reverse.
    fn has_crossing_lines(self, ignored: Houses) -> bool {
        let (bases, covers) = (self.bases - ignored, self.covers - ignored);
        bases.is_subset(ROWS) && covers.is_subset(COLUMNS)
            || bases.is_subset(COLUMNS) && covers.is_subset(ROWS)
    }

    /// A fish with one base is a hidden single or Locked Candidates.
    fn name_with_one_base(self) -> Option<Technique> {
        let base = self.bases.only()?;
        Some(if !self.base_places().has_several() {
            Technique::HiddenSingle
        } else if BOXES.contains(base) {
            Technique::Pointing
        } else {
            Technique::Claiming
        })
    }

    /// Turbot Fish if the fish is one, and with it Skyscraper or Two-String Kite if it has that form.
    ///
    /// A finned fish of two conjugate pairs is a Turbot Fish if one cover, the joint, holds an end of each pair, and
    /// the removals see the other two ends.
    fn names_as_two_pairs(self) -> [Option<Technique>; 2] {
        let ends = self.base_places();
        let is_pair = |base: House| (ends & base.cells()).len() == 2;
        let is_two_separate_pairs =
            self.bases.len() == 2 && ends.len() == 4 && self.bases.iter().all(is_pair);
        if !is_two_separate_pairs || self.fins().is_empty() {
            return [None; 2];
        }
        let removals = self.removals();
        let joint = self.covers.iter().find(|cover| {
            let outer_ends = ends - cover.cells();
            self.bases.iter().all(|base| (outer_ends & base.cells()).len() == 1)
                && removals.iter().all(|cell| !ends.contains(cell) && outer_ends.is_subset(cell.peers()))
        });
        let Some(joint) = joint else { return [None; 2] };
        let narrowest = if self.has_crossing_lines(Houses::NONE) {
            Some(Technique::Skyscraper)
        } else {
            let is_kite =
                BOXES.contains(joint) && self.bases.intersects(ROWS) && self.bases.intersects(COLUMNS);
            is_kite.then_some(Technique::TwoStringKite)
        };
        [Some(Technique::TurbotFish), narrowest]
    }
}
