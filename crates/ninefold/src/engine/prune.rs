//! Drops the steps of a finished solve that nothing later depends on.

use crate::board::{Candidates, Position};
use crate::technique::Deduction;

/// The deductions that place a digit, and those whose removals the proof of a later kept one relies on.
///
/// A proof depends only on which candidates of its truths are gone. So a step is kept if it removes a candidate from a
/// truth of a later step that is kept. Every kept proof then finds its truths just as they were, and still holds.
pub(super) fn without_unused_steps(start: &Position, mut path: Vec<Deduction>) -> Vec<Deduction> {
    // A removal is of no use to a step if the digits placed by then would have made it anyway.
    let mut left = *start.live();
    let mut left_by_placements = Vec::with_capacity(path.len());
    for deduction in &path {
        left_by_placements.push(left);
        deduction.effect.placed.iter().for_each(|placed| left.remove_rivals(placed));
    }

    // From the last step backwards, `relied_on` gathers the candidates whose removal a kept step depends on.
    let mut relied_on = Candidates::NONE;
    let mut is_kept = Vec::with_capacity(path.len());
    for (Deduction { effect, pattern, .. }, left) in path.iter().zip(&left_by_placements).rev() {
        let is_needed = !effect.placed.is_empty() || !(effect.removed & relied_on).is_empty();
        if is_needed {
            relied_on = relied_on | (pattern.relies_on() & *left);
        }
        is_kept.push(is_needed);
    }
    path.retain(|_| is_kept.pop() == Some(true));
    path
}
