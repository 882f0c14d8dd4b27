//! Any group of the 729 candidates, one bit each.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use crate::geometry::Candidate;

const WORDS: usize = Candidate::COUNT.div_ceil(64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Candidates([u64; WORDS]);

impl Candidates {
    pub(crate) const NONE: Self = Self([0; WORDS]);
    pub(crate) const ALL: Self = {
        let mut words = [u64::MAX; WORDS];
        words[WORDS - 1] = (1 << (Candidate::COUNT % 64)) - 1;
        Self(words)
    };

    pub(crate) const fn insert(&mut self, x: Candidate) {
        self.0[x.index() / 64] |= 1 << (x.index() % 64);
    }

    pub(crate) const fn remove(&mut self, x: Candidate) {
        self.0[x.index() / 64] &= !(1 << (x.index() % 64));
    }

    /// The operator `|`, for constant tables.
    pub(crate) const fn union(mut self, other: Self) -> Self {
        let mut i = 0;
        while i < WORDS {
            self.0[i] |= other.0[i];
            i += 1;
        }
        self
    }

    pub(crate) fn without(mut self, x: Candidate) -> Self {
        self.remove(x);
        self
    }

    pub(crate) fn contains(&self, x: Candidate) -> bool {
        self.0[x.index() / 64] >> (x.index() % 64) & 1 == 1
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn first(self) -> Option<Candidate> {
        self.iter().next()
    }

    /// The members in rising order.
    pub(crate) fn iter(self) -> impl Iterator<Item = Candidate> {
        let (mut at, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.0.get(at)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Candidate::from_index(64 * at + bit))
        })
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl BitOr for Candidates {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl Sub for Candidates {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(members: I) -> Self {
        let mut all = Self::NONE;
        members.into_iter().for_each(|x| all.insert(x));
        all
    }
}
