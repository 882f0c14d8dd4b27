//! Sudoku Explainer 1.2.1's way through a puzzle, and the rating that it gives.
//!
//! Explainer goes down a [`ladder`] of techniques, takes one step of the first technique that has any, and starts again
//! from the top. Each step has one of the [`scores`], and the [`tally`] makes the rating of them. To get the same
//! numbers we must take the same steps, so each rung *offers* its steps to a [`Choice`], which keeps the one with the
//! lowest score, and of those the one that Explainer would meet first. `docs/rating.md` says how Explainer's rules are
//! known.
//!
//! There are two ways through a puzzle. [`Explainer::path`] goes step by step, just as Explainer does.
//! [`Explainer::rate`] wants only the numbers, and takes a short cut of our own: on the rungs up to the XYZ-Wing it
//! takes all the steps of a rung at once. That is safe because taking one step never loses another of those: what the
//! other would have concluded still follows, by its own rung or an easier one. So every order of such steps gets stuck
//! in the same position, and needs the same hardest rung to get there. From unique rectangles on, a rating too goes
//! step by step.
//!
//! | Rungs | Found by |
//! |---|---|
//! | Singles, locked candidates, subsets, fish, wings | [`catalogue`], and for a rating [`singles`] |
//! | Unique rectangles and loops; BUG | [`loops`]; [`bug`]; both conclude through [`deadly`] |
//! | Aligned pairs and triples | [`aligned`] |
//! | Chains and nets | [`chains`] |
//!
//! The hottest loops run through [`accelerated`].

mod aligned;
mod bug;
mod catalogue;
mod chains;
mod choice;
mod deadly;
mod ladder;
mod loops;
mod scan_order;
mod scores;
mod singles;
mod tally;

use std::ops::ControlFlow;

use self::choice::{Choice, Want};
use self::ladder::{LADDER, Rule, Rung};
pub(crate) use self::ladder::{catalogue_rungs, possible_ratings};
use self::loops::LoopMemo;
use self::scan_order::ScanOrder;
pub(crate) use self::scores::{FIRST_UNIQUENESS_RUNG, HARDEST_SINGLE};
use self::tally::Tally;
use crate::accelerate::accelerated;
use crate::board::{Candidates, Cells, Position};
use crate::deduction::{OutOfWork, SeRating, SeScore};
use crate::technique::{Deduction, Scratch};

/// What searching any rung is charged against the work budget. The chains add their own work to this.
const WORK_PER_SEARCH: u64 = 100;

/// Rates and explains puzzles as Sudoku Explainer does. It keeps the chains' large tables from one puzzle to the next.
#[derive(Default)]
pub(crate) struct Explainer {
    chains: chains::ChainFinder,
}

/// A rating that may have stopped at a ceiling, with what the generator needs to know about where it stopped.
pub(crate) struct CappedRating {
    pub(crate) rating: SeRating,
    /// The hardest score, in tenths, before the last round of singles and the step that came after them.
    pub(crate) hardest_before: u8,
    /// The cells that were still empty.
    pub(crate) open: Cells,
}

impl Explainer {
    /// Rates a position that has one solution.
    pub(crate) fn rate(&mut self, position: Position, scratch: &mut Scratch, mut budget: u64) -> SeRating {
        self.rate_up_to(u8::MAX, position, scratch, &mut budget).rating
    }

    /// As [`rate`](Self::rate), but it stops with a lower bound once a step scores more than `ceiling` tenths.
    pub(crate) fn rate_up_to(
        &mut self,
        ceiling: u8,
        position: Position,
        scratch: &mut Scratch,
        work_left: &mut u64,
    ) -> CappedRating {
        let mut solve = self.start(position, scratch, *work_left);
        solve.ceiling = ceiling;
        let mut tally = Tally::default();
        loop {
            let hardest_before = tally.hardest;
            let outcome = solve.advance(&mut tally);
            if outcome.is_break() || tally.hardest > ceiling {
                *work_left = solve.work_left;
                let rating = outcome.break_value().unwrap_or_else(|| tally.rating(true));
                return CappedRating { rating, hardest_before, open: solve.position.open() };
            }
        }
    }

    /// Explainer's steps from a position that has one solution, and whether they solve it.
    pub(crate) fn path(
        &mut self,
        position: Position,
        scratch: &mut Scratch,
        budget: u64,
    ) -> (Vec<(Deduction, SeScore)>, Result<bool, OutOfWork>) {
        let (mut solve, mut path) = (self.start(position, scratch, budget), Vec::new());
        'steps: while !solve.position.open().is_empty() {
            for index in 0..LADDER.len() {
                let mut choice = Choice::new(Want::FirstWithProof);
                if let Err(out_of_work) = solve.search(index, &mut choice) {
                    return (path, Err(out_of_work));
                }
                if let Some(tenths) = choice.tenths() {
                    choice.effect.apply(&mut solve.position);
                    path.extend(choice.deductions.into_iter().map(|deduction| (deduction, SeScore(tenths))));
                    continue 'steps;
                }
            }
            return (path, Ok(false));
        }
        (path, Ok(true))
    }

    fn start<'a>(
        &'a mut self,
        position: Position,
        scratch: &'a mut Scratch,
        work_left: u64,
    ) -> SolveState<'a> {
        let (chains, last_searched) = (&mut self.chains, [Candidates::ALL; _]);
        SolveState {
            position,
            scratch,
            chains,
            work_left,
            ceiling: u8::MAX,
            last_searched,
            loop_memo: LoopMemo::NOTHING,
            without_aligned_triple: None,
        }
    }
}

