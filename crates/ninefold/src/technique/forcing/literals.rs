//! Sets of literals.

use std::ops::{BitAnd, BitOr, Sub};

use crate::board::{Candidates, Digit, Literal, Position};
use crate::deduction::Effect;

/// Any placements and removals. Unlike those of an [`Effect`], they may contradict each other.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Literals {
    pub(super) placed: Candidates,
    pub(super) removed: Candidates,
}

impl Literals {
    /// Both literals of each candidate in an open cell.
    pub(super) fn undecided(position: &Position) -> Self {
        let open = position.open_candidates();
        Self { placed: open, removed: open }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.placed.is_empty() && self.removed.is_empty()
    }

    pub(super) fn contains(&self, literal: Literal) -> bool {
        match literal {
            Literal::Place(candidate) => self.placed.contains(candidate),
            Literal::Remove(candidate) => self.removed.contains(candidate),
        }
    }

    /// Keeps those that `other` has too. Unlike `&`, this copies neither.
    pub(super) fn keep(&mut self, other: &Self) {
        for digit in Digit::all() {
            self.placed[digit] &= other.placed[digit];
            self.removed[digit] &= other.removed[digit];
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Literal> + '_ {
        self.placed.iter().map(Literal::Place).chain(self.removed.iter().map(Literal::Remove))
    }
}

impl BitAnd for Literals {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { placed: self.placed & other.placed, removed: self.removed & other.removed }
    }
}

impl BitOr for Literals {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { placed: self.placed | other.placed, removed: self.removed | other.removed }
    }
}

impl Sub for Literals {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { placed: self.placed - other.placed, removed: self.removed - other.removed }
    }
}

pub(super) const fn opposite(literal: Literal) -> Literal {
    match literal {
        Literal::Place(candidate) => Literal::Remove(candidate),
        Literal::Remove(candidate) => Literal::Place(candidate),
    }
}

/// The effect of a step that concludes just this literal.
pub(super) fn effect_of(literal: Literal) -> Effect {
    match literal {
        Literal::Place(candidate) => Effect::place(candidate),
        Literal::Remove(candidate) => Effect::remove(Candidates::of(candidate)),
    }
}
