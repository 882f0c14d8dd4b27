//! The words for a fish.

use std::fmt::{self, Display};

use super::anatomy::{BOXES, COLUMNS, Fish, ROWS, overlap};
use crate::board::{Cells, Digit, Houses};
use crate::technique::{Deduction, Technique, View, Wording};
use crate::text::{and, capitalised, compact, houses, number, or, plural};

const KINDS: [(Houses, char); 3] = [(ROWS, 'r'), (COLUMNS, 'c'), (BOXES, 'b')];

const SIZES: [&str; 6] = ["Cyclops", "X-Wing", "Swordfish", "Jellyfish", "Squirmbag", "Whale"];

pub(super) fn say(
    View { position, .. }: View,
    Deduction { technique, effect, pattern }: &Deduction,
) -> Wording {
    let digit = effect.removed.digits().first().expect("a fish removes something");
    let fish = Fish { places: position.places(digit), bases: pattern.bases(), covers: pattern.covers() };
    let (fins, shared) = (fish.fins(), fish.places & overlap(fish.bases));

    let mut notation = format!("{digit} {}\\{}", short_houses(fish.bases), short_houses(fish.covers));
    for (mark, cells) in [("f", fins - shared), ("ef", shared)].into_iter().filter(|it| !it.1.is_empty()) {
        notation += &format!(" {mark}{}", compact(cells));
    }
    let variant = match technique {
        Technique::FrankenFish | Technique::MutantFish => {
            format!("{}{}", if fins.is_empty() { "" } else { "finned " }, SIZES[fish.bases.len() - 1])
        }
        _ => String::from(if fish.bases.is_subset(ROWS) { "in rows" } else { "in columns" }),
    };
    let reason = format!("{} {}", premise(fish, digit), argument(fish, digit, effect.removed[digit]));
    Wording::new(reason, notation).variant(variant)
}

/// Where the bases can have the digit, and how those places are covered.
fn premise(fish: Fish, digit: Digit) -> impl Display {
    fmt::from_fn(move |f| {
        for (index, base) in KINDS.iter().flat_map(|kind| fish.bases & kind.0).enumerate() {
            let places = or(fish.places & base.cells());
            match index {
                0 => write!(f, "In {base:#}, {digit} can only go in {places}")?,
                _ => write!(f, "; in {base:#}, only in {places}")?,
            }
        }
        let (covers, shared) = (houses(fish.covers), fish.places & overlap(fish.bases));
        let outside = fish.body() - fish.covers.cells();
        let fin = plural(outside.len(), "fin", "fins");
        match outside.len() {
            0 if fish.body().len() == 1 => write!(f, ". That lies in {covers}.")?,
            0 => write!(f, ". All of these lie in {covers}.")?,
            _ => write!(f, ". Apart from the {fin} {}, all of these lie in {covers}.", and(outside))?,
        }
        let inner = shared - outside;
        if !inner.is_empty() {
            let counts = plural(inner.len(), "it counts as a fin", "they count as fins");
            write!(f, " Since {} could serve two of {} at once, {counts}.", and(inner), houses(fish.bases))?;
        }
        Ok(())
    })
}

/// Why the `removed` places are false.
fn argument(fish: Fish, digit: Digit, removed: Cells) -> impl Display {
    fmt::from_fn(move |f| {
        let (size, fins) = (fish.bases.len(), fish.fins());
        let (bases, covers) = (houses(fish.bases), houses(fish.covers));
        let used_up = match size {
            1 => format!("{bases} takes the {digit} of {covers}"),
            _ => format!(
                "{bases} take {} separate {digit}s, which is all that {covers} can hold",
                number(size)
            ),
        };
        let (outer, inner) = (removed - fish.body(), removed & fish.body());
        if fins.is_empty() {
            write!(f, "{}, so no other cell there can be {digit}.", capitalised(used_up))?;
        } else {
            let (fin, every) = (plural(fins.len(), "the fin", "a fin"), plural(fins.len(), "the", "every"));
            let (lie, see) = (plural(outer.len(), "lies", "lie"), plural(outer.len(), "sees", "see"));
            write!(f, "So either {fin} is {digit}, or {used_up}.")?;
            if !outer.is_empty() {
                let holding = fish.covers.into_iter().filter(|cover| outer.intersects(cover.cells()));
                let (cells, they) = (and(outer), plural(outer.len(), "it", "they"));
                write!(
                    f,
                    " As {cells} {see} {every} fin and {lie} in {}, {they} cannot be {digit} either way.",
                    or(holding.map(|cover| format!("{cover:#}")))
                )?;
            }
        }
        for cell in inner {
            let and_fins = if fins.is_empty() { "" } else { "rule out every fin and " };
            let both = houses(cell.houses() & fish.covers);
            write!(
                f,
                " Placing {digit} in {cell} would {and_fins}use up {both} at once, \
                leaving too little room for the rest."
            )?;
        }
        Ok(())
    })
}

/// Houses as the forums write them: `r25c1b9`.
pub(in crate::technique) fn short_houses(some: Houses) -> impl Display {
    fmt::from_fn(move |f| {
        for (kind, letter) in KINDS.into_iter().filter(|kind| some.intersects(kind.0)) {
            letter.fmt(f)?;
            (some & kind).iter().try_for_each(|house| house.number().fmt(f))?;
        }
        Ok(())
    })
}
