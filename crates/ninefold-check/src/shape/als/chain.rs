//! Sets in a row, each joined to the next by a digit whose places in the two all see each other.

use super::{Als, Claim, Fit, View, digits, every, need, union};
use crate::geometry::Candidate;

pub(super) fn xz(view: &View) -> Fit {
    let claim = Claim::of_cells(view)?;
    let sets = claim.sets(1)?;
    let fits = |a: &Als, b: &Als| {
        let joints: Vec<_> = a.joints_with(b).collect();
        let allowed = match joints[..] {
            [] => return false,
            [x] => a.seers_without(x) & b.seers,
            _ => (a.seers & b.seers) | ((a.seers | b.seers) - union(joints.into_iter().map(every))),
        };
        claim.removals.is_subset(allowed)
    };
    need(
        sets.iter().any(|a| sets.iter().any(|b| a.marks | b.marks == claim.marks && fits(a, b))),
        "two almost locked sets with a restricted common digit, and removals that follow from them",
    )
}

pub(super) fn xy_wing(view: &View) -> Fit {
    let claim = Claim::of_cells(view)?;
    let sets = claim.sets(1)?;
    let ends: Vec<_> = sets.iter().filter(|set| claim.removals.is_subset(set.seers)).collect();
    let is_pivot = |pivot: &Als| {
        let wings =
            ends.iter().flat_map(|&wing| pivot.joints_with(wing).map(move |digit| (wing.marks, digit)));
        let wings: Vec<_> = wings.filter(|&(_, digit)| (claim.removals & every(digit)).is_empty()).collect();
        wings
            .iter()
            .any(|&(a, x)| wings.iter().any(|&(b, y)| x != y && a != b && a | b | pivot.marks == claim.marks))
    };
    need(
        sets.iter().any(is_pivot),
        "an almost locked set joined by different digits to two others, and removals that see both of those",
    )
}

pub(super) fn any_length(view: &View) -> Fit {
    let claim = Claim::of_cells(view)?;
    let sets = claim.sets(1)?;
    // Following a chain from both its ends takes two digits from each of its sets, and from no set off a chain.
    let is_on_chains = |removal| {
        let on_chains = sets.iter().zip(losses(&sets, removal)).filter(|(_, lost)| lost.count_ones() > 1);
        union(on_chains.map(|(set, _)| set.marks)) == claim.marks
    };
    need(
        claim.removals.iter().all(is_on_chains),
        "cells that make up a chain of almost locked sets, and removals that see both its ends",
    )
}

/// For each set, a mask of the digits that it loses along some chain if `supposed` is true.
fn losses(sets: &[Als], supposed: Candidate) -> Vec<u16> {
    let mut lost = vec![0; sets.len()];
    // Each entry is some places of a digit, of which one is true.
    let mut known = vec![std::iter::once(supposed).collect()];
    let mut next = 0;
    while let Some(&places) = known.get(next) {
        next += 1;
        for digit in digits(places) {
            for (set, lost) in sets.iter().zip(&mut lost).filter(|(set, _)| places.is_subset(set.seers)) {
                if *lost >> digit.0 & 1 == 0 {
                    *lost |= 1 << digit.0;
                    for held in digits(set.marks - every(digit)).map(|held| set.marks & every(held)) {
                        if !known.contains(&held) {
                            known.push(held);
                        }
                    }
                }
            }
        }
    }
    lost
}
