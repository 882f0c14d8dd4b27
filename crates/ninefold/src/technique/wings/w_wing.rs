//! The search for W-Wings: two cells with only `x` and `z`, each in sight of one end of a conjugate pair of `x`.
//!
//! One end of that pair, the *bridge*, holds `x`. The cell that sees it loses `x`, and so is `z`.

use super::wing::{link_within, other_digit};
use crate::board::{Candidate, Cell, Digit, House, Position};
use crate::deduction::{Chain, Effect, Pattern, Set, StrongLink};
use crate::technique::pairs::{Sizes, conjugate_houses, ends};
use crate::technique::{Flow, Hit, Sink, Technique};

pub(super) fn find(position: &Position, sink: &mut Sink) -> Flow {
    let bivalue = Sizes::of(position).exactly(2);
    // Each digit's conjugate houses, worked out when they are first needed.
    let mut conjugates = [None; 9];
    for first in bivalue {
        let digits = position.candidates(first);
        let with_same_digits =
            digits.iter().fold(bivalue.after(first), |cells, digit| cells & position.live()[digit]);
        for second in with_same_digits {
            for z in digits {
                // Look for a bridge only if there is something to remove.
                let targets = position.places(z) & first.peers() & second.peers();
                if targets.is_empty() {
                    continue;
                }
                let x = other_digit(position, first, z);
                let places = position.places(x);
                let [near_first, near_second] =
                    [first.peers().without(second), second.peers().without(first)];
                let out_of_sight = places - near_first - near_second;
                let houses = *conjugates[x.index()].get_or_insert_with(|| conjugate_houses(places));
                for house in houses.iter().filter(|house| !house.cells().intersects(out_of_sight)) {
                    let [one, other] = ends(places & house.cells());
                    let joins =
                        |&[start, end]: &[Cell; 2]| near_first.contains(start) & near_second.contains(end);
                    let Some(bridge) = [[one, other], [other, one]].into_iter().find(joins) else { continue };
                    let effect = Effect::remove_digit(z, targets);
                    let hit = Hit::new(effect).also(Technique::NakedPair, first.peers().contains(second));
                    sink.report(&hit, &|| pattern([first, second], [x, z], house, bridge, &effect))?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// The proof, as a chain from `first` over the bridge in `house` to `second`.
fn pattern(
    [first, second]: [Cell; 2],
    [x, z]: [Digit; 2],
    house: House,
    [start, end]: [Cell; 2],
    effect: &Effect,
) -> Pattern {
    let truths = [Set::Cell(first), Set::InHouse(x, house), Set::Cell(second)];
    let links = [(first, start), (end, second)]
        .into_iter()
        .filter_map(|(one, other)| Some(Set::InHouse(x, (one.houses() & other.houses()).first()?)));
    let bridge = StrongLink::new(Candidate::new(start, x), Candidate::new(end, x));
    Pattern::sets(truths, links, effect).with_chain(Chain::open([
        link_within(first, z, x),
        bridge,
        link_within(second, x, z),
    ]))
}
