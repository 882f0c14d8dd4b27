//! How far each available step gets a player: what is left once singles, or all the basics, have followed it up.

use serde::{Deserialize, Serialize};

use super::SortOrder;
use crate::board::{Candidates, Position};
use crate::rating::level::level_of;
use crate::technique::{Basics, Chooser, Deduction, Family, Techniques};

/// What is enough to finish the puzzle after a [step](crate::Step::finishes).
///
/// ```
/// use ninefold::{Engine, Example, Finish, Technique};
///
/// let available = Engine::new().steps(&Example::Gurth.puzzle());
/// let step = available.steps().iter().find(|step| step.technique() == Technique::Gurth).unwrap();
/// assert_eq!(step.finishes(), Some(Finish::Singles));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Finish {
    /// Singles alone. Forums write "stte", for singles to the end.
    Singles,
    /// Singles, Locked Candidates and subsets, but not singles alone. Forums write "btte".
    Basics,
}

/// Puts the steps of a position that has a solution in `order`, and tells of each what finishes the puzzle after it.
/// That is a fact about the position, so it does not depend on which techniques are switched on.
pub(super) fn assess(
    chooser: &mut Chooser,
    position: &Position,
    deductions: Vec<Deduction>,
    order: SortOrder,
) -> Vec<(Deduction, Option<Finish>)> {
    if deductions.is_empty() {
        return Vec::new();
    }
    // What the basics do without a step they also do after it, so that part is done once.
    let basics = Basics::among(Techniques::all());
    let mut after_singles = *position;
    basics.place_singles(&mut after_singles);
    let mut after_basics = after_singles;
    basics.exhaust(chooser, &mut after_basics, &Candidates::ALL);

    let (mut ranks, mut assessed) = (Vec::new(), Vec::new());
    for deduction in deductions {
        let (mut by_singles, mut by_basics) = (after_singles, after_basics);
        deduction.effect.apply(&mut by_singles);
        basics.place_singles(&mut by_singles);
        deduction.effect.apply(&mut by_basics);
        basics.exhaust(chooser, &mut by_basics, after_basics.live());
        let [by_singles, by_basics] = [by_singles, by_basics].map(|left| left.open_candidates().len());
        let finish = match (by_singles, by_basics) {
            (0, _) => Some(Finish::Singles),
            (_, 0) => Some(Finish::Basics),
            _ => None,
        };
        let place = match order {
            SortOrder::Simplest => assessed.len(),
            SortOrder::Progress => {
                // Nets reach most conclusions, and would otherwise head every list.
                let technique = deduction.technique;
                let force = (technique.family() == Family::Forcing).then_some(technique.rank());
                let level = level_of(Some(technique));
                let rank = (by_basics, force, level, by_singles, deduction.pattern.truth_count());
                let place = ranks.partition_point(|earlier| *earlier <= rank);
                ranks.insert(place, rank);
                place
            }
        };
        assessed.insert(place, (deduction, finish));
    }
    assessed
}
