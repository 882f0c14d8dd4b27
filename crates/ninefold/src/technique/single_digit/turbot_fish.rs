//! The search for Turbot Fish: two conjugate pairs of a digit, with an end of one in sight of an end of the other.
//!
//! Two forms have names of their own. A Skyscraper has two parallel lines, joined by a line across them. A Two-String
//! Kite has a row and a column, joined by a box.

use super::arms::{Arm, JoinedArms, LINES};
use crate::board::{Cells, Digit, House, HouseKind, Position};
use crate::deduction::Effect;
use crate::technique::pairs::{conjugate_houses, ends};
use crate::technique::{Flow, Hit, Scratch, Sink, Technique};

/// A digit's only two places in a house.
#[derive(Clone, Copy)]
struct ConjugatePair {
    house: House,
    /// The two places, each as a set of one cell.
    ends: [Cells; 2],
    /// For each end, the digit's places that it sees.
    seen: [Cells; 2],
}

impl ConjugatePair {
    const BLANK: Self = Self { house: House::at(0), ends: [Cells::NONE; 2], seen: [Cells::NONE; 2] };

    /// The pair as an arm whose inner part is end number `inner`.
    const fn arm(&self, inner: usize) -> Arm {
        Arm { house: self.house, outer: self.ends[1 - inner], inner: self.ends[inner] }
    }
}

/// The four ways to pick an inner end from each of two pairs.
const INNER_ENDS: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// Reports the patterns of the form that `wanted` names. Turbot Fish takes in every form.
///
/// It goes through a digit's conjugate pairs in the order of their houses (boxes, rows, columns), and tries each
/// with those that came before it.
pub(super) fn find(position: &Position, wanted: Technique, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    for digit in scratch.templates.digits_with_removals(position) {
        let (places, targets) =
            (position.places(digit), scratch.templates.outside_templates(position, digit));
        let mut earlier = [ConjugatePair::BLANK; 27];
        let houses = conjugate_houses(places);
        // `earlier[..count]` holds the pairs so far, and those of columns start at `first_column`.
        let (mut count, mut first_column) = (0, 0);
        for house in if wanted == Technique::TurbotFish { houses } else { houses & LINES } {
            let (ends, is_column) = (ends(places & house.cells()), house.kind() == HouseKind::Column);
            let second = ConjugatePair {
                house,
                ends: ends.map(Cells::of),
                seen: ends.map(|end| places & end.peers()),
            };

            // Each pair has an outer end, which sees what is removed.
            if !(second.seen[0] | second.seen[1]).intersects(targets) {
                continue;
            }

            // A Skyscraper joins lines that run the same way, and a kite joins a column to a row.
            let first_parallel = if is_column { first_column } else { 0 };
            let partners = match wanted {
                Technique::Skyscraper => first_parallel..count,
                Technique::TwoStringKite => 0..first_parallel,
                _ => 0..count,
            };
            for first in &earlier[partners] {
                // The inner ends must see each other, and some place must see both outer ends.
                let removed = |(i, j): (usize, usize)| first.seen[1 - i] & second.seen[1 - j];
                let works = |&(i, j): &(usize, usize)| {
                    first.seen[i].intersects(second.ends[j]) & !removed((i, j)).is_empty()
                };
                // A hit is rare, so it is quickest to test all four ways without a branch, and then branch once.
                if INNER_ENDS.iter().fold(false, |any, inner| any | works(inner)) {
                    for (i, j) in INNER_ENDS.into_iter().filter(works) {
                        report(digit, [first.arm(i), second.arm(j)], removed((i, j)), wanted, sink)?;
                    }
                }
            }

            // Keep the pair for later houses. Two cells that are a pair in both a box and a line are kept only as
            // the line's, so the box's entry is not counted, and is written over.
            let comes_again = !(ends[0].houses() & ends[1].houses() & houses).after(house).is_empty();
            earlier[count] = second;
            count += usize::from(!comes_again);
            first_column = if is_column { first_column } else { count };
        }
    }
    Flow::Continue(())
}

/// Works out which form the two arms have, and reports them if it is wanted and their four cells differ.
#[cold]
fn report(digit: Digit, arms: [Arm; 2], removed: Cells, wanted: Technique, sink: &mut Sink) -> Flow {
    let [first, second] = arms;
    let (inner, outer) = (first.inner | second.inner, first.outer | second.outer);
    let joints = inner.common_houses();
    let (form, joints) = match (first.house.kind(), second.house.kind()) {
        (HouseKind::Box, _) | (_, HouseKind::Box) => (Technique::TurbotFish, joints),
        (one, other) if one == other && joints.intersects(LINES) => (Technique::Skyscraper, joints & LINES),
        (one, other) if one != other && joints.intersects(!LINES) => (Technique::TwoStringKite, joints),
        _ => (Technique::TurbotFish, joints),
    };
    if (inner | outer).len() < 4 || (wanted != form && wanted != Technique::TurbotFish) {
        return Flow::Continue(());
    }
    // If the outer ends share a line too, an X-Wing makes the removals along that line.
    let is_x_wing =
        form == Technique::Skyscraper && removed.is_subset((outer.common_houses() & LINES).cells());
    let effect = Effect::remove_digit(digit, removed);
    let hit = Hit::new(effect).also(form, form != wanted).also(Technique::XWing, is_x_wing);
    sink.report(&hit, &|| {
        let joint = joints.first().expect("the inner ends see each other");
        JoinedArms { digit, arms, joint }.pattern(&effect)
    })
}