/// A solve in progress.
struct SolveState<'a> {
    position: Position,
    scratch: &'a mut Scratch,
    chains: &'a mut chains::ChainFinder,
    work_left: u64,
    /// A rating tries no rung that scores more than this.
    ceiling: u8,
    /// For each catalogue rung, the candidates when it last had no step, or had all its steps taken. A new step can only
    /// be where something has changed since.
    last_searched: [Candidates; ladder::LAST_CATALOGUE_RUNG + 1],
    loop_memo: LoopMemo,
    /// The candidates when a rating last found no aligned triple.
    without_aligned_triple: Option<Candidates>,
}

impl SolveState<'_> {
    /// One round of a rating: places the singles, and then uses the first rung that applies. It continues with that
    /// rung's score, or breaks with the final rating.
    fn advance(&mut self, tally: &mut Tally) -> ControlFlow<SeRating, u8> {
        singles::place_all(&mut self.position, tally);
        if self.position.open().is_empty() {
            return ControlFlow::Break(tally.rating(false));
        }
        let mut at_least = 0;
        for (index, rung) in LADDER.iter().enumerate().filter(|(_, rung)| tally.hardest < rung.skipped_from) {
            at_least = rung.tenths;
            let mut choice = Choice::new(if rung.is_order_free() { Want::All } else { Want::First });
            if rung.tenths > self.ceiling || self.search(index, &mut choice).is_err() {
                break;
            }
            if let Some(tenths) = choice.tenths() {
                tally.record(tenths, !choice.effect.placed.is_empty());
                choice.effect.apply(&mut self.position);
                return ControlFlow::Continue(tenths);
            }
        }
        // The ceiling, the budget or the ladder has run out. The next step scores no less than the rung that was reached.
        tally.record(at_least, false);
        ControlFlow::Break(tally.rating(true))
    }

    /// Offers `choice` the steps of one rung. The rungs before it must have none.
    fn search(&mut self, index: usize, choice: &mut Choice) -> Result<(), OutOfWork> {
        self.work_left = self.work_left.checked_sub(WORK_PER_SEARCH).ok_or(OutOfWork)?;
        let (Rung { tenths, rule, .. }, position) = (LADDER[index], &self.position);
        match rule {
            Rule::Catalogue(rule) => {
                rule.find(tenths, position, &self.last_searched[index], self.scratch, choice);
                if choice.tenths().is_none() || choice.want == Want::All {
                    self.last_searched[index] = *position.live();
                }
            }
            Rule::UniqueLoops => accelerated(
                #[inline(always)]
                || loops::find(position, &mut self.loop_memo, choice),
            ),
            Rule::Bug => bug::find(position, choice),
            Rule::AlignedPair => accelerated(
                #[inline(always)]
                || aligned::find_pair(tenths, position, choice),
            ),
            Rule::AlignedTriple => {
                let changed =
                    self.without_aligned_triple.map_or(Cells::ALL, |then| (then - *position.live()).cells());
                accelerated(
                    #[inline(always)]
                    || aligned::find_triple(tenths, position, changed, choice),
                );
                // A proof names the cells in the order in which a whole search comes to them.
                if choice.tenths().is_none() && choice.want != Want::FirstWithProof {
                    self.without_aligned_triple = Some(*position.live());
                }
            }
            Rule::Chains(kind) => {
                if let Some(found) = self.chains.find(kind, position, &mut self.work_left)? {
                    choice.offer(found.tenths, ScanOrder::FIRST, &found.effect, || {
                        vec![self.chains.deduction(position)]
                    });
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::scores::UNIQUE_RECTANGLE;
    use super::*;
    use crate::board::Puzzle;

    #[test]
    fn rating_and_explaining_reach_the_same_position_with_every_step_whose_order_matters() {
        let (mut explainer, mut scratch, mut compared) = (Explainer::default(), Scratch::default(), 0);
        for row in include_str!("../../../tests/data/se-rated.tsv").lines().skip(1) {
            let start = row[..81].parse::<Puzzle>().unwrap().position();
            let (mut position, mut explained) = (start, Vec::new());
            for (deduction, score) in explainer.path(start, &mut scratch, u64::MAX).0 {
                deduction.effect.apply(&mut position);
                explained.extend((score.0 >= UNIQUE_RECTANGLE).then_some((score.0, position)));
            }

            let (mut solve, mut tally) = (explainer.start(start, &mut scratch, u64::MAX), Tally::default());
            let mut rated = Vec::new();
            while let ControlFlow::Continue(tenths) = solve.advance(&mut tally) {
                rated.extend((tenths >= UNIQUE_RECTANGLE).then_some((tenths, solve.position)));
            }
            assert!(rated == explained, "{row}");
            compared += rated.len();
        }
        assert!(compared > 300);
    }
}
