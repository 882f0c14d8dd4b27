//! How almost locked sets bear on candidates and on each other, as bit sets over the list of sets.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Deref, Sub};

use super::index::{Als, AlsIndex, ones};
use crate::board::{Candidate, Candidates, Cells, Digit, Digits, Position};

const WORDS: usize = 8;

/// Some of the sets of a [`Sightings`], by their numbers. Smaller sets have lower numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Sets([u64; WORDS]);

impl Sets {
    pub(super) const NONE: Self = Self([0; WORDS]);
    pub(super) const ALL: Self = Self([u64::MAX; WORDS]);
    const CAPACITY: usize = 64 * WORDS;

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) const fn contains(&self, set: usize) -> bool {
        self.0[set / 64] >> (set % 64) & 1 != 0
    }

    pub(super) const fn without(mut self, set: usize) -> Self {
        self.0[set / 64] &= !(1 << (set % 64));
        self
    }

    const fn insert(&mut self, set: usize) {
        self.0[set / 64] |= 1 << (set % 64);
    }

    /// The members, the smallest set first.
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        let mut words = self.0;
        let mut occupied = (0..WORDS).fold(0u32, |occupied, at| occupied | u32::from(words[at] != 0) << at);
        std::iter::from_fn(move || {
            let at = occupied.trailing_zeros() as usize;
            let word = words.get_mut(at)?;
            let set = 64 * at + word.trailing_zeros() as usize;
            *word &= *word - 1;
            occupied ^= u32::from(*word == 0) << at;
            Some(set)
        })
    }

    pub(super) fn smallest(self) -> Option<usize> {
        self.0.iter().position(|&word| word != 0).map(|at| 64 * at + self.0[at].trailing_zeros() as usize)
    }
}

impl BitAnd for Sets {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl BitOr for Sets {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl BitOrAssign for Sets {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Sets {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & !other.0[at]))
    }
}

/// One digit of one set, and the sets with which it is a restricted common digit: all its places in the one see
/// all its places in the other, so at most one of the two holds it.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub(super) digit: Digit,
    pub(super) neighbours: Sets,
}

/// Sets that can take part in a pattern, the smallest first, and which of them each candidate sees.
#[derive(Default)]
pub(super) struct Sightings {
    pub(super) sets: Vec<Als>,
    /// The candidates that see a set's every place for their digit. Only these can be removed.
    pub(super) seers: Candidates,
    seen_by: Vec<Sets>,
}

/// The almost locked sets, and the restricted common digits that join them.
#[derive(Default)]
pub(super) struct Graph {
    sightings: Sightings,
    exits: Vec<Exit>,
    /// Where each set's exits start, and then where the last one's end.
    first_exits: Vec<usize>,
}

impl Deref for Graph {
    type Target = Sightings;

    fn deref(&self) -> &Sightings {
        &self.sightings
    }
}

/// A candidate's place in a table of all 729.
pub(super) const fn slot(Candidate { cell, digit }: Candidate) -> usize {
    81 * digit.index() + cell.index()
}

impl Sightings {
    /// Takes the sets that could lose more digits than the `spare` ones that they have.
    pub(super) fn rebuild(&mut self, index: &AlsIndex, spare: usize) {
        let useful = index.sets.iter().filter(|als| ones(als.exposed.bits()) > spare);
        // If there are too many, whole sizes go, so that what is found does not depend on the order of the cells.
        let too_large = useful.clone().nth(Sets::CAPACITY).map(|als| als.cells.len());
        self.sets.clear();
        self.sets.extend(useful.take_while(|als| too_large.is_none_or(|size| als.cells.len() < size)));

        self.seen_by.resize(Candidates::ALL.len(), Sets::NONE);
        for digit in Digit::all() {
            self.seers[digit]
                .iter()
                .for_each(|cell| self.seen_by[slot(Candidate { cell, digit })] = Sets::NONE);
        }
        self.seers = Candidates::NONE;
        for (set, als) in self.sets.iter().enumerate() {
            for digit in als.exposed {
                self.seers[digit] |= als.seers[digit];
                for cell in als.seers[digit] {
                    self.seen_by[slot(Candidate { cell, digit })].insert(set);
                }
            }
        }
    }

    /// What it costs to find these sets. Each search counts this, whether or not it finds them ready.
    pub(super) fn work(&self) -> usize {
        10 * self.sets.len()
    }

    /// The sets that lose the candidate's digit if it is placed, and so must hold all their other digits.
    pub(super) fn seen_by(&self, candidate: Candidate) -> Sets {
        self.seen_by[slot(candidate)]
    }

    /// The seers of all the sets that `candidate` sees.
    pub(super) fn fellow_seers(&self, candidate: Candidate) -> Candidates {
        let mut seers = Candidates::NONE;
        for set in self.seen_by(candidate).iter() {
            Digit::all().for_each(|digit| seers[digit] |= self.sets[set].seers[digit]);
        }
        seers
    }

    fn seen_by_all(&self, digit: Digit, cells: Cells) -> Sets {
        cells.iter().fold(Sets::ALL, |sets, cell| sets & self.seen_by(Candidate { cell, digit }))
    }

    /// The sets that lose `digit` to at least one of `cells`.
    pub(super) fn seen_by_any(&self, digit: Digit, cells: Cells) -> Sets {
        cells.iter().fold(Sets::NONE, |sets, cell| sets | self.seen_by(Candidate { cell, digit }))
    }

    /// The set's number of cells.
    pub(super) fn size(&self, set: usize) -> usize {
        usize::from(self.sets[set].size)
    }
}

impl Graph {
    pub(super) fn rebuild(&mut self, index: &AlsIndex, position: &Position) {
        self.sightings.rebuild(index, 1);
        self.exits.clear();
        self.first_exits.clear();
        for als in &self.sightings.sets {
            self.first_exits.push(self.exits.len());
            for digit in als.exposed {
                let neighbours = self.seen_by_all(digit, als.cells & position.live()[digit]);
                if !neighbours.is_empty() {
                    self.exits.push(Exit { digit, neighbours });
                }
            }
        }
        self.first_exits.push(self.exits.len());
    }

    pub(super) fn exits(&self, set: usize) -> &[Exit] {
        &self.exits[self.first_exits[set]..self.first_exits[set + 1]]
    }

    pub(super) fn neighbours(&self, set: usize, digit: Digit) -> Sets {
        self.exits(set).iter().find(|exit| exit.digit == digit).map_or(Sets::NONE, |exit| exit.neighbours)
    }
}

impl Als {
    /// The candidates that are false if the set has lost `lost`, and so holds all its other digits.
    pub(super) fn seers_without(&self, lost: Digit) -> Candidates {
        self.seers & Candidates::product(!Digits::of(lost), Cells::ALL)
    }
}
