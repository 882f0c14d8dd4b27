//! Runs detectors within the work budget, and chooses among their hits.
//!
//! A detector reports every pattern that it meets. What happens to them depends on the job: explaining keeps the
//! [best](Chooser::best) one, listing keeps [one for each conclusion](Chooser::available), and rating
//! [applies them all](Chooser::apply_all) and keeps none.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::{
    Deduction, Family, Hit, Level, Premises, Scratch, Sink, Technique, Techniques, View, bulk, forcing,
};
use crate::board::{Candidates, Cell, Cells, Digit, Position};
use crate::deduction::{Effect, OutOfWork, Pattern};

/// What a call of any detector costs. Those whose search can be long count the rest themselves.
const WORK_PER_SEARCH: usize = 100;

/// Runs the searches for one puzzle, and counts their work against one budget.
pub(crate) struct Chooser<'a> {
    pub(crate) enabled: Techniques,
    pub(crate) scratch: &'a mut Scratch,
    pub(crate) work_left: u64,
}

impl Chooser<'_> {
    /// The best deduction of the first technique that has any.
    pub(crate) fn easiest(
        &mut self,
        premises: &mut Premises,
        position: &Position,
    ) -> Result<Option<Deduction>, OutOfWork> {
        let (mut has_sought_symmetry, mut best) = (false, None);
        for technique in self.enabled.iter() {
            // A new symmetry is sought only once singles have stalled, since most positions never get that far.
            if technique.family() != Family::Singles && !has_sought_symmetry {
                has_sought_symmetry = true;
                premises.notice_symmetry(position, self.enabled);
            }
            self.seek_best(premises.view(position), technique, None, &mut best)?;
            if best.is_some() {
                break;
            }
        }
        Ok(best)
    }

    /// The technique's smallest pattern; among equals, one that opens a single, and then the one that does most.
    pub(crate) fn best(&mut self, view: View, technique: Technique) -> Result<Option<Deduction>, OutOfWork> {
        self.best_among(view, technique, None)
    }

    /// As [`best`](Self::best), among the patterns whose effect is wanted.
    pub(crate) fn best_of(
        &mut self,
        view: View,
        technique: Technique,
        is_wanted: &dyn Fn(&Effect) -> bool,
    ) -> Result<Option<Deduction>, OutOfWork> {
        self.best_among(view, technique, Some(is_wanted))
    }

    /// As [`best_of`](Self::best_of) with a filter, and as [`best`](Self::best) without.
    pub(crate) fn best_among(
        &mut self,
        view: View,
        technique: Technique,
        filter: Option<&dyn Fn(&Effect) -> bool>,
    ) -> Result<Option<Deduction>, OutOfWork> {
        let mut best = None;
        self.seek_best(view, technique, filter, &mut best).map(|()| best)
    }

    /// Leaves what [`best_among`](Self::best_among) would return in `best`. A deduction is large, and most searches find
    /// none, so this spares them the copying.
    fn seek_best(
        &mut self,
        view: View,
        technique: Technique,
        filter: Option<&dyn Fn(&Effect) -> bool>,
        best: &mut Option<Deduction>,
    ) -> Result<(), OutOfWork> {
        let mut best_rank = None;
        // A filter may refuse the smallest hits, so the detector must then report every conclusion. Each return
        // tells the detector the largest size that could still beat the best so far.
        self.search(view, technique, filter.is_some(), |hit, pattern| {
            if filter.is_some_and(|is_wanted| !is_wanted(&hit.effect)) {
                return ControlFlow::Continue(best_rank.map_or(u32::MAX, |(size, _)| size));
            }
            let deduction = || Deduction { technique, effect: hit.effect, pattern: pattern() };
            // One single is as good as another, and their detectors look in boxes first, as players do.
            if technique.family() == Family::Singles {
                *best = Some(deduction());
                return ControlFlow::Break(());
            }
            let Effect { placed, removed } = hit.effect;
            let rank =
                (hit.size, Reverse((placed.len(), opens_a_single(view.position, &removed), removed.len())));
            if best_rank.is_none_or(|best_rank| rank < best_rank) {
                best_rank = Some(rank);
                *best = Some(deduction());
            }
            ControlFlow::Continue(hit.size)
        })
    }

    /// Enough of the technique's deductions to reach all that it can reach, the smallest first.
    pub(crate) fn available(
        &mut self,
        view: View,
        technique: Technique,
    ) -> Result<Vec<Deduction>, OutOfWork> {
        // These patterns are few, and a player who has found one wants to see it listed.
        let lists_every_one = matches!(technique.family(), Family::LockedCandidates | Family::Subsets);
        self.list(view, technique, lists_every_one)
    }

    /// As [`available`](Self::available), but with `lists_every_one` a pattern is kept though others make its conclusions.
    pub(crate) fn list(
        &mut self,
        view: View,
        technique: Technique,
        lists_every_one: bool,
    ) -> Result<Vec<Deduction>, OutOfWork> {
        let mut found = Vec::new();
        let mut least_sizes = LeastSizes::new();
        self.search(view, technique, true, |hit, pattern| {
            if least_sizes.record(&hit.effect, hit.size) || lists_every_one {
                found.push((hit.size, Deduction { technique, effect: hit.effect, pattern: pattern() }));
            }
            ControlFlow::Continue(u32::MAX)
        })?;
        // A hit that was the smallest when it came may have been beaten since, so they are filtered again in order.
        found.sort_by_key(|(size, Deduction { effect, .. })| {
            (*size, Reverse(effect.placed.len() + effect.removed.len()))
        });
        let mut least_sizes = LeastSizes::new();
        found.retain(|(size, deduction)| least_sizes.record(&deduction.effect, *size) || lists_every_one);
        Ok(found.into_iter().map(|(_, deduction)| deduction).collect())
    }

    /// Applies all that the technique concludes in one search, without its proofs. Returns whether that was anything.
    pub(crate) fn apply_all(
        &mut self,
        premises: &mut Premises,
        position: &mut Position,
        technique: Technique,
    ) -> Result<bool, OutOfWork> {
        // Singles make up most steps, and placing them needs no detector.
        match technique {
            Technique::FullHouse => return Ok(bulk::place_full_houses(position)),
            Technique::HiddenSingle => return Ok(bulk::place(position, Cells::alone_in_a_house)),
            Technique::NakedSingle => return Ok(bulk::place_naked(position)),
            _ => {}
        }
        if technique.family() == Family::Symmetry {
            premises.notice_symmetry(position, self.enabled);
        }
        let mut chooser = Chooser {
            enabled: self.enabled_alone(technique),
            scratch: self.scratch,
            work_left: self.work_left,
        };
        let mut after = *position;
        let searched = chooser.search(premises.view(position), technique, true, |hit, _| {
            hit.effect.apply(&mut after);
            ControlFlow::Continue(u32::MAX)
        });
        self.work_left = chooser.work_left;
        searched.map(|()| std::mem::replace(position, after) != after)
    }

    /// As [`apply_all`](Self::apply_all), but the detector may skip the patterns and give just their effects. That is
    /// quicker, and is counted as more work.
    pub(crate) fn apply_effects(
        &mut self,
        premises: &mut Premises,
        position: &mut Position,
        technique: Technique,
    ) -> Result<bool, OutOfWork> {
        if matches!(technique.family(), Family::Singles | Family::Symmetry) {
            return self.apply_all(premises, position, technique);
        }
        let (enabled, mut after) = (self.enabled_alone(technique), None);
        let mut apply = |hit: &Hit, _: &dyn Fn() -> Pattern| {
            hit.effect.apply(after.get_or_insert(*position));
            ControlFlow::Continue(u32::MAX)
        };
        let mut sink = Sink::new(&mut apply, enabled, true, &mut self.work_left).for_effects();
        if sink.spend(WORK_PER_SEARCH).is_continue() {
            let _ = (technique.entry().find)(premises.view(position), self.scratch, &mut sink);
        }
        if self.work_left == 0 {
            return Err(OutOfWork);
        }
        Ok(after.map(|after| *position = after).is_some())
    }

    /// What to switch on so that a search for `technique` reports its special cases too, as it must when the techniques
    /// before it may not have had their turn.
    fn enabled_alone(&self, technique: Technique) -> Techniques {
        let mut enabled = Techniques::from(technique);
        // Chains take links from rectangles only while those are switched on.
        if technique.level() == Some(Level::Extreme) && self.enabled.contains(Technique::UniqueRectangle) {
            enabled = enabled.with(Technique::UniqueRectangle);
        }
        // The same goes for the subsets and patterns that nets use.
        if technique == Technique::ForcingNet {
            enabled =
                enabled | forcing::USED_BY_NETS.into_iter().filter(|&it| self.enabled.contains(it)).collect();
        }
        enabled
    }

    /// Counts work that is done outside a detector. If that uses up the budget, the next search says so.
    pub(crate) const fn spend(&mut self, units: usize) {
        self.work_left = self.work_left.saturating_sub(units as u64);
    }

    /// Passes the technique's hits to `take`, which says how large later ones may be. Hits for which a technique
    /// that is switched on has a narrower name are left to that one.
    pub(crate) fn search(
        &mut self,
        view: View,
        technique: Technique,
        wants_every_conclusion: bool,
        mut take: impl FnMut(&Hit, &dyn Fn() -> Pattern) -> ControlFlow<(), u32>,
    ) -> Result<(), OutOfWork> {
        let (enabled, mut largest_wanted) = (self.enabled, u32::MAX);
        let mut filter_hit = |hit: &Hit, pattern: &dyn Fn() -> Pattern| {
            if hit.size <= largest_wanted && !hit.special_case.intersects(enabled) {
                largest_wanted = take(hit, pattern)?;
            }
            ControlFlow::Continue(largest_wanted)
        };
        let mut sink = Sink::new(&mut filter_hit, enabled, wants_every_conclusion, &mut self.work_left);
        if sink.spend(WORK_PER_SEARCH).is_continue() {
            let _ = (technique.entry().find)(view, self.scratch, &mut sink);
        }
        if self.work_left == 0 { Err(OutOfWork) } else { Ok(()) }
    }
}

