//! Short patterns of one digit: Skyscraper, Two-String Kite, Turbot Fish and Empty Rectangle.
//!
//! All four make the same argument. Two houses, the *arms*, each have the digit in an inner or an outer part. The
//! inner parts lie in a third house, the *joint*, so they cannot both have it. Then one of the outer parts does, and
//! a cell that sees both outer parts loses the digit. Here is a Skyscraper:
//!
//! ```text
//!   r1   . i . | . . . | o . .     Rows 1 and 4 are the arms: the digit's only places in them are
//!   r2         |       |   -       the inner ones, i, and the outer ones, o.
//!   r3         |       |   -
//!        ------+-------+------     Column 2 is the joint.
//!   r4   . i . | . . . | . o .
//!   r5         |       | -         The cells marked - see both outer places, and lose the digit.
//!   r6         |       | -
//! ```
//!
//! [`arms`] turns that argument into a proof. In a [`turbot_fish`] each part is one cell. In an [`empty_rectangle`]
//! one arm is a box, whose parts may have several.

mod arms;
mod empty_rectangle;
mod turbot_fish;
mod words;

use super::{Entry, Family, Level, Technique};

pub(super) const SKYSCRAPER: Entry = Entry {
    id: "skyscraper",
    name: "Skyscraper",
    family: Family::SingleDigit,
    level: Some(Level::Hard),
    find: |view, scratch, sink| turbot_fish::find(view.position, Technique::Skyscraper, scratch, sink),
    say: words::say_turbot_fish,
    lesson: "Take two rows in which a digit has just two places each, and let one place of each row lie in the \
        same column. That column holds the digit only once, so at least one of the other two places, the tops \
        of the towers, has it. Any cell that sees both tops loses the digit. Rows and columns may change parts. \
        Look for an X-Wing with one corner out of line.",
    example: ":0000:x:+83+19+4+765+2..2.+83+4+71.7.+1+2.+389.+18.+94+5.65..8+61....6..5+2.1..4..39...3...18.4..+8.+4+7....::::",
};

pub(super) const TWO_STRING_KITE: Entry = Entry {
    id: "two-string-kite",
    name: "Two-String Kite",
    find: |view, scratch, sink| turbot_fish::find(view.position, Technique::TwoStringKite, scratch, sink),
    lesson: "Take a row and a column in which a digit has just two places each, and let one place of each lie \
        in the same box. The box holds the digit only once, so at least one of the other two places, the ends of \
        the strings, has it. The cell that sees both ends loses the digit. Look for a box from which one such \
        pair runs across and another runs down.",
    example: ":0000:x:+3+9+5+1+786242+6........+146+2.9..9+5+12+3+6+47+86+83.1.......85+9136.3.5+8....+5.....8...7..6...5::::",
    ..SKYSCRAPER
};

pub(super) const TURBOT_FISH: Entry = Entry {
    id: "turbot-fish",
    name: "Turbot Fish",
    find: |view, scratch, sink| turbot_fish::find(view.position, Technique::TurbotFish, scratch, sink),
    lesson: "Take any two houses in which a digit has just two places each. If a place of one sees a place of \
        the other, those two cannot both have the digit, so at least one of the two far places has it. Any cell \
        that sees both far places loses the digit. Skyscrapers and kites are the forms with two lines; look for \
        the form in which one of the houses is a box.",
    example: ":0000:x:+6+51..429+3...36+9...93.1+5+264..4+5.9.7.+27.+6..5+4.9.+9+34...655......2..6....3..37..1....::::",
    ..SKYSCRAPER
};

pub(super) const EMPTY_RECTANGLE: Entry = Entry {
    id: "empty-rectangle",
    name: "Empty Rectangle",
    find: |view, scratch, sink| empty_rectangle::find(view.position, scratch, sink),
    say: words::say_empty_rectangle,
    lesson: "Take a box in which all of a digit's places lie on one row and one column, which leaves a rectangle \
        of four cells without it. Now find another column with just two places for the digit, one of them on that \
        row. Either the other place has the digit, or the row is taken and the box must use its column. So the \
        cell of the box's column that sees the other place loses the digit. Rows and columns may change parts.",
    example: ":0000:x:+274.+9.+5.1...52.7+4+6+5.+64+71.+9+2.5.9....4........56.+12+5.97+3+4+2+5+7+3916+8..7..+2+4+59+968+145..+7::::",
    ..SKYSCRAPER
};
