//! A puzzle's level: the hardest technique that it needs. No proof and no text is built.
//!
//! Techniques are let in one at a time, in the catalogue's order, and all that are in are applied until they find
//! nothing more. The last one to be let in before the grid is full is the hardest. The order in which the earlier
//! ones were applied does not change where they stall, so each search applies all that it finds at once.
//!
//! Nor does it matter by which patterns they conclude what they do, so the detectors are asked for
//! [effects alone](Method::ByEffects) where the budget allows.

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

/// How the techniques are applied. Both ways pass through the same positions.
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
    let mut ladder = Ladder { method, chooser, premises, position, settler: Settler::default() };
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

/// A solve that lets in one technique after another.
struct Ladder<'a, 'b> {
    method: Method,
    chooser: &'a mut Chooser<'b>,
    premises: &'a mut Premises,
    position: Position,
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
        match self.method {
            Method::ByEffects => self.chooser.apply_effects(self.premises, &mut self.position, technique),
            Method::ByHits => self.chooser.apply_all(self.premises, &mut self.position, technique),
        }
    }
}

/// The level of `hardest`. A symmetry technique has none, and takes that of the nearest technique before it.
pub(crate) fn level_of(hardest: Option<Technique>) -> Level {
    let nearest_before = |it| Techniques::all().before(it).iter().filter_map(Technique::level).last();
    hardest.and_then(|hardest| hardest.level().or_else(|| nearest_before(hardest))).unwrap_or(Level::Easy)
}