/// For each placement and each removal, the least size of a hit that concludes it: `[placed or removed][cell][digit]`.
struct LeastSizes([[[u32; 9]; 81]; 2]);

impl LeastSizes {
    const fn new() -> Self {
        Self([[[u32::MAX; 9]; 81]; 2])
    }

    /// Notes a hit. Returns whether it is the first to reach one of its conclusions, or smaller than all that did.
    fn record(&mut self, effect: &Effect, size: u32) -> bool {
        let mut is_new_least = false;
        for (sizes, candidates) in self.0.iter_mut().zip([&effect.placed, &effect.removed]) {
            for candidate in candidates.iter() {
                let least = &mut sizes[candidate.cell.index()][candidate.digit.index()];
                is_new_least |= size < *least;
                *least = size.min(*least);
            }
        }
        is_new_least
    }
}

/// Whether the removals leave a cell with one candidate, or a digit with one place in a house.
pub(crate) fn opens_a_single(position: &Position, removed: &Candidates) -> bool {
    let leaves_one_digit = |cell: Cell| !(position.candidates(cell) - removed.digits_in(cell)).has_several();
    let leaves_one_place = |digit: Digit| {
        let left = position.places(digit) - removed[digit];
        removed[digit].iter().flat_map(Cell::houses).any(|house| !(left & house.cells()).has_several())
    };
    removed.cells().iter().any(leaves_one_digit) || Digit::all().any(leaves_one_place)
}
