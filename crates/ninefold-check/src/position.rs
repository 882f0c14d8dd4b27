//! The position and the origin that a record starts from.

use crate::Rejection;
use crate::candidates::Candidates;
use crate::geometry::{Candidate, Cell, Digit};
use crate::literal::Literal;
use crate::verdict::ensure;

#[derive(Clone, Copy)]
pub(crate) struct Position {
    /// The candidates that remain. A filled cell keeps its one.
    pub(crate) live: Candidates,
    /// The candidates that stand as digits in the grid.
    pub(crate) filled: Candidates,
}

impl Position {
    pub(crate) fn parse(puzzle: &str, candidates: &str) -> Result<Self, Rejection> {
        let filled = filled_cells(puzzle)
            .ok_or_else(|| Rejection::malformed("`puzzle` must be 81 cells, each a digit 1 to 9 or `.`"))?;
        let live = pencil_marks(candidates).ok_or_else(|| {
            Rejection::malformed(
                "`candidates` must be 729 characters: `123456789` for each cell, `.` where gone",
            )
        })?;
        for x in filled.iter() {
            let (cell, digit) = (x.cell(), x.digit());
            if let Some(twin) = (filled & x.rivals()).first() {
                let twin = twin.cell();
                return Err(Rejection::invalid(format!("`puzzle` has {digit} in both {cell} and {twin}")));
            }
            ensure!(live.contains(x), "`puzzle` has {digit} in {cell}, but `candidates` does not");
            if let Some(rival) = (live & x.rivals()).first() {
                return Err(Rejection::invalid(format!(
                    "`puzzle` has {digit} in {cell}, but `candidates` still has {} in {}",
                    rival.digit(),
                    rival.cell()
                )));
            }
        }
        Ok(Self { live, filled })
    }

    pub(crate) fn apply(&mut self, literal: Literal) {
        self.live = literal.narrow(self.live);
        if literal.placed {
            self.filled.insert(literal.candidate);
        }
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        (self.filled & cell.candidates()).is_empty()
    }

    /// Whether every cell is filled and no rule is broken. Two digits that clash have removed each other.
    pub(crate) fn is_solved(&self) -> bool {
        self.filled.len() == 81 && self.filled.is_subset(self.live)
    }
}

/// What the puzzle allowed at the outset: one digit in a given and nine elsewhere, or else pencil marks.
pub(crate) fn parse_origin(text: &str) -> Result<Candidates, Rejection> {
    let allowed_by = |givens: Candidates| {
        givens.iter().fold(Candidates::ALL, |allowed, x| allowed - x.cell().candidates()) | givens
    };
    filled_cells(text).map(allowed_by).or_else(|| pencil_marks(text)).ok_or_else(|| {
        Rejection::malformed("`origin` must be 81 cells like `puzzle`, or 729 characters like `candidates`")
    })
}

/// The digits of a line of 81 cells.
pub(crate) fn filled_cells(text: &str) -> Option<Candidates> {
    if text.len() != 81 {
        return None;
    }
    let digits = Cell::all().zip(text.bytes()).filter(|&(_, byte)| byte != b'.');
    digits.map(|(cell, byte)| Some(Candidate::new(cell, Digit::parse(byte)?))).collect()
}

fn pencil_marks(text: &str) -> Option<Candidates> {
    if text.len() != Candidate::COUNT {
        return None;
    }
    let marks = text.bytes().enumerate().filter(|&(_, byte)| byte != b'.');
    marks
        .map(|(i, byte)| Some(Candidate::from_index(i)).filter(|x| Digit::parse(byte) == Some(x.digit())))
        .collect()
}
