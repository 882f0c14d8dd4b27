//! Claims about one candidate: `r4c5=6` and `r5c9<>8`.

use std::fmt;
use std::ops::Not;

use crate::candidates::Candidates;
use crate::geometry::{Candidate, Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub(crate) candidate: Candidate,
    /// True for a placement, false for a removal.
    pub(crate) placed: bool,
}

impl Literal {
    pub(crate) fn parse(text: &[u8]) -> Option<Self> {
        let (cell, rest) = text.split_at_checked(4)?;
        let (digit, placed) = match *rest {
            [b'=', digit] => (digit, true),
            [b'<', b'>', digit] => (digit, false),
            _ => return None,
        };
        Some(Self { candidate: Candidate::new(Cell::parse(cell)?, Digit::parse(digit)?), placed })
    }

    /// What is left of `live` if this literal holds.
    pub(crate) fn narrow(self, live: Candidates) -> Candidates {
        if self.placed { live - self.candidate.rivals() } else { live.without(self.candidate) }
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self { placed: !self.placed, ..self }
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let relation = if self.placed { "=" } else { "<>" };
        write!(f, "{}{relation}{}", self.candidate.cell(), self.candidate.digit())
    }
}

/// Any group of literals.
#[derive(Clone, Copy)]
pub(crate) struct Literals {
    pub(crate) placed: Candidates,
    pub(crate) removed: Candidates,
}

impl Literals {
    pub(crate) const NONE: Self = Self { placed: Candidates::NONE, removed: Candidates::NONE };

    pub(crate) fn insert(&mut self, literal: Literal) {
        if literal.placed { &mut self.placed } else { &mut self.removed }.insert(literal.candidate);
    }

    pub(crate) fn contains(&self, literal: Literal) -> bool {
        if literal.placed { &self.placed } else { &self.removed }.contains(literal.candidate)
    }

    pub(crate) fn shared_with(self, other: Self) -> Self {
        Self { placed: self.placed & other.placed, removed: self.removed & other.removed }
    }

    /// Whether the group holds some literal and its negation.
    pub(crate) fn is_contradictory(&self) -> bool {
        !(self.placed & self.removed).is_empty()
    }
}

impl FromIterator<Literal> for Literals {
    fn from_iter<I: IntoIterator<Item = Literal>>(members: I) -> Self {
        let mut all = Self::NONE;
        members.into_iter().for_each(|literal| all.insert(literal));
        all
    }
}
