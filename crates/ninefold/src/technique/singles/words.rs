//! The words for singles, which name what blocks the other places or digits.

use super::blockers::fullest_first;
use crate::board::{Candidate, Digits, House};
use crate::deduction::Role;
use crate::technique::{Deduction, View, Wording};
use crate::text::{And, append, plural};

fn placed(deduction: &Deduction) -> Candidate {
    deduction.effect.placed.only().expect("a single places a digit")
}

fn house(deduction: &Deduction) -> House {
    deduction.pattern.bases().first().expect("the truth is a digit in a house")
}

/// An empty reason and notation. The reason has room for all the words of the step, which are added to it.
fn blank() -> (String, String) {
    (String::with_capacity(240), String::with_capacity(32))
}

pub(super) fn say_full_house(_: View, deduction: &Deduction) -> Wording {
    let (Candidate { cell, digit }, house) = (placed(deduction), house(deduction));
    let (mut reason, mut notation) = blank();
    append!(reason, cell, " is the last open cell of ", house.full_name());
    append!(reason, ", and ", digit, " is the only digit missing there.");
    append!(notation, "last cell of ", house.name());
    Wording::new(reason, notation)
}

pub(super) fn say_hidden(View { position, .. }: View, deduction: &Deduction) -> Wording {
    let (Candidate { cell, digit }, house) = (placed(deduction), house(deduction));
    let other_cells = (position.open() & house.cells()).without(cell);
    let (mut reason, mut notation) = blank();
    append!(reason, "In ", house.full_name(), ", ", digit, " can only go in ", cell);
    let (mut unblocked, mut joint) = (other_cells, ':');
    for blocker in deduction.pattern.role(Role::Blocker)[digit] {
        append!(reason, joint, " the ", digit, " in ", blocker, " blocks ", And(unblocked & blocker.peers()));
        (unblocked, joint) = (unblocked - blocker.peers(), ';');
    }
    if !unblocked.is_empty() {
        append!(reason, joint, " ", digit, " has been removed from ", And(unblocked));
    }
    if other_cells.is_empty() {
        append!(reason, joint, " the other cells are filled");
    }
    append!(reason, ".");
    append!(notation, digit, " in ", house.name());
    Wording::new(reason, notation)
}

pub(super) fn say_naked(View { position, .. }: View, deduction: &Deduction) -> Wording {
    let Candidate { cell, digit } = placed(deduction);
    let blockers = deduction.pattern.role(Role::Blocker);
    let (mut reason, mut notation) = blank();
    append!(reason, "Only ", digit, " is left for ", cell);
    let (mut unblocked, mut joint) = (Digits::ALL.without(digit), ':');
    for house in fullest_first(position, cell) {
        let held = unblocked & Digits::such_that(|other| blockers[other].intersects(house.cells()));
        if !held.is_empty() {
            append!(reason, joint, " ", house.full_name(), " has ", And(held));
            (unblocked, joint) = (unblocked - held, ';');
        }
    }
    if !unblocked.is_empty() {
        append!(
            reason,
            joint,
            " ",
            And(unblocked),
            plural(unblocked.len(), " has", " have"),
            " been removed"
        );
    }
    append!(reason, ".");
    append!(notation, "last digit in ", cell);
    Wording::new(reason, notation)
}
