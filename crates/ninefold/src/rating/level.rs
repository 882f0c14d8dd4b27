//! A puzzle's level: the hardest technique that it needs. No proof and no text is built.
//!
//! Techniques are let in one at a time, in the catalogue's order, and all that are in are applied until they find
//! nothing more. The last one to be let in before the grid is full is the hardest. The order in which the earlier
//! ones were applied does not change where they stall, so each search applies all that it finds at once.
//!
//! Nor does it matter by which patterns they conclude what they do, so the detectors are asked for
//! [effects alone](Method::ByEffects) where the budget allows. And once a slow technique has made progress, a
//! [look ahead](Ladder::look_ahead) with quick ones often shows that the grid will be filled.

use serde::{Deserialize, Serialize};

use crate::board::Position;
use crate::deduction::OutOfWork;
use crate::technique::{Chooser, Family, Level, Premises, Settler, Technique, Techniques};

/// A puzzle's difficulty on ninefold's own scale.
///
/// ```
/// use ninefold::{Engine, Example, Level};
///
/// let rating = Engine::new().rate_level(&Example::Gurth.puzzle()).unwrap();
/// assert!(rating.level > Level::Medium);
/// assert_eq!(rating.level_with_symmetry, Some(Level::Easy));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LevelRating {
    /// The first level whose techniques, with those before it, finish the puzzle. Symmetry is not used.
    pub level: Level,
    /// The first technique that, with those before it, finishes the puzzle. A full grid has none.
    pub hardest: Option<Technique>,
    /// For a puzzle with a symmetry, the level when that is used too. Each symmetry technique comes with the
    /// level within which it stands in the [catalogue](Technique::all).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_with_symmetry: Option<Level>,
    /// Whether the work budget ran out, so that the puzzle may be harder still.
    #[serde(rename = "level_is_lower_bound", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_lower_bound: bool,
}

impl LevelRating {
    /// The level with the symmetry, if that is lower than without.
    ///
    /// ```
    /// use ninefold::{Engine, Example, Level};
    ///
    /// let rating = Engine::new().rate_level(&Example::Gurth.puzzle()).unwrap();
    /// assert_eq!(rating.easier_with_symmetry(), Some(Level::Easy));
    /// ```
    pub fn easier_with_symmetry(&self) -> Option<Level> {
        self.level_with_symmetry.filter(|&level| level < self.level)
    }
}

/// How the techniques are applied. Both ways give the same answer.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// Singles and Locked Candidates are settled in bulk, and detectors may skip their patterns. The work that is
    /// skipped cannot be counted, so each shortcut is charged far more than it saves.
    ByEffects,
    /// Every hit is found, and the work is counted as it is done.
    ByHits,
}

/// Rates a position that has one solution. Which techniques `chooser` has switched on does not matter.
pub(crate) fn rate(mut chooser: Chooser, premises: &Premises, start: &Position) -> LevelRating {
    let budget = chooser.work_left;
    let rating = rate_with(Method::ByEffects, &mut chooser, premises.clone(), start);
    if !rating.is_lower_bound {
        return rating;
    }
    // Only the true count can say where the budget runs out, if it does.
    chooser.work_left = budget;
    rate_with(Method::ByHits, &mut chooser, premises.clone(), start)
}

fn rate_with(method: Method, chooser: &mut Chooser, mut premises: Premises, start: &Position) -> LevelRating {
    let is_symmetric = premises.has_symmetry();
    chooser.enabled = Techniques::all() - const { Techniques::of_family(Family::Symmetry) };
    let (hardest, mut finished) = hardest_needed(method, chooser, &mut premises, *start);
    let level_with_symmetry = is_symmetric.then(|| {
        chooser.enabled = Techniques::all();
        let (hardest, also_finished) = hardest_needed(method, chooser, &mut premises, *start);
        finished = finished.and(also_finished);
        level_of(hardest)
    });
    LevelRating { level: level_of(hardest), hardest, level_with_symmetry, is_lower_bound: finished.is_err() }
}

/// The hardest technique that the puzzle needs, or the one that was reached when the work ran out.
fn hardest_needed(
    method: Method,
    chooser: &mut Chooser,
    premises: &mut Premises,
    position: Position,
) -> (Option<Technique>, Result<(), OutOfWork>) {
    let (techniques, mut hardest) = (chooser.enabled, None);
    let mut ladder =
        Ladder { method, chooser, premises, position, ahead: position, settler: Settler::default() };
    for technique in techniques.iter() {
        if ladder.position.open().is_empty() {
            break;
        }
        hardest = Some(technique);
        // Nested nets finish every puzzle, so there is no need to watch them do it.
        if technique != Technique::NestedNet
            && let Err(out_of_work) = ladder.exhaust(technique)
        {
            return (hardest, Err(out_of_work));
        }
    }
    (hardest, Ok(()))
}

/// Techniques that no step can spoil. Whatever one of them removes from a position, the techniques up to it also remove
/// from every later position, since a link that loses one end leaves a single, a locked candidate or a subset.
const LASTING: Techniques = Techniques::none().with(Technique::Aic).with(Technique::AlsAic);

/// A solve that lets in one technique after another.
struct Ladder<'a, 'b> {
    method: Method,
    chooser: &'a mut Chooser<'b>,
    premises: &'a mut Premises,
    position: Position,
    /// How far the last look ahead came.
    ahead: Position,
    settler: Settler,
}

