//! An independent checker for the proofs that the ninefold Sudoku engine writes.
//!
//! It shares no code with the engine: it has its own geometry, parser and search, and the two meet only in
//! JSON. Give [`check`] one line of the `--json` output of `ninefold explain`, `hint` or `steps`.
//!
//! ```
//! # let puzzle = "12345678.".to_owned() + &".".repeat(72);
//! # let candidates: String = (0..729).map(|i| {
//! #     let (cell, digit) = (i / 9, i % 9);
//! #     let (row, column) = (cell / 9, cell % 9);
//! #     let barred = digit < 8 && (digit == column || row < 3 && digit / 3 == column / 3);
//! #     let live = if row == 0 { digit == column } else { !barred };
//! #     if live { char::from(b'1' + digit as u8) } else { '.' }
//! # }).collect();
//! // Row 1 reads 12345678. and the rest of the grid is open.
//! let record = format!(
//!     r#"{{"puzzle": "{puzzle}", "origin": "{puzzle}", "candidates": "{candidates}", "steps": [
//!         {{"technique": "naked-single", "conclusions": ["r1c9=9"], "assumes_unique": false,
//!           "proof": [{{"truths": ["r1c9"], "then": ["r1c9=9"]}}]}}]}}"#
//! );
//! let verified = ninefold_check::check(&record)?;
//! assert_eq!(verified.puzzle(), puzzle);
//! assert_eq!(verified.steps(), 1);
//! assert!(!verified.assumes_unique());
//!
//! let rejection = ninefold_check::check(&record.replace("r1c9=9", "r2c1=9")).unwrap_err();
//! assert_eq!(rejection.step(), Some(1));
//! assert_eq!(
//!     rejection.to_string(),
//!     "step 1 (naked-single): r2c1=9 does not follow from its truths and links"
//! );
//! # Ok::<(), ninefold_check::Rejection>(())
//! ```

#![forbid(unsafe_code)]

mod budget;
mod candidates;
mod geometry;
mod line;
mod literal;
mod map;
mod position;
mod proof;
mod read;
mod record;
mod selection;
mod shape;
mod solutions;
#[cfg(test)]
mod tests;
mod verdict;

pub use verdict::{Rejection, RejectionKind, Verified};

/// Checks one JSON record: that its start has a solution, then each step, its name, and the outcome.
///
/// The [crate's page](crate) shows a record that passes.
///
/// # Errors
///
/// Returns the first fault found. No input makes this function panic, and its searches share a fixed budget.
///
/// ```
/// use ninefold_check::{RejectionKind, check};
///
/// assert_eq!(check("not JSON").unwrap_err().kind(), RejectionKind::Malformed);
/// ```
pub fn check(record: &str) -> Result<Verified, Rejection> {
    let record = read::record(record)?;
    record::verify(&record).map_err(|rejection| rejection.about(&record.puzzle))
}
