//! What the checker answers.

use std::fmt;

/// A record whose every claim holds. The [crate's page](crate) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    pub(crate) puzzle: String,
    pub(crate) steps: usize,
    pub(crate) assumes_unique: bool,
    pub(crate) starts_from_marks: bool,
}

impl Verified {
    /// The record's puzzle: 81 cells, `.` for an open one.
    pub fn puzzle(&self) -> &str {
        &self.puzzle
    }

    /// How many steps were checked.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Whether some step rests on the origin having one solution. If so, the checker has confirmed that it does.
    pub fn assumes_unique(&self) -> bool {
        self.assumes_unique
    }

    /// Whether the record's `candidates` lack some that its filled cells allow. Those removals were taken on
    /// trust, so the verdict is about that position, and not about [`puzzle`](Self::puzzle) alone.
    pub fn starts_from_marks(&self) -> bool {
        self.starts_from_marks
    }
}

/// Why a record was not accepted. It displays as one plain sentence.
///
/// ```
/// use ninefold_check::{RejectionKind, check};
///
/// let rejection = check(r#"{"version": 2}"#).unwrap_err();
/// assert_eq!(rejection.kind(), RejectionKind::Malformed);
/// assert_eq!((rejection.puzzle(), rejection.step()), (None, None));
/// assert!(rejection.to_string().contains("upgrade"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    kind: RejectionKind,
    reason: String,
    puzzle: Option<String>,
    step: Option<usize>,
}

/// The broad cause of a [`Rejection`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RejectionKind {
    /// The text is not JSON, not a record, a record of a newer version, or a record that carries `error`.
    Malformed,
    /// A claim is false or unproved.
    Invalid,
    /// The record is too large or too hard to check. Its claims may be true.
    Limit,
}

impl Rejection {
    /// The record's `puzzle`, if it has one of 81 well-formed cells.
    pub fn puzzle(&self) -> Option<&str> {
        self.puzzle.as_deref()
    }

    /// The step at fault, counted from 1, if the fault lies in the logic or the name of one.
    pub fn step(&self) -> Option<usize> {
        self.step
    }

    /// The broad cause.
    pub fn kind(&self) -> RejectionKind {
        self.kind
    }

    pub(crate) fn malformed(reason: impl Into<String>) -> Self {
        Self::new(RejectionKind::Malformed, reason.into())
    }

    pub(crate) fn invalid(reason: impl Into<String>) -> Self {
        Self::new(RejectionKind::Invalid, reason.into())
    }

    pub(crate) fn limit(reason: impl Into<String>) -> Self {
        Self::new(RejectionKind::Limit, reason.into())
    }

    #[cold]
    fn new(kind: RejectionKind, reason: String) -> Self {
        Self { kind, reason, puzzle: None, step: None }
    }

    /// Names the puzzle, unless it is ill-formed.
    pub(crate) fn about(self, puzzle: &str) -> Self {
        Self { puzzle: crate::position::filled_cells(puzzle).map(|_| puzzle.to_owned()), ..self }
    }

    pub(crate) fn in_step(self, number: usize, technique: &str) -> Self {
        let reason = format!("step {number} ({}): {}", excerpt(technique, 40), self.reason);
        Self { reason, step: Some(number), ..self }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Rejection {}

/// Text from the record, cut to `length` characters and made fit for one line of a terminal.
pub(crate) fn excerpt(text: &str, length: usize) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(length).collect();
    if characters.next().is_some() { start + "..." } else { start }
}

/// Rejects the record as invalid, with a formatted reason, unless a claim holds.
macro_rules! ensure {
    ($claim:expr, $($reason:tt)+) => {
        let holds: bool = $claim;
        if !holds {
            return Err($crate::Rejection::invalid(format!($($reason)+)));
        }
    };
}
pub(crate) use ensure;
