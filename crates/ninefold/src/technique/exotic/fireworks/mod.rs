//! Fireworks: digits that a row and a column together confine to three cells.
//!
//! Take a *pivot* cell and two *wings* outside its box, one in its row and one in its column:
//!
//! ```text
//!    P x x | . W . | . . .      Outside the box, the digit's only places in the two lines are the wings.
//!    x . . |
//!    x . . |
//!    ------+
//!    W
//!    .
//! ```
//!
//! If neither wing holds the digit, both lines get it inside the box, which has room for only one: at the pivot. So one
//! of the three cells holds it. That is a [`Firework`].
//!
//! Three fireworks on the same cells make a *triple*. Two pivots at opposite corners of a rectangle, with two digits
//! each, make a *quadruple*. Either way there are as many digits as cells, so each digit is in exactly one of its cells,
//! and the cells have no room for others.

mod words;

use crate::board::{Candidates, Cell, Cells, Digit, Digits, Position};
use crate::deduction::{Effect, Pattern, Role, Set};
use crate::technique::{Entry, Family, Flow, Hit, Level, Scratch, Sink, View};

pub(in crate::technique) const FIREWORKS: Entry = Entry {
    id: "fireworks",
    name: "Fireworks",
    family: Family::Exotic,
    level: Some(Level::Extreme),
    find,
    say: words::say,
    lesson: "Take a cell, the pivot, and a digit that has one place outside the pivot's box in its row, and one in its \
        column: the wings. If neither wing holds the digit, both lines get it inside the box, which they can do only \
        at the pivot. So one of the three cells holds it. Three such digits fill the three cells, which lose all \
        others, and the box loses those digits outside the two lines. In a quadruple, two pivots with two digits each \
        share their wings. Look for a row and a column in which the same few digits are given nearly everywhere \
        outside the box where they cross.",
    example: ":0000:x:57...36.......5...1.3.....8..5...82.9..5....6.6..8...+57+5.+34.....2.97...4..46+5....:146 156 166 225 236 256 266 446 625:::",
};

/// A digit that the pivot or a wing must hold.
#[derive(Clone, Copy, Debug)]
pub(in crate::technique) struct Firework {
    pub(in crate::technique) digit: Digit,
    pub(in crate::technique) pivot: Cell,
    /// The digit's places in the pivot's row and column, outside its box. Each line has at most one.
    pub(in crate::technique) wings: Cells,
}

impl Firework {
    /// The firework of `digit` at `pivot`, if there is one. The pivot itself need not have the digit.
    pub(in crate::technique) fn at(position: &Position, digit: Digit, pivot: Cell) -> Option<Self> {
        let lines = [pivot.row().cells(), pivot.column().cells()];
        let outside = lines.map(|line| (position.places(digit) & line) - pivot.block().cells());
        let fits = !outside[0].has_several()
            && !outside[1].has_several()
            && !position.placed(digit).intersects(lines[0] | lines[1]);
        fits.then_some(Self { digit, pivot, wings: outside[0] | outside[1] })
    }

    /// The digit in the pivot's row and column.
    pub(in crate::technique) const fn truths(self) -> [Set; 2] {
        [Set::InHouse(self.digit, self.pivot.row()), Set::InHouse(self.digit, self.pivot.column())]
    }

    /// The digit in the pivot's box.
    pub(in crate::technique) const fn link(self) -> Set {
        Set::InHouse(self.digit, self.pivot.block())
    }
}

/// A pivot, with the digits of some of its fireworks.
type Corner = (Cell, Digits);

fn find(View { position, .. }: View, _: &mut Scratch, sink: &mut Sink) -> Flow {
    for pivot in position.open() {
        let fireworks = Digit::all().filter_map(|digit| Firework::at(position, digit, pivot));
        let (count, wings) = fireworks.fold((0, Cells::NONE), |(count, all), it| (count + 1, all | it.wings));
        if count < 2 {
            continue;
        }
        for in_row in wings & pivot.row().cells() {
            for in_column in wings & pivot.column().cells() {
                find_with_wings(position, pivot, [in_row, in_column], sink)?;
            }
        }
    }
    Flow::Continue(())
}

fn find_with_wings(
    position: &Position,
    pivot: Cell,
    [in_row, in_column]: [Cell; 2],
    sink: &mut Sink,
) -> Flow {
    let wings = Cells::of(in_row).with(in_column);
    let digits_at = |pivot: Cell| -> Digits {
        let fireworks = Digit::all().filter_map(|digit| Firework::at(position, digit, pivot));
        fireworks.filter(|it| it.wings.is_subset(wings)).map(|it| it.digit).collect()
    };
    let digits = digits_at(pivot);
    if digits.len() == 3 {
        report(position, &[(pivot, digits)], wings, sink)?;
    }
    // A quadruple is found from its first pivot in reading order.
    let opposite = (in_column.row().cells() & in_row.column().cells() & position.open()).after(pivot).first();
    if let Some(opposite) = opposite.filter(|_| digits.has_several()) {
        for pair in pairs(digits) {
            for other in pairs(digits_at(opposite) - pair) {
                report(position, &[(pivot, pair), (opposite, other)], wings, sink)?;
            }
        }
    }
    Flow::Continue(())
}

fn pairs(digits: Digits) -> impl Iterator<Item = Digits> {
    digits
        .into_iter()
        .flat_map(move |one| digits.after(one).into_iter().map(move |other| Digits::of(one).with(other)))
}

/// Reports a triple or a quadruple, if it removes anything.
fn report(position: &Position, corners: &[Corner], wings: Cells, sink: &mut Sink) -> Flow {
    let (mut cells, mut kept, mut off_the_lines) = (wings, Candidates::NONE, Candidates::NONE);
    for &(pivot, digits) in corners {
        cells |= Cells::of(pivot);
        kept = kept | Candidates::product(digits, wings.with(pivot));
        // A digit is in just one of its three cells, so at least one of the two lines gets it inside the box.
        let rest_of_box = pivot.block().cells() - pivot.row().cells() - pivot.column().cells();
        off_the_lines = off_the_lines | Candidates::product(digits, rest_of_box);
    }
    let others = Candidates::product(Digits::ALL, cells) - kept;
    let effect = Effect::remove(position.open_candidates() & (others | off_the_lines));
    if effect.is_empty() {
        return Flow::Continue(());
    }
    sink.report(&Hit::new(effect).sized(cells.len()), &|| {
        let fireworks = corners.iter().flat_map(|&(pivot, digits)| {
            digits.into_iter().map(move |digit| Firework { digit, pivot, wings })
        });
        let links = cells.iter().map(Set::Cell).chain(fireworks.clone().map(Firework::link));
        let kept_in = |cells| *position.live() & kept & Candidates::product(Digits::ALL, cells);
        Pattern::sets(fireworks.flat_map(Firework::truths), links, &effect)
            .with_role(Role::Pivot, kept_in(cells - wings))
            .with_role(Role::Wing, kept_in(wings))
    })
}
