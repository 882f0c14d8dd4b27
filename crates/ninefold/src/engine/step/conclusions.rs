//! A step's list of conclusions, which mostly needs no allocation.

use std::ops::Deref;

use crate::board::Literal;
use crate::deduction::Effect;

#[derive(Clone, Debug)]
pub(crate) enum Conclusions {
    One(Literal),
    Several(Vec<Literal>),
}

impl Conclusions {
    pub(super) fn of(effect: &Effect) -> Self {
        match effect.placed.only() {
            Some(placed) if effect.removed.is_empty() => Self::One(Literal::Place(placed)),
            _ => Self::Several(effect.literals()),
        }
    }
}

impl Deref for Conclusions {
    type Target = [Literal];

    fn deref(&self) -> &[Literal] {
        match self {
            Self::One(literal) => std::slice::from_ref(literal),
            Self::Several(literals) => literals,
        }
    }
}
