//! Candidates, statements about them, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use super::{Cell, Cells, Digit, Digits};

/// A digit in a cell, as a possibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where the digit may go.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Whether the two cannot both be true.
    pub(crate) fn clashes_with(self, other: Self) -> bool {
        if self.digit == other.digit {
            self.cell.peers().contains(other.cell)
        } else {
            self.cell == other.cell
        }
    }

    /// Every candidate that shares its cell, or its digit and a house, whether or not it is still possible.
    pub(crate) fn rivals(self) -> Candidates {
        Candidates::from_fn(
            |digit| if digit == self.digit { self.cell.peers() } else { Cells::of(self.cell) },
        )
    }
}

/// A statement that a candidate is true or false.
///
/// ```
/// use ninefold::{Candidate, Cell, Digit, Literal};
///
/// let candidate = Candidate { cell: Cell::new(4, 5).unwrap(), digit: Digit::new(6).unwrap() };
/// assert_eq!(Literal::Place(candidate).to_string(), "r4c5=6");
/// assert_eq!(Literal::Remove(candidate).to_string(), "r4c5<>6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Literal {
    /// The cell holds the digit.
    Place(Candidate),
    /// The cell does not hold the digit.
    Remove(Candidate),
}

impl Literal {
    /// The candidate that the statement is about.
    pub const fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Remove(candidate)) = self;
        candidate
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.candidate().cell.fmt(f)?;
        f.write_str(if matches!(self, Self::Place(_)) { "=" } else { "<>" })?;
        self.candidate().digit.fmt(f)
    }
}

/// A set of candidates: one bitboard for each digit, which indexing by the digit gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Candidates([Cells; 9]);

impl Candidates {
    pub(crate) const NONE: Self = Self([Cells::NONE; 9]);
    pub(crate) const ALL: Self = Self([Cells::ALL; 9]);

    pub(crate) fn from_fn(mut cells_of: impl FnMut(Digit) -> Cells) -> Self {
        Self(std::array::from_fn(|index| cells_of(Digit::at(index))))
    }

    /// Each of `digits` in each of `cells`.
    pub(crate) fn product(digits: Digits, cells: Cells) -> Self {
        Self::from_fn(|digit| if digits.contains(digit) { cells } else { Cells::NONE })
    }

    /// One digit in each of `cells`.
    pub(crate) fn of_digit(digit: Digit, cells: Cells) -> Self {
        let mut set = Self::NONE;
        set[digit] = cells;
        set
    }

    pub(crate) fn of(candidate: Candidate) -> Self {
        Self::of_digit(candidate.digit, Cells::of(candidate.cell))
    }

    pub(crate) fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub(crate) fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit] |= Cells::of(candidate.cell);
    }

    pub(crate) fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit] -= Cells::of(candidate.cell);
    }

    /// Removes what placing `candidate` would: its [rivals](Candidate::rivals).
    pub(crate) fn remove_rivals(&mut self, Candidate { cell, digit }: Candidate) {
        let places = self[digit] - cell.peers();
        self.0.iter_mut().for_each(|cells| *cells = cells.without(cell));
        self[digit] = places;
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The candidate, if there is exactly one.
    pub(crate) fn only(&self) -> Option<Candidate> {
        let digit = self.digits().only()?;
        Some(Candidate { cell: self[digit].only()?, digit })
    }

    /// The cells that hold any of these candidates.
    pub(crate) fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    /// The digits of these candidates.
    pub(crate) fn digits(&self) -> Digits {
        Digits::such_that(|digit| !self[digit].is_empty())
    }

    pub(crate) fn digits_in(&self, cell: Cell) -> Digits {
        Digit::all().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// The candidates, by digit and then by cell.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        // Most sets have one digit or two, so this goes straight to those.
        let (mut digits, mut digit, mut cells) = (self.digits().iter(), Digit::at(0), Cells::NONE.iter());
        std::iter::from_fn(move || {
            let cell = cells.next().or_else(|| {
                digit = digits.next()?;
                cells = self[digit].iter();
                cells.next()
            })?;
            Some(Candidate { cell, digit })
        })
    }
}

impl Index<Digit> for Candidates {
    type Output = Cells;

    fn index(&self, digit: Digit) -> &Cells {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for Candidates {
    fn index_mut(&mut self, digit: Digit) -> &mut Cells {
        &mut self.0[digit.index()]
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] & other[digit])
    }
}

impl BitOr for Candidates {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] | other[digit])
    }
}

impl Sub for Candidates {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] - other[digit])
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::NONE;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

/// Displays as 729 characters: nine for each cell, the digit or `.`.
impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [b'.'; 729];
        for Candidate { cell, digit } in self.iter() {
            text[9 * cell.index() + digit.index()] = b'0' + digit.get();
        }
        f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}
