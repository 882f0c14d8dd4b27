//! The claims of a whole record: its start, its steps, its count of solutions and its outcome.

use crate::budget::Budget;
use crate::candidates::Candidates;
use crate::position::{Position, parse_origin};
use crate::read::{Outcome, Record, Step};
use crate::verdict::ensure;
use crate::{Rejection, RejectionKind, Verified, proof, shape, solutions};

const NO_SOLUTION: &str = "the starting position has no solution, so nothing can be proved from it";

pub(crate) fn verify(record: &Record) -> Result<Verified, Rejection> {
    let start = Position::parse(&record.puzzle, &record.candidates)?;
    let origin = parse_origin(&record.origin)?;
    if let Some(x) = (start.live - origin).first() {
        let (cell, digit) = (x.cell(), x.digit());
        return Err(Rejection::invalid(format!("`candidates` has {digit} in {cell}, but `origin` bars it")));
    }

    // The steps come first, because they often make the search for solutions needless.
    let budget = &mut Budget::for_record();
    let end = follow_steps(record, origin, start, budget).map_err(|rejection| {
        let is_unsolvable = rejection.kind() == RejectionKind::Invalid
            && solutions::up_to_two(start.live, budget).is_ok_and(|found| found.is_empty());
        if is_unsolvable { Rejection::invalid(NO_SOLUTION) } else { rejection }
    })?;

    let assumes_unique = record.steps().any(|step| step.assumes_unique);
    let count = if assumes_unique {
        count_given_uniqueness(record, origin, start.live, budget)?
    } else if end.is_solved() {
        // Every solution obeys every step, and the steps leave just this grid.
        1
    } else {
        solutions::up_to_two(start.live, budget)?.len()
    };
    ensure!(count > 0, "{NO_SOLUTION}");
    if let Some(claimed) = record.solutions {
        ensure!(claimed == count, "`solutions` is {claimed}, but the position has {}", in_words(count));
    }
    ensure!(!record.names_mistakes(), "`mistakes` must be empty, since the position has a solution");
    ensure!(
        !record.is_hint() || record.steps().len() == 0 || end.filled != start.filled,
        "the steps of a hint must place a digit"
    );
    if let Some(outcome) = record.outcome {
        check_outcome(outcome, record.steps().len(), &end, count)?;
    }
    let starts_from_marks =
        start.live != start.filled.iter().fold(Candidates::ALL, |live, x| live - x.rivals());
    Ok(Verified {
        puzzle: record.puzzle.to_string(),
        steps: record.steps().len(),
        assumes_unique,
        starts_from_marks,
    })
}

/// Checks every step, and returns the position that they leave: the start, unless they are in sequence.
fn follow_steps(
    record: &Record,
    origin: Candidates,
    mut position: Position,
    budget: &mut Budget,
) -> Result<Position, Rejection> {
    for (i, step) in record.steps().enumerate() {
        check_step(step, origin, &position, budget).map_err(|fault| fault.in_step(i + 1, &step.technique))?;
        if record.is_sequence() {
            step.conclusions.iter().for_each(|&literal| position.apply(literal));
        }
    }
    Ok(position)
}

fn check_step(
    step: &Step,
    origin: Candidates,
    position: &Position,
    budget: &mut Budget,
) -> Result<(), Rejection> {
    let proved = proof::follow(&step.proof, origin, position.live, budget)?;
    ensure!(!step.conclusions.is_empty(), "the step has no conclusion");
    for &literal in &step.conclusions {
        let x = literal.candidate;
        ensure!(position.live.contains(x), "{literal} is about a candidate that is already gone");
        ensure!(proved.literals.contains(literal), "no line of the proof establishes {literal}");
        ensure!(
            !(literal.placed && position.filled.contains(x)),
            "{literal} fills a cell that is already filled"
        );
    }
    ensure!(
        step.assumes_unique == proved.assumes_unique,
        "`assumes_unique` must be {}: it says whether the proof has a deadly pattern or a symmetry line",
        proved.assumes_unique
    );
    shape::check(step, position)
}

/// Confirms that the origin has no second solution, and counts those of the start, which lies inside it.
fn count_given_uniqueness(
    record: &Record,
    origin: Candidates,
    start: Candidates,
    budget: &mut Budget,
) -> Result<usize, Rejection> {
    let found = solutions::up_to_two(origin, budget)?;
    if found.len() > 1
        && let Some((i, step)) = record.steps().enumerate().find(|(_, step)| step.assumes_unique)
    {
        let rejection = Rejection::invalid("the step assumes one solution, but the origin has two or more");
        return Err(rejection.in_step(i + 1, &step.technique));
    }
    Ok(found.iter().filter(|solution| solution.is_subset(start)).count())
}

fn check_outcome(outcome: Outcome, steps: usize, end: &Position, solutions: usize) -> Result<(), Rejection> {
    let name = outcome.name();
    if outcome == Outcome::Improper {
        ensure!(solutions != 1, "the outcome is `{name}`, but the position has one solution");
        ensure!(steps == 0, "the outcome is `{name}`, so there must be no steps");
        return Ok(());
    }
    ensure!(solutions == 1, "the outcome is `{name}`, but the position has {}", in_words(solutions));
    let filled = end.filled.len();
    ensure!(
        (outcome == Outcome::Solved) == (filled == 81),
        "the outcome is `{name}`, but the steps end with {filled} of the 81 cells filled"
    );
    Ok(())
}

fn in_words(solutions: usize) -> &'static str {
    if solutions == 1 { "one solution" } else { "two or more solutions" }
}
