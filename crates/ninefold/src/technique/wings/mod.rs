//! Wings: a few cells of which one must hold a certain digit, Z. A cell that sees every Z among them loses Z.
//!
//! XY-, XYZ- and WXYZ-Wings share one argument, which [`wing`] states. [`three_cells`] finds the first two, and
//! [`four_cells`] the third. The [`w_wing`] has an argument of its own.

mod four_cells;
mod open_cells;
mod three_cells;
mod w_wing;
mod wing;
mod words;

use super::{Entry, Family, Level};

pub(super) const XY_WING: Entry = Entry {
    id: "xy-wing",
    name: "XY-Wing",
    family: Family::Wings,
    level: Some(Level::Hard),
    find: |view, _, sink| three_cells::find(view.position, 2, sink),
    say: words::say_pivot_and_pincers,
    lesson: "A cell with the two candidates X and Y, the pivot, sees two pincers: one with only X and Z, and one \
        with only Y and Z. Whichever digit the pivot takes, one pincer is left with Z. So any cell that sees both \
        pincers loses Z. Look among the cells with two candidates for three that share three digits.",
    example: ":0000:x:..86+9+5.3.5..7+329.+8.+3.+41+8..+6...98..62...5..1..3..+2..+8......7+9..429..+5+468...3.2+6.9.::::",
};

pub(super) const XYZ_WING: Entry = Entry {
    id: "xyz-wing",
    name: "XYZ-Wing",
    find: |view, _, sink| three_cells::find(view.position, 3, sink),
    lesson: "A cell with the three candidates X, Y and Z, the pivot, sees two pincers: one with only X and Z, and \
        one with only Y and Z. Either the pivot is Z, or it leaves a pincer with Z. So any cell that sees all \
        three loses Z. Look for one pincer in the pivot's box and the other along its row or column.",
    example: ":0000:x:.3..+5+4+98..4.9.+3+6+5...58.6+41+327.6.+83+4+5.....5.+2+6.....2.+794..+26+7531..73492+6+8...+5+81+7+9+4:113:::",
    ..XY_WING
};

pub(super) const W_WING: Entry = Entry {
    id: "w-wing",
    name: "W-Wing",
    find: |view, _, sink| w_wing::find(view.position, sink),
    say: words::say_w_wing,
    lesson: "Two cells have the same two candidates, X and Z. Some house has just two places for X, and each of \
        the cells sees one of them. One of those places has the X, which leaves one of the cells with Z. So any \
        cell that sees both cells loses Z. Look for identical pairs of pencil marks that share no house.",
    example: ":0000:x:6.15.+3...+3..2.+16+59.5+2+6.7.+1+31..+7+2.9+382..+8+341..+73+89+1...28.+3.6....+5.63+7.....2..5.3..:712:::",
    ..XY_WING
};

pub(super) const WXYZ_WING: Entry = Entry {
    id: "wxyz-wing",
    name: "WXYZ-Wing",
    find: |view, _, sink| four_cells::find(view.position, sink),
    say: words::say_wxyz_wing,
    lesson: "Four cells have only four digits among them. For three of the digits, the cells that have it all \
        see each other, so each can be used only once. Three digits cannot fill four cells, so the fourth digit, \
        Z, is used too. Any cell that sees every Z of the four loses Z. Look for a naked quad that is bent round \
        the crossing of a box and a line.",
    example: ":0000:x:4.+83+7..6.+16+7+2+453+895....8..728.+916...7..+5+2.+816+6+15+78.9..+8..4.7.9+3+3.......8+9..+83.6..:292:::",
    ..XY_WING
};