impl Ladder<'_, '_> {
    /// Applies `newest` and the techniques before it until none does anything. At the start, only `newest` may have a
    /// step.
    fn exhaust(&mut self, newest: Technique) -> Result<(), OutOfWork> {
        let is_settled = self.method == Method::ByEffects && Settler::TECHNIQUES.contains(newest);
        if !is_settled && !self.apply(newest)? {
            return Ok(());
        }
        // Hidden Single places the full houses too.
        let earlier = self.chooser.enabled.before(newest) - Technique::FullHouse.into();
        let others = earlier - Settler::TECHNIQUES;
        let cheap = earlier - others;
        // The order is for speed alone: the cheapest techniques, then the one that has just worked and so is likely to
        // work again, then the dozens in between.
        while !self.position.open().is_empty() {
            let has_progressed = match self.method {
                Method::ByHits => self.apply_first(cheap)? || self.apply(newest)?,
                Method::ByEffects => {
                    self.settler.settle(self.chooser, &mut self.position, cheap.with(newest))?;
                    self.position.open().is_empty() || (!is_settled && self.apply(newest)?)
                }
            };
            if !has_progressed && !self.apply_first(others)? {
                break;
            }
        }
        Ok(())
    }

    /// Applies the first of `techniques` that does anything. Returns whether there was one.
    fn apply_first(&mut self, techniques: Techniques) -> Result<bool, OutOfWork> {
        for technique in techniques.iter() {
            if self.apply(technique)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn apply(&mut self, technique: Technique) -> Result<bool, OutOfWork> {
        if self.method == Method::ByHits {
            return self.chooser.apply_all(self.premises, &mut self.position, technique);
        }
        let has_progressed = self.chooser.apply_effects(self.premises, &mut self.position, technique)?;
        if has_progressed && LASTING.before(technique) != Techniques::none() {
            self.look_ahead(LASTING.before(technique))?;
        }
        Ok(has_progressed)
    }

    /// Fills the grid if some [`LASTING`] techniques can. The ladder would then be sure to fill it too, by whatever steps.
    ///
    /// If they cannot, the position stays as it is. Their steps might spoil a pattern that the ladder would have used.
    fn look_ahead(&mut self, techniques: Techniques) -> Result<(), OutOfWork> {
        let ahead = &mut self.ahead;
        ahead.narrow_to(&(*ahead.live() & *self.position.live()), ahead.open() & self.position.open());
        'progress: loop {
            self.settler.settle(self.chooser, ahead, Settler::TECHNIQUES)?;
            if ahead.open().is_empty() {
                self.position = *ahead;
                return Ok(());
            }
            for technique in techniques.iter() {
                if self.chooser.apply_effects(self.premises, ahead, technique)? {
                    continue 'progress;
                }
            }
            return Ok(());
        }
    }
}

/// The level of `hardest`. A symmetry technique has none, and takes that of the nearest technique before it.
pub(crate) fn level_of(hardest: Option<Technique>) -> Level {
    let nearest_before = |it| Techniques::all().before(it).iter().filter_map(Technique::level).last();
    hardest.and_then(|hardest| hardest.level().or_else(|| nearest_before(hardest))).unwrap_or(Level::Easy)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Puzzle;
    use crate::deduction::Origin;
    use crate::technique::Scratch;

    fn start(line: &str) -> (Premises, Position) {
        let puzzle: Puzzle = line.parse().unwrap();
        let clues = puzzle.givens().map_or(puzzle.grid(), |givens| puzzle.grid().restricted_to(givens));
        (Premises::of_unique(Origin::Givens(clues)), puzzle.position())
    }

    fn chooser(scratch: &mut Scratch, work_left: u64) -> Chooser<'_> {
        Chooser { enabled: Techniques::all(), scratch, work_left }
    }

    #[test]
    fn effects_alone_change_a_position_just_as_all_the_hits_do() {
        let scratch = &mut Scratch::default();
        let mut chooser = chooser(scratch, u64::MAX);
        let mut have_worked = Techniques::none();
        let with_shortcuts =
            "coloring,chains,als-xz,als-xy-wing,als-chain,pattern-aic,forcing-chain,forcing-net";
        let with_shortcuts = with_shortcuts.parse::<Techniques>().unwrap() - "kraken".parse().unwrap();
        for source in with_shortcuts.iter() {
            let (mut premises, mut position) = start(source.entry().example);
            Settler::default().settle(&mut chooser, &mut position, Settler::TECHNIQUES).unwrap();
            for technique in with_shortcuts.iter() {
                let (mut by_effects, mut by_hits) = (position, position);
                let has_worked = chooser.apply_effects(&mut premises, &mut by_effects, technique).unwrap();
                chooser.apply_all(&mut premises, &mut by_hits, technique).unwrap();
                assert_eq!(by_effects, by_hits, "{technique} in the example of {source}");
                assert_eq!(has_worked, by_hits != position);
                have_worked = if has_worked { have_worked.with(technique) } else { have_worked };
            }
        }
        assert_eq!(have_worked, with_shortcuts);
    }

    #[test]
    fn the_shortcuts_change_no_rating_whatever_the_budget() {
        let scratch = &mut Scratch::default();
        for line in include_str!("../../tests/data/expert.txt").lines().step_by(3) {
            let (premises, position) = start(line);
            for budget in [2_000, 30_000, 100_000_000, 10_000_000_000] {
                let plain =
                    rate_with(Method::ByHits, &mut chooser(scratch, budget), premises.clone(), &position);
                assert_eq!(rate(chooser(scratch, budget), &premises, &position), plain, "{line} {budget}");
            }
        }
    }
}
