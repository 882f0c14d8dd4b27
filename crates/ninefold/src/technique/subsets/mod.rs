//! Naked and hidden subsets: some cells of a house, and as many digits, that use each other up.
//!
//! Write a house as a table, with a row for each open cell and a column for each digit:
//!
//! ```text
//!              1 2 3 4
//!     cell 0   x x . .      Cells 0 and 1 have only two digits among them: a naked pair.
//!     cell 1   x x . .      Digits 3 and 4 have only two cells among them: a hidden pair.
//!     cell 2   x . x x      Here both remove the 1 of cell 2 and the 2 of cell 3.
//!     cell 3   . x x x
//! ```
//!
//! A naked subset is `n` rows that reach only `n` columns, and a hidden subset is the same in the transposed table.
//! So one search, [`for_each_subset`], serves both. Most houses have no subset that removes anything, and [`matching`]
//! rules those out beforehand.

mod matching;
mod words;

pub(super) use self::matching::SubsetHouses;
use super::mask::{Mask, count, mask_where, take_lowest};
use super::{Anchor, Entry, Family, Flow, Hit, Level, Scratch, Sink, View};
use crate::board::{Candidates, Cells, Digits, House, HouseKind, Houses};
use crate::deduction::{Effect, Pattern, Set};

pub(super) const NAKED_PAIR: Entry = Entry {
    id: "naked-pair",
    name: "Naked Pair",
    family: Family::Subsets,
    level: Some(Level::Medium),
    find: |view, scratch, sink| naked(view, 2, scratch, sink),
    say: words::say_naked,
    lesson: "When two cells of a house have the same two candidates and no others, one takes each digit. No other \
        cell of the house can then hold either. Look for two cells in a house with identical pairs of pencil marks.",
    example: ":0000:x:.7+3..45...1.+5.+732...5.3..+7.8.6..591.....9...5+1+5+92.6.+3.+5.1..8+79+33+6.7+5+9.4.....1..+56::::",
};

pub(super) const NAKED_TRIPLE: Entry = Entry {
    id: "naked-triple",
    name: "Naked Triple",
    lesson: "When three cells of a house have only three digits among them, they use up all three, and no other \
        cell of the house can hold any of them. No cell needs to have all three: 12, 23 and 13 make a triple.",
    find: |view, scratch, sink| naked(view, 3, scratch, sink),
    example: ":0000:x:2+5..1..8+61+87.65...+96.........+1..96..4+96+52..17..8+1.+6..4+63+9...5..+742.+5..6.+8+1+56+9..7.::::",
    ..NAKED_PAIR
};

pub(super) const NAKED_QUAD: Entry = Entry {
    id: "naked-quad",
    name: "Naked Quad",
    lesson: "When four cells of a house have only four digits among them, they use up all four, and no other cell \
        of the house can hold any of them. Look in a house with eight or nine open cells: in a fuller one, a \
        smaller hidden subset makes the same removals.",
    find: |view, scratch, sink| naked(view, 4, scratch, sink),
    example: ":0000:x:..8+423+69.4..+7+91+8+5+29..+58+643.6..+2.83+7+92....5+1+84.....+7+265.....+2+5+43.1..7+492.....+5971.:354 364 392 692 892 393 693:::",
    ..NAKED_PAIR
};

pub(super) const HIDDEN_PAIR: Entry = Entry {
    id: "hidden-pair",
    name: "Hidden Pair",
    family: Family::Subsets,
    level: Some(Level::Medium),
    find: |view, scratch, sink| hidden(view, 2, scratch, sink),
    say: words::say_hidden,
    lesson: "When two digits have the same two places in a house and no others, they fill those two cells. Every \
        other candidate there can go. Note the digits that have just two places in a house, and compare the places.",
    example: ":0000:x:+7+92..4..+3+4+5+639..+2+7183+2.+7...5+34+9127..+9+18+7+46+3+52+6+27+58+3...+8+6.4+7.+235+3+4..2..+7.2+7.6+3.9.4::::",
};

pub(super) const HIDDEN_TRIPLE: Entry = Entry {
    id: "hidden-triple",
    name: "Hidden Triple",
    lesson: "When three digits have only three places among them in a house, they fill those three cells, and \
        every other candidate there can go. No digit needs to be in all three cells. Look among the digits that \
        have two or three places in the house.",
    find: |view, scratch, sink| hidden(view, 3, scratch, sink),
    example: ":0000:x:.9.+368.4...82....+9..+4+951.+7.+9+76.2...+41.34..7.5.+4+57..9....2...4.7..+9...6..43.+6...9.:721:::",
    ..HIDDEN_PAIR
};

pub(super) const HIDDEN_QUAD: Entry = Entry {
    id: "hidden-quad",
    name: "Hidden Quad",
    lesson: "When four digits have only four places among them in a house, they fill those four cells, and every \
        other candidate there can go. Look in a house with nine open cells: in a fuller one, the other open \
        cells form a naked subset that makes the same removals.",
    find: |view, scratch, sink| hidden(view, 4, scratch, sink),
    example: ":0000:x:.8...2....4.615.+2.52...7..1+2+65.4..9..+93.2+6....+1.3.96.2.+3....71..5......467....2.9:837 838 474 385 494 395:::",
    ..HIDDEN_PAIR
};

