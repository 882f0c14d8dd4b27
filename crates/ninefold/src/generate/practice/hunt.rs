//! Looks for one exercise in the solves of new puzzles.
//!
//! Each solve halts wherever the technique's companions are stuck, and there the technique may apply. Best is a position
//! in which nothing easier does. For a rare technique those take too long to find, so after a fixed amount of work the
//! hunt settles for the position whose easiest other move is hardest.

use super::Exercise;
use super::cases::{Topic, case_of};
use crate::deduction::OutOfWork;
use crate::engine::{Engine, WorkedExample};
use crate::generate::bounds::techniques_up_to;
use crate::generate::costs::{self, spend};
use crate::generate::descent::rare_techniques;
use crate::generate::draft::{Draft, puzzle_of};
use crate::generate::needs::{companions, smaller_forms};
use crate::generate::source::DraftSource;
use crate::technique::{Family, Level, Technique, Techniques};

/// How much work goes into finding a better position than the best so far.
const PATIENCE: u64 = 20_000_000;
/// How many puzzles are made side by side.
const BATCH_SIZE: usize = 32;
/// For the heaviest techniques, only this many of each batch are solved: those that are likeliest to be hard.
const SHORTLIST_SIZE: usize = 2;

/// How good an exercise is. More is better, and the case counts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_wanted_case: bool,
    /// The place in the catalogue of the easiest other move, or [`NOTHING_EASIER`].
    easiest_other: usize,
}

const NOTHING_EASIER: usize = usize::MAX;
const PERFECT: Merit = Merit { is_wanted_case: true, easiest_other: NOTHING_EASIER };

pub(super) struct Hunt<'a> {
    topic: Topic,
    /// Whether a position of another case is better than none.
    takes_other_cases: bool,
    /// The techniques that must be stuck.
    companions: Vec<Technique>,
    /// The techniques that carry a solve on from where the companions are stuck.
    others: Techniques,
    engine: &'a mut Engine,
    best: Option<(Merit, Exercise)>,
}

impl<'a> Hunt<'a> {
    pub(super) fn new(topic: Topic, takes_other_cases: bool, engine: &'a mut Engine) -> Self {
        let Topic { technique, .. } = topic;
        let earlier = Techniques::all().before(technique);
        let usual = companions(technique.into(), None) | smaller_forms(technique);
        // These stand before most of their usual companions, which would leave them nothing to do.
        let comes_early = technique.family() == Family::Singles || technique == Technique::GurthMirror;
        let companions = if comes_early { usual - (usual - earlier) } else { usual };
        let mut others = (earlier | techniques_up_to(Level::Medium)) - companions - technique.into();
        if technique.family() != Family::Symmetry {
            others = others - Family::Symmetry.into();
        }
        Self { topic, takes_other_cases, companions: companions.iter().collect(), others, engine, best: None }
    }

    /// The best exercise in the puzzles of `source`, if there is any. The source's budget pays for the work.
    pub(super) fn run(mut self, source: &mut DraftSource) -> Option<Exercise> {
        if self.search(source).is_err() {
            source.work_left = 0;
        }
        self.best.map(|(_, exercise)| exercise)
    }

    fn search(&mut self, source: &mut DraftSource) -> Result<(), OutOfWork> {
        let stop_at = source.work_left.saturating_sub(PATIENCE);
        loop {
            for draft in &self.next_drafts(source)? {
                self.follow_solve(draft, &mut source.work_left)?;
                if self.merit() == Some(PERFECT) {
                    return Ok(());
                }
            }
            if source.work_left <= stop_at {
                return Ok(());
            }
        }
    }

    /// Some puzzles whose solves may have the technique.
    fn next_drafts(&mut self, source: &mut DraftSource) -> Result<Vec<Draft>, OutOfWork> {
        let technique = self.topic.technique;
        if rare_techniques().contains(technique) {
            return Ok(vec![source.descendant(technique, self.engine)?]);
        }
        let drafts = source.fresh(BATCH_SIZE)?;
        if technique == Technique::AntiGurth {
            source.with_a_stray_clue(&drafts)
        } else if self.others.contains(Technique::AlsAic) {
            source.with_most_candidates(drafts, SHORTLIST_SIZE)
        } else {
            Ok(drafts)
        }
    }

    fn merit(&self) -> Option<Merit> {
        self.best.as_ref().map(|(merit, _)| *merit)
    }

    /// Solves the draft, and keeps any position on the way that is better than the best so far.
    fn follow_solve(&mut self, draft: &Draft, work_left: &mut u64) -> Result<(), OutOfWork> {
        let (technique, clues, mut position) = (self.topic.technique, draft.grid(), draft.position());
        while self.merit() != Some(PERFECT) {
            spend(work_left, costs::PROBE, 1)?;
            let best_merit = self.merit();
            let mut probe = self.engine.probe(&clues, draft.solution, position, work_left);
            probe.apply_until_stuck(&mut position, &self.companions)?;
            if position.open().is_empty() {
                break;
            }
            let other = probe.easiest(&position, self.others)?;
            let easier = other.as_ref().map(|it| it.technique).filter(|&it| it.rank() < technique.rank());
            let easiest_other = easier.map_or(NOTHING_EASIER, |it| it.rank());

            // The technique's own search may be slow, so it is run only where it could give a better exercise.
            let could_be_better = best_merit < Some(Merit { is_wanted_case: true, easiest_other });
            let own = if could_be_better { probe.easiest(&position, technique.into())? } else { None };
            if own.is_some() {
                spend(work_left, costs::WORKED_EXAMPLE, 1)?;
                let puzzle = puzzle_of(clues).continued_to(&position);
                if let Some(example) = self.engine.example_within(&puzzle, technique.into(), work_left)? {
                    self.keep_if_better(example, easier);
                }
            }
            let Some(next) = other.or(own) else { break };
            next.effect.apply(&mut position);
        }
        Ok(())
    }

    fn keep_if_better(&mut self, example: WorkedExample, easier: Option<Technique>) {
        // The case of a symmetry technique is the class that the puzzle was built with. The step may name a power of
        // that map, as a half turn is of a quarter turn.
        let is_built_in = self.topic.technique.family() == Family::Symmetry;
        let case = if is_built_in { self.topic.case } else { case_of(example.step()) };
        let easiest_other = easier.map_or(NOTHING_EASIER, |it| it.rank());
        let merit = Merit { is_wanted_case: case == self.topic.case, easiest_other };
        if (merit.is_wanted_case || self.takes_other_cases) && self.merit() < Some(merit) {
            self.best = Some((merit, Exercise { example, case, easier }));
        }
    }
}