/// `size` cells of a house have only `size` digits among them, so the rest of the house loses those digits.
fn naked(View { position, .. }: View, size: usize, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    let (scope, promising) = (sink.scope().houses, scratch.subset_houses.of(position));
    if promising.is_empty() {
        return Flow::Continue(());
    }
    // A box reports the subsets that it shares with a line, even those that remove only from the line.
    let in_promising = promising.cells();
    let is_worth_a_search = |house: &House| match house.kind() {
        HouseKind::Box => (house.cells() & in_promising & position.open()).len() >= size,
        _ => promising.contains(*house),
    };
    for house in scope.iter().filter(is_worth_a_search) {
        let open = position.open() & house.cells();
        let mut digits_by_cell = [0; 9];
        open.iter()
            .zip(&mut digits_by_cell)
            .for_each(|(cell, digits)| *digits = position.candidates(cell).bits());
        for_each_subset(&digits_by_cell, size, &mut |cells, digits| {
            let (cells, digits) = (cells_numbered(open, cells), Digits::from_bits(digits));
            // A subset that lies in a box and a line clears both. It is reported once, from the first of the two.
            let covers = cells.common_houses();
            if (covers & scope).first() != Some(house) {
                return Flow::Continue(());
            }
            let effect =
                Effect::remove(Candidates::product(digits, covers.cells() - cells) & *position.live());
            if effect.is_empty() {
                return Flow::Continue(());
            }
            sink.report(&hit(effect, house, cells, digits), &|| {
                let used = covers_with_removals(covers, effect.removed.cells());
                let links =
                    used.iter().flat_map(|cover| digits.iter().map(move |digit| Set::InHouse(digit, cover)));
                Pattern::sets(cells.iter().map(Set::Cell), links, &effect)
            })
        })?;
    }
    Flow::Continue(())
}

/// `size` digits have only `size` places among them in a house, so those cells lose every other digit.
fn hidden(View { position, .. }: View, size: usize, scratch: &mut Scratch, sink: &mut Sink) -> Flow {
    for house in sink.scope().houses & scratch.subset_houses.of(position) {
        let open = position.open() & house.cells();
        let mut cells_by_digit = [0; 9];
        let mut cell_count = 0;
        for cell in open {
            // Add this cell's bit to the mask of each of its candidates.
            let digits = position.candidates(cell).bits();
            (0..9).for_each(|digit| cells_by_digit[digit] |= (digits >> digit & 1) << cell_count);
            cell_count += 1;
        }
        // A subset of all the open cells leaves no other digit to remove.
        if cell_count <= size {
            continue;
        }
        for_each_subset(&cells_by_digit, size, &mut |digits, cells| {
            let (digits, cells) = (Digits::from_bits(digits), cells_numbered(open, cells));
            let effect = Effect::remove(Candidates::product(!digits, cells) & *position.live());
            if effect.is_empty() {
                return Flow::Continue(());
            }
            sink.report(&hit(effect, house, cells, digits), &|| {
                let truths = digits.iter().map(|digit| Set::InHouse(digit, house));
                Pattern::sets(truths, cells.iter().map(Set::Cell), &effect)
            })
        })?;
    }
    Flow::Continue(())
}

/// The hit of a subset in `house`. One in a box counts as smaller than one in a line, since it is easier to see.
fn hit(effect: Effect, house: House, cells: Cells, digits: Digits) -> Hit {
    let anchor = Anchor { cells, ..Anchor::new(Houses::of(house), digits) };
    Hit::new(effect).at(anchor).sized(usize::from(house.kind() != HouseKind::Box))
}

/// The houses that a naked subset's proof needs: one of `covers` if it holds all the `removals`, or else both.
fn covers_with_removals(covers: Houses, removals: Cells) -> Houses {
    covers.iter().find(|cover| removals.is_subset(cover.cells())).map_or(covers, Houses::of)
}

/// Visits each choice of `size` of the masks whose union has at most `size` members. `visit` is given the indices of
/// the chosen masks, and their union. In a position that has a solution, the union is never smaller than `size`.
///
/// A mask with one member is a single, and is never chosen.
fn for_each_subset(masks: &[Mask; 9], size: usize, visit: &mut impl FnMut(Mask, Mask) -> Flow) -> Flow {
    /// Completes `chosen` with masks of `untried` in every way.
    fn extend(
        masks: &[Mask; 9],
        size: usize,
        mut untried: Mask,
        chosen: Mask,
        union: Mask,
        visit: &mut impl FnMut(Mask, Mask) -> Flow,
    ) -> Flow {
        if count(chosen) == size {
            return visit(chosen, union);
        }
        while count(chosen) + count(untried) >= size {
            let index = take_lowest(&mut untried);
            let wider = union | masks[index];
            if count(wider) <= size {
                extend(masks, size, untried, chosen | 1 << index, wider, visit)?;
            }
        }
        Flow::Continue(())
    }
    let usable = mask_where(|index| (2..=size).contains(&count(masks[index])));
    extend(masks, size, usable, 0, 0, visit)
}

/// Those of `cells` whose number is in `numbers`, when they are numbered from 0 in reading order.
fn cells_numbered(cells: Cells, numbers: Mask) -> Cells {
    cells.iter().enumerate().filter(|(number, _)| numbers >> number & 1 != 0).map(|(_, cell)| cell).collect()
}
